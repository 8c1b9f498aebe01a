// Bug: a cell is marked visited by how many keys are held, not by which ones.
// Behaves like: visited-counts-keys.
#include <stdio.h>

typedef struct {
    int r, c, keys, moves;
} State;

static const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
static char grid[50][51], seen[50][50][7];
static State queue[50 * 50 * 7];

int main(void) {
    int h, w, head = 0, tail = 0;
    scanf("%d %d", &h, &w);
    for (int r = 0; r < h; r++) {
        scanf("%s", grid[r]);
        for (int c = 0; c < w; c++)
            if (grid[r][c] == '0') {
                seen[r][c][0] = 1;
                queue[tail++] = (State){r, c, 0, 0};
            }
    }
    while (head < tail) {
        State at = queue[head++];
        if (grid[at.r][at.c] == '1') {
            printf("%d\n", at.moves);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = at.r + dr[d], c = at.c + dc[d], keys = at.keys;
            if (r < 0 || c < 0 || r >= h || c >= w || grid[r][c] == '#') continue;
            char cell = grid[r][c];
            if (cell >= 'A' && cell <= 'F' && !(keys & (1 << (cell - 'A')))) continue;
            if (cell >= 'a' && cell <= 'f') keys |= 1 << (cell - 'a');
            int count = __builtin_popcount(keys);
            if (seen[r][c][count]) continue;
            seen[r][c][count] = 1;
            queue[tail++] = (State){r, c, keys, at.moves + 1};
        }
    }
    puts("-1");
    return 0;
}
