//! The default takes at most twice the counted work and the memory of the blog's method, beyond a
//! small constant and a few passes over the bytes.

use crate::engine;
use maze_core::{Options, SearchReport, Solver};
use maze_diff::grid::Case;
use maze_diff::{Outcome, Symptom};
use maze_puzzles::Puzzle;

/// Ten microseconds, and 8 MiB.
const SPARE_WORK: u64 = 2000;
const SPARE_BYTES: usize = 8 << 20;

/// Whether it could be checked: the blog's method has to answer within its `cap` on work.
pub fn check(puzzle: &Puzzle, case: &Case, cap: u64) -> Result<bool, (Symptom, String)> {
    let solve = |options: Options| match engine::solve(puzzle, case, &options, false) {
        (Outcome::Fault(symptom, text), _) => Err((symptom, text)),
        solved => Ok(solved),
    };
    let (outcome, blog) = solve(Options::new().solver(Solver::Blog).max_work(cap))?;
    if outcome.has_given_up() {
        return Ok(false);
    }
    let bytes = case.map.height() * (case.map.width() + 1);
    let allowed_work = 2 * blog.work + SPARE_WORK + bytes as u64 / 2;
    let (_, tuned) = solve(Options::new().max_work(allowed_work))?;
    match excess(&tuned, &blog, allowed_work) {
        Some(excess) => Err((Symptom::Audit("cost"), excess)),
        None => Ok(true),
    }
}

fn excess(tuned: &SearchReport, blog: &SearchReport, allowed_work: u64) -> Option<String> {
    if tuned.work > allowed_work {
        Some(format!("it takes over {allowed_work} visits, but blog {}", blog.work))
    } else if tuned.memory > 2 * blog.memory + SPARE_BYTES {
        Some(format!("it takes {} bytes, but blog {}", tuned.memory, blog.memory))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use maze_core::tuning::{Switch, Tuning};
    use maze_core::{Escape, Maze};
    use maze_puzzles::ESCAPE;

    #[test]
    fn a_key_graph_with_no_race_is_a_cliff_beside_the_exit() {
        let mut rows = vec![format!("{:.<50}", "aA.bB.cC.dD"); 20];
        rows[0] = format!("{:.<50}", "01");
        let maze = Escape::from_rows(rows).unwrap();
        assert_eq!(check(&ESCAPE, &ESCAPE.case_of(&maze), 1000), Ok(true));
        let report = |options: Options| maze.solve_and_report(&options, false).1;
        let forced = report(Options::new().tuning(Tuning::default().force(Switch::KeyGraph, true)));
        let blog = report(Options::new().solver(Solver::Blog));
        assert!(excess(&forced, &blog, 2 * blog.work + SPARE_WORK).is_some());
    }
}
