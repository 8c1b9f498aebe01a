// Correct: ordinary Java, with a queue of small objects and a million tiny arrays.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};

    static class Node {
        final int y, x, broken, cells;

        Node(int y, int x, int broken, int cells) {
            this.y = y;
            this.x = x;
            this.broken = broken;
            this.cells = cells;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer size = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(size.nextToken()), m = Integer.parseInt(size.nextToken());
        char[][] grid = new char[n][];
        for (int y = 0; y < n; y++) grid[y] = in.readLine().toCharArray();

        boolean[][][] visited = new boolean[n][m][2];
        ArrayDeque<Node> queue = new ArrayDeque<>();
        visited[0][0][0] = true;
        queue.add(new Node(0, 0, 0, 1));
        while (!queue.isEmpty()) {
            Node at = queue.poll();
            if (at.y == n - 1 && at.x == m - 1) {
                System.out.println(at.cells);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int y = at.y + DY[d], x = at.x + DX[d];
                if (y < 0 || y >= n || x < 0 || x >= m) continue;
                int broken = at.broken + grid[y][x] - '0';
                if (broken > 1 || visited[y][x][broken]) continue;
                visited[y][x][broken] = true;
                queue.add(new Node(y, x, broken, at.cells + 1));
            }
        }
        System.out.println(-1);
    }
}
