// Correct: a breadth-first search over cells and key sets.
class Solution {
public:
    int shortestPathAllKeys(vector<string>& grid) {
        const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
        int h = grid.size(), w = grid[0].size(), letters = 0;
        queue<array<int, 4>> q;
        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                if (grid[y][x] == '@') q.push({y, x, 0, 0});
                if (islower(grid[y][x])) letters = max(letters, grid[y][x] - 'a' + 1);
            }
        }
        vector<vector<bitset<64>>> seen(h, vector<bitset<64>>(w));
        while (!q.empty()) {
            auto [y, x, keys, moves] = q.front();
            q.pop();
            if (keys == (1 << letters) - 1) return moves;
            for (int d = 0; d < 4; d++) {
                int ny = y + dy[d], nx = x + dx[d];
                if (ny < 0 || ny >= h || nx < 0 || nx >= w) continue;
                char c = grid[ny][nx];
                if (c == '#' || (isupper(c) && !(keys & 1 << (c - 'A')))) continue;
                int held = islower(c) ? keys | 1 << (c - 'a') : keys;
                if (seen[ny][nx][held]) continue;
                seen[ny][nx][held] = true;
                q.push({ny, nx, held, moves + 1});
            }
        }
        return -1;
    }
};
