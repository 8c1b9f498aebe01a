//! A mistake, and the way to list some.

use crate::diff::{Deadline, Outcome, Reply, Solver};
use crate::grid::Case;

pub struct Mistake {
    pub name: &'static str,
    pub sentence: &'static str,
    /// The outcome for each maze of one file.
    pub solve: fn(&[Case]) -> Vec<Outcome>,
}

impl Solver for Mistake {
    type Answer = Option<u64>;
    type Log = ();

    fn solve(&self, batch: &[&[Case]], _: Deadline<'_>) -> Vec<Reply> {
        batch.iter().map(|cases| Reply { outcomes: (self.solve)(cases), log: () }).collect()
    }
}

/// Defines the `Flaw` enum, and lists of mistakes that each hand one flaw to `solve`.
macro_rules! catalogue {
    ($($list:ident { $($flaw:ident $name:literal $sentence:literal,)* })*) => {
        #[derive(Clone, Copy, PartialEq)]
        enum Flaw { $($($flaw,)*)* }

        $(pub const $list: &[$crate::puzzles::Mistake] = &[$($crate::puzzles::Mistake {
            name: $name,
            sentence: $sentence,
            solve: |cases| solve(cases, Some(Flaw::$flaw)),
        }),*];)*

        /// The plain solver, which the tests hold to be right.
        pub fn flawless(cases: &[Case]) -> Vec<Outcome> {
            solve(cases, None)
        }
    };
}
pub(super) use catalogue;

pub fn bit(letter: u8) -> u32 {
    1 << (letter.to_ascii_lowercase() - b'a')
}
