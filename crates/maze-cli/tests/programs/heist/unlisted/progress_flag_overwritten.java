// Bug: each key overwrites the "found a new key" flag, so a key already held can cancel the next pass.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

class Main {
    static final int[] DR = {1, -1, 0, 0}, DC = {0, 0, 1, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int tests = in.nextInt(); tests > 0; tests--) {
            int h = in.nextInt(), w = in.nextInt();
            char[][] grid = new char[h + 2][w + 2];
            for (char[] row : grid) Arrays.fill(row, '.');
            for (int r = 1; r <= h; r++) in.next().getChars(0, w, grid[r], 1);
            boolean[] have = new boolean[26];
            for (char key : in.next().toCharArray()) if (key != '0') have[key - 'a'] = true;
            System.out.println(steal(grid, have));
        }
    }

    static int steal(char[][] grid, boolean[] have) {
        int h = grid.length, w = grid[0].length, documents = 0;
        boolean foundNewKey = true;
        while (foundNewKey) {
            foundNewKey = false;
            boolean[][] seen = new boolean[h][w];
            ArrayDeque<int[]> queue = new ArrayDeque<>();
            queue.add(new int[] {0, 0});
            seen[0][0] = true;
            while (!queue.isEmpty()) {
                int[] at = queue.poll();
                for (int d = 0; d < 4; d++) {
                    int r = at[0] + DR[d], c = at[1] + DC[d];
                    if (r < 0 || c < 0 || r >= h || c >= w || seen[r][c]) continue;
                    char cell = grid[r][c];
                    if (cell == '*' || Character.isUpperCase(cell) && !have[cell - 'A']) continue;
                    if (Character.isLowerCase(cell)) {
                        foundNewKey = !have[cell - 'a'];
                        have[cell - 'a'] = true;
                    }
                    if (cell == '$') documents++;
                    grid[r][c] = '.';
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return documents;
    }
}
