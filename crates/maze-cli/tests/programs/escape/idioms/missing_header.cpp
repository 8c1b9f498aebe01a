// Correct: uses memset without <cstring>, and has a global y1 that <cmath> would clash with.
#include <iostream>
#include <queue>
using namespace std;

struct State {
    int y, x, keys;
};

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
int h, w, y1, x1;
char grid[50][50];
int dist[50][50][64];

int bfs() {
    memset(dist, -1, sizeof dist);
    queue<State> q;
    q.push({y1, x1, 0});
    dist[y1][x1][0] = 0;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (grid[s.y][s.x] == '1') return dist[s.y][s.x][s.keys];
        for (int d = 0; d < 4; d++) {
            int y = s.y + dy[d], x = s.x + dx[d], keys = s.keys;
            if (y < 0 || y >= h || x < 0 || x >= w) continue;
            char c = grid[y][x];
            if (c >= 'A' && c <= 'F' && !(keys & 1 << (c - 'A'))) continue;
            if (c >= 'a' && c <= 'f') keys |= 1 << (c - 'a');
            if (c == '#' || dist[y][x][keys] >= 0) continue;
            dist[y][x][keys] = dist[s.y][s.x][s.keys] + 1;
            q.push({y, x, keys});
        }
    }
    return -1;
}

int main() {
    cin >> h >> w;
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++) {
            cin >> grid[y][x];
            if (grid[y][x] == '0') y1 = y, x1 = x;
        }
    }
    cout << bfs() << '\n';
}
