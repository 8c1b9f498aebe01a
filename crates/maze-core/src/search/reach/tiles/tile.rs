//! One square of the grid: what lies in it, and how far the flood has come.

use super::plane::{Cells, Plane, SIDE};
use crate::Grid;
use crate::context::Stop;
use crate::keys::{ALL_KEYS, key_bit, ones};
use crate::metered::List;
use crate::simd::{first, load};
use fearless_simd::{mask8x16, prelude::*, u8x64};

const KEYS_PER_VISIT: usize = 4;

#[derive(Default)]
pub struct Tile {
    /// The cells that are neither walls nor reached yet.
    unreached: Plane,
    /// The cells that the flood has come up to. It enters them unless they are locked.
    pub seeds: Plane,
    locked: Plane,
    keys: Plane,
    prizes: Plane,
    /// The index of the top left cell.
    corner: usize,
    /// The keys that `locked` takes account of.
    tried: u32,
    pub is_queued: bool,
    pub is_waiting: bool,
}

pub fn across(grid: &Grid) -> usize {
    grid.stride().div_ceil(SIDE)
}

pub fn count(grid: &Grid) -> usize {
    across(grid) * grid.height().div_ceil(SIDE)
}

#[inline(always)]
pub fn cut<S: Simd>(
    simd: S,
    grid: &Grid,
    prize: u8,
    tiles: &mut List<'_, Tile>,
) -> Result<(), Stop> {
    let cells = &grid.cells[..];
    let stride = grid.stride();
    let wall = grid.wall;
    for (top, rows) in (0..).step_by(SIDE * stride).zip(cells.chunks(SIDE * stride)) {
        for column in (0..stride).step_by(SIDE) {
            let corner = top + column;
            let inside = first(grid.width - column);
            let tile = tiles.push_mut(Tile { corner, ..Tile::default() })?;
            for row in 0..rows.len() / stride {
                let bytes = load(simd, cells, corner + row * stride);
                *tile.unreached.row(row) = bytes.simd_ne(wall).to_bitmask() & inside;
                *tile.prizes.row(row) = bytes.simd_eq(prize).to_bitmask() & inside;
                *tile.keys.row(row) = bytes.simd_ge(b'a').to_bitmask();
                *tile.locked.row(row) = (bytes - b'A').simd_lt(26).to_bitmask();
            }
        }
    }
    Ok(())
}

impl Tile {
    /// Adds seeds, and tells whether any is news.
    #[inline(always)]
    pub fn sow<S: Simd>(&mut self, seeds: Cells<S>) -> bool {
        let old = self.seeds.load(seeds.simd());
        let unreached = self.unreached.load(seeds.simd());
        self.seeds.store(old | seeds);
        (seeds & unreached & !old).any()
    }

    /// Grows the seeds as far as they go, adding to `held` and `work`. Returns the cells that were reached,
    /// and whether the flood stands at locked doors.
    #[inline(always)]
    pub fn flood<S: Simd>(
        &mut self,
        simd: S,
        grid: &Grid,
        held: &mut u32,
        work: &mut usize,
    ) -> (Cells<S>, bool) {
        if self.tried != *held {
            self.unlock(simd, grid, *held);
        }
        let open = self.unreached.load(simd) & !self.locked.load(simd);
        let reached = self.seeds.load(simd).filled(open, work);
        let unreached = self.unreached.load(simd) & !reached;
        let at_doors = (self.seeds.load(simd) | reached.neighbours()) & unreached;
        self.unreached.store(unreached);
        self.seeds.store(at_doors);
        *work += self.pick_up(grid, reached & self.keys.load(simd), held) / KEYS_PER_VISIT;
        (reached, at_doors.any())
    }

    /// Returns how many keys it looked at.
    #[inline(always)]
    fn pick_up<S: Simd>(&self, grid: &Grid, keys: Cells<S>, held: &mut u32) -> usize {
        let mut count = 0;
        let mut found = Plane::default();
        found.store(keys);
        for row in keys.rows() {
            if *held == ALL_KEYS {
                break;
            }
            count += found.row(row).count_ones() as usize;
            for column in ones(*found.row(row)) {
                *held |= key_bit(grid.cells[self.corner + row * grid.stride() + column]);
            }
        }
        count
    }

    #[inline(always)]
    fn unlock<S: Simd>(&mut self, simd: S, grid: &Grid, held: u32) {
        self.tried = held;
        if held == ALL_KEYS {
            self.locked = Plane::default();
            return;
        }
        let a_to_p = letter_table(simd, held);
        let q_to_z = letter_table(simd, held >> 16);
        for row in self.locked.load(simd).rows() {
            let letters = load(simd, &grid.cells, self.corner + row * grid.stride()) - b'A';
            let are_held = letters.simd_lt(16).select(
                a_to_p.swizzle_dyn_within_blocks(letters & 15),
                q_to_z.swizzle_dyn_within_blocks(letters & 15),
            );
            *self.locked.row(row) &= are_held.simd_eq(0).to_bitmask();
        }
    }

    #[inline(always)]
    pub fn prizes_taken<S: Simd>(&self, simd: S) -> u64 {
        (self.prizes.load(simd) & !self.unreached.load(simd)).count()
    }
}

/// The low 16 `bits` as a byte each, for a shuffle to look up.
#[inline(always)]
fn letter_table<S: Simd>(simd: S, bits: u32) -> u8x64<S> {
    u8x64::block_splat(mask8x16::from_bitmask(simd, bits.into()).to_vector().bitcast())
}
