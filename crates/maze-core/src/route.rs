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

    /// Each row and column that is stood on, leg by leg, each leg's start included.
    pub fn positions(&self) -> impl Iterator<Item = (i64, i64)> {
        self.legs.iter().flat_map(Leg::positions)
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

    /// The start, and the row and column after each move.
    pub fn positions(&self) -> impl Iterator<Item = (i64, i64)> {
        let mut moves = self.moves.bytes();
        std::iter::successors(Some(self.start), move |&(row, column)| {
            Some(match moves.next()? {
                b'U' => (row - 1, column),
                b'D' => (row + 1, column),
                b'L' => (row, column - 1),
                _ => (row, column + 1),
            })
        })
    }
}
