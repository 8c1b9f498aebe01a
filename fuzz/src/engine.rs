//! The library, under some options, as a solver.

use maze_core::{Options, SearchReport, Solution};
use maze_diff::grid::Case;
use maze_diff::{Outcome, Symptom, catch};
use maze_puzzles::Puzzle;

/// `by_route` asks for its route too, which must achieve its answer by the oracle's checker. So must
/// the best route of a search that gives up.
pub fn solve(
    puzzle: &Puzzle,
    case: &Case,
    options: &Options,
    by_route: bool,
) -> (Outcome, SearchReport) {
    let mut report = SearchReport::default();
    let solved = catch(|| {
        let maze = match (puzzle.build)(case) {
            Ok(maze) => maze,
            Err(error) => {
                return Outcome::Fault(Symptom::Audit("reading"), format!("refused: {error}"));
            }
        };
        let solution;
        (solution, report) = maze.solve_and_report(options, by_route);
        match (solution, &report.best) {
            (Ok(Some(solution)), _) if by_route => replay(puzzle, case, &solution),
            (Ok(solution), _) => Outcome::Answer(solution.map(|solution| solution.answer)),
            (Err(_), Some(best)) if by_route => match replay(puzzle, case, best) {
                Outcome::Answer(_) => Outcome::GaveUp,
                fault => fault,
            },
            (Err(_), _) => Outcome::GaveUp,
        }
    });
    (solved.unwrap_or_else(|panic| Outcome::Fault(Symptom::Crash, panic)), report)
}

fn replay(puzzle: &Puzzle, case: &Case, &Solution { answer, ref route }: &Solution) -> Outcome {
    let fault = match route.as_ref().map(|route| puzzle.replay_route(case, route)) {
        Some(Ok(achieved)) if achieved == answer => return Outcome::Answer(Some(answer)),
        Some(Ok(achieved)) => format!("it achieves {achieved}, but claims {answer}"),
        Some(Err(fault)) => fault.to_string(),
        None => "there is no route".into(),
    };
    Outcome::Fault(Symptom::BadRoute, fault)
}
