// Wrong: takes the first key set that reaches each exit, even when another set is faster.
#include <stdio.h>
#include <string.h>

typedef struct {
    int y, x, keys;
} State;

int n, m;
char board[50][52];
int dist[50][50][64];
State queue[50 * 50 * 64];
const int dy[4] = {0, 0, 1, -1};
const int dx[4] = {1, -1, 0, 0};

void bfs(int sy, int sx) {
    int head = 0, tail = 0;
    memset(dist, -1, sizeof dist);
    queue[tail++] = (State){sy, sx, 0};
    dist[sy][sx][0] = 0;
    while (head < tail) {
        State cur = queue[head++];
        if (board[cur.y][cur.x] == '1') continue;
        for (int d = 0; d < 4; d++) {
            int ny = cur.y + dy[d], nx = cur.x + dx[d], keys = cur.keys;
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            char c = board[ny][nx];
            if (c == '#') continue;
            if (c >= 'A' && c <= 'F' && !(keys & (1 << (c - 'A')))) continue;
            if (c >= 'a' && c <= 'f') keys |= 1 << (c - 'a');
            if (dist[ny][nx][keys] != -1) continue;
            dist[ny][nx][keys] = dist[cur.y][cur.x][cur.keys] + 1;
            queue[tail++] = (State){ny, nx, keys};
        }
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", board[i]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (board[i][j] == '0') bfs(i, j);

    int answer = -1;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (board[i][j] != '1') continue;
            for (int keys = 0; keys < 64; keys++) {
                int moves = dist[i][j][keys];
                if (moves == -1) continue;
                if (answer == -1 || moves < answer) answer = moves;
                break;
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}
