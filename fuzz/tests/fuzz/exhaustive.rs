//! Every maze of up to five cells, or as many as `EXHAUSTIVE_CELLS` says, up to six.

use maze_fuzz::{Checker, Tally, exhaustive};
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, Puzzle};
use std::{sync::Mutex, thread};

/// `drawings` counts the valid mazes of one shape from its cells, to show that none is left out.
fn sweep(puzzle: &'static Puzzle, drawings: impl Fn(u32) -> u64) {
    let cells = std::env::var("EXHAUSTIVE_CELLS").map_or(5, |cells| cells.parse().unwrap());
    let batches = Mutex::new(exhaustive::batches(puzzle, cells));
    let total = Mutex::new(Tally::default());
    let next = || batches.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some(batch) = next() {
                    let tally = batch.check(&Checker::THOROUGH, puzzle).unwrap();
                    *total.lock().unwrap() += &tally;
                }
            });
        }
    });
    let Tally { agreed, unchecked, .. } = total.into_inner().unwrap();
    let shapes = [1, 2, 2, 3, 2, 4].into_iter().take(cells);
    assert_eq!(
        (agreed, unchecked),
        ((1..).zip(shapes).map(|(cells, shapes)| shapes * drawings(cells)).sum(), 0)
    );
}

#[test]
fn heist() {
    sweep(&HEIST, |cells| 4 * 7_u64.pow(cells));
}

#[test]
fn escape() {
    sweep(&ESCAPE, |cells| u64::from(cells) * 7_u64.pow(cells - 1));
}

#[test]
fn breach() {
    sweep(&BREACH, |cells| u64::from(cells.max(2) - 1) << cells.saturating_sub(2));
}

#[test]
fn collect() {
    let too_many_robots = |cells| [0, 0, 0, 0, 0, 1, 37][cells as usize];
    sweep(&COLLECT, |cells| 7_u64.pow(cells) - 6_u64.pow(cells) - too_many_robots(cells));
}
