// Mistake: keys are XORed, so stepping on one again drops it, and the search may never end.
// Smallest known input: 5 cells.
// Behaves like: keys-xored.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State {
    int y, x, keys, moves;
};

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
int h, w;
string grid[50];
bool seen[50][50][64];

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
            if (seen[y][x][keys]) continue;
            char c = grid[y][x];
            if (c >= 'A' && c <= 'F' && !(keys & 1 << (c - 'A'))) continue;
            if (c >= 'a' && c <= 'f') keys ^= 1 << (c - 'a');
            seen[y][x][keys] = true;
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
