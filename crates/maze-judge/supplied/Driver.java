import java.io.*;
import java.lang.reflect.*;
import java.util.Arrays;

/** Calls the submitted class on each test. */
public class Driver {
    public static void main(String[] unused) throws Throwable {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintStream answers = new PrintStream("output.txt");
        for (String line; (line = in.readLine()) != null; ) {
            String[] rows = line.substring(2, line.length() - 2).split("\",\"|\\],\\[");
            Object[] arguments = {rows};
            Class<?>[] types = {String[].class};
            if (line.startsWith("[[")) {
                int[][] grid = new int[rows.length][];
                for (int row = 0; row < rows.length; row++) {
                    grid[row] = Arrays.stream(rows[row].split(",")).mapToInt(Integer::parseInt).toArray();
                }
                arguments = new Object[] {grid, Integer.parseInt(in.readLine())};
                types = new Class<?>[] {int[][].class, int.class};
            }
            try {
                Method method = Solution.class.getDeclaredMethod("METHOD", types);
                answers.println(method.invoke(new Solution(), arguments));
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
    }
}
