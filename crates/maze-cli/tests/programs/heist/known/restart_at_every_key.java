// Mistake: the search restarts at every key cell, even for a key already held.
// Too slow on 100x100 of `a`.
package baekjoon;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

public class Keys {
    static class Point {
        final int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};

    static int search(char[][] grid, Set<Character> keys) {
        int h = grid.length, w = grid[0].length, documents = 0;
        boolean[][] seen = new boolean[h][w];
        Queue<Point> queue = new LinkedList<>();
        queue.add(new Point(0, 0));
        while (!queue.isEmpty()) {
            Point at = queue.poll();
            if (at.y < 0 || at.y >= h || at.x < 0 || at.x >= w || seen[at.y][at.x]) continue;
            seen[at.y][at.x] = true;
            char c = grid[at.y][at.x];
            if (c == '*') continue;
            if (Character.isUpperCase(c) && !keys.contains(Character.toLowerCase(c))) continue;
            grid[at.y][at.x] = '.';
            if (c == '$') documents++;
            if (Character.isLowerCase(c)) {
                keys.add(c);
                seen = new boolean[h][w];
                queue.clear();
                queue.add(new Point(0, 0));
                continue;
            }
            for (int d = 0; d < 4; d++) queue.add(new Point(at.x + DX[d], at.y + DY[d]));
        }
        return documents;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int tests = in.nextInt(); tests > 0; tests--) {
            int h = in.nextInt(), w = in.nextInt();
            char[][] grid = new char[h + 2][w + 2];
            for (char[] row : grid) Arrays.fill(row, '.');
            for (int y = 1; y <= h; y++) in.next().getChars(0, w, grid[y], 1);
            Set<Character> keys = new HashSet<>();
            for (char key : in.next().toCharArray()) keys.add(key);
            System.out.println(search(grid, keys));
        }
    }
}
