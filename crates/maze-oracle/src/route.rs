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
pub struct BadRoute {
    pub(crate) problem: String,
    pub(crate) step: Option<usize>,
}

impl BadRoute {
    /// The number of the move that is illegal, from 1, if that is the fault.
    pub fn step(&self) -> Option<usize> {
        self.step
    }
}

impl fmt::Display for BadRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(step) = self.step {
            write!(f, "step {step}: ")?;
        }
        f.write_str(&self.problem)
    }
}

impl std::error::Error for BadRoute {}

pub fn ensure(holds: bool, otherwise: &str) -> Result<(), BadRoute> {
    if holds { Ok(()) } else { Err(BadRoute { problem: otherwise.into(), step: None }) }
}

/// For the move at this `index`, from 0.
pub fn blocked(index: usize, place: Place) -> BadRoute {
    BadRoute { problem: format!("the route can't step on {place:?}"), step: Some(index + 1) }
}

/// Takes the `walkers` along the legs, and returns each place that is stepped on.
pub fn steps(walkers: &mut [Place], legs: &[Leg<'_>]) -> Result<Vec<Place>, BadRoute> {
    let mut steps = Vec::new();
    for leg in legs {
        let Some((row, column)) = walkers.iter_mut().find(|walker| **walker == leg.start) else {
            return Err(BadRoute {
                problem: format!("nobody stands at {:?}", leg.start),
                step: None,
            });
        };
        for letter in leg.moves.chars() {
            match letter {
                'U' => *row -= 1,
                'D' => *row += 1,
                'L' => *column -= 1,
                'R' => *column += 1,
                _ => {
                    return Err(BadRoute {
                        problem: format!("{letter:?} is not a move"),
                        step: Some(steps.len() + 1),
                    });
                }
            }
            steps.push((*row, *column));
        }
    }
    Ok(steps)
}
