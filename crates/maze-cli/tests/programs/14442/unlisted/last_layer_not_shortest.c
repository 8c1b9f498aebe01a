// Bug: it prints the distance for the most breaks that reach the goal, not the least over all counts.
#include <stdio.h>

typedef struct {
    short r, c, broken;
} State;

static const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
static char grid[1000][1001];
static int dist[1000][1000][11];
static State queue[1000 * 1000 * 11];

int main(void) {
    int h, w, k, head = 0, tail = 0;
    scanf("%d %d %d", &h, &w, &k);
    for (int r = 0; r < h; r++) scanf("%s", grid[r]);

    dist[0][0][0] = 1;
    queue[tail++] = (State){0, 0, 0};
    while (head < tail) {
        State at = queue[head++];
        for (int d = 0; d < 4; d++) {
            int r = at.r + dr[d], c = at.c + dc[d];
            if (r < 0 || c < 0 || r >= h || c >= w) continue;
            int broken = at.broken + (grid[r][c] == '1');
            if (broken > k || dist[r][c][broken]) continue;
            dist[r][c][broken] = dist[at.r][at.c][at.broken] + 1;
            queue[tail++] = (State){r, c, broken};
        }
    }

    int answer = -1;
    for (int broken = 0; broken <= k; broken++)
        if (dist[h - 1][w - 1][broken]) answer = dist[h - 1][w - 1][broken];
    printf("%d\n", answer);
    return 0;
}
