// Mistake: doors are ignored; everything but a wall is floor.
// Smallest known input: 3 cells.
// Behaves like: doors-ignored.
#include <stdio.h>

static const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
static char grid[50][51];
static int dist[50][50], queue[50 * 50];

int main(void) {
    int h, w, tail = 0;
    scanf("%d %d", &h, &w);
    for (int y = 0; y < h; y++) {
        scanf("%s", grid[y]);
        for (int x = 0; x < w; x++) {
            dist[y][x] = grid[y][x] == '0' ? 0 : -1;
            if (grid[y][x] == '0') queue[tail++] = y * w + x;
        }
    }
    for (int head = 0; head < tail; head++) {
        int y = queue[head] / w, x = queue[head] % w;
        if (grid[y][x] == '1') {
            printf("%d\n", dist[y][x]);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= h || nx < 0 || nx >= w) continue;
            if (grid[ny][nx] == '#' || dist[ny][nx] >= 0) continue;
            dist[ny][nx] = dist[y][x] + 1;
            queue[tail++] = ny * w + nx;
        }
    }
    puts("-1");
    return 0;
}
