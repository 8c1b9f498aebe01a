//! Deliberately wrong solvers. They measure what the generators would catch, and give a name to
//! what someone else's program does. Each is one plain solver with one flaw switched on.

pub mod breach;
pub mod heist;
pub mod shortest;

use crate::{Case, Outcome};

pub struct Mistake {
    pub name: &'static str,
    pub sentence: &'static str,
    /// The outcome for each maze of one file.
    pub solve: fn(&[Case]) -> Vec<Outcome>,
}

/// Defines the `Flaw` enum, and lists of mistakes that each hand one flaw to `solve`.
macro_rules! catalogue {
    ($($list:ident { $($flaw:ident $name:literal $sentence:literal,)* })*) => {
        #[derive(Clone, Copy, PartialEq)]
        enum Flaw { $($($flaw,)*)* }

        $(pub const $list: &[$crate::mistakes::Mistake] = &[$($crate::mistakes::Mistake {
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
use catalogue;

fn bit(letter: u8) -> u32 {
    1 << (letter.to_ascii_lowercase() - b'a')
}
