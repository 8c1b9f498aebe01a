// Mistake: visited counts the keys held, and doesn't name them.
// Smallest known input: 24 cells.
// Behaves like: visited-counts-keys.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State {
    int y, x, keys, moves;
};

const int dy[] = {0, 0, -1, 1}, dx[] = {-1, 1, 0, 0};
int h, w;
string grid[50];
bool seen[50][50][7];

int search(int sy, int sx) {
    queue<State> q;
    q.push({sy, sx, 0, 0});
    seen[sy][sx][0] = true;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (grid[s.y][s.x] == '1') return s.moves;
        for (int d = 0; d < 4; d++) {
            int y = s.y + dy[d], x = s.x + dx[d], keys = s.keys;
            if (y < 0 || y >= h || x < 0 || x >= w || grid[y][x] == '#') continue;
            char c = grid[y][x];
            if (c >= 'A' && c <= 'F' && !(keys & 1 << (c - 'A'))) continue;
            if (c >= 'a' && c <= 'f') keys |= 1 << (c - 'a');
            int count = __builtin_popcount(keys);
            if (seen[y][x][count]) continue;
            seen[y][x][count] = true;
            q.push({y, x, keys, s.moves + 1});
        }
    }
    return -1;
}

int main() {
    cin >> h >> w;
    for (int y = 0; y < h; y++) cin >> grid[y];
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++)
            if (grid[y][x] == '0') cout << search(y, x) << '\n';
}
