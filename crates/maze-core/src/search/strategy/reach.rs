//! `heist`: sweep the rows of a small map, label the regions where a flood would crawl or waste
//! memory, and flood otherwise.

use crate::Grid;
use crate::context::{Context, Stop};
use crate::search::reach::{regions, rows, tiles};
use crate::search::{blog, routes::tree_walk};
use crate::simd::load;
use crate::solution::Searched;
use crate::tuning::Switch;
use fearless_simd::{dispatch, prelude::*};

/// Past this many bytes a cell, the square tiles are mostly empty: the grid is long and narrow.
const MOST_TILE_BYTES_PER_CELL: usize = 4;
/// Labels that outgrow this, which is twice what the blog's method takes, are too many to be quick.
const LABEL_BYTES_PER_CELL: usize = 4;
/// Memory below this is not worth a choice: it fits the fastest cache.
const NEGLIGIBLE_BYTES: usize = 32 << 10;
/// How many places of a grid are looked at to judge its shape. Each costs two vector loads.
const SAMPLES: usize = 8;
/// A corridor has as many links as cells, and noise has fewer. This is the least, as a fraction.
const LEAST_LINKS: (u32, u32) = (7, 8);
/// A corridor has no open squares of 2 by 2, and a flood is quick through them.
const CELLS_PER_SQUARE: u32 = 14;
/// Each letter costs the labelling a list entry, and a flood next to nothing.
const CELLS_PER_LETTER: u32 = 4;

pub fn documents(grid: &Grid, held: u32, context: &Context<'_>) -> Searched {
    if context.wants_route {
        return tree_walk::past_documents(grid, held, context).map(Some);
    }
    let tuned = || Ok(Some(count(grid, held, context)?.into()));
    context.or_blog(tuned, || blog::heist(grid, held, context).map(Some))
}

fn count(grid: &Grid, held: u32, context: &Context<'_>) -> Result<u64, Stop> {
    let is_small = grid.height().max(grid.width) <= context.scaled(rows::MOST_SIDE);
    if is_small && context.picks(Switch::Rows, context.forced(Switch::Regions).is_none()) {
        return rows::documents(grid, held, context);
    }
    let negligible = context.scaled(NEGLIGIBLE_BYTES);
    let is_narrow =
        tiles::bytes(grid) > negligible.max(MOST_TILE_BYTES_PER_CELL * grid.cells.len());
    let pays = is_narrow || dispatch!(context.level, simd => is_corridors(simd, grid));
    if context.picks(Switch::Regions, pays) {
        let room = NEGLIGIBLE_BYTES + LABEL_BYTES_PER_CELL * grid.cells.len();
        let memory_cap = context.memory_cap.min(room as u64);
        match regions::documents(grid, held, &Context { memory_cap, ..*context }) {
            Err(stop) if stop.is_memory() => {}
            counted => return counted,
        }
    }
    // A narrow grid whose labels don't fit is left to the blog's method.
    if is_narrow && context.forced(Switch::Regions).is_none() {
        return Err(Stop::Budget);
    }
    context.note(Switch::Tiles);
    Ok(tiles::from_outside(grid, held, context)?.prizes)
}

/// Whether the floor seems to be long corridors one cell wide, and not crowded with letters.
#[inline(always)]
fn is_corridors<S: Simd>(simd: S, grid: &Grid) -> bool {
    let mut cells = 0;
    let mut links = 0;
    let mut squares = 0;
    let mut letters = 0;
    let span = grid.cells.len().saturating_sub(grid.stride() + 64);
    for sample in 1..=SAMPLES {
        let at = span * sample / (SAMPLES + 1);
        let bytes = load(simd, &grid.cells, at);
        let below = load(simd, &grid.cells, at + grid.stride());
        let upper = bytes.simd_ne(grid.wall).to_bitmask();
        let lower = below.simd_ne(grid.wall).to_bitmask();
        let both = upper & lower;
        cells += upper.count_ones() + lower.count_ones();
        links += (upper & upper >> 1).count_ones() + (lower & lower >> 1).count_ones();
        links += 2 * both.count_ones();
        squares += 2 * (both & both >> 1).count_ones();
        letters += 2 * bytes.simd_ge(b'A').to_bitmask().count_ones();
    }
    LEAST_LINKS.1 * links >= LEAST_LINKS.0 * cells
        && CELLS_PER_SQUARE * squares <= cells
        && CELLS_PER_LETTER * letters <= cells
}
