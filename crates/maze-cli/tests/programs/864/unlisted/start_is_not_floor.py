# Wrong: steps only on floor, keys and open doors, so never back across the start.
# Behaves like: start-not-crossed-again.
class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        h, w = len(grid), len(grid[0])
        goal = (1 << sum(c.islower() for row in grid for c in row)) - 1
        queue = deque((y, row.index("@"), 0, 0) for y, row in enumerate(grid) if "@" in row)
        seen = set()
        while queue:
            y, x, keys, moves = queue.popleft()
            if keys == goal:
                return moves
            for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                if not (0 <= ny < h and 0 <= nx < w):
                    continue
                c = grid[ny][nx]
                opens = c.isupper() and keys & 1 << (ord(c) - ord("A"))
                if not (c == "." or c.islower() or opens):
                    continue
                held = keys | 1 << (ord(c) - ord("a")) if c.islower() else keys
                if (ny, nx, held) not in seen:
                    seen.add((ny, nx, held))
                    queue.append((ny, nx, held, moves + 1))
        return -1
