//! Spells out the legs that a key graph knows only by their lengths.
//!
//! A `Flood` could do it, but it counts moves and stops at keys,
//! which makes it markedly slower along a corridor.

use crate::Grid;
use crate::context::{Context, Stop};
use crate::metered::List;
use crate::search::routes::trail::Trail;
use crate::search::shortest::for_each_mark;

pub struct Walker<'a> {
    grid: &'a Grid,
    /// For each cell of the current search, 1 + the way that it was entered by; else 0.
    entered: List<'a, u8>,
    queue: List<'a, u32>,
    context: &'a Context<'a>,
}

impl<'a> Walker<'a> {
    /// It passes only the `doors` of the graph. Another might have a key that only counts as held.
    pub fn new(
        grid: &'a Grid,
        doors: impl Iterator<Item = usize>,
        context: &'a Context<'a>,
    ) -> Result<Self, Stop> {
        let mut entered = List::zeroed(grid.cells.len(), context)?;
        let queue = List::new(context);
        for_each_mark(grid, context, |at, cell| entered[at] = u8::from(cell.is_ascii_uppercase()));
        for at in doors {
            entered[at] = 0;
        }
        Ok(Self { grid, entered, queue, context })
    }

    /// Adds a shortest walk, which must exist, to `trail`. It costs only the cells that it looks
    /// at. The search runs from the far end, so that the steps come out in order.
    pub fn walk(
        &mut self,
        from: usize,
        to: usize,
        held: u32,
        trail: &mut Trail<'_>,
    ) -> Result<(), Stop> {
        let Self { grid, entered, queue, context } = self;
        queue.push(to as u32)?;
        entered[to] = 1;
        let mut head = 0;
        while entered[from] == 0 {
            for (way, next) in (1..).zip(grid.around(queue[head] as usize)) {
                if grid.enter(next, held).is_some() && entered[next] == 0 {
                    entered[next] = way;
                    queue.push(next as u32)?;
                }
            }
            head += 1;
        }
        let mut at = from;
        while at != to {
            let next = grid.around(at)[usize::from(entered[at] - 1) ^ 1];
            trail.step(std::mem::replace(&mut at, next), next)?;
        }
        for at in queue.drain(..) {
            entered[at as usize] = 0;
        }
        context.spend(2 * head)
    }
}
