// Correct: one search from a ring of floor round the map; locked doors wait for their key.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
static char grid[102][103], seen[102][102], have[26];
static int queue[102 * 102], waiting[26][100 * 100], waiting_count[26];
static int h, w, tail, documents;

static void visit(int y, int x) {
    if (y < 0 || y > h + 1 || x < 0 || x > w + 1 || seen[y][x] || grid[y][x] == '*') return;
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
        memset(grid, 0, sizeof grid);
        memset(seen, 0, sizeof seen);
        memset(have, 0, sizeof have);
        memset(waiting_count, 0, sizeof waiting_count);
        scanf("%d %d", &h, &w);
        for (int y = 1; y <= h; y++) scanf("%s", grid[y] + 1);
        scanf("%s", keys);
        for (char *k = keys; islower(*k); k++) have[*k - 'a'] = 1;

        tail = documents = 0;
        visit(0, 0);
        for (int head = 0; head < tail; head++)
            for (int d = 0; d < 4; d++) visit(queue[head] / 102 + dy[d], queue[head] % 102 + dx[d]);
        printf("%d\n", documents);
    }
    return 0;
}
