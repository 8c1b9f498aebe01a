//! A breadth-first search that enters a cell again only with more breaks in hand. Its inner loop
//! has no branches: a cell's one number holds both its wall and its best visit.

use crate::context::{Context, Searched, Solution};
use crate::grid::EDGE;
use crate::keys::ones;
use crate::search::routes::history::History;
use crate::{Grid, Route};
use fearless_simd::{dispatch, prelude::*, u32x4};
use std::cell::Cell;

#[derive(Clone, Copy)]
struct Visit {
    /// An index into the grid with a row added above it.
    at: u32,
    /// Twice one more than the breaks left. That leaves a cell's lowest bit free to mark a wall.
    credit: u32,
}

/// The credit at the start.
pub fn credit(grid: &Grid, breaks: u64) -> u32 {
    // No shortest way has more cells than this, once it can break them all.
    2 * (breaks.min((grid.height() + grid.width) as u64) as u32 + 1)
}

/// The fewest cells on a way across. Each cell gets a `Number`, which must have room above `credit`.
pub fn search<Number: Copy + Into<u32>>(
    grid: &Grid,
    credit: u32,
    narrow: impl Fn(u32) -> Number,
    context: &Context<'_>,
) -> Searched {
    let (stride, mut history) = (grid.stride(), context.wants_route.then(History::new));
    let padded = grid.cells.len() + 2 * stride;
    context.allow(padded * size_of::<Number>())?;
    // The most credit that each cell was entered with, plus 1 for a wall.
    let mut best = Vec::with_capacity(padded);
    best.resize(stride, narrow(!0));
    best.extend(grid.cells.iter().map(|&c| narrow(if c == EDGE { !0 } else { u32::from(c & 1) })));
    best.resize(padded, narrow(!0));
    best[stride] = narrow(credit);

    let (goal, steps) = (stride + grid.cells.len() - 2, packed_steps(grid));
    let (mut level, mut next) = (vec![stride as u32], Vec::new());
    let (mut count, mut cells, mut states) = (1, 1, 0);
    while best[goal].into() == 0 {
        if count == 0 {
            return Ok(None);
        }
        let kept = history.as_mut().map_or(0, |history| {
            history.push(
                level[..count]
                    .iter()
                    .map(|&at| Visit { at, credit: best[at as usize].into() & !1 }),
            );
            history.bytes()
        });
        states += count;
        context.count(count);
        let queued = (level.len() + next.len().max(4 * count)) * size_of::<u32>();
        context.check(states, size_of_val(&best[..]) + queued + kept)?;
        next.resize(next.len().max(4 * count), 0);
        let queues = (&level[..count], &mut next[..]);
        count = dispatch!(context.level, simd => advance(simd, queues, &mut best, (stride, &steps), &narrow));
        std::mem::swap(&mut level, &mut next);
        cells += 1;
    }
    let last = Visit { at: goal as u32, credit: best[goal].into() };
    Ok(Some(Solution { answer: cells, route: history.map(|history| route(grid, &history, last)) }))
}

fn route(grid: &Grid, history: &History<Visit>, last: Visit) -> Route {
    let index = |visit: Visit| visit.at as usize - grid.stride();
    let path = history.retrace(last, |before, after| {
        let cost = if grid.cells[index(after)] == grid.wall { 2 } else { 0 };
        grid.around(index(before)).contains(&index(after)) && before.credit == after.credit + cost
    });
    Route::from_steps(grid, 0, path.windows(2).map(|pair| (index(pair[0]), index(pair[1]))))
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
/// On a chessboard a level is all of one colour and writes only to the other, so a cell's credit can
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
        let credit = u32x4::splat(simd, here[index].get().into() & !1);
        let known = u32x4::from_fn(simd, |way| around[way][index].get().into());
        let offer = credit - (known & 1);
        let improved = offer.simd_gt(known).to_bitmask() as usize % 16;
        for (row, value) in around.iter().zip(offer.max(known).to_array()) {
            row[index].set(narrow(value));
        }
        (u32x4::simd_from(simd, steps[improved]) + at).store_slice(&mut next[count..count + 4]);
        count += improved.count_ones() as usize;
    }
    count
}
