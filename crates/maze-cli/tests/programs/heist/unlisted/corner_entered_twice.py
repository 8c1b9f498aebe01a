# Bug: entrances are queued side by side with no visited check, so a corner document counts twice.
# Behaves like: corner-counted-twice.
from collections import defaultdict, deque


def solve():
    h, w = map(int, input().split())
    grid = [input().strip() for _ in range(h)]
    keys = set(input().strip())
    seen = [[False] * w for _ in range(h)]
    waiting = defaultdict(list)
    queue = deque()

    def enter(r, c):
        if grid[r][c] != "*":
            seen[r][c] = True
            queue.append((r, c))

    for r in range(h):
        enter(r, 0)
        enter(r, w - 1)
    for c in range(w):
        enter(0, c)
        enter(h - 1, c)

    documents = 0
    while queue:
        r, c = queue.popleft()
        cell = grid[r][c]
        if cell.isupper() and cell.lower() not in keys:
            waiting[cell.lower()].append((r, c))
            continue
        if cell.islower():
            keys.add(cell)
            queue.extend(waiting.pop(cell, []))
        if cell == "$":
            documents += 1
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= nr < h and 0 <= nc < w and not seen[nr][nc]:
                enter(nr, nc)
    return documents


for _ in range(int(input())):
    print(solve())
