//! The fuzz targets, and their inputs once decoded.

use crate::checks::{Checker, Finding, Tally};
use crate::outcome::catch;
use crate::{Case, Outcome, PUZZLES, Puzzle, generate, shrink};
use arbitrary::Unstructured;
use maze_core::Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// Valid mazes, for one puzzle's solvers.
    Solve(&'static Puzzle),
    /// Raw bytes, for all the readers.
    Read,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Mazes(&'static Puzzle, Vec<Case>),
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

    pub fn decode(self, bytes: &[u8]) -> Entry {
        let Self::Solve(puzzle) = self else { return Entry::Bytes(bytes.into()) };
        let bytes = &mut Unstructured::new(bytes);
        let cases = bytes.int_in_range(1..=puzzle.most_mazes).and_then(|count| {
            (0..count)
                .map(|_| generate::from_bytes(&puzzle.mechanics, puzzle.families, bytes))
                .collect()
        });
        Entry::Mazes(puzzle, cases.expect("bytes that run out count as zeros"))
    }
}

impl Entry {
    pub fn target(&self) -> Target {
        match self {
            Self::Mazes(puzzle, _) => Target::Solve(puzzle),
            Self::Bytes(_) => Target::Read,
        }
    }

    pub fn check(&self, checker: &Checker) -> Result<Tally, Box<Finding>> {
        match self {
            Self::Mazes(puzzle, cases) => checker.check(puzzle, cases),
            Self::Bytes(bytes) => checker.check_bytes(bytes),
        }
    }

    /// The smallest entry found that still fails. One that passes stays as it is.
    #[must_use]
    pub fn shrunk(self, checker: &Checker) -> Self {
        match self {
            _ if self.check(checker).is_ok() => self,
            Self::Mazes(puzzle, cases) => Self::Mazes(
                puzzle,
                shrink::shrink(&puzzle.mechanics, cases, |cases| {
                    Some(checker.check(puzzle, cases).is_err())
                }),
            ),
            Self::Bytes(bytes) => Self::Bytes(shrink::drop_runs(bytes, |bytes| {
                Some(checker.check_bytes(bytes).is_err())
            })),
        }
    }

    /// The entry as lines of text. Raw bytes are escaped, with `\n` for each line feed.
    pub fn text(&self) -> String {
        match self {
            Self::Mazes(puzzle, cases) => puzzle.text(cases),
            Self::Bytes(bytes) => {
                let lines = bytes.split_inclusive(|&byte| byte == b'\n');
                lines
                    .map(|line| line.escape_ascii().to_string().replace(' ', "\\x20") + "\n")
                    .collect()
            }
        }
    }

    /// The oracle's answers on one line. For bytes, those of each puzzle whose reader takes them.
    pub fn oracle_answers(&self) -> String {
        let answers = |puzzle: &Puzzle, cases: &[Case]| {
            let answer = |case| match Outcome::of(|| (puzzle.oracle)(case, Checker::ORACLE_STATES))
            {
                Outcome::Limit => "?".into(),
                outcome => outcome.to_string(),
            };
            cases.iter().map(answer).collect::<Vec<_>>().join(" ")
        };
        match self {
            Self::Mazes(puzzle, cases) => answers(puzzle, cases),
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
        let Self::Mazes(puzzle, cases) = self else {
            return format!("{}\noracle  {}\n", self.text(), self.oracle_answers());
        };
        let mut review = self.text();
        for (opinions, number) in checker.survey(puzzle, cases).iter().zip(1..) {
            review.extend((cases.len() > 1).then(|| format!("\nmaze {number}")));
            review += &format!("\n{opinions}");
        }
        review
    }
}
