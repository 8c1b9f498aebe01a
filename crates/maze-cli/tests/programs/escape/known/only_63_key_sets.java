// Mistake: visited has room for 63 key sets, so holding all six keys crashes.
// Smallest known input: 9 cells.
// Behaves like: one-key-set-short.
package boj;

import java.util.ArrayDeque;
import java.util.Scanner;

public class Moonrise {
    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};

    static int search(String[] grid, int sy, int sx) {
        int h = grid.length, w = grid[0].length();
        boolean[][][] seen = new boolean[h][w][63];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {sy, sx, 0, 0});
        seen[sy][sx][0] = true;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 4; d++) {
                int y = at[0] + DY[d], x = at[1] + DX[d], keys = at[2], moves = at[3] + 1;
                if (y < 0 || y >= h || x < 0 || x >= w) continue;
                char c = grid[y].charAt(x);
                if (c == '1') return moves;
                if (c == '#') continue;
                if (c >= 'A' && c <= 'F' && (keys & 1 << (c - 'A')) == 0) continue;
                if (c >= 'a' && c <= 'f') keys |= 1 << (c - 'a');
                if (seen[y][x][keys]) continue;
                seen[y][x][keys] = true;
                queue.add(new int[] {y, x, keys, moves});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt();
        in.nextInt();
        String[] grid = new String[h];
        for (int y = 0; y < h; y++) grid[y] = in.next();
        for (int y = 0; y < h; y++) {
            int x = grid[y].indexOf('0');
            if (x >= 0) System.out.println(search(grid, y, x));
        }
    }
}
