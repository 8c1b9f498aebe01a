//! `breach`: straight across if that works, or else a search with the smallest cells that will do.

use crate::Grid;
use crate::context::{Context, Searched};
use crate::search::blog;
use crate::search::breaking::{bfs, monotone};
use crate::tuning::Engine;

pub fn cells_across(grid: &Grid, breaks: u64, context: &Context<'_>) -> Searched {
    if context.wants_blog() {
        return Ok(blog::breach(grid, breaks, context)?.map(Into::into));
    }
    if !context.wants_route
        && context.picks(Engine::Monotone, true)
        && let Some(cells) = monotone::cells(grid, breaks, context)?
    {
        return Ok(Some(cells.into()));
    }
    let credit = bfs::credit(grid, breaks);
    if credit < context.scaled(u32::from(u8::MAX)) && context.picks(Engine::ByteBfs, true) {
        return bfs::search(grid, credit, |value| value as u8, context);
    }
    context.note(Engine::WordBfs);
    bfs::search(grid, credit, |value| value, context)
}
