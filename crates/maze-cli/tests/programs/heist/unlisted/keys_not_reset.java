// Wrong: does not clear the keys between test cases.
// Behaves like: keys-leak-between-maps.
import java.util.*;
public class Main {
    static boolean[] key = new boolean[26];
    static int[] dx = {-1,1,0,0}, dy = {0,0,-1,1};
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        while (t-- > 0) {
            int h = sc.nextInt(), w = sc.nextInt();
            char[][] g = new char[h+2][w+2];
            for (char[] r : g) Arrays.fill(r, '.');
            for (int i = 1; i <= h; i++) {
                String s = sc.next();
                for (int j = 1; j <= w; j++) g[i][j] = s.charAt(j-1);
            }
            String ks = sc.next();
            if (!ks.equals("0")) for (char c : ks.toCharArray()) key[c-'a'] = true;
            List<List<int[]>> doors = new ArrayList<>();
            for (int i = 0; i < 26; i++) doors.add(new ArrayList<>());
            boolean[][] vis = new boolean[h+2][w+2];
            Queue<int[]> q = new ArrayDeque<>();
            q.add(new int[]{0,0}); vis[0][0] = true;
            int ans = 0;
            while (!q.isEmpty()) {
                int[] p = q.poll();
                for (int d = 0; d < 4; d++) {
                    int x = p[0]+dx[d], y = p[1]+dy[d];
                    if (x<0 || y<0 || x>h+1 || y>w+1 || vis[x][y] || g[x][y]=='*') continue;
                    vis[x][y] = true;
                    char c = g[x][y];
                    if (c>='A' && c<='Z' && !key[c-'A']) { doors.get(c-'A').add(new int[]{x,y}); continue; }
                    if (c>='a' && c<='z' && !key[c-'a']) { key[c-'a'] = true; q.addAll(doors.get(c-'a')); }
                    if (c=='$') ans++;
                    q.add(new int[]{x,y});
                }
            }
            System.out.println(ans);
        }
    }
}
