//! Breadth-first search over the cells, with a fixed set of keys. Each search costs only the cells that it
//! looks at, so many short ones are cheap.

use super::Question;
use crate::context::{Context, Stop};
use crate::metered::List;
use crate::search::routes::trail::Trail;
use std::ops::ControlFlow;

/// Stands for the way that a start was entered by.
const START: u8 = 5;

pub struct Flood<'a> {
    question: &'a Question<'a>,
    /// For each cell of the last search, 1 + the way that it was entered by; else 0.
    entered: List<'a, u8>,
    queue: List<'a, u32>,
    context: &'a Context<'a>,
}

impl<'a> Flood<'a> {
    pub fn new(question: &'a Question<'a>, context: &'a Context<'a>) -> Result<Self, Stop> {
        let entered = List::zeroed(question.grid.cells.len(), context)?;
        Ok(Self { question, entered, queue: List::new(context), context })
    }

    /// Calls `visit` with each cell and the moves to it, nearest first. It passes no key that isn't `held`.
    pub fn spread(
        &mut self,
        starts: &[usize],
        held: u32,
        mut visit: impl FnMut(usize, u64) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let Self { question, entered, queue, context } = self;
        let grid = question.grid;
        for at in queue.drain(..) {
            entered[at as usize] = 0;
        }
        for &start in starts {
            queue.push(start as u32)?;
            entered[start] = START;
        }
        let mut level = 0..queue.len();
        let mut moves = 0;
        while !level.is_empty() {
            context.spend(2 * level.len())?;
            for index in level.clone() {
                let at = queue[index] as usize;
                if visit(at, moves).is_break() {
                    return Ok(());
                }
                if question.gain(grid.cells[at]) & !held != 0 {
                    continue;
                }
                for (way, next) in (1..).zip(grid.around(at)) {
                    if grid.enter(next, held).is_some() && entered[next] == 0 {
                        queue.push(next as u32)?;
                        entered[next] = way;
                    }
                }
            }
            level = level.end..queue.len();
            moves += 1;
        }
        Ok(())
    }

    /// The cells from one that the last search came to, back to the start that it came from.
    pub fn way_back(&self, from: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(from), |&at| {
            let way = Some(self.entered[at]).filter(|&way| way != START)?;
            Some(self.question.grid.around(at)[usize::from(way - 1) ^ 1])
        })
    }

    /// Adds the last search's way to a cell to the `trail`.
    pub fn walk_to(&self, to: usize, trail: &mut Trail<'_>) -> Result<(), Stop> {
        let mut cells = List::new(self.context);
        for at in self.way_back(to) {
            cells.push(at as u32)?;
        }
        for &[to, from] in cells.array_windows().rev() {
            trail.step(from as usize, to as usize)?;
        }
        Ok(())
    }
}
