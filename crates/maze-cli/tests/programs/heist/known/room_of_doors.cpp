// Mistake: an open door is marked only when it leaves the queue, so it is queued again and again.
// It stops once it has every document, so only a walled room of `A` with one far inside is slow.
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
    vector<string> grid(h + 2, string(w + 2, '.'));
    for (int y = 1; y <= h; y++) {
        string row;
        cin >> row;
        grid[y] = "." + row + ".";
    }
    string keys;
    cin >> keys;
    bool have[26] = {};
    if (keys != "0")
        for (char k : keys) have[k - 'a'] = true;

    vector<vector<bool>> seen(h + 2, vector<bool>(w + 2));
    vector<pair<int, int>> waiting[26];
    queue<pair<int, int>> q;
    q.push({0, 0});
    int documents = 0, total = 0;
    for (auto& row : grid)
        for (char c : row) total += c == '$';
    while (!q.empty() && documents < total) {
        auto [y, x] = q.front();
        q.pop();
        seen[y][x] = true;
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny > h + 1 || nx < 0 || nx > w + 1) continue;
            char c = grid[ny][nx];
            if (c == '*' || seen[ny][nx]) continue;
            if (isupper(c) && have[c - 'A']) {
                q.push({ny, nx});
                continue;
            }
            seen[ny][nx] = true;
            if (isupper(c)) {
                waiting[c - 'A'].push_back({ny, nx});
                continue;
            }
            if (islower(c)) {
                have[c - 'a'] = true;
                for (auto door : waiting[c - 'a']) q.push(door);
                waiting[c - 'a'].clear();
            }
            if (c == '$') documents++;
            q.push({ny, nx});
        }
    }
    return documents;
}

int main() {
    ios::sync_with_stdio(false);
    int tests;
    cin >> tests;
    while (tests--) cout << solve() << '\n';
}
