//! The shortest way across a map, with a budget of walls to break.
//!
//! No way is shorter than one that only goes right and down, so that is tried first, a row at a
//! time. Otherwise a breadth-first search enters a cell again only with more breaks in hand. Its
//! inner loop has no branches: a cell's one number holds both its wall and its best visit.

use super::levels::Levels;
use crate::grid::EDGE;
use crate::tuning::Trick;
use crate::{Grid, MemoryLimit, Options, Route};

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

#[derive(Clone, Copy, Default)]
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

fn search_with<Cell: Copy + Into<u32>>(
    grid: &Grid,
    purse: u32,
    narrow: impl Fn(u32) -> Cell,
    mut levels: Option<&mut Levels<Visit>>,
    options: &Options,
) -> Result<Arrival, MemoryLimit> {
    let (stride, mut meter) = (grid.stride(), options.meter());
    let padded = grid.cells.len() + 2 * stride;
    options.allow(padded * size_of::<Cell>())?;
    // The fullest purse that each cell was entered with, plus 1 for a wall.
    let mut best = Vec::with_capacity(padded);
    best.resize(stride, narrow(!0));
    best.extend(grid.cells.iter().map(|&c| narrow(if c == EDGE { !0 } else { u32::from(c & 1) })));
    best.resize(padded, narrow(!0));
    best[stride] = narrow(purse);

    let goal = stride + grid.cells.len() - 2;
    let (mut level, mut next) = (vec![Visit { at: stride as u32, purse }], Vec::new());
    let (mut count, mut cells, mut states) = (1, 1, 0);
    while best[goal].into() == 0 {
        if count == 0 {
            return Ok(None);
        }
        let kept = levels.as_mut().map_or(0, |levels| {
            levels.push(&level[..count]);
            levels.bytes()
        });
        states += count;
        let queued = (level.len() + next.len().max(4 * count)) * size_of::<Visit>();
        meter.check(states, size_of_val(&best[..]) + queued + kept)?;
        next.resize(next.len().max(4 * count), Visit::default());
        count = advance(&level[..count], &mut next, &mut best, stride, &narrow);
        std::mem::swap(&mut level, &mut next);
        cells += 1;
    }
    Ok(Some((cells, Visit { at: goal as u32, purse: best[goal].into() })))
}

/// Writes the visits that follow `level` into `next`, and returns how many there are.
#[inline(never)]
fn advance<Cell: Copy + Into<u32>>(
    level: &[Visit],
    next: &mut [Visit],
    best: &mut [Cell],
    stride: usize,
    narrow: impl Fn(u32) -> Cell,
) -> usize {
    let mut count = 0;
    for &Visit { at, purse } in level {
        let at = at as usize;
        for at in [at - stride, at - 1, at + 1, at + stride] {
            let known = best[at].into();
            let offer = purse - (known & 1);
            best[at] = narrow(offer.max(known));
            next[count] = Visit { at: at as u32, purse: offer & !1 };
            count += usize::from(offer > known);
        }
    }
    count
}
