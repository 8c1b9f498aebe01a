//! Deliberately wrong solvers. They measure what the generators would catch, and give a name to
//! what someone else's program does. Each is one plain solver with one flaw switched on.

pub mod breach;
mod diagnosis;
pub mod heist;
pub mod walk;

use crate::generate::{self, Family, Scope};
use crate::{Case, Outcome, PUZZLES, Puzzle};
pub use diagnosis::diagnose;
use maze_core::Options;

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

        #[cfg(test)]
        pub(super) fn flawless(cases: &[Case]) -> Vec<Outcome> {
            solve(cases, None)
        }
    };
}
use catalogue;

impl Mistake {
    pub fn named(name: &str) -> Option<(&'static Puzzle, &'static Self)> {
        PUZZLES.into_iter().find_map(|puzzle| {
            Some((puzzle, puzzle.mistakes.iter().find(|mistake| mistake.name == name)?))
        })
    }

    /// Whether this mistake goes wrong on `cases`, going by the tuned solver.
    pub fn shows_on(&self, puzzle: &Puzzle, cases: &[Case]) -> bool {
        let options = Options::new().max_memory(4 << 20);
        (self.solve)(cases).into_iter().zip(cases).any(|(outcome, case)| {
            let right = (puzzle.build)(case).ok().and_then(|maze| maze.solve_with(&options).ok());
            outcome != Outcome::Limit
                && right.is_some_and(|right| outcome != Outcome::Answer(right))
        })
    }

    /// Those of the first `tests` generated inputs that it goes wrong on, each with its number from 1.
    pub fn witnesses(
        &self,
        puzzle: &Puzzle,
        family: Option<&Family>,
        scope: Scope,
        seed: u64,
        tests: u64,
    ) -> impl Iterator<Item = (u64, Vec<Case>)> {
        let input =
            move |test| generate::input(puzzle, family, scope, &mut generate::rng_for(seed, test));
        (1..=tests)
            .map(move |test| (test, input(test)))
            .filter(|(_, cases)| self.shows_on(puzzle, cases))
    }
}

fn bit(letter: u8) -> u32 {
    1 << (letter.to_ascii_lowercase() - b'a')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::{BREACH, COLLECT, ESCAPE, HEIST};

    /// Otherwise a mistake could be "caught" for a fault that isn't its own.
    #[test]
    fn the_plain_solvers_are_right_with_no_flaw() {
        let solvers = [
            (&HEIST, heist::flawless as fn(&[Case]) -> _),
            (&ESCAPE, walk::flawless),
            (&COLLECT, walk::flawless),
            (&BREACH, breach::flawless),
        ];
        for (puzzle, solve) in solvers {
            let plain = Mistake { name: "", sentence: "", solve };
            let witness = plain.witnesses(puzzle, None, Scope::WIDE.up_to(10), 1, 300).next();
            assert_eq!(witness.map(|(_, cases)| puzzle.text(&cases)), None);
        }
    }
}
