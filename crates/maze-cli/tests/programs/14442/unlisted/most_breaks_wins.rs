// Mistake: assumes that more breaks never make a route longer, and prints the distance
// for the most walls broken instead of the least distance.
use std::collections::VecDeque;
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (h, w, k) = (number(), number(), number());
    let grid: Vec<&[u8]> = words.map(str::as_bytes).collect();

    let mut dist = vec![[0; 11]; h * w];
    let mut queue = VecDeque::from([(0_usize, 0_usize, 0)]);
    dist[0][0] = 1;
    while let Some((y, x, broken)) = queue.pop_front() {
        if (y, x) == (h - 1, w - 1) {
            continue;
        }
        let (up, left) = (y.wrapping_sub(1), x.wrapping_sub(1));
        for (ny, nx) in [(up, x), (y + 1, x), (y, left), (y, x + 1)] {
            if ny >= h || nx >= w {
                continue;
            }
            let total = broken + usize::from(grid[ny][nx] == b'1');
            if total <= k && dist[ny * w + nx][total] == 0 {
                dist[ny * w + nx][total] = dist[y * w + x][broken] + 1;
                queue.push_back((ny, nx, total));
            }
        }
    }
    let answer = dist[h * w - 1].iter().rev().find(|&&cells| cells > 0);
    println!("{}", answer.unwrap_or(&-1));
}
