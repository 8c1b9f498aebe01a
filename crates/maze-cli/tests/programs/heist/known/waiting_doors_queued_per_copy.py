# Mistake: the waiting doors are queued again for each copy of their key.
# Out of memory on about 1,500 doors followed by 5,000 keys.
from collections import defaultdict


def solve() -> int:
    h, w = map(int, input().split())
    edge = "." * (w + 2)
    grid = [edge] + ["." + input() + "." for _ in range(h)] + [edge]
    keys = set(input())
    seen = [[False] * (w + 2) for _ in range(h + 2)]
    waiting: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)
    queue = [(0, 0)]
    documents = 0
    for y, x in queue:
        if seen[y][x]:
            continue
        c = grid[y][x]
        if c.isupper() and c.lower() not in keys:
            waiting[c.lower()].add((y, x))
            continue
        seen[y][x] = True
        if c == "$":
            documents += 1
        elif c.islower():
            keys.add(c)
            for door_y, door_x in waiting[c]:
                queue.append((door_y, door_x))
        for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= ny < h + 2 and 0 <= nx < w + 2 and grid[ny][nx] != "*":
                queue.append((ny, nx))
    return documents


for _ in range(int(input())):
    print(solve())
