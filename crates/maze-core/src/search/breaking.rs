//! The shortest way across a map, with a budget of walls to break.
//!
//! No way is shorter than one that only goes right and down, so that is tried first, a row at a
//! time. Otherwise a breadth-first search enters a cell again only with more breaks in hand. Its
//! inner loop has no branches: a cell's one number holds both its wall and its best visit.

use super::levels::Levels;
use crate::grid::EDGE;
use crate::keys::ones;
use crate::tuning::Trick;
use crate::{Grid, MemoryLimit, Options, Route};
use fearless_simd::{dispatch, prelude::*, u32x4};
use std::cell::Cell;

/// The fewest cells on a way across.
pub fn cells(grid: &Grid, breaks: u64, options: &Options) -> Result<Option<u64>, MemoryLimit> {
    if options.uses(Trick::StraightShot, true) {
        options.allow(grid.width * size_of::<u32>())?;
        if has_straight_shot(grid, breaks) {
            return Ok(Some((grid.height() + grid.width - 1) as u64));
        }
    }
    Ok(search(grid, breaks, None, options)?.map(|(cells, _)| cells))
}

pub fn route(grid: &Grid, breaks: u64, options: &Options) -> Result<Option<Route>, MemoryLimit> {
    let mut levels = Levels::new();
    let Some((_, last)) = search(grid, breaks, Some(&mut levels), options)? else {
        return Ok(None);
    };
    let index = |visit: Visit| visit.at as usize - grid.stride();
    let path = levels.retrace(last, |before, after| {
        let toll = if grid.cells[index(after)] == grid.wall { 2 } else { 0 };
        grid.around(index(before)).contains(&index(after)) && before.purse == after.purse + toll
    });
    let steps = path.windows(2).map(|pair| (index(pair[0]), index(pair[1])));
    Ok(Some(Route::from_steps(grid, 0, steps)))
}

fn has_straight_shot(grid: &Grid, breaks: u64) -> bool {
    // The fewest walls on the way to each cell of the current row.
    let mut walls = vec![u32::MAX; grid.width];
    let mut from_left = 0;
    for row in grid.rows() {
        let mut fewest = u32::MAX;
        for (from_above, &cell) in walls.iter_mut().zip(row) {
            from_left = from_left.min(*from_above) + u32::from(cell & 1);
            *from_above = from_left;
            fewest = fewest.min(from_left);
        }
        if u64::from(fewest) > breaks {
            return false;
        }
        from_left = u32::MAX;
    }
    u64::from(walls[grid.width - 1]) <= breaks
}

#[derive(Clone, Copy)]
struct Visit {
    /// An index into the grid with a row added above it.
    at: u32,
    /// Twice one more than the breaks left. That leaves a cell's lowest bit free to mark a wall.
    purse: u32,
}

/// The length of a shortest way, and its last visit.
type Arrival = Option<(u64, Visit)>;

fn search(
    grid: &Grid,
    breaks: u64,
    levels: Option<&mut Levels<Visit>>,
    options: &Options,
) -> Result<Arrival, MemoryLimit> {
    // No shortest way has more cells than this, once it can break them all.
    let breaks = breaks.min((grid.height() + grid.width) as u64) as u32;
    let purse = 2 * (breaks + 1);
    if purse < 0xff && options.uses(Trick::NarrowCells, true) {
        search_with(grid, purse, |value| value as u8, levels, options)
    } else {
        search_with(grid, purse, |value| value, levels, options)
    }
}

fn search_with<Number: Copy + Into<u32>>(
    grid: &Grid,
    purse: u32,
    narrow: impl Fn(u32) -> Number,
    mut levels: Option<&mut Levels<Visit>>,
    options: &Options,
) -> Result<Arrival, MemoryLimit> {
    let (stride, mut meter) = (grid.stride(), options.meter());
    let padded = grid.cells.len() + 2 * stride;
    options.allow(padded * size_of::<Number>())?;
    // The fullest purse that each cell was entered with, plus 1 for a wall.
    let mut best = Vec::with_capacity(padded);
    best.resize(stride, narrow(!0));
    best.extend(grid.cells.iter().map(|&c| narrow(if c == EDGE { !0 } else { u32::from(c & 1) })));
    best.resize(padded, narrow(!0));
    best[stride] = narrow(purse);

    let (goal, steps) = (stride + grid.cells.len() - 2, packed_steps(grid));
    let (mut level, mut next) = (vec![stride as u32], Vec::new());
    let (mut count, mut cells, mut states) = (1, 1, 0);
    while best[goal].into() == 0 {
        if count == 0 {
            return Ok(None);
        }
        let kept = levels.as_mut().map_or(0, |levels| {
            levels.push(
                level[..count].iter().map(|&at| Visit { at, purse: best[at as usize].into() & !1 }),
            );
            levels.bytes()
        });
        states += count;
        let queued = (level.len() + next.len().max(4 * count)) * size_of::<u32>();
        meter.check(states, size_of_val(&best[..]) + queued + kept)?;
        next.resize(next.len().max(4 * count), 0);
        let queues = (&level[..count], &mut next[..]);
        count = dispatch!(options.tuning.level, simd => advance(simd, queues, &mut best, (stride, &steps), &narrow));
        std::mem::swap(&mut level, &mut next);
        cells += 1;
    }
    Ok(Some((cells, Visit { at: goal as u32, purse: best[goal].into() })))
}

/// The steps from a cell to its neighbours, for each set of them, packed to the front.
type Steps = [[u32; 4]; 16];

fn packed_steps(grid: &Grid) -> Steps {
    std::array::from_fn(|set| {
        let mut ways = ones(set as u64);
        std::array::from_fn(|_| ways.next().map_or(0, |way| grid.around(0)[way] as u32))
    })
}

/// Writes the cells that follow `level` into `next`, and returns how many there are.
///
/// On a chessboard a level is all of one colour and writes only to the other, so a cell's purse can
/// be read from `best`.
#[inline(always)]
fn advance<S: Simd, Number: Copy + Into<u32>>(
    simd: S,
    (level, next): (&[u32], &mut [u32]),
    best: &mut [Number],
    (stride, steps): (usize, &Steps),
    narrow: impl Fn(u32) -> Number,
) -> usize {
    // Rows that are indexed alike share one bounds check.
    let best = Cell::from_mut(best).as_slice_of_cells();
    let from = |at: usize| &best[at..][..best.len() - 2 * stride];
    let (here, around) =
        (from(stride), [from(0), from(2 * stride), from(stride - 1), from(stride + 1)]);
    let mut count = 0;
    for &at in level {
        let index = at as usize - stride;
        let purse = u32x4::splat(simd, here[index].get().into() & !1);
        let known = u32x4::from_fn(simd, |way| around[way][index].get().into());
        let offer = purse - (known & 1);
        let improved = offer.simd_gt(known).to_bitmask() as usize % 16;
        for (row, value) in around.iter().zip(offer.max(known).to_array()) {
            row[index].set(narrow(value));
        }
        (u32x4::simd_from(simd, steps[improved]) + at).store_slice(&mut next[count..count + 4]);
        count += improved.count_ones() as usize;
    }
    count
}
