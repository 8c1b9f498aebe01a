//! A route being spelled out, at a byte for each move.

use crate::context::{Context, Stop};
use crate::metered::List;
use crate::{Grid, Leg, Route};

pub struct Trail<'a> {
    grid: &'a Grid,
    /// The cell where each leg starts, the cell where it ends so far, and its moves.
    legs: List<'a, (usize, usize, List<'a, u8>)>,
    context: &'a Context<'a>,
}

impl<'a> Trail<'a> {
    /// It is known to take so many `moves`, or else 0.
    pub fn new(
        grid: &'a Grid,
        start: usize,
        moves: u64,
        context: &'a Context<'a>,
    ) -> Result<Self, Stop> {
        let first = (start, start, List::with_capacity(moves as usize, context)?);
        Ok(Self { grid, legs: List::collect([first].into_iter(), context)?, context })
    }

    /// Adds a step between neighbours. Unless it follows on from the last, it starts a leg.
    #[inline]
    pub fn step(&mut self, from: usize, to: usize) -> Result<(), Stop> {
        match self.legs.last_mut().expect("there is always a leg") {
            (_, end, _) if *end == from => {}
            (start, _, moves) if moves.is_empty() => *start = from,
            _ => self.legs.push((from, from, List::new(self.context)))?,
        }
        let (_, end, moves) = self.legs.last_mut().expect("there is always a leg");
        let way = self.grid.around(from).iter().position(|&next| next == to);
        *end = to;
        moves.push(b"UDLR"[way.expect("steps join neighbours")])
    }

    /// The grid had a ring of `margin` cells added, which the route's places leave out.
    pub fn into_route(mut self, margin: i64) -> Result<Route, Stop> {
        let mut legs = List::with_capacity(self.legs.len(), self.context)?;
        for (start, _, moves) in self.legs.drain(..) {
            let (row, column) = self.grid.place(start);
            let moves = String::from_utf8(moves.into_inner()).expect("moves are letters");
            legs.push(Leg { start: (row as i64 - margin, column as i64 - margin), moves })?;
        }
        Ok(Route::new(legs.into_inner()))
    }
}
