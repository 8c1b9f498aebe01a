// Wrong: has no case for the start cell, so can never walk back over it.
// Behaves like: start-not-crossed-again.
import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        char[][] g = new char[n][];
        boolean[][][] vis = new boolean[n][m][64];
        Queue<int[]> q = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            g[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) if (g[i][j]=='0') { q.add(new int[]{i,j,0,0}); vis[i][j][0] = true; }
        }
        int[] dx = {-1,1,0,0}, dy = {0,0,-1,1};
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (g[p[0]][p[1]]=='1') { System.out.println(p[3]); return; }
            for (int d = 0; d < 4; d++) {
                int x = p[0]+dx[d], y = p[1]+dy[d], k = p[2];
                if (x<0 || y<0 || x>=n || y>=m) continue;
                char c = g[x][y];
                boolean go = false;
                if (c=='.' || c=='1') go = true;
                else if (c>='a' && c<='f') { k |= 1<<(c-'a'); go = true; }
                else if (c>='A' && c<='F') go = (k & 1<<(c-'A')) != 0;
                if (go && !vis[x][y][k]) { vis[x][y][k] = true; q.add(new int[]{x,y,k,p[3]+1}); }
            }
        }
        System.out.println(-1);
    }
}
