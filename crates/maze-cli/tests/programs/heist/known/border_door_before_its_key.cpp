// Mistake: a border door met before its border key stays shut.
// Smallest known input: 9 cells.
// Behaves like: early-border-door-stays-shut.
#include <cctype>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

int solve() {
    int h, w;
    cin >> h >> w;
    vector<string> grid(h);
    for (auto &row : grid) cin >> row;
    string keys;
    cin >> keys;
    bool have[26] = {};
    if (keys != "0")
        for (char k : keys) have[k - 'a'] = true;

    vector<pair<int, int>> waiting[26];
    queue<pair<int, int>> q;
    int documents = 0;
    auto enter = [&](int y, int x) {
        char c = grid[y][x];
        if (c == '*') return;
        grid[y][x] = '*';
        if (c == '$') documents++;
        if (islower(c)) have[c - 'a'] = true;
        if (isupper(c) && !have[c - 'A'])
            waiting[c - 'A'].push_back({y, x});
        else
            q.push({y, x});
    };

    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++)
            if (y == 0 || y == h - 1 || x == 0 || x == w - 1) enter(y, x);
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= h || nx < 0 || nx >= w) continue;
            char c = grid[ny][nx];
            if (islower(c)) {
                for (auto door : waiting[c - 'a']) q.push(door);
                waiting[c - 'a'].clear();
            }
            enter(ny, nx);
        }
    }
    return documents;
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) cout << solve() << '\n';
}
