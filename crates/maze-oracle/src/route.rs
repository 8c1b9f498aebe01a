//! Routes, as the checkers take them.

use crate::grid::Place;
use std::fmt;

/// The moves that one walker makes in a row.
#[derive(Clone, Copy, Debug)]
pub struct Leg<'a> {
    /// The row and column, from 0.
    pub start: (i64, i64),
    /// A letter for each move: `U`, `D`, `L` or `R`.
    pub moves: &'a str,
}

/// Why a route is no evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRoute(pub(crate) String);

impl fmt::Display for BadRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadRoute {}

pub fn ensure(holds: bool, otherwise: &str) -> Result<(), BadRoute> {
    if holds { Ok(()) } else { Err(BadRoute(otherwise.into())) }
}

pub fn blocked(place: Place) -> BadRoute {
    BadRoute(format!("the route can't step on {place:?}"))
}

/// Takes the `walkers` along the legs, and returns each place that is stepped on.
pub fn steps(walkers: &mut [Place], legs: &[Leg<'_>]) -> Result<Vec<Place>, BadRoute> {
    let mut steps = Vec::new();
    for leg in legs {
        let Some((row, column)) = walkers.iter_mut().find(|walker| **walker == leg.start) else {
            return Err(BadRoute(format!("nobody stands at {:?}", leg.start)));
        };
        for letter in leg.moves.chars() {
            match letter {
                'U' => *row -= 1,
                'D' => *row += 1,
                'L' => *column -= 1,
                'R' => *column += 1,
                _ => return Err(BadRoute(format!("{letter:?} is not a move"))),
            }
            steps.push((*row, *column));
        }
    }
    Ok(steps)
}
