//! The fuzz targets, and their inputs once decoded.

use crate::{Checker, MazeInput, bytes::escape};
use maze_core::Rules;
use maze_diff::{BadLine, catch};
use maze_puzzles::{FULL_CAP, Mistake, PUZZLES, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// Valid mazes, for one puzzle's solvers.
    Solve(&'static Puzzle),
    /// Raw bytes, for all the readers.
    Read,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FuzzInput {
    Mazes(MazeInput),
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

    pub fn decode(self, bytes: &[u8]) -> Result<FuzzInput, BadLine> {
        match self {
            Self::Solve(puzzle) => MazeInput::decode(puzzle, bytes).map(FuzzInput::Mazes),
            Self::Read => Ok(FuzzInput::Bytes(bytes.into())),
        }
    }

    /// Whether its inputs get to the solvers of the puzzle that has `mistake`.
    pub fn reaches(self, mistake: &Mistake) -> bool {
        if let Self::Solve(puzzle) = self { puzzle.has(mistake) } else { true }
    }
}

impl FuzzInput {
    pub fn target(&self) -> Target {
        match self {
            Self::Mazes(input) => Target::Solve(input.puzzle),
            Self::Bytes(_) => Target::Read,
        }
    }

    /// The input as lines of text. Raw bytes are escaped, with `\n` for each line feed.
    pub fn text(&self) -> String {
        match self {
            Self::Mazes(input) => input.to_string(),
            Self::Bytes(bytes) => escape(bytes),
        }
    }

    /// The references' answers on one line. For bytes, those of each puzzle whose reader takes them.
    pub fn right_answers(&self) -> String {
        let bytes = match self {
            Self::Mazes(input) => return input.puzzle.answers_on_file(&input.cases, FULL_CAP),
            Self::Bytes(bytes) => bytes,
        };
        let mut accepted = Vec::new();
        for puzzle in PUZZLES {
            if let Ok(Ok(cases)) = catch(|| puzzle.parse(bytes, Rules::Lenient)) {
                let line = format!("{} {}", puzzle.name, puzzle.answers_on_file(&cases, FULL_CAP));
                accepted.push(line.trim_end().to_owned());
            }
        }
        if accepted.is_empty() { "refused".into() } else { accepted.join(", ") }
    }

    /// The input, with each solver's answer for each of its mazes.
    pub fn survey(&self, checker: &Checker) -> String {
        let Self::Mazes(input) = self else {
            return format!("{}\noracle  {}\n", self.text(), self.right_answers());
        };
        let mut text = self.text();
        for (answers, number) in checker.survey(input).iter().zip(1..) {
            if input.cases.len() > 1 {
                text += &format!("\nmaze {number}");
            }
            text += &format!("\n{answers}");
        }
        text
    }
}
