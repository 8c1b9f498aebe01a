//! Reads a real input of Advent of Code 2019 day 18, and solves both parts. The arguments name the files.

use maze_core::{Collect, Maze};
use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, fs};

const ROUNDS: usize = 3000;

fn main() -> Result<(), Box<dyn Error>> {
    for path in env::args().skip(1).filter(|argument| !argument.starts_with('-')) {
        let text = fs::read_to_string(&path)?;
        let mut fastest = Duration::MAX;
        let mut answers = [None; 2];
        for _ in 0..ROUNDS {
            let began = Instant::now();
            let vault: Collect = text.parse()?;
            answers = [vault.solve()?, vault.split()?.solve()?];
            fastest = fastest.min(began.elapsed());
        }
        println!("{path:?}: {answers:?} in {} µs", fastest.as_micros());
    }
    Ok(())
}
