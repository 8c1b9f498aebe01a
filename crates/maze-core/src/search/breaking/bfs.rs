//! Two breadth-first searches, one from each corner, which enter a cell again only with more breaks
//! in hand. The inner loop has no branches: a cell's one number holds its wall and its best visit.
//!
//! The searches meet at a cell that both have reached with, between them, no more breaks than are
//! allowed. Each level is held against the other search before it moves on, so the first meeting is
//! on a shortest way.

use crate::context::{Context, Stop};
use crate::grid::EDGE;
use crate::metered::List;
use crate::search::neighbours::Neighbours;
use crate::search::routes::{history::History, trail::Trail};
use crate::solution::{Searched, Solution};
use crate::{Grid, Route};
use std::hint::select_unpredictable;

/// Work is counted once in about this many visits.
const BATCH: usize = 1 << 10;

/// A level of fewer cells has to wait for the one before, unless branches let the processor guess.
const THIN: usize = 6;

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

struct Side<'a> {
    /// The cells of the current level are the first `count`.
    level: List<'a, u32>,
    count: usize,
    history: History<'a, Visit>,
}

/// The fewest cells on a way across. Each cell gets a `Number`, which must have room above `credit`.
pub fn search<Number: Copy + Into<u32>>(
    grid: &Grid,
    credit: u32,
    narrow: impl Fn(u32) -> Number,
    context: &Context<'_>,
) -> Searched {
    let (stride, padded) = (grid.stride(), grid.cells.len() + 2 * grid.stride());
    context.spend(padded / 16)?;
    // For each search, the most credit that each cell was entered with, plus 1 for a wall.
    let mut best = List::with_capacity(padded, context)?;
    best.resize(stride, [narrow(!0); 2]);
    best.extend(
        grid.cells.iter().map(|&c| [narrow(if c == EDGE { !0 } else { u32::from(c & 1) }); 2]),
    );
    best.resize(padded, [narrow(!0); 2]);
    let mut side = |side: usize, at: usize| {
        best[at][side] = narrow(credit);
        Ok(Side {
            level: List::filled(1, at as u32, context)?,
            count: 1,
            history: History::new(context),
        })
    };
    let mut sides = [side(0, stride)?, side(1, padded - stride - 2)?];
    let (mut next, mut cells, mut work) = (List::new(context), 1, 0);
    let neighbours = Neighbours::of(grid);
    loop {
        // The smaller level is the cheaper to move on.
        let side = usize::from(sides[1].count < sides[0].count);
        let Side { level, count, history } = &mut sides[side];
        if *count == 0 {
            return context.spend(work).map(|()| None);
        }
        next.lengthen(4 * *count)?;
        let queues = (&level[..*count], &mut next[..]);
        let (best_now, shape) = (&mut best[..], (stride, &neighbours));
        let (following, most) = match (side, *count < THIN) {
            (0, true) => advance::<0, true, _>(queues, best_now, shape, &narrow),
            (_, true) => advance::<1, true, _>(queues, best_now, shape, &narrow),
            (0, false) => advance::<0, false, _>(queues, best_now, shape, &narrow),
            (_, false) => advance::<1, false, _>(queues, best_now, shape, &narrow),
        };
        let visit =
            |at: u32, side: usize| Visit { at, credit: best[at as usize][side].into() & !1 };
        work += *count;
        // Two numbers add up to this just if their breaks, with the cell's own counted once, fit.
        if most > credit {
            let meets =
                |&&at: &&u32| best[at as usize].iter().map(|&n| n.into()).sum::<u32>() > credit;
            let at = *level.iter().find(meets).expect("the most is that of a cell");
            let route = context
                .wants_route
                .then(|| route(grid, &sides, [visit(at, 0), visit(at, 1)], cells, context));
            context.spend(work)?;
            return Ok(Some(Solution { answer: cells, route: route.transpose()? }));
        }
        if context.wants_route {
            history.push(level[..*count].iter().map(|&at| visit(at, side)))?;
        }
        if work >= BATCH {
            context.spend(std::mem::take(&mut work))?;
        }
        std::mem::swap(level, &mut next);
        (*count, cells) = (following, cells + 1);
    }
}

/// Writes the cells that follow `level` into `next`. Returns how many there are, and the most that
/// the two numbers of a cell of `level` add up to.
///
/// On a chessboard a level is all of one colour and writes only to the other, so a cell's credit can
/// be read from `best`.
#[inline(always)]
fn advance<const SIDE: usize, const IS_THIN: bool, Number: Copy + Into<u32>>(
    (level, next): (&[u32], &mut [u32]),
    best: &mut [[Number; 2]],
    (stride, neighbours): (usize, &Neighbours),
    narrow: impl Fn(u32) -> Number,
) -> (usize, u32) {
    let (best, stride, mut count, mut most) =
        (best.as_flattened_mut(), (stride as u32).max(1) as usize, 0, 0);
    for &at in level {
        // One window, from the cell above to the cell below, has one bounds check.
        let window = &mut best[2 * (at as usize - stride)..][..4 * stride + 2];
        let own: u32 = window[2 * stride + SIDE].into();
        most = most.max(own + window[2 * stride + 1 - SIDE].into());
        let mut step = |offset: usize| {
            let known: u32 = window[2 * offset + SIDE].into();
            let offer = (own & !1) - (known & 1);
            if !IS_THIN {
                window[2 * offset + SIDE] =
                    narrow(select_unpredictable(offer > known, offer, known));
            } else if offer > known {
                window[2 * offset + SIDE] = narrow(offer);
                next[count] = at - stride as u32 + offset as u32;
                count += 1;
            }
            u8::from(offer > known)
        };
        let ways = step(0) | step(2 * stride) << 1 | step(stride - 1) << 2 | step(stride + 1) << 3;
        if !IS_THIN {
            let (cells, more) = neighbours.pick(at, ways);
            next[count..count + 4].copy_from_slice(&cells);
            count += more;
        }
    }
    (count, most)
}

fn route(
    grid: &Grid,
    sides: &[Side<'_>; 2],
    meeting: [Visit; 2],
    cells: u64,
    context: &Context<'_>,
) -> Result<Route, Stop> {
    let index = |visit: &Visit| visit.at as usize - grid.stride();
    let leads_to = |before: Visit, after: Visit| {
        let cost = if grid.cells[index(&after)] == grid.wall { 2 } else { 0 };
        let is_beside = grid.around(index(&before)).contains(&index(&after));
        (is_beside && before.credit == after.credit + cost).then_some(before)
    };
    let (there, back) = (
        sides[0].history.retrace(meeting[0], leads_to)?,
        sides[1].history.retrace(meeting[1], leads_to)?,
    );
    let (mut trail, mut at) = (Trail::new(grid, 0, cells - 1, context)?, 0);
    for next in there[1..].iter().chain(back.iter().rev().skip(1)).map(index) {
        trail.step(std::mem::replace(&mut at, next), next)?;
    }
    trail.into_route(0)
}
