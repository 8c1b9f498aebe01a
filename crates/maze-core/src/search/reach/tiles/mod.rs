//! Everything that can be reached, in time linear in the cells.
//!
//! The grid is cut into [`tile`]s of 64 by 64 cells, kept on a work list. A visit to a tile grows
//! its seeds until nothing moves, picks up the keys that were reached, and spills over the tile's
//! four edges as seeds for its neighbours.
//!
//! A tile whose seeds rest on locked doors waits. When the work runs out and there are new keys,
//! the waiting tiles are tried again, which happens at most 26 times.

mod plane;
mod tile;

use crate::Grid;
use crate::context::{Context, Lease, Stop};
use crate::metered::List;
use fearless_simd::{dispatch, prelude::*};
use plane::{Cells, SIDE};
use std::collections::VecDeque;
use tile::Tile;

/// So many cells are cut into tiles in the time of a visit.
const CELLS_PER_VISIT: usize = 32;

/// What a flood came upon.
pub struct Reached {
    pub keys: u32,
    pub prizes: u64,
}

/// Floods from all round the border. The prizes are documents.
pub fn from_outside(grid: &Grid, held: u32, context: &Context<'_>) -> Result<Reached, Stop> {
    let mut flood = Flood::new(grid, held, b'$', context)?;
    let bottom = grid.height() - 1;
    let right = grid.width - 1;
    for row in [0, bottom] {
        for column in (0..=right).step_by(SIDE) {
            *flood.enqueue_at(row, column).seeds.row(row) = !0;
        }
    }
    for column in [0, right] {
        for row in (0..=bottom).step_by(SIDE) {
            flood.enqueue_at(row, column).seeds.set_column(column);
        }
    }
    flood.finish(context)
}

/// Floods from `starts` with no keys. The prizes are exits.
pub fn from_starts(grid: &Grid, starts: &[usize], context: &Context<'_>) -> Result<Reached, Stop> {
    let mut flood = Flood::new(grid, 0, b'1', context)?;
    for start in starts {
        let row = start / grid.stride();
        let column = start % grid.stride();
        *flood.enqueue_at(row, column).seeds.row(row) |= 1 << (column % SIDE);
    }
    flood.finish(context)
}

/// The memory that a flood of this grid takes.
pub fn bytes(grid: &Grid) -> usize {
    tile::count(grid) * (size_of::<Tile>() + 2 * size_of::<usize>())
}

struct Flood<'a> {
    grid: &'a Grid,
    /// Row by row. Each row of tiles ends in a wall, so that a spill to the side can't wrap round.
    tiles: List<'a, Tile>,
    _queues: Lease<'a>,
    across: usize,
    queue: VecDeque<usize>,
    waiting: Vec<usize>,
    held: u32,
    work: usize,
}

impl<'a> Flood<'a> {
    fn new(grid: &'a Grid, held: u32, prize: u8, context: &'a Context<'a>) -> Result<Self, Stop> {
        let count = tile::count(grid);
        context.spend(grid.cells.len() / CELLS_PER_VISIT)?;
        let mut tiles = List::with_capacity(count, context)?;
        let _queues = context.lease(2 * count * size_of::<usize>())?;
        dispatch!(context.level, simd => tile::cut(simd, grid, prize, &mut tiles))?;
        let across = tile::across(grid);
        let queue = VecDeque::with_capacity(count);
        Ok(Self {
            grid,
            tiles,
            _queues,
            across,
            queue,
            waiting: Vec::with_capacity(count),
            held,
            work: 0,
        })
    }

    /// Enqueues the tile that has this cell, and hands it over for sowing.
    fn enqueue_at(&mut self, row: usize, column: usize) -> &mut Tile {
        let index = row / SIDE * self.across + column / SIDE;
        self.enqueue(index);
        &mut self.tiles[index]
    }

    #[inline(always)]
    fn enqueue(&mut self, index: usize) {
        if !std::mem::replace(&mut self.tiles[index].is_queued, true) {
            self.queue.push_back(index);
        }
    }

    fn finish(mut self, context: &Context<'_>) -> Result<Reached, Stop> {
        let reached = dispatch!(context.level, simd => self.run(simd));
        context.spend(self.work)?;
        Ok(reached)
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) -> Reached {
        loop {
            let held = self.held;
            while let Some(index) = self.queue.pop_front() {
                self.visit(simd, index);
            }
            if self.held == held {
                break;
            }
            while let Some(index) = self.waiting.pop() {
                self.tiles[index].is_waiting = false;
                self.enqueue(index);
            }
        }
        let mut prizes = 0;
        for tile in self.tiles.iter() {
            prizes += tile.prizes_taken(simd);
        }
        Reached { keys: self.held, prizes }
    }

    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, index: usize) {
        let tile = &mut self.tiles[index];
        tile.is_queued = false;
        let (reached, is_at_doors) = tile.flood(simd, self.grid, &mut self.held, &mut self.work);
        if is_at_doors && !std::mem::replace(&mut tile.is_waiting, true) {
            self.waiting.push(index);
        }
        self.spill(index.wrapping_sub(self.across), reached.over_the_top());
        self.spill(index + self.across, reached.over_the_bottom());
        self.spill(index.wrapping_sub(1), reached.over_the_left());
        self.spill(index + 1, reached.over_the_right());
    }

    #[inline(always)]
    fn spill<S: Simd>(&mut self, index: usize, seeds: Cells<S>) {
        if let Some(tile) = self.tiles.get_mut(index)
            && tile.sow(seeds)
        {
            self.enqueue(index);
        }
    }
}
