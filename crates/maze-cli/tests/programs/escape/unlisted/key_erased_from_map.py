# Mistake: a key is erased from the shared map when first reached, so no other route
# can pick it up.
# Behaves like: key-taken-for-all.
from collections import deque


def solve() -> int:
    h, w = map(int, input().split())
    grid = [list(input()) for _ in range(h)]
    y, x = next((y, row.index("0")) for y, row in enumerate(grid) if "0" in row)
    seen = {(y, x, 0)}
    queue = deque([(y, x, 0, 0)])
    while queue:
        y, x, keys, moves = queue.popleft()
        if grid[y][x] == "1":
            return moves
        for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if not (0 <= ny < h and 0 <= nx < w) or grid[ny][nx] == "#":
                continue
            c = grid[ny][nx]
            if c.isupper() and not keys & 1 << (ord(c) - ord("A")):
                continue
            held = keys
            if c.islower():
                held |= 1 << (ord(c) - ord("a"))
                grid[ny][nx] = "."
            if (ny, nx, held) not in seen:
                seen.add((ny, nx, held))
                queue.append((ny, nx, held, moves + 1))
    return -1


print(solve())
