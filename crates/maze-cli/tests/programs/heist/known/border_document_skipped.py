# Mistake: a document on the border is walked over, but not counted.
# Smallest known input: 4 cells.
# Behaves like: border-document-skipped.
from collections import defaultdict, deque


def solve() -> int:
    h, w = map(int, input().split())
    grid = [list(input()) for _ in range(h)]
    keys = set(input())
    waiting: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    queue: deque[tuple[int, int]] = deque()

    def enter(y: int, x: int) -> None:
        c = grid[y][x]
        grid[y][x] = "*"
        if c.islower():
            keys.add(c)
            queue.extend(waiting.pop(c, []))
        if c.isupper() and c.lower() not in keys:
            waiting[c.lower()].append((y, x))
        elif c != "*":
            queue.append((y, x))

    for y in range(h):
        for x in range(w):
            if y in (0, h - 1) or x in (0, w - 1):
                enter(y, x)
    documents = 0
    while queue:
        y, x = queue.popleft()
        for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= ny < h and 0 <= nx < w and grid[ny][nx] != "*":
                if grid[ny][nx] == "$":
                    documents += 1
                enter(ny, nx)
    return documents


for _ in range(int(input())):
    print(solve())
