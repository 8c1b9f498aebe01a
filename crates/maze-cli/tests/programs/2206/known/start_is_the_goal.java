// Mistake: the goal is tested only after a move, so a start that is the goal is missed.
// Smallest known input: 1 cells.
// Behaves like: start-is-the-goal.
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};

    static int search(String[] grid, int h, int w) {
        boolean[][][] seen = new boolean[2][h][w];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 1});
        seen[0][0][0] = true;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 4; d++) {
                int y = at[0] + DY[d], x = at[1] + DX[d], cells = at[3] + 1;
                if (y < 0 || y >= h || x < 0 || x >= w) continue;
                if (y == h - 1 && x == w - 1) return cells;
                int broken = at[2] + grid[y].charAt(x) - '0';
                if (broken > 1 || seen[broken][y][x]) continue;
                seen[broken][y][x] = true;
                queue.add(new int[] {y, x, broken, cells});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt();
        String[] grid = new String[h];
        for (int y = 0; y < h; y++) grid[y] = in.next();
        System.out.println(search(grid, h, w));
    }
}
