# Wrong: prints a debug line before the right answer.
from collections import deque


def search(grid, h, w):
    queue = deque((y, row.index("0"), 0, 0) for y, row in enumerate(grid) if "0" in row)
    seen = [[[False] * 64 for _ in row] for row in grid]
    while queue:
        y, x, keys, moves = queue.popleft()
        if grid[y][x] == "1":
            return moves
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if not (0 <= ny < h and 0 <= nx < w):
                continue
            c = grid[ny][nx]
            if c == "#" or (c.isupper() and not keys & 1 << (ord(c) - ord("A"))):
                continue
            held = keys | 1 << (ord(c) - ord("a")) if c.islower() else keys
            if not seen[ny][nx][held]:
                seen[ny][nx][held] = True
                queue.append((ny, nx, held, moves + 1))
    return -1


h, w = map(int, input().split())
print("size:", h, w)
print(search([input() for _ in range(h)], h, w))
