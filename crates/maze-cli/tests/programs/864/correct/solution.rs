// Correct: a breadth-first search over cells and key sets.
use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_all_keys(grid: Vec<String>) -> i32 {
        let (h, w) = (grid.len(), grid[0].len());
        let cells = grid.concat().into_bytes();
        let goal = (1 << cells.iter().filter(|c| c.is_ascii_lowercase()).count()) - 1;
        let start = cells.iter().position(|&c| c == b'@').unwrap();
        let mut seen = vec![[false; 64]; h * w];
        let mut queue = VecDeque::from([(start / w, start % w, 0usize, 0)]);
        while let Some((y, x, keys, moves)) = queue.pop_front() {
            if keys == goal {
                return moves;
            }
            for (dy, dx) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (y, x) = (y.wrapping_add_signed(dy), x.wrapping_add_signed(dx));
                if y >= h || x >= w {
                    continue;
                }
                let held = match cells[y * w + x] {
                    b'#' => continue,
                    c @ b'A'..=b'F' if keys & 1 << (c - b'A') == 0 => continue,
                    c @ b'a'..=b'f' => keys | 1 << (c - b'a'),
                    _ => keys,
                };
                if !seen[y * w + x][held] {
                    seen[y * w + x][held] = true;
                    queue.push_back((y, x, held, moves + 1));
                }
            }
        }
        -1
    }
}
