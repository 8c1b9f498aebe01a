// Stands in for a user's pathfinder: a breadth-first search, four ways.
#include <map>
#include <queue>
#include <string>
#include <vector>

using Position = std::pair<int, int>;

struct Level {
    std::vector<std::string> rows;

    void set(Position at, char tile) { rows[at.first][at.second] = tile; }

    bool is_floor(Position at) const {
        size_t row = at.first, column = at.second;
        return row < rows.size() && column < rows[row].size() && rows[row][column] == '.';
    }

    // Empty where there is no way.
    std::vector<Position> find(Position from, Position to) const {
        std::map<Position, std::vector<Position>> paths{{from, {from}}};
        for (std::queue<Position> queue({from}); !queue.empty(); queue.pop()) {
            auto [row, column] = queue.front();
            for (Position next : {Position{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
                if (is_floor(next) && paths.emplace(next, paths[queue.front()]).second) {
                    paths[next].push_back(next);
                    queue.push(next);
                }
            }
        }
        return paths[to];
    }
};
