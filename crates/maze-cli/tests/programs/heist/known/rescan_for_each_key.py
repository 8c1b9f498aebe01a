# Mistake: the whole map is searched again for each new key.
# Too slow on 100 maps of 100x100 with a chain of 26 keys.
from collections import deque


def search(grid: list[str], keys: set[str]) -> list[str]:
    h, w = len(grid), len(grid[0])
    seen = {(0, 0)}
    queue = deque([(0, 0)])
    reached: list[str] = []
    while queue:
        y, x = queue.popleft()
        reached.append(grid[y][x])
        for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if not (0 <= ny < h and 0 <= nx < w) or (ny, nx) in seen:
                continue
            c = grid[ny][nx]
            if c == "*" or (c.isupper() and c.lower() not in keys):
                continue
            seen.add((ny, nx))
            queue.append((ny, nx))
    return reached


def solve() -> int:
    h, w = map(int, input().split())
    edge = "." * (w + 2)
    grid = [edge] + ["." + input() + "." for _ in range(h)] + [edge]
    keys = set(input())
    while True:
        reached = search(grid, keys)
        found = {c for c in reached if c.islower()}
        if found <= keys:
            return reached.count("$")
        keys |= found


for _ in range(int(input())):
    print(solve())
