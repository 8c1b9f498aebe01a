//! Puts our own solvers on the harness's path from a maze to a verdict.

use crate::configuration::Configuration;
use crate::{Checker, Log};
use maze_core::tuning::Switch;
use maze_diff::grid::{Case, Spec};
use maze_diff::{Check, Deadline, Finding, Verdict};
use maze_puzzles::Puzzle;

/// All the checks, under each of these configurations in turn. They have the same relation.
#[derive(Clone)]
pub struct Configured {
    pub checker: Checker,
    pub puzzle: &'static Puzzle,
    pub configurations: Vec<Configuration>,
}

impl Configured {
    #[must_use]
    pub fn under(&self, configurations: impl Into<Vec<Configuration>>) -> Self {
        Self { configurations: configurations.into(), ..*self }
    }

    /// Whether the finding's mazes fail in a like way under this check, which then becomes the finding.
    pub fn repeats(&self, finding: &mut Finding<Log>, deadline: Deadline<'_>) -> bool {
        let same = [finding.cases.clone()];
        finding.move_to_one_of(&same, self, deadline).is_some()
    }
}

impl Check for Configured {
    type Log = Log;

    fn spec(&self) -> &dyn Spec {
        self.puzzle
    }

    fn run(&self, batch: &[&[Case]], deadline: Deadline<'_>) -> Vec<Verdict<Log>> {
        let Self { checker, puzzle, configurations } = self;
        let run = |cases: &&[Case]| {
            if deadline.has_passed() || !configurations[0].suits(&puzzle.legend, &cases[0]) {
                return Verdict::Unchecked;
            }
            match checker.check_under(puzzle, cases, configurations) {
                Ok(tally) if tally.unchecked == 0 => {
                    let used = Switch::all().filter(|&it| tally.confirmed(it) > 0).collect();
                    Verdict::Agreed(Log { used, ..Log::default() })
                }
                Ok(_) => Verdict::Unchecked,
                Err(finding) => Verdict::Failed(finding),
            }
        };
        batch.iter().map(run).collect()
    }
}
