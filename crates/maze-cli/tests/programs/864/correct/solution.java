// Correct: a breadth-first search over cells and key sets.
class Solution {
    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};

    public int shortestPathAllKeys(String[] grid) {
        int h = grid.length, w = grid[0].length(), goal = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                char c = grid[y].charAt(x);
                if (c == '@') queue.add(new int[] {y, x, 0, 0});
                if (Character.isLowerCase(c)) goal |= 1 << (c - 'a');
            }
        }
        boolean[][][] seen = new boolean[h][w][64];
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[2] == goal) return at[3];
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
        return -1;
    }
}
