//! The library, under some options, as a solver.

use maze_core::{Options, SearchReport, Solution};
use maze_diff::grid::Case;
use maze_diff::{Deadline, Outcome, Reply, Solver, Symptom, catch};
use maze_puzzles::Puzzle;

pub struct Engine<'a> {
    pub puzzle: &'a Puzzle,
    pub options: Options,
    /// Whether its route is asked for too, and must achieve its answer by the oracle's checker. So
    /// must the best route of a search that gives up.
    pub by_route: bool,
}

impl Solver for Engine<'_> {
    type Answer = Option<u64>;
    /// That of the last maze.
    type Log = SearchReport;

    fn solve(&self, batch: &[&[Case]], _: Deadline<'_>) -> Vec<Reply<Option<u64>, SearchReport>> {
        let reply = |cases: &&[Case]| {
            let mut log = SearchReport::default();
            let outcomes = cases.iter().map(|case| self.answer(case, &mut log)).collect();
            Reply { outcomes, log }
        };
        batch.iter().map(reply).collect()
    }
}

impl Engine<'_> {
    pub fn answer(&self, case: &Case, report: &mut SearchReport) -> Outcome {
        let solve = || {
            let maze = match (self.puzzle.build)(case) {
                Ok(maze) => maze,
                Err(error) => {
                    return Outcome::Fault(Symptom::Audit("reading"), format!("refused: {error}"));
                }
            };
            let solution;
            (solution, *report) = maze.solve_and_report(&self.options, self.by_route);
            match solution {
                Ok(Some(solution)) if self.by_route => self.replay(case, solution),
                Ok(solution) => Outcome::Answer(solution.map(|solution| solution.answer)),
                Err(_) => match report.best.clone().filter(|_| self.by_route) {
                    Some(best) => match self.replay(case, best) {
                        Outcome::Answer(_) => Outcome::GaveUp,
                        fault => fault,
                    },
                    None => Outcome::GaveUp,
                },
            }
        };
        catch(solve).unwrap_or_else(|panic| Outcome::Fault(Symptom::Crash, panic))
    }

    fn replay(&self, case: &Case, Solution { answer, route }: Solution) -> Outcome {
        let fault = match route.map(|route| self.puzzle.replay_route(case, &route)) {
            Some(Ok(achieved)) if achieved == answer => return Outcome::Answer(Some(answer)),
            Some(Ok(achieved)) => format!("it achieves {achieved}, but claims {answer}"),
            Some(Err(fault)) => fault.to_string(),
            None => "there is no route".into(),
        };
        Outcome::Fault(Symptom::BadRoute, fault)
    }
}
