//! A maze with the way to try it, and the text that a corpus entry is:
//!
//! ```text
//! tuning: avx2 +key-graph -bypass /16
//! law: pad 63 60 1
//!
//! 1 4
//! f0F1
//! ```

mod law;
mod mutate;
mod setup;

pub use law::{Change, Law, Relation};
pub use mutate::{cross, mutate};
pub use setup::{Setup, any_tuning, choose};

use crate::outcome::catch;
use crate::{Case, Puzzle};
use maze_core::Rules;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub puzzle: &'static Puzzle,
    /// The mazes of one file. A law changes the first.
    pub cases: Vec<Case>,
    /// With none, it is tried under a whole [suite](Setup::suite).
    pub setup: Option<Setup>,
}

/// A line, from 1, and what is wrong with it.
pub type BadLine = (u64, String);

impl Experiment {
    const MAGIC: &str = "tuning:";
    const SUITE: &str = "all";

    /// `None` if the bytes don't even start like an experiment.
    pub fn parse(puzzle: &'static Puzzle, bytes: &[u8]) -> Option<Result<Self, BadLine>> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let (tuning, rest) = next_line(text.trim_start().strip_prefix(Self::MAGIC)?);
        let (law, rest) = match rest.strip_prefix("law:").map(next_line) {
            Some((law, rest)) => (Some(law), rest),
            None => (None, rest),
        };
        let parse = || {
            let header = 1 + u64::from(law.is_some());
            let law = law.map(str::parse).transpose().map_err(|problem| (2, problem))?;
            let tuning = (tuning != Self::SUITE || law.is_some()).then(|| tuning.parse());
            let setup = tuning
                .transpose()
                .map_err(|problem| (1, problem))?
                .map(|tuning| Setup { tuning, law });
            let cases = Self::parse_mazes(puzzle, rest)
                .map_err(|(line, problem)| (header + line, problem))?;
            match law {
                _ if cases.is_empty() => Err((header + 1, "there is no maze".into())),
                Some(law) if !law.suits(&puzzle.mechanics, &cases[0]) => {
                    Err((2, "the law doesn't apply to this maze".into()))
                }
                _ => Ok(Self { puzzle, cases, setup }),
            }
        };
        Some(parse())
    }

    pub fn parse_mazes(puzzle: &Puzzle, text: &str) -> Result<Vec<Case>, BadLine> {
        let cases =
            catch(|| puzzle.parse(text.as_bytes(), Rules::Literal)).map_err(|panic| (1, panic))?;
        cases.map_err(|error| (error.line(), error.cause().to_string()))
    }

    /// What its law makes of the first maze.
    pub fn changed(&self) -> Option<Case> {
        Some(self.setup?.law?.apply(&self.puzzle.mechanics, &self.cases[0])?.0)
    }

    /// The lines before the blank one.
    pub fn header(&self) -> String {
        let tuning = self.setup.map_or(Self::SUITE.into(), |setup| setup.tuning.to_string());
        let law = self.setup.and_then(|setup| setup.law).map(|law| format!("law: {law}\n"));
        format!("{} {tuning}\n{}", Self::MAGIC, law.unwrap_or_default())
    }
}

fn next_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    (line.trim(), rest)
}

impl fmt::Display for Experiment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.header(), self.puzzle.text(&self.cases))
    }
}
