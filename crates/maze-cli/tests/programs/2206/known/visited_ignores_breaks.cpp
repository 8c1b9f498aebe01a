// Mistake: visited ignores the breaks left.
// Smallest known input: 25 cells.
// Behaves like: visited-ignores-breaks.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
string grid[1000];
int dist[1000][1000];

int main() {
    int h, w;
    cin >> h >> w;
    for (int y = 0; y < h; y++) cin >> grid[y];
    queue<tuple<int, int, int>> q;
    q.push({0, 0, 1});
    dist[0][0] = 1;
    while (!q.empty()) {
        auto [y, x, breaks] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= h || nx < 0 || nx >= w || dist[ny][nx]) continue;
            int left = breaks - (grid[ny][nx] == '1');
            if (left < 0) continue;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx, left});
        }
    }
    cout << (dist[h - 1][w - 1] ? dist[h - 1][w - 1] : -1) << '\n';
}
