# Wrong: a table of the fewest breaks that never moves up or left.
# Behaves like: only-right-and-down.
class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        h, w = len(grid), len(grid[0])
        breaks = [[math.inf] * (w + 1) for _ in range(h + 1)]
        breaks[0][1] = 0
        for y in range(h):
            for x in range(w):
                breaks[y + 1][x + 1] = min(breaks[y][x + 1], breaks[y + 1][x]) + grid[y][x]
        return h + w - 2 if breaks[h][w] <= k else -1
