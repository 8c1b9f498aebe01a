// Wrong: counts the line feed in the width, which adds a column of floor on the right.
#include <stdio.h>
#include <string.h>

typedef struct {
    int y, x, keys, moves;
} State;

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
char grid[32][32], seen[32][32][64];
State queue[32 * 32 * 64];

int main(void) {
    int h = 0, goal = 0, head = 0, tail = 0;
    while (h < 32 && fgets(grid[h], sizeof grid[h], stdin)) h++;
    int w = strlen(grid[0]);
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++) {
            char c = grid[y][x];
            if (c == '@') queue[tail++] = (State){y, x, 0, 0};
            if (c >= 'a' && c <= 'f') goal |= 1 << (c - 'a');
        }
    }
    while (head < tail) {
        State s = queue[head++];
        if (s.keys == goal) {
            printf("%d\n", s.moves);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int y = s.y + dy[d], x = s.x + dx[d], keys = s.keys;
            if (y < 0 || y >= h || x < 0 || x >= w) continue;
            char c = grid[y][x];
            if (c >= 'A' && c <= 'F' && !(keys & 1 << (c - 'A'))) continue;
            if (c >= 'a' && c <= 'f') keys |= 1 << (c - 'a');
            if (c == '#' || seen[y][x][keys]) continue;
            seen[y][x][keys] = 1;
            queue[tail++] = (State){y, x, keys, s.moves + 1};
        }
    }
    puts("-1");
    return 0;
}
