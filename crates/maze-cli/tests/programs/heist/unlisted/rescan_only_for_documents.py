# Wrong: searches again only after a new document, so it stops after a round that finds only keys.
import sys
from collections import deque

input = sys.stdin.readline


def bfs(board, h, w, keys):
    visited = [[False] * (w + 2) for _ in range(h + 2)]
    visited[0][0] = True
    q = deque([(0, 0)])
    found = 0
    while q:
        r, c = q.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not (0 <= nr < h + 2 and 0 <= nc < w + 2) or visited[nr][nc]:
                continue
            cell = board[nr][nc]
            if cell == "*" or (cell.isupper() and cell.lower() not in keys):
                continue
            if cell.islower():
                keys.add(cell)
            elif cell == "$":
                found += 1
            visited[nr][nc] = True
            q.append((nr, nc))
    return found


for _ in range(int(input())):
    h, w = map(int, input().split())
    edge = "." * (w + 2)
    board = [edge] + ["." + input().strip() + "." for _ in range(h)] + [edge]
    keys = set(input().strip()) - {"0"}
    best = -1
    while True:
        found = bfs(board, h, w, keys)
        if found == best:
            break
        best = found
    print(best)
