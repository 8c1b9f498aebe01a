# Mistake: the recursion limit allows for 100x100 cells, but not for the ring of floor
# round them, so a full-size open map overflows it.
import sys
from collections import defaultdict

sys.setrecursionlimit(100 * 100 + 10)


def solve() -> int:
    h, w = map(int, input().split())
    edge = "." * (w + 2)
    grid = [edge] + ["." + input() + "." for _ in range(h)] + [edge]
    keys = set(input())
    seen = [[False] * (w + 2) for _ in range(h + 2)]
    waiting: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)

    def walk(y: int, x: int) -> int:
        if not (0 <= y < h + 2 and 0 <= x < w + 2) or seen[y][x] or grid[y][x] == "*":
            return 0
        c = grid[y][x]
        if c.isupper() and c.lower() not in keys:
            waiting[c.lower()].append((y, x))
            return 0
        seen[y][x] = True
        documents = int(c == "$")
        ahead = [(y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x)]
        if c.islower():
            keys.add(c)
            ahead += waiting.pop(c, [])
        for ny, nx in ahead:
            documents += walk(ny, nx)
        return documents

    return walk(0, 0)


for _ in range(int(input())):
    print(solve())
