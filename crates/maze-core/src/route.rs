//! The evidence for an answer.

/// A walk through a maze. It has one leg, unless several robots take turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    legs: Vec<Leg>,
}

/// The moves that one walker makes in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    pub(crate) start: (i64, i64),
    pub(crate) moves: String,
}

impl Route {
    /// The legs, in the order they are walked. There is at least one.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    pub(crate) fn new(legs: Vec<Leg>) -> Self {
        Self { legs }
    }
}

impl Leg {
    /// The row and column, from 0, where the leg starts. A heist may start just outside its map.
    pub fn start(&self) -> (i64, i64) {
        self.start
    }

    /// A letter for each move: `U`, `D`, `L` or `R`.
    pub fn moves(&self) -> &str {
        &self.moves
    }
}
