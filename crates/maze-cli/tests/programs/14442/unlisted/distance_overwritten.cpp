// Bug: each cell has one distance, which a later visit with fewer breaks overwrites while it is queued.
#include <bits/stdc++.h>
using namespace std;

const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};

int main() {
    int h, w, k;
    cin >> h >> w >> k;
    vector<string> grid(h);
    for (auto &row : grid) cin >> row;

    vector<vector<int>> dist(h, vector<int>(w)), fewest(h, vector<int>(w, k + 1));
    queue<array<int, 3>> q;
    q.push({0, 0, 0});
    dist[0][0] = 1;
    fewest[0][0] = 0;
    while (!q.empty()) {
        auto [r, c, broken] = q.front();
        q.pop();
        if (r == h - 1 && c == w - 1) {
            cout << dist[r][c] << '\n';
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= h || nc >= w) continue;
            int total = broken + (grid[nr][nc] == '1');
            if (total >= fewest[nr][nc]) continue;
            fewest[nr][nc] = total;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc, total});
        }
    }
    cout << "-1\n";
}
