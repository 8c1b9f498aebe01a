// Wrong: a depth-first search that memoizes answers found while its own path blocked cells.
// Behaves like: memo-depends-on-the-path.
class Solution {
    static final int FAR = 1_000_000;
    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};
    int h, w;
    int[][][] memo;
    boolean[][] onPath;

    public int shortestPath(int[][] grid, int k) {
        h = grid.length;
        w = grid[0].length;
        if (k >= h + w - 3) return h + w - 2;
        memo = new int[h][w][k + 1];
        onPath = new boolean[h][w];
        int moves = search(grid, 0, 0, k);
        return moves < FAR ? moves : -1;
    }

    int search(int[][] grid, int y, int x, int left) {
        if (y < 0 || y >= h || x < 0 || x >= w || onPath[y][x]) return FAR;
        if (y == h - 1 && x == w - 1) return 0;
        left -= grid[y][x];
        if (left < 0) return FAR;
        if (memo[y][x][left] > 0) return memo[y][x][left];
        onPath[y][x] = true;
        int moves = FAR;
        for (int d = 0; d < 4; d++) {
            moves = Math.min(moves, 1 + search(grid, y + DY[d], x + DX[d], left));
        }
        onPath[y][x] = false;
        return memo[y][x][left] = moves;
    }
}
