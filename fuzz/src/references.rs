//! The solvers that say what the answer is. None shares a search with the tuned one.

use crate::examination::{Examination, Examined, MEMORY};
use crate::log::SolverName;
use crate::tally::Reference;
use maze_core::{Options, Solver};
use maze_diff::Outcome;

/// The exhaustive search of `maze-oracle`.
pub fn oracle(maze: &mut Examination<'_>) -> Examined {
    let Examination { checker, puzzle, case, .. } = *maze;
    // On a larger maze it would only use up its cap.
    let states_per_cell = if puzzle.key_to_key.is_some() { 12 } else { 2 };
    if case.map.area() > checker.cap / states_per_cell {
        return Ok(());
    }
    let outcome = Outcome::of(|| (puzzle.oracle)(case, checker.cap));
    maze.compare(SolverName::Reference(Reference::Oracle), outcome)
}

/// Its search over the orders of the keys, which copes with many more of them.
pub fn key_to_key(maze: &mut Examination<'_>) -> Examined {
    let Examination { checker, puzzle, case, .. } = *maze;
    let Some(start) = puzzle.key_to_key else { return Ok(()) };
    let mut search = start(&case.map.rows, checker.key_to_key_steps(case));
    let outcome = Outcome::of(|| search.answer());
    maze.key_to_key = outcome.answer().map(|_| search);
    maze.compare(SolverName::Reference(Reference::KeyToKey), outcome)
}

/// The plain breadth-first search of the blog posts. A fuzzer asks it only if the others gave up.
pub fn blog(maze: &mut Examination<'_>) -> Examined {
    let Examination { checker, case, .. } = *maze;
    if !checker.is_thorough && maze.answers.trusted().is_some() {
        return Ok(());
    }
    let options = Options::new().solver(Solver::Blog).max_memory(MEMORY);
    let (outcome, _) = maze.solve(case, &options.max_work(checker.blog_work(case)), false);
    maze.compare(SolverName::Reference(Reference::Blog), outcome)
}
