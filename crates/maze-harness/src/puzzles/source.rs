//! Where a puzzle's mazes come from, and what backs its answers.

use crate::maps::{MapFinding, MapSource, Maps};
use crate::settings::MazeLimits;
use maze_diff::BadLine;
use maze_diff::grid::{Case, Spec};
use maze_games::reply::Reply;
use maze_puzzles::{PATIENT_CAP, Problem, Puzzle, bad_line};

impl MapSource for &'static Puzzle {
    fn spec(&self) -> &dyn Spec {
        *self
    }

    fn limits(&self) -> MazeLimits {
        MazeLimits::new(1000, self.judges[0].scope.letters)
    }

    /// The families need a letter to draw with.
    fn letters_drawn(&self, allowed: usize) -> usize {
        allowed.max(1)
    }

    fn generate<'a>(&self, maps: Maps<'a>, seed: u64) -> Box<dyn Iterator<Item = Case> + 'a> {
        let MazeLimits { count, side, .. } = maps.limits;
        Box::new((0..count).filter_map(move |test| maps.any(seed, test, side)))
    }

    fn examples(&self, maps: Maps<'_>) -> Vec<(Case, &'static str)> {
        let samples = self.sample_inputs().concat().into_iter().filter(|case| maps.contain(case));
        let mut examples: Vec<_> = samples.map(|case| (case, "a sample")).collect();
        for case in self.edge_case_inputs().concat() {
            examples.extend(maps.fitted(&case).map(|case| (case, "an edge case")));
        }
        examples
    }

    fn mended(&self, case: Case, limits: MazeLimits) -> Option<Case> {
        if limits.is_strict { Problem::of(self).fitted([case])?.pop() } else { Some(case) }
    }

    fn read(&self, bytes: &[u8]) -> Result<Vec<Case>, BadLine> {
        self.parse(bytes, maze_core::Rules::Lenient).map_err(bad_line)
    }

    fn confirm(&self, finding: &mut MapFinding) -> String {
        finding.evidence = self.evidence(finding).map(Reply::Count);
        if let Some(path) = &mut finding.log {
            path.best = self.best_way(&finding.input[0]).unwrap_or_default();
        }
        self.answers_on_file(&finding.input, PATIENT_CAP)
    }
}
