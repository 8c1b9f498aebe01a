// Correct: revisits a cell only with more breaks left than before.
class Solution {
    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};

    public int shortestPath(int[][] grid, int k) {
        int h = grid.length, w = grid[0].length;
        int[][] best = new int[h][w];
        for (int[] row : best) Arrays.fill(row, -1);
        Queue<int[]> queue = new ArrayDeque<>();
        best[0][0] = k;
        queue.add(new int[] {0, 0, k, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == h - 1 && at[1] == w - 1) return at[3];
            for (int d = 0; d < 4; d++) {
                int y = at[0] + DY[d], x = at[1] + DX[d];
                if (y < 0 || y >= h || x < 0 || x >= w) continue;
                int left = at[2] - grid[y][x];
                if (left <= best[y][x]) continue;
                best[y][x] = left;
                queue.add(new int[] {y, x, left, at[3] + 1});
            }
        }
        return -1;
    }
}
