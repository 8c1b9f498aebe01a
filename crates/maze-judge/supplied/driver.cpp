// Calls the submitted class on each test.
#include <bits/stdc++.h>
using namespace std;
#define main submitted_main
#include "solution.cpp"
#undef main

namespace maze_driver {
// The rows of an array, each as a string of its cells.
std::vector<std::string> rows(const std::string& line) {
    std::vector<std::string> rows(1);
    for (char mark : line) {
        bool is_end = mark == '"' || mark == ']';
        if (is_end && !rows.back().empty()) rows.emplace_back();
        if (!is_end && mark != '[' && mark != ',') rows.back() += mark;
    }
    rows.pop_back();
    return rows;
}

template <class S>
auto call(S& solution, std::vector<std::string> grid, int) -> decltype(solution.METHOD(grid)) {
    return solution.METHOD(grid);
}

template <class S>
auto call(S& solution, std::vector<std::string> rows, long) {
    std::vector<std::vector<int>> grid;
    for (auto& row : rows) {
        grid.emplace_back();
        for (char cell : row) grid.back().push_back(cell - '0');
    }
    int k;
    std::cin >> k;
    return solution.METHOD(grid, k);
}
}

int main() {
    std::ofstream answers("output.txt");
    for (std::string line; std::cin >> line;) {
        auto solution = std::make_unique<Solution>();
        answers << maze_driver::call(*solution, maze_driver::rows(line), 0) << std::endl;
    }
}
