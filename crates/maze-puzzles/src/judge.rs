//! What an online judge asks of a puzzle.

use maze_core::{Rules, scope::Scope};
use maze_diff::grid::{Case, generate::Shapes};
use std::time::Duration;

/// A problem on an online judge.
pub struct Judge {
    pub number: &'static str,
    pub rules: Rules,
    pub scope: Scope,
    /// The time and the MiB that a program in C gets.
    pub allowance: (Duration, u64),
    pub samples: &'static [Sample],
    /// Mends a maze of the right size, where the judge asks for more than the puzzle does.
    pub fit: fn(Case) -> Case,
    /// Whether it counts moves where the puzzle counts cells, of which there is one more.
    pub counts_moves: bool,
    /// What it calls, if it takes a class and not a whole program.
    pub method: Option<Method>,
}

pub struct Method {
    pub name: &'static str,
    /// Its arguments, a line for each, as the judge's site takes them.
    pub arguments: fn(&Case) -> String,
}

impl Judge {
    pub(super) const BAEKJOON: Self = Self {
        number: "",
        rules: Rules::Strict,
        scope: Scope::WIDE,
        allowance: (Duration::ZERO, 0),
        samples: &[],
        fit: |case| case,
        counts_moves: false,
        method: None,
    };
    /// LeetCode doesn't publish its limits on time and memory. These are meant to be generous.
    pub(super) const LEETCODE: Self =
        Self { allowance: (Duration::from_secs(2), 512), ..Self::BAEKJOON };
}

/// The shapes that a judge may send.
pub fn shapes(Scope { sides, letters, breaks, .. }: Scope) -> Shapes {
    Shapes { sides, letters, breaks }
}

/// A worked example from a statement, with its published answers.
pub struct Sample {
    pub input: &'static str,
    pub answers: &'static [Option<u64>],
}

macro_rules! sample {
    ($name:literal: $($answer:expr),+) => {
        $crate::Sample {
            input: include_str!(concat!("../samples/", $name, ".in")),
            answers: &[$($answer),+],
        }
    };
}
pub(super) use sample;
