//! The puzzles, by name.

use super::{BREACH, COLLECT, ESCAPE, HEIST, Mistake, Puzzle};

pub static PUZZLES: [&Puzzle; 4] = [&HEIST, &ESCAPE, &BREACH, &COLLECT];

impl Puzzle {
    pub fn named(name: &str) -> Option<&'static Self> {
        PUZZLES.into_iter().find(|puzzle| puzzle.name == name)
    }

    /// The mistake of this name, and the first puzzle that has it.
    pub fn with_mistake(name: &str) -> Option<(&'static Self, &'static Mistake)> {
        PUZZLES.into_iter().find_map(|puzzle| {
            Some((puzzle, puzzle.mistakes().find(|mistake| mistake.name == name)?))
        })
    }
}
