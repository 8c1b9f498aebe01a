//! The files that a judge could send, as the engine's input.

use maze_diff::grid::near::{self, Contrast};
use maze_diff::grid::{Case, cells, mutate, shrink};
use maze_diff::{BadLine, Domain, Near, Pass, Rng};
use maze_puzzles::{Problem, bad_line};

/// Generating gives up after so many files, as the judge might allow none of them.
const MOST_GENERATED: u64 = 2000;

pub struct JudgeFiles(pub Problem);

impl Domain for JudgeFiles {
    /// The mazes of one file.
    type Input = Vec<Case>;
    type Contrast = Contrast;

    fn name(&self) -> &str {
        self.0.name()
    }

    fn generate(&self, seed: u64) -> impl Iterator<Item = Vec<Case>> {
        let Problem { puzzle, judge, .. } = self.0;
        (1..=MOST_GENERATED).filter_map(move |test| {
            let scope = judge.scope.up_to(if test % 8 == 0 { 100 } else { 20 });
            self.0.fitted(puzzle.generate(None, scope, seed, test))
        })
    }

    fn mutate(&self, cases: &mut Vec<Case>, rng: &mut Rng) {
        let mut changed = cases.clone();
        mutate::mutate(self.0.puzzle, &mut changed, rng);
        if let Some(fitted) = self.0.fitted(changed) {
            *cases = fitted;
        }
    }

    fn shrink<'a>(&'a self, cases: &'a Vec<Case>) -> Vec<Pass<'a, Vec<Case>>> {
        let passes = shrink::passes(&self.0.puzzle.legend, cases).into_iter();
        passes.map(|pass| pass.and_then(|cases| self.0.fitted(cases))).collect()
    }

    fn size(&self, cases: &Vec<Case>) -> usize {
        cells(cases)
    }

    fn near(&self, failing: &Vec<Case>, culprit: Option<usize>) -> Vec<Near<Vec<Case>, Contrast>> {
        let mut all = near::inputs(&self.0.puzzle.legend, failing, culprit);
        all.retain(|near| self.0.fitted(near.input.clone()).as_ref() == Some(&near.input));
        all
    }

    fn most_telling(
        &self,
        failing: &Vec<Case>,
        passed: Vec<Near<Vec<Case>, Contrast>>,
    ) -> Vec<Near<Vec<Case>, Contrast>> {
        near::most_telling(self.0.puzzle, failing, passed)
    }

    fn text(&self, cases: &Vec<Case>) -> String {
        self.0.text(cases)
    }

    fn parse(&self, text: &str) -> Result<Vec<Case>, BadLine> {
        self.0.puzzle.parse(text.as_bytes(), self.0.judge.rules).map_err(bad_line)
    }
}
