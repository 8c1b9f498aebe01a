// Mistake: a key held at the start doesn't open a door on the border.
// Smallest known input: 9 cells.
// Behaves like: border-door-ignores-held-key.
use std::io::{self, Read};

fn solve(mut grid: Vec<Vec<u8>>, keys: &str) -> usize {
    let (h, w) = (grid.len(), grid[0].len());
    let mut have = [false; 26];
    for key in keys.bytes().filter(u8::is_ascii_lowercase) {
        have[usize::from(key - b'a')] = true;
    }
    let mut waiting = vec![Vec::new(); 26];
    let mut stack = Vec::new();
    let sides = (0..h).flat_map(|y| [(y, 0), (y, w - 1)]);
    let ends = (0..w).flat_map(|x| [(0, x), (h - 1, x)]);
    for (y, x) in sides.chain(ends) {
        match grid[y][x] {
            door @ b'A'..=b'Z' => waiting[usize::from(door - b'A')].push((y, x)),
            _ => stack.push((y, x)),
        }
    }

    let mut documents = 0;
    while let Some((y, x)) = stack.pop() {
        if y >= h || x >= w {
            continue;
        }
        match grid[y][x] {
            b'*' => continue,
            b'$' => documents += 1,
            door @ b'A'..=b'Z' if !have[usize::from(door - b'A')] => {
                waiting[usize::from(door - b'A')].push((y, x));
                continue;
            }
            key @ b'a'..=b'z' => {
                have[usize::from(key - b'a')] = true;
                stack.append(&mut waiting[usize::from(key - b'a')]);
            }
            _ => {}
        }
        grid[y][x] = b'*';
        stack.extend([(y + 1, x), (y.wrapping_sub(1), x)]);
        stack.extend([(y, x + 1), (y, x.wrapping_sub(1))]);
    }
    documents
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut next = || words.next().unwrap();
    let tests: usize = next().parse().unwrap();
    for _ in 0..tests {
        let h: usize = next().parse().unwrap();
        let _width = next();
        let grid = (0..h).map(|_| next().as_bytes().to_vec()).collect();
        println!("{}", solve(grid, next()));
    }
}
