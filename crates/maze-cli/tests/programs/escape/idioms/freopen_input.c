// Correct, but for a redirect left in: always reopens standard input as input.txt.
#include <stdio.h>

typedef struct {
    int y, x, keys, moves;
} State;

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
char grid[50][51], seen[50][50][64];
State queue[50 * 50 * 64];

int main(void) {
    freopen("input.txt", "r", stdin);
    int h = 0, w = 0, head = 0, tail = 0;
    scanf("%d %d", &h, &w);
    for (int y = 0; y < h; y++) {
        scanf("%50s", grid[y]);
        for (int x = 0; x < w; x++) {
            if (grid[y][x] != '0') continue;
            seen[y][x][0] = 1;
            queue[tail++] = (State){y, x, 0, 0};
        }
    }
    while (head < tail) {
        State s = queue[head++];
        if (grid[s.y][s.x] == '1') {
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
