# Correct: tuples in a deque and nested lists, as people submit them for PyPy.
import sys
from collections import deque

DY = [-1, 1, 0, 0]
DX = [0, 0, -1, 1]


def search(grid, n, m):
    dist = [[[0] * m for _ in range(n)] for _ in range(2)]
    dist[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        y, x, broken = queue.popleft()
        if y == n - 1 and x == m - 1:
            return dist[broken][y][x]
        for d in range(4):
            ny, nx = y + DY[d], x + DX[d]
            if 0 <= ny < n and 0 <= nx < m:
                breaks = broken + grid[ny][nx]
                if breaks <= 1 and not dist[breaks][ny][nx]:
                    dist[breaks][ny][nx] = dist[broken][y][x] + 1
                    queue.append((ny, nx, breaks))
    return -1


n, m = map(int, sys.stdin.readline().split())
grid = [list(map(int, sys.stdin.readline().strip())) for _ in range(n)]
print(search(grid, n, m))
