// Mistake: a wall is broken only from a floor cell, so a thick wall stops the search.
// Behaves like: no-two-walls-in-a-row.
#include <stdio.h>
#include <string.h>

typedef struct {
    short y, x, broken;
} State;

static const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
static char grid[1000][1001];
static unsigned char fewest[1000][1000];
static State queue[1000 * 1000 * 11];
static int h, w, k;

static int search(void) {
    int head = 0, tail = 0;
    memset(fewest, k + 1, sizeof fewest);
    fewest[0][0] = 0;
    queue[tail++] = (State){0, 0, 0};
    for (int cells = 1; head < tail; cells++) {
        for (int end = tail; head < end; head++) {
            State s = queue[head];
            if (s.y == h - 1 && s.x == w - 1) return cells;
            for (int d = 0; d < 4; d++) {
                int y = s.y + dy[d], x = s.x + dx[d];
                if (y < 0 || y >= h || x < 0 || x >= w) continue;
                if (grid[y][x] == '1' && grid[s.y][s.x] == '1') continue;
                int broken = s.broken + (grid[y][x] == '1');
                if (broken >= fewest[y][x]) continue;
                fewest[y][x] = broken;
                queue[tail++] = (State){y, x, broken};
            }
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d %d", &h, &w, &k);
    for (int y = 0; y < h; y++) scanf("%s", grid[y]);
    printf("%d\n", search());
    return 0;
}
