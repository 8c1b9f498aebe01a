//! A plausible `escape` solver with one mistake, which the harness finds.

use maze_harness::Harness;
use std::collections::{HashSet, VecDeque};
use std::process::ExitCode;

fn solve(rows: &[&str]) -> Option<u64> {
    let start = rows.iter().enumerate().find_map(|(row, text)| Some((row, text.find('0')?)))?;
    let mut queue = VecDeque::from([(start, 0_u32, 0)]);
    let mut seen = HashSet::new();
    while let Some(((row, column), mut keys, moves)) = queue.pop_front() {
        match rows.get(row).and_then(|text| text.as_bytes().get(column)) {
            Some(b'1') => return Some(moves),
            Some(key @ b'a'..=b'z') => keys |= 1 << (key - b'a'),
            Some(door @ b'A'..=b'Z') if keys >> (door - b'A') & 1 == 0 => continue,
            Some(b'#') | None => continue,
            Some(_) => {}
        }
        // The mistake: it notes how many keys are held, and not which.
        if seen.insert((row, column, keys.count_ones())) {
            let up = row.wrapping_sub(1);
            let left = column.wrapping_sub(1);
            let around = [(up, column), (row + 1, column), (row, left), (row, column + 1)];
            queue.extend(around.map(|next| (next, keys, moves + 1)));
        }
    }
    None
}

fn main() -> ExitCode {
    match Harness::escape(solve).max_side(12).run() {
        Ok(passed) => println!("right on {} mazes", passed.agreed),
        Err(failure) => {
            println!("{failure}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
