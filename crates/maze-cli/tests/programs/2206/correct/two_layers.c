// Correct: a breadth-first search with one layer before the break and one after.
#include <stdio.h>

typedef struct {
    short y, x, broken;
} State;

static const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
static char grid[1000][1001];
static char seen[1000][1000][2];
static State queue[1000 * 1000 * 2];
static int h, w;

static int search(void) {
    int head = 0, tail = 0;
    seen[0][0][0] = 1;
    queue[tail++] = (State){0, 0, 0};
    for (int cells = 1; head < tail; cells++) {
        for (int end = tail; head < end; head++) {
            State s = queue[head];
            if (s.y == h - 1 && s.x == w - 1) return cells;
            for (int d = 0; d < 4; d++) {
                int y = s.y + dy[d], x = s.x + dx[d];
                if (y < 0 || y >= h || x < 0 || x >= w) continue;
                int broken = s.broken + (grid[y][x] == '1');
                if (broken > 1 || seen[y][x][broken]) continue;
                seen[y][x][broken] = 1;
                queue[tail++] = (State){y, x, broken};
            }
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d", &h, &w);
    for (int y = 0; y < h; y++) scanf("%s", grid[y]);
    printf("%d\n", search());
    return 0;
}
