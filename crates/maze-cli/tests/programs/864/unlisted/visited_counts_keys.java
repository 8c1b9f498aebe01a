// Wrong: marks a cell as visited for the number of keys held, and not for the set.
// Behaves like: visited-counts-keys.
import java.util.*;

class Solution {
    public int shortestPathAllKeys(String[] grid) {
        int m = grid.length, n = grid[0].length();
        int total = 0, sr = 0, sc = 0;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                char c = grid[i].charAt(j);
                if (c == '@') {
                    sr = i;
                    sc = j;
                } else if (c >= 'a' && c <= 'f') {
                    total++;
                }
            }
        }
        int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        boolean[][][] seen = new boolean[m][n][total + 1];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[]{sr, sc, 0, 0});
        seen[sr][sc][0] = true;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (Integer.bitCount(cur[2]) == total) return cur[3];
            for (int[] d : dirs) {
                int r = cur[0] + d[0], c = cur[1] + d[1], keys = cur[2];
                if (r < 0 || c < 0 || r >= m || c >= n) continue;
                char ch = grid[r].charAt(c);
                if (ch == '#') continue;
                if (ch >= 'A' && ch <= 'F' && (keys >> (ch - 'A') & 1) == 0) continue;
                if (ch >= 'a' && ch <= 'f') keys |= 1 << (ch - 'a');
                int held = Integer.bitCount(keys);
                if (seen[r][c][held]) continue;
                seen[r][c][held] = true;
                queue.add(new int[]{r, c, keys, cur[3] + 1});
            }
        }
        return -1;
    }
}
