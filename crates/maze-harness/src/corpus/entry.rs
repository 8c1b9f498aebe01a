//! The fuzz targets, and their inputs once decoded.

use crate::checks::{Checked, Checker, Finding};
use crate::experiment::{BadLine, Experiment};
use crate::outcome::catch;
use crate::{Case, Outcome, PUZZLES, Puzzle, generate, mistakes::Mistake, shrink};
use arbitrary::Unstructured;
use maze_core::Rules;
use std::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// Valid mazes, for one puzzle's solvers.
    Solve(&'static Puzzle),
    /// Raw bytes, for all the readers.
    Read,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Mazes(Experiment),
    Bytes(Vec<u8>),
}

impl Target {
    pub fn all() -> impl Iterator<Item = Self> {
        PUZZLES.into_iter().map(Self::Solve).chain([Self::Read])
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|target| target.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Solve(puzzle) => puzzle.name,
            Self::Read => "read",
        }
    }

    /// Text that starts like an experiment must be one. Any other bytes are [`raw`](Self::raw).
    pub fn decode(self, bytes: &[u8]) -> Result<Entry, BadLine> {
        let Self::Solve(puzzle) = self else { return Ok(Entry::Bytes(bytes.into())) };
        Experiment::parse(puzzle, bytes)
            .unwrap_or_else(|| Ok(Self::raw(puzzle, bytes)))
            .map(Entry::Mazes)
    }

    /// Decodes any bytes at all, with `arbitrary`.
    pub fn raw(puzzle: &'static Puzzle, bytes: &[u8]) -> Experiment {
        let bytes = &mut Unstructured::new(bytes);
        let cases = bytes.int_in_range(1..=puzzle.most_mazes).and_then(|count| {
            (0..count)
                .map(|_| generate::from_bytes(&puzzle.mechanics, puzzle.families, bytes))
                .collect()
        });
        Experiment { puzzle, cases: cases.expect("bytes that run out count as zeros"), setup: None }
    }

    /// Whether its inputs get to the solvers of the puzzle that has `mistake`.
    pub fn reaches(self, mistake: &Mistake) -> bool {
        if let Self::Solve(puzzle) = self { puzzle.has(mistake) } else { true }
    }
}

impl Entry {
    pub fn target(&self) -> Target {
        match self {
            Self::Mazes(experiment) => Target::Solve(experiment.puzzle),
            Self::Bytes(_) => Target::Read,
        }
    }

    pub fn check(&self, checker: &Checker) -> Checked {
        match self {
            Self::Mazes(experiment) => checker.check(experiment),
            Self::Bytes(bytes) => checker.check_bytes(bytes),
        }
    }

    /// Just the part of this entry that `finding` is about.
    #[must_use]
    pub fn failing(&self, finding: &Finding) -> Self {
        finding.experiment.clone().map_or_else(|| self.clone(), Self::Mazes)
    }

    /// The smallest entry found by the `deadline` that fails in the same way, with its finding.
    pub fn shrunk(
        &self,
        checker: &Checker,
        mut finding: Box<Finding>,
        deadline: Instant,
    ) -> (Self, Box<Finding>) {
        let (Self::Bytes(bytes), None) = (self, &finding.experiment) else {
            let finding = checker.shrunk(finding, deadline);
            return (self.failing(&finding), finding);
        };
        let bytes = shrink::drop_runs(bytes.clone(), |bytes| {
            let again = (Instant::now() < deadline).then(|| checker.check_bytes(bytes))?.err();
            Some(
                again
                    .filter(|again| again.kind == finding.kind)
                    .map(|again| finding = again)
                    .is_some(),
            )
        });
        (Self::Bytes(bytes), finding)
    }

    /// The entry as lines of text. Raw bytes are escaped, with `\n` for each line feed.
    pub fn text(&self) -> String {
        match self {
            Self::Mazes(experiment) => experiment.to_string(),
            Self::Bytes(bytes) => {
                let lines = bytes.split_inclusive(|&byte| byte == b'\n');
                lines
                    .map(|line| line.escape_ascii().to_string().replace(' ', "\\x20") + "\n")
                    .collect()
            }
        }
    }

    /// The references' answers on one line. For bytes, those of each puzzle whose reader takes them.
    pub fn right_answers(&self) -> String {
        let answers = |puzzle: &Puzzle, cases: &[Case]| {
            let answer = |case| match Checker::FULL.reference_answer(puzzle, case) {
                Outcome::Limit => "?".into(),
                outcome => outcome.to_string(),
            };
            cases.iter().map(answer).collect::<Vec<_>>().join(" ")
        };
        match self {
            Self::Mazes(Experiment { puzzle, cases, .. }) => answers(puzzle, cases),
            Self::Bytes(bytes) => {
                let accepted = PUZZLES.into_iter().filter_map(|puzzle| {
                    let cases = catch(|| puzzle.parse(bytes, Rules::Lenient)).ok()?.ok()?;
                    let line = format!("{} {}", puzzle.name, answers(puzzle, &cases));
                    Some(line.trim_end().to_owned())
                });
                accepted.reduce(|all, next| all + ", " + &next).unwrap_or_else(|| "refused".into())
            }
        }
    }

    /// The entry, with each solver's answer for each of its mazes.
    pub fn review(&self, checker: &Checker) -> String {
        let Self::Mazes(experiment) = self else {
            return format!("{}\noracle  {}\n", self.text(), self.right_answers());
        };
        let mut review = self.text();
        for (opinions, number) in checker.survey(experiment).iter().zip(1..) {
            review.extend((experiment.cases.len() > 1).then(|| format!("\nmaze {number}")));
            review += &format!("\n{opinions}");
        }
        review
    }
}
