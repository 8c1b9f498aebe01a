# Wrong: enters at a key on the border without picking it up.
from collections import deque
for _ in range(int(input())):
    h, w = map(int, input().split())
    g = [input().strip() for _ in range(h)]
    keys = set(input().strip()) - {'0'}
    vis = [[False] * w for _ in range(h)]
    doors = {}
    q = deque()
    ans = 0
    for i in range(h):
        for j in range(w):
            if (i in (0, h - 1) or j in (0, w - 1)) and g[i][j] != '*':
                c = g[i][j]
                vis[i][j] = True
                if c.isupper() and c.lower() not in keys:
                    doors.setdefault(c.lower(), []).append((i, j))
                    continue
                if c == '$':
                    ans += 1
                q.append((i, j))
    while q:
        x, y = q.popleft()
        for a, b in ((x-1, y), (x+1, y), (x, y-1), (x, y+1)):
            if 0 <= a < h and 0 <= b < w and not vis[a][b] and g[a][b] != '*':
                vis[a][b] = True
                c = g[a][b]
                if c.isupper() and c.lower() not in keys:
                    doors.setdefault(c.lower(), []).append((a, b))
                    continue
                if c.islower():
                    keys.add(c)
                    q.extend(doors.pop(c, []))
                if c == '$':
                    ans += 1
                q.append((a, b))
    print(ans)
