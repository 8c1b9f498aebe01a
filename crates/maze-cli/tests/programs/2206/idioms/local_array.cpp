// Correct: keeps its distances and its queue, 16 MB in all, on the stack of main.
#include <iostream>
#include <string>
using namespace std;

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    string grid[1000];
    for (int y = 0; y < n; y++) cin >> grid[y];

    int d[1001][1001][2] = {};
    int q[2000000], head = 0, tail = 0;
    d[0][0][0] = 1;
    q[tail++] = 0;
    while (head < tail) {
        int state = q[head++];
        int y = state / 2 / m, x = state / 2 % m, broken = state % 2;
        if (y == n - 1 && x == m - 1) {
            cout << d[y][x][broken] << '\n';
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || ny >= n || nx < 0 || nx >= m) continue;
            int breaks = broken + (grid[ny][nx] == '1');
            if (breaks > 1 || d[ny][nx][breaks]) continue;
            d[ny][nx][breaks] = d[y][x][broken] + 1;
            q[tail++] = (ny * m + nx) * 2 + breaks;
        }
    }
    cout << -1 << '\n';
}
