// Bug: the lists of doors waiting for a key are not emptied between test cases.
#include <bits/stdc++.h>
using namespace std;

const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
char grid[102][102];
bool seen[102][102], have[26];
vector<pair<int, int>> waiting[26];

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int h, w;
        cin >> h >> w;
        memset(grid, '.', sizeof grid);
        memset(seen, 0, sizeof seen);
        memset(have, 0, sizeof have);
        for (int r = 1; r <= h; r++)
            for (int c = 1; c <= w; c++) cin >> grid[r][c];
        string keys;
        cin >> keys;
        if (keys != "0")
            for (char k : keys) have[k - 'a'] = true;

        queue<pair<int, int>> q;
        q.push({0, 0});
        seen[0][0] = true;
        int documents = 0;
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (nr < 0 || nc < 0 || nr > h + 1 || nc > w + 1) continue;
                char cell = grid[nr][nc];
                if (seen[nr][nc] || cell == '*') continue;
                seen[nr][nc] = true;
                if (isupper(cell) && !have[cell - 'A']) {
                    waiting[cell - 'A'].push_back({nr, nc});
                    continue;
                }
                if (islower(cell)) {
                    have[cell - 'a'] = true;
                    for (auto door : waiting[cell - 'a']) q.push(door);
                    waiting[cell - 'a'].clear();
                }
                if (cell == '$') documents++;
                q.push({nr, nc});
            }
        }
        cout << documents << '\n';
    }
}
