//! `breach`: straight across if that works, or else a search with the smallest cells that will do.

use crate::Grid;
use crate::context::Context;
use crate::search::blog;
use crate::search::breaking::{bfs, monotone};
use crate::solution::Searched;
use crate::tuning::Switch;

/// Where going straight across works at all, it mostly works within so many columns of the diagonal.
const BAND: usize = 32;

pub fn cells_across(grid: &Grid, breaks: u64, context: &Context<'_>) -> Searched {
    context.or_blog(|| tuned(grid, breaks, context), || blog::breach(grid, breaks, context))
}

fn tuned(grid: &Grid, breaks: u64, context: &Context<'_>) -> Searched {
    let band = Some(context.scaled(BAND)).filter(|band| 4 * band < grid.width);
    for reach in
        band.into_iter().chain([grid.width]).filter(|_| context.picks(Switch::Monotone, true))
    {
        if let Some(solution) = monotone::search(grid, breaks, reach, context)? {
            return Ok(Some(solution));
        }
    }
    let credit = bfs::credit(grid, breaks);
    if credit < context.scaled(u32::from(u8::MAX)) && context.picks(Switch::ByteBfs, true) {
        return bfs::search(grid, credit, |value| value as u8, context);
    }
    context.note(Switch::WordBfs);
    bfs::search(grid, credit, |value| value, context)
}
