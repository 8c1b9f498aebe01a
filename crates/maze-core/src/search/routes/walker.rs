//! Spells out routes, one shortest walk at a time.

use crate::context::Context;
use crate::keys::{door_bit, key_bit};
use crate::{Grid, MemoryLimit, Route};

/// Appends shortest walks to a list of steps. Each costs only the cells that it looks at.
pub struct Walker<'a> {
    grid: &'a Grid,
    /// For each cell of the current search, 1 + the way that it was entered by; else 0.
    entered: Vec<u8>,
    queue: Vec<u32>,
    steps: Vec<(u32, u32)>,
    context: &'a Context<'a>,
}

impl<'a> Walker<'a> {
    /// A flag, a place in the queue and a framed copy.
    const BYTES_PER_CELL: usize = 6;

    pub fn new(grid: &'a Grid, context: &'a Context<'a>) -> Result<Self, MemoryLimit> {
        context.allow(grid.cells.len() * Self::BYTES_PER_CELL)?;
        let entered = vec![0; grid.cells.len()];
        Ok(Self { grid, entered, queue: Vec::new(), steps: Vec::new(), context })
    }

    /// Walks to the nearest target, which must be within reach, and returns it.
    pub fn walk(
        &mut self,
        from: usize,
        held: u32,
        is_target: impl Fn(usize) -> bool,
    ) -> Result<usize, MemoryLimit> {
        let Self { grid, entered, queue, steps, context } = self;
        queue.push(from as u32);
        entered[from] = 1;
        let mut head = 0;
        while !is_target(queue[head] as usize) {
            for (way, next) in (1..).zip(grid.around(queue[head] as usize)) {
                if grid.enter(next, held).is_some() && entered[next] == 0 {
                    entered[next] = way;
                    queue.push(next as u32);
                }
            }
            head += 1;
        }
        let (target, first_step) = (queue[head] as usize, steps.len());
        let mut at = target;
        while at != from {
            let before = grid.around(at)[usize::from(entered[at] - 1) ^ 1];
            steps.push((before as u32, at as u32));
            at = before;
        }
        steps[first_step..].reverse();
        queue.drain(..).for_each(|at| entered[at as usize] = 0);
        context.allow(grid.cells.len() * Self::BYTES_PER_CELL + size_of_val(&steps[..]))?;
        Ok(target)
    }

    pub fn into_route(self, start: usize) -> Route {
        let steps = self.steps.into_iter().map(|(from, to)| (from as usize, to as usize));
        Route::from_steps(self.grid, start, steps)
    }
}

/// Goes to the nearest document or new key, again and again, until all `documents` are taken.
pub fn past_documents(
    grid: &Grid,
    mut held: u32,
    mut documents: u64,
    context: &Context<'_>,
) -> Result<Route, MemoryLimit> {
    let framed = grid.framed();
    let doors = grid.cells.iter().fold(0, |doors, &cell| doors | door_bit(cell));
    let mut taken = vec![false; framed.cells.len()];
    let mut walker = Walker::new(&framed, context)?;
    let mut at = 0;
    while documents > 0 {
        let is_document = |at: usize| framed.cells[at] == b'$' && !taken[at];
        let is_new_key = |at: usize| key_bit(framed.cells[at]) & doors & !held != 0;
        at = walker.walk(at, held, |at| is_document(at) || is_new_key(at))?;
        documents -= u64::from(is_document(at));
        held |= key_bit(framed.cells[at]);
        taken[at] = true;
    }
    // The walk from the frame's corner to the first way in tells nothing.
    let is_outside = |at: u32| {
        let (row, column) = (at as usize / framed.stride(), at as usize % framed.stride());
        !(1..=grid.height()).contains(&row) || !(1..=grid.width).contains(&column)
    };
    let approach = walker.steps.iter().take_while(|step| is_outside(step.1)).count();
    walker.steps.drain(..approach);
    Ok(walker.into_route(0).unframed())
}
