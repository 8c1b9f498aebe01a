//! Tries going only right and down, a row at a time. No way is shorter than such a one.

use crate::Grid;
use crate::context::{Context, Stop};
use crate::metered::List;
use crate::search::routes::trail::Trail;
use crate::solution::{Searched, Solution};

/// More walls than any way has.
const NO_WAY: u32 = 1 << 31;
/// It gets through about this many cells in the time of a visit.
const CELLS_PER_VISIT: usize = 4;

/// Such a way, if there is one within `reach` columns of the diagonal.
pub fn search(grid: &Grid, breaks: u64, reach: usize, context: &Context<'_>) -> Searched {
    let height = grid.height();
    let width = grid.width;
    // The fewest walls on the way to each cell of the current row.
    let mut walls = List::filled(width, NO_WAY, context)?;
    // For a route, a bit for each cell: whether it is best entered from the left.
    let mut turns = List::<u8>::zeroed(
        if context.wants_route { grid.cells.len() / 8 + 1 } else { 0 },
        context,
    )?;
    walls[0] = 0;
    for (number, row) in grid.rows().enumerate() {
        let diagonal = |row: usize| (row as u64 * width as u64 / height as u64) as usize;
        let first = diagonal(number).saturating_sub(reach);
        let end = width.min(diagonal(number + 1) + reach + 1);
        context.spend((end - first) / CELLS_PER_VISIT + 1)?;
        let mut from_left = NO_WAY;
        let mut fewest = NO_WAY;
        for ((from_above, &cell), at) in
            walls[first..end].iter_mut().zip(&row[first..end]).zip(number * grid.stride() + first..)
        {
            if context.wants_route {
                turns[at / 8] |= u8::from(from_left < *from_above) << (at % 8);
            }
            from_left = from_left.min(*from_above) + u32::from(cell & 1);
            *from_above = from_left;
            fewest = fewest.min(from_left);
        }
        let least = if number + 1 < height { fewest } else { from_left };
        if least >= NO_WAY || u64::from(least) > breaks {
            return Ok(None);
        }
    }
    let route = context.wants_route.then(|| route(grid, &turns, context)).transpose()?;
    Ok(Some(Solution { answer: (height + width - 1) as u64, route }))
}

fn route(grid: &Grid, turns: &[u8], context: &Context<'_>) -> Result<crate::Route, Stop> {
    let moves = grid.height() + grid.width - 2;
    let mut at = grid.cells.len() - 2;
    let stride_of = |is_from_left| if is_from_left { 1 } else { grid.stride() };
    let mut steps = List::with_capacity(moves, context)?;
    while at > 0 {
        let is_from_left = turns[at / 8] >> (at % 8) & 1 == 1;
        steps.push(is_from_left)?;
        at -= stride_of(is_from_left);
    }
    let mut trail = Trail::new(grid, 0, moves as u64, context)?;
    for &is_from_left in steps.iter().rev() {
        trail.step(at, at + stride_of(is_from_left))?;
        at += stride_of(is_from_left);
    }
    trail.into_route(0)
}
