# Wrong: updates the key mask in place, so the directions tried later get the key too.
# Behaves like: key-leaks-to-neighbours.
from collections import deque
n, m = map(int, input().split())
g = [input().strip() for _ in range(n)]
vis = [[[False] * 64 for _ in range(m)] for _ in range(n)]
q = deque()
for i in range(n):
    for j in range(m):
        if g[i][j] == '0':
            q.append((i, j, 0, 0))
            vis[i][j][0] = True
def bfs():
    while q:
        x, y, key, d = q.popleft()
        if g[x][y] == '1':
            return d
        for a, b in ((x-1, y), (x+1, y), (x, y-1), (x, y+1)):
            if not (0 <= a < n and 0 <= b < m) or g[a][b] == '#':
                continue
            c = g[a][b]
            if c.isupper() and not key & (1 << (ord(c) - 65)):
                continue
            if c.islower():
                key |= 1 << (ord(c) - 97)
            if not vis[a][b][key]:
                vis[a][b][key] = True
                q.append((a, b, key, d + 1))
    return -1
print(bfs())
