# Bug: the searches from both ends are joined only straight through a wall, never turning inside it.
from collections import deque

INF = 10**9
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))
h, w = map(int, input().split())
grid = [input().strip() for _ in range(h)]


def distances(r, c):
    dist = [[INF] * w for _ in range(h)]
    dist[r][c] = 1
    queue = deque([(r, c)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in DIRECTIONS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < h and 0 <= nc < w and grid[nr][nc] == "0" and dist[nr][nc] == INF:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return dist


def solve():
    from_start = distances(0, 0)
    from_goal = distances(h - 1, w - 1)
    best = from_start[-1][-1]
    for r in range(h):
        for c in range(w):
            if grid[r][c] == "0":
                continue
            for dr, dc in DIRECTIONS:
                if 0 <= r - dr < h and 0 <= r + dr < h and 0 <= c - dc < w and 0 <= c + dc < w:
                    best = min(best, from_start[r - dr][c - dc] + 1 + from_goal[r + dr][c + dc])
    return best if best < INF else -1


print(solve())
