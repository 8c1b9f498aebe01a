//! The evidence for an answer.

use crate::Grid;

/// A walk through a maze. It has one leg, unless several robots take turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    legs: Vec<Leg>,
}

/// The moves that one walker makes in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    start: (i64, i64),
    moves: String,
}

impl Route {
    /// The legs, in the order they are walked. There is at least one.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// Joins `steps` between neighbouring cells into legs. With no steps, it stays at `start`.
    pub(crate) fn from_steps(
        grid: &Grid,
        start: usize,
        steps: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        let leg_at = |at: usize| Leg {
            start: ((at / grid.stride()) as i64, (at % grid.stride()) as i64),
            moves: String::new(),
        };
        let mut steps = steps.into_iter().peekable();
        let mut end = steps.peek().map_or(start, |step| step.0);
        let (mut legs, mut leg) = (Vec::new(), leg_at(end));
        for (from, to) in steps {
            if from != end {
                legs.push(std::mem::replace(&mut leg, leg_at(from)));
            }
            let way = grid.around(from).iter().position(|&next| next == to);
            leg.moves.push(['U', 'D', 'L', 'R'][way.expect("steps join neighbours")]);
            end = to;
        }
        legs.push(leg);
        Self { legs }
    }

    /// Turns a route on [`Grid::framed`] into one on the grid itself.
    pub(crate) fn unframed(mut self) -> Self {
        for Leg { start, .. } in &mut self.legs {
            *start = (start.0 - 1, start.1 - 1);
        }
        self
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
