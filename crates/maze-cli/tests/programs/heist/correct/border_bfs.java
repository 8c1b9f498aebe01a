// Correct, but for its names: one search from every border cell; locked doors wait for their key.
package boj.graph;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Boj9328 {
    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};
    static int h, w, keys, documents;
    static char[][] grid;
    static ArrayDeque<int[]> queue = new ArrayDeque<>();
    static List<List<int[]>> waiting = new ArrayList<>();

    static void visit(int y, int x) {
        if (y < 0 || y >= h || x < 0 || x >= w || grid[y][x] == '*') return;
        char c = grid[y][x];
        grid[y][x] = '*';
        if (Character.isUpperCase(c) && (keys & 1 << (c - 'A')) == 0) {
            waiting.get(c - 'A').add(new int[] {y, x});
            return;
        }
        if (Character.isLowerCase(c)) pickUp(c);
        if (c == '$') documents++;
        queue.add(new int[] {y, x});
    }

    static void pickUp(char key) {
        keys |= 1 << (key - 'a');
        queue.addAll(waiting.get(key - 'a'));
        waiting.get(key - 'a').clear();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int tests = Integer.parseInt(in.readLine());
        while (tests-- > 0) {
            StringTokenizer size = new StringTokenizer(in.readLine());
            h = Integer.parseInt(size.nextToken());
            w = Integer.parseInt(size.nextToken());
            grid = new char[h][];
            for (int y = 0; y < h; y++) grid[y] = in.readLine().toCharArray();
            keys = documents = 0;
            waiting.clear();
            for (int i = 0; i < 26; i++) waiting.add(new ArrayList<>());
            for (char key : in.readLine().toCharArray()) {
                if (key != '0') pickUp(key);
            }

            for (int y = 0; y < h; y++) {
                for (int x = 0; x < w; x++) {
                    if (y == 0 || y == h - 1 || x == 0 || x == w - 1) visit(y, x);
                }
            }
            while (!queue.isEmpty()) {
                int[] at = queue.poll();
                for (int d = 0; d < 4; d++) visit(at[0] + DY[d], at[1] + DX[d]);
            }
            System.out.println(documents);
        }
    }
}
