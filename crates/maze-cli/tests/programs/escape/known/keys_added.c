// Mistake: keys are added, not ORed, so a key picked up twice carries into the next letter.
// Smallest known input: 5 cells.
// Behaves like: keys-added.
#include <stdio.h>
#include <string.h>

typedef struct {
    int y, x, keys;
} State;

static const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
static char grid[50][51];
static int dist[50][50][64];
static State queue[50 * 50 * 64];

int main(void) {
    int h, w, tail = 0;
    scanf("%d %d", &h, &w);
    memset(dist, -1, sizeof dist);
    for (int y = 0; y < h; y++) {
        scanf("%s", grid[y]);
        for (int x = 0; x < w; x++) {
            if (grid[y][x] == '0') {
                queue[tail++] = (State){y, x, 0};
                dist[y][x][0] = 0;
            }
        }
    }
    for (int head = 0; head < tail; head++) {
        State s = queue[head];
        if (grid[s.y][s.x] == '1') {
            printf("%d\n", dist[s.y][s.x][s.keys]);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int y = s.y + dy[d], x = s.x + dx[d], keys = s.keys;
            if (y < 0 || y >= h || x < 0 || x >= w || grid[y][x] == '#') continue;
            char c = grid[y][x];
            if (c >= 'A' && c <= 'F' && !(keys & 1 << (c - 'A'))) continue;
            if (c >= 'a' && c <= 'f') keys += 1 << (c - 'a');
            if (keys >= 64 || dist[y][x][keys] >= 0) continue;
            dist[y][x][keys] = dist[s.y][s.x][s.keys] + 1;
            queue[tail++] = (State){y, x, keys};
        }
    }
    puts("-1");
    return 0;
}
