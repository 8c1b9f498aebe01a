// Wrong: keeps distances in 16 bits to save memory, so a route past 32,767 cells overflows.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

int n, m, k;
string board[1000];
short dist[1000][1000][11];
bool visited[1000][1000][11];
const int dy[4] = {1, 0, -1, 0};
const int dx[4] = {0, 1, 0, -1};

int bfs() {
    queue<tuple<int, int, int>> q;
    q.emplace(0, 0, 0);
    visited[0][0][0] = true;
    dist[0][0][0] = 1;
    while (!q.empty()) {
        int y, x, used;
        tie(y, x, used) = q.front();
        q.pop();
        if (y == n - 1 && x == m - 1) return dist[y][x][used];
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            int next = used + (board[ny][nx] == '1');
            if (next > k || visited[ny][nx][next]) continue;
            visited[ny][nx][next] = true;
            dist[ny][nx][next] = dist[y][x][used] + 1;
            q.emplace(ny, nx, next);
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> m >> k;
    for (int i = 0; i < n; i++) cin >> board[i];
    cout << bfs() << '\n';
}
