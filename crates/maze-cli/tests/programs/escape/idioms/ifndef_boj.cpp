// Correct: reads a local file unless BOJ is defined; needs C++20 and <bits/stdc++.h>.
#include <bits/stdc++.h>
using namespace std;

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
set<int> seen[50][50];

int main() {
#ifndef BOJ
    freopen("local/sample.txt", "r", stdin);
#endif
    int h = 0, w = 0;
    cin >> h >> w;
    vector<string> grid(h);
    queue<array<int, 4>> q;
    for (int y = 0; y < h; y++) {
        cin >> grid[y];
        for (int x = 0; x < w; x++)
            if (grid[y][x] == '0') q.push({y, x, 0, 0});
    }
    while (!q.empty()) {
        auto [y, x, keys, moves] = q.front();
        q.pop();
        if (grid[y][x] == '1') {
            cout << moves << '\n';
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= h || nx < 0 || nx >= w) continue;
            char c = grid[ny][nx];
            if (c == '#' || (isupper(c) && !(keys & 1 << (c - 'A')))) continue;
            int held = islower(c) ? keys | 1 << (c - 'a') : keys;
            if (seen[ny][nx].contains(held)) continue;
            seen[ny][nx].insert(held);
            q.push({ny, nx, held, moves + 1});
        }
    }
    cout << -1 << '\n';
}
