// Mistake: a row's right edge is skipped when its left edge is open.
// Smallest known input: 6 cells.
// Behaves like: right-edge-skipped.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
static char grid[102][103], seen[102][102], have[26];
static int queue[102 * 102], waiting[26][100 * 100], waiting_count[26];
static int h, w, tail, documents;

static void visit(int y, int x) {
    if (seen[y][x] || grid[y][x] == '*') return;
    seen[y][x] = 1;
    char c = grid[y][x];
    if (isupper(c) && !have[c - 'A']) {
        waiting[c - 'A'][waiting_count[c - 'A']++] = y * 102 + x;
        return;
    }
    if (islower(c) && !have[c - 'a']) {
        have[c - 'a'] = 1;
        for (int i = 0; i < waiting_count[c - 'a']; i++) queue[tail++] = waiting[c - 'a'][i];
    }
    if (c == '$') documents++;
    queue[tail++] = y * 102 + x;
}

int main(void) {
    int tests;
    scanf("%d", &tests);
    while (tests--) {
        char keys[32];
        memset(seen, 0, sizeof seen);
        memset(have, 0, sizeof have);
        memset(waiting_count, 0, sizeof waiting_count);
        scanf("%d %d", &h, &w);
        for (int y = 1; y <= h; y++) scanf("%s", grid[y] + 1);
        scanf("%s", keys);
        for (char *k = keys; islower(*k); k++) have[*k - 'a'] = 1;

        tail = documents = 0;
        for (int x = 1; x <= w; x++) {
            visit(1, x);
            visit(h, x);
        }
        for (int y = 2; y < h; y++) {
            if (grid[y][1] != '*')
                visit(y, 1);
            else if (grid[y][w] != '*')
                visit(y, w);
        }
        for (int head = 0; head < tail; head++) {
            for (int d = 0; d < 4; d++) {
                int y = queue[head] / 102 + dy[d], x = queue[head] % 102 + dx[d];
                if (y > 1 && y < h && x > 1 && x < w) visit(y, x);
            }
        }
        printf("%d\n", documents);
    }
    return 0;
}
