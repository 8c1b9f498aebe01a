// Calls the submitted class on each test.
use std::{fs::File, io::Write};

pub struct Solution;

/// A method of either kind, told apart by its `Arguments`.
trait Method<Arguments> {
    fn call(&self, rows: Vec<String>, lines: &mut dyn Iterator<Item = String>) -> i32;
}

impl<F: Fn(Vec<String>) -> i32> Method<Vec<String>> for F {
    fn call(&self, rows: Vec<String>, _: &mut dyn Iterator<Item = String>) -> i32 {
        self(rows)
    }
}

impl<F: Fn(Vec<Vec<i32>>, i32) -> i32> Method<(Vec<Vec<i32>>, i32)> for F {
    fn call(&self, rows: Vec<String>, lines: &mut dyn Iterator<Item = String>) -> i32 {
        let cells = |row: &String| row.split(',').map(|cell| cell.parse().unwrap()).collect();
        self(rows.iter().map(cells).collect(), lines.next().unwrap().parse().unwrap())
    }
}

#[path = "solution.rs"]
mod submitted;

fn main() {
    let mut answers = File::create("output.txt").unwrap();
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    while let Some(line) = lines.next() {
        let inside = line[2..line.len() - 2].replace("],[", "\",\"");
        let rows = inside.split("\",\"").map(String::from).collect();
        writeln!(answers, "{}", submitted::maze_call(rows, &mut lines)).unwrap();
    }
}
