# Correct: revisits a cell only with more breaks left than before.
class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        h, w = len(grid), len(grid[0])
        best = [[-1] * w for _ in range(h)]
        best[0][0] = k
        queue = collections.deque([(0, 0, k, 0)])
        while queue:
            y, x, left, moves = queue.popleft()
            if (y, x) == (h - 1, w - 1):
                return moves
            for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                if 0 <= ny < h and 0 <= nx < w and left - grid[ny][nx] > best[ny][nx]:
                    best[ny][nx] = left - grid[ny][nx]
                    queue.append((ny, nx, best[ny][nx], moves + 1))
        return -1
