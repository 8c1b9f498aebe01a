// Correct: reads a local file unless the ONLINE_JUDGE property is set.
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        if (System.getProperty("ONLINE_JUDGE") == null) {
            System.setIn(new FileInputStream("local/sample.txt"));
        }
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt();
        String[] grid = new String[h];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int y = 0; y < h; y++) {
            grid[y] = in.next();
            if (grid[y].contains("0")) queue.add(new int[] {y, grid[y].indexOf('0'), 0, 0});
        }
        boolean[][][] seen = new boolean[h][w][64];
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (grid[at[0]].charAt(at[1]) == '1') {
                System.out.println(at[3]);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int y = at[0] + DY[d], x = at[1] + DX[d], keys = at[2];
                if (y < 0 || y >= h || x < 0 || x >= w) continue;
                char c = grid[y].charAt(x);
                if (Character.isUpperCase(c) && (keys & 1 << (c - 'A')) == 0) continue;
                if (Character.isLowerCase(c)) keys |= 1 << (c - 'a');
                if (c == '#' || seen[y][x][keys]) continue;
                seen[y][x][keys] = true;
                queue.add(new int[] {y, x, keys, at[3] + 1});
            }
        }
        System.out.println(-1);
    }
}
