# Bug: picking up a key changes the popped state's mask, so the directions tried later get it free.
# Behaves like: key-leaks-to-neighbours.
from collections import deque


def solve():
    h, w = map(int, input().split())
    grid = [input().strip() for _ in range(h)]
    r, c = divmod("".join(grid).index("0"), w)
    seen = {(r, c, 0)}
    queue = deque([(r, c, 0, 0)])
    while queue:
        r, c, keys, moves = queue.popleft()
        if grid[r][c] == "1":
            return moves
        for nr, nc in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)):
            if not (0 <= nr < h and 0 <= nc < w) or grid[nr][nc] == "#":
                continue
            cell = grid[nr][nc]
            if cell.isupper() and not keys & (1 << (ord(cell) - ord("A"))):
                continue
            if cell.islower():
                keys |= 1 << (ord(cell) - ord("a"))
            if (nr, nc, keys) not in seen:
                seen.add((nr, nc, keys))
                queue.append((nr, nc, keys, moves + 1))
    return -1


print(solve())
