//! The evidence for an answer.

use crate::Grid;
use std::fmt;

/// A walk through a maze. It has one leg, unless several robots take turns. `Display` writes a line
/// for each, such as `(0, 1) LRR`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    legs: Vec<Leg>,
}

/// The moves that one walker makes in a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.legs.iter().map(|leg| leg.moves.len()).sum()
    }

    /// Whether it has no moves, as where the start is the goal.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The letters of the keys that it steps on in `grid`, each where it first does.
    pub fn keys(&self, grid: &Grid) -> Vec<char> {
        self.firsts(grid, char::is_ascii_lowercase)
    }

    /// The letters of the doors that it passes in `grid`, each where it first does.
    pub fn doors(&self, grid: &Grid) -> Vec<char> {
        self.firsts(grid, char::is_ascii_uppercase)
    }

    fn firsts(&self, grid: &Grid, is_wanted: fn(&char) -> bool) -> Vec<char> {
        let cell =
            |(row, column): (i64, i64)| grid.get((row.try_into().ok()?, column.try_into().ok()?));
        let mut firsts = Vec::new();
        for letter in self.positions().filter_map(cell).filter(is_wanted) {
            if !firsts.contains(&letter) {
                firsts.push(letter);
            }
        }
        firsts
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

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.legs.iter().map(Leg::to_string)).join("\n"))
    }
}

impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.start, self.moves)
    }
}
