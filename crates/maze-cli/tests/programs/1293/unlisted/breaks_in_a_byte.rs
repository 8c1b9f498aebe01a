// Wrong: keeps the breaks left in a signed byte, though k may be as large as the grid.
use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let (h, w) = (grid.len(), grid[0].len());
        let k = k as i8;
        let mut best = vec![vec![-1; w]; h];
        best[0][0] = k;
        let mut queue = VecDeque::from([(0usize, 0usize, k, 0)]);
        while let Some((y, x, left, moves)) = queue.pop_front() {
            if (y, x) == (h - 1, w - 1) {
                return moves;
            }
            for (dy, dx) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (y, x) = (y.wrapping_add_signed(dy), x.wrapping_add_signed(dx));
                if y >= h || x >= w {
                    continue;
                }
                let rest = left - grid[y][x] as i8;
                if rest > best[y][x] {
                    best[y][x] = rest;
                    queue.push_back((y, x, rest, moves + 1));
                }
            }
        }
        -1
    }
}
