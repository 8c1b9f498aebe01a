// Mistake: only the last exit in the input counts.
// Smallest known input: 4 cells.
// Behaves like: last-exit-only.
use std::collections::VecDeque;
use std::io::{self, Read};

fn search(grid: &[&[u8]], start: (usize, usize), exit: (usize, usize)) -> i32 {
    let (h, w) = (grid.len(), grid[0].len());
    let mut seen = vec![vec![[false; 64]; w]; h];
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some(((y, x), mut keys, moves)) = queue.pop_front() {
        if y >= h || x >= w {
            continue;
        }
        if (y, x) == exit {
            return moves;
        }
        match grid[y][x] {
            b'#' => continue,
            door @ b'A'..=b'F' if keys & (1 << (door - b'A')) == 0 => continue,
            key @ b'a'..=b'f' => keys |= 1 << (key - b'a'),
            _ => {}
        }
        if seen[y][x][keys] {
            continue;
        }
        seen[y][x][keys] = true;
        let (up, left) = (y.wrapping_sub(1), x.wrapping_sub(1));
        for next in [(up, x), (y + 1, x), (y, left), (y, x + 1)] {
            queue.push_back((next, keys, moves + 1));
        }
    }
    -1
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let grid: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let (mut start, mut exit) = ((0, 0), (0, 0));
    for (y, row) in grid.iter().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            match cell {
                b'0' => start = (y, x),
                b'1' => exit = (y, x),
                _ => {}
            }
        }
    }
    println!("{}", search(&grid, start, exit));
}
