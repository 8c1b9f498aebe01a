//! A breadth-first search that enters a cell again only with more breaks in hand. A cell's one number
//! holds both its wall and its best visit, so the inner loop needs no branches.

use crate::context::{Context, Stop};
use crate::grid::EDGE;
use crate::metered::List;
use crate::search::neighbours::Neighbours;
use crate::search::routes::{history::History, trail::Trail};
use crate::solution::{Searched, Solution};
use crate::{Grid, Route};
use fearless_simd::{dispatch, prelude::*, u32x4};
use std::cell::Cell;
use std::iter::repeat_n;

/// Work is counted once in about this many visits.
const BATCH: usize = 1 << 10;
/// A level of fewer cells has to wait for the one before, unless branches let the processor guess.
const THIN: usize = 6;

#[derive(Clone, Copy)]
struct Visit {
    /// An index into the grid.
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
    let stride = grid.stride();
    let padded = grid.cells.len() + 2 * grid.stride();
    context.spend(padded / 32)?;
    // The most credit that each cell was entered with, plus 1 for a wall; and a row above and below.
    let mut best = List::with_capacity(padded, context)?;
    best.extend(repeat_n(narrow(!0), stride))?;
    best.extend(grid.cells.iter().map(|&c| narrow(if c == EDGE { !0 } else { u32::from(c & 1) })))?;
    best.extend(repeat_n(narrow(!0), stride))?;
    best[stride] = narrow(credit);
    dispatch!(context.level, simd => spread(simd, grid, &mut best, &narrow, context))
}

/// On a chessboard a level is all of one colour and writes only to the other, so a cell's credit can
/// be read when its turn comes.
#[inline(always)]
fn spread<S: Simd, Number: Copy + Into<u32>>(
    simd: S,
    grid: &Grid,
    best: &mut [Number],
    narrow: impl Fn(u32) -> Number,
    context: &Context<'_>,
) -> Searched {
    // Rows that are indexed alike share one bounds check.
    let best = Cell::from_mut(best).as_slice_of_cells();
    let stride = grid.stride();
    let from = |at: usize| &best[at..][..grid.cells.len()];
    let here = from(stride);
    let around = [from(0), from(2 * stride), from(stride - 1), from(stride + 1)];
    let visit = |at: u32| Visit { at, credit: here[at as usize].get().into() & !1 };
    let goal = grid.cells.len() as u32 - 2;
    let neighbours = Neighbours::of(grid);
    let steps = grid.around(0);

    // The current level is `head..tail` of the queue, and the next is written after it.
    let mut queue = List::filled(1, 0, context)?;
    let mut history = History::new(context);
    let mut head = 0;
    let mut tail = 1;
    let mut cells = 1;
    while visit(goal).credit == 0 {
        if head >= BATCH || head == tail {
            context.prove_at_least(cells);
            context.spend(head)?;
            queue.copy_within(head..tail, 0);
            tail -= head;
            head = 0;
            if tail == 0 {
                return Ok(None);
            }
        }
        queue.lengthen(tail + 4 * (tail - head))?;
        let (level, next) = queue[head..].split_at_mut(tail - head);
        if context.wants_route {
            history.push(level.iter().copied().map(visit))?;
        }
        let mut count = 0;
        if level.len() < THIN {
            for Visit { at, credit } in level.iter().copied().map(visit) {
                for (row, step) in around.iter().zip(steps) {
                    let known: u32 = row[at as usize].get().into();
                    if credit - (known & 1) > known {
                        row[at as usize].set(narrow(credit - (known & 1)));
                        next[count] = at.wrapping_add(step as u32);
                        count += 1;
                    }
                }
            }
        } else {
            for Visit { at, credit } in level.iter().copied().map(visit) {
                let known = u32x4::from_fn(simd, |way| around[way][at as usize].get().into());
                let offer = u32x4::splat(simd, credit) - (known & 1);
                for (row, value) in around.iter().zip(offer.max(known).to_array()) {
                    row[at as usize].set(narrow(value));
                }
                let (improved, more) = neighbours.pick(at, offer.simd_gt(known).to_bitmask() as u8);
                next[count..count + 4].copy_from_slice(&improved);
                count += more;
            }
        }
        head = tail;
        tail += count;
        cells += 1;
    }
    context.spend(head)?;
    let route = context.wants_route.then(|| route(grid, &history, visit(goal), context));
    Ok(Some(Solution { answer: cells, route: route.transpose()? }))
}

fn route(
    grid: &Grid,
    history: &History<'_, Visit>,
    last: Visit,
    context: &Context<'_>,
) -> Result<Route, Stop> {
    let path = history.retrace(last, |before, after| {
        let cost = if grid.cells[after.at as usize] == grid.wall { 2 } else { 0 };
        let is_beside = grid.around(before.at as usize).contains(&(after.at as usize));
        (is_beside && before.credit == after.credit + cost).then_some(before)
    })?;
    let mut trail = Trail::new(grid, 0, path.len() as u64 - 1, context)?;
    for [from, to] in path.array_windows() {
        trail.step(from.at as usize, to.at as usize)?;
    }
    trail.into_route(0)
}
