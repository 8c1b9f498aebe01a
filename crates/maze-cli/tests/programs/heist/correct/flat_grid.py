# Correct: one search over a flat, padded grid; locked doors wait for their key.
from collections import defaultdict


def solve() -> int:
    h, w = map(int, input().split())
    width = w + 3
    rows = ["." * w] + [input() for _ in range(h)] + ["." * w]
    grid = list("*" * width + "".join(f".{row}.*" for row in rows) + "*" * width)
    keys = set(input())
    waiting: defaultdict[str, list[int]] = defaultdict(list)
    queue = [width]
    documents = 0
    for here in queue:
        for there in (here - width, here + width, here - 1, here + 1):
            c = grid[there]
            if c == "*":
                continue
            grid[there] = "*"
            if c == "$":
                documents += 1
            elif c.islower():
                keys.add(c)
                queue.extend(waiting.pop(c, []))
            elif c.isupper() and c.lower() not in keys:
                waiting[c.lower()].append(there)
                continue
            queue.append(there)
    return documents


for _ in range(int(input())):
    print(solve())
