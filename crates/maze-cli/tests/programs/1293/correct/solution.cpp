// Correct: goes straight when k allows; else revisits a cell only with more breaks left.
class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
        int h = grid.size(), w = grid[0].size();
        if (k >= h + w - 3) return h + w - 2;
        vector<vector<int>> best(h, vector<int>(w, -1));
        queue<tuple<int, int, int, int>> q;
        best[0][0] = k;
        q.emplace(0, 0, k, 0);
        while (!q.empty()) {
            auto [y, x, spare, moves] = q.front();
            q.pop();
            if (y == h - 1 && x == w - 1) return moves;
            for (int d = 0; d < 4; d++) {
                int ny = y + dy[d], nx = x + dx[d];
                if (ny < 0 || ny >= h || nx < 0 || nx >= w) continue;
                int rest = spare - grid[ny][nx];
                if (rest <= best[ny][nx]) continue;
                best[ny][nx] = rest;
                q.emplace(ny, nx, rest, moves + 1);
            }
        }
        return -1;
    }
};
