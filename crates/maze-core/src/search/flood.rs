//! Everything that can be reached, in time linear in the cells.
//!
//! The grid is cut into tiles of 16x16 cells, each a bitboard in one 256-bit vector. A visit to a
//! tile slides its seeds along whole rows and columns until nothing moves, picks up the keys that
//! were reached, and spills over the tile's four edges as seeds for its neighbours. A slide covers
//! a straight corridor in one step, so the cost follows the turns, not the length.
//!
//! A tile whose seeds rest on locked doors waits. When the work runs out and there are new keys,
//! the waiting tiles are tried again, which happens at most 26 times.

use super::vector::window;
use crate::keys::{ALL_KEYS, key_bit, ones};
use crate::{Grid, MemoryLimit, Options};
use fearless_simd::{dispatch, prelude::*, u8x16, u8x64, u16x16};

const SIDE: usize = 16;

/// A bit for each cell of a tile: a lane for each row, with column 0 in the lowest bit.
type Plane = [u16; SIDE];

/// What a flood came upon.
pub struct Haul {
    pub keys: u32,
    pub prizes: u64,
}

/// Floods from all round the border. The prizes are documents.
pub fn from_outside(grid: &Grid, held: u32, options: &Options) -> Result<Haul, MemoryLimit> {
    let mut flood = Flood::new(grid, held, b'$', options)?;
    let (bottom, right) = (grid.height() - 1, grid.width - 1);
    for column in (0..=right).step_by(SIDE) {
        flood.sow(0, column, |seeds| seeds[0] = !0);
        flood.sow(bottom, column, |seeds| seeds[bottom % SIDE] = !0);
    }
    for row in (0..=bottom).step_by(SIDE) {
        for column in [0, right] {
            flood.sow(row, column, |seeds| *seeds = seeds.map(|bits| bits | 1 << (column % SIDE)));
        }
    }
    Ok(dispatch!(options.tuning.level, simd => flood.run(simd)))
}

/// Floods from `starts` with no keys. The prizes are exits.
pub fn from_starts(grid: &Grid, starts: &[usize], options: &Options) -> Result<Haul, MemoryLimit> {
    let mut flood = Flood::new(grid, 0, b'1', options)?;
    for start in starts {
        let (row, column) = (start / grid.stride(), start % grid.stride());
        flood.sow(row, column, |seeds| seeds[row % SIDE] |= 1 << (column % SIDE));
    }
    Ok(dispatch!(options.tuning.level, simd => flood.run(simd)))
}

#[derive(Clone, Default)]
#[repr(align(32))]
struct Tile {
    /// The cells that are neither walls nor reached yet.
    unreached: Plane,
    seeds: Plane,
    locked: Plane,
    keys: Plane,
    prizes: Plane,
    /// The index of the top left cell.
    corner: u32,
    /// The keys that `locked` takes account of.
    tried: u32,
    is_queued: bool,
    is_waiting: bool,
}

struct Flood<'a> {
    grid: &'a Grid,
    /// Row by row, then a solid one that stands for everything above and below. Each row of tiles
    /// ends in a wall, so that a spill to the side can't wrap round.
    tiles: Vec<Tile>,
    across: usize,
    /// A ring, with `head` and `tail` counting on past its end.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    waiting: Vec<u32>,
    held: u32,
}

impl<'a> Flood<'a> {
    fn new(grid: &'a Grid, held: u32, prize: u8, options: &Options) -> Result<Self, MemoryLimit> {
        let across = grid.stride().div_ceil(SIDE);
        let count = across * grid.height().div_ceil(SIDE) + 1;
        options.allow(count * (size_of::<Tile>() + 3 * size_of::<u32>()))?;
        let mut tiles = Vec::with_capacity(count);
        dispatch!(options.tuning.level, simd => cut(simd, grid, prize, &mut tiles));
        tiles.push(Tile::default());
        let queue = vec![0; count.next_power_of_two()];
        Ok(Self { grid, tiles, across, queue, head: 0, tail: 0, waiting: Vec::new(), held })
    }

    /// Lets `plant` set seeds in the tile that has this cell.
    fn sow(&mut self, row: usize, column: usize, plant: impl FnOnce(&mut Plane)) {
        let index = row / SIDE * self.across + column / SIDE;
        plant(&mut self.tiles[index].seeds);
        self.enqueue(index, true);
    }

    /// Whether a spill lands is too erratic to predict, so this has no branch.
    #[inline(always)]
    fn enqueue(&mut self, index: usize, is_due: bool) {
        let (tile, slot) = (&mut self.tiles[index], self.tail & (self.queue.len() - 1));
        self.queue[slot] = index as u32;
        self.tail += usize::from(is_due & !tile.is_queued);
        tile.is_queued |= is_due;
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) -> Haul {
        loop {
            let held = self.held;
            while self.head < self.tail {
                self.head += 1;
                self.visit(simd, self.queue[(self.head - 1) & (self.queue.len() - 1)] as usize);
            }
            if self.held == held {
                break;
            }
            while let Some(index) = self.waiting.pop() {
                self.tiles[index as usize].is_waiting = false;
                self.enqueue(index as usize, true);
            }
        }
        let mut prizes = 0;
        for tile in &self.tiles {
            let taken = plane(simd, tile.prizes) & !plane(simd, tile.unreached);
            prizes += u64::from(taken.count_ones().reduce_sum());
        }
        Haul { keys: self.held, prizes }
    }

    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, index: usize) {
        let tile = &mut self.tiles[index];
        tile.is_queued = false;
        let (unreached, mut seeds) = (plane(simd, tile.unreached), plane(simd, tile.seeds));
        let (reached, at_doors) = loop {
            let (reached, touched) = fill(seeds, unreached & !plane(simd, tile.locked));
            seeds = (seeds | touched) & unreached;
            let keys = reached & plane(simd, tile.keys);
            if self.held != ALL_KEYS && any(keys) {
                self.held |= letters(self.grid, tile.corner as usize, keys);
            }
            let at_doors = any(seeds & !reached);
            if !at_doors || tile.tried == self.held {
                break (reached, at_doors);
            }
            tile.tried = self.held;
            tile.locked = locked_doors(simd, self.grid, tile.corner as usize, self.held);
        };
        tile.unreached = (unreached & !reached).into();
        tile.seeds = seeds.into();
        if at_doors && !std::mem::replace(&mut tile.is_waiting, true) {
            self.waiting.push(index as u32);
        }
        self.spill(index.wrapping_sub(self.across), reached.shift_elements_right::<15>(0));
        self.spill(index + self.across, reached.shift_elements_left::<15>(0));
        self.spill(index.wrapping_sub(1), reached << 15);
        self.spill(index + 1, reached >> 15);
    }

    #[inline(always)]
    fn spill<S: Simd>(&mut self, index: usize, seeds: u16x16<S>) {
        let index = index.min(self.tiles.len() - 1);
        let tile = &mut self.tiles[index];
        tile.seeds = (seeds | plane(seeds.simd, tile.seeds)).into();
        let lands = any(seeds & plane(seeds.simd, tile.unreached));
        self.enqueue(index, lands);
    }
}

#[inline(always)]
fn plane<S: Simd>(simd: S, plane: Plane) -> u16x16<S> {
    plane.simd_into(simd)
}

#[inline(always)]
fn any<S: Simd>(cells: u16x16<S>) -> bool {
    cells.simd_eq(0).any_false()
}

/// The `open` cells that are joined to `seeds`, and those together with the cells beside them.
#[inline(always)]
fn fill<S: Simd>(seeds: u16x16<S>, open: u16x16<S>) -> (u16x16<S>, u16x16<S>) {
    /// Slides `cells` one way as far as `open` goes, doubling the stride each time.
    macro_rules! slide {
        ($cells:expr, $shift:ident) => {{
            let (mut cells, mut clear) = ($cells, open);
            cells |= clear & $shift::<S, 1>(cells);
            clear &= $shift::<S, 1>(clear);
            cells |= clear & $shift::<S, 2>(cells);
            clear &= $shift::<S, 2>(clear);
            cells |= clear & $shift::<S, 4>(cells);
            clear &= $shift::<S, 4>(clear);
            cells | clear & $shift::<S, 8>(cells)
        }};
    }
    let mut reached = seeds & open;
    loop {
        // To the right, the carry of an addition does the sliding.
        reached = slide!(reached, left) | open & !(open + reached);
        reached = slide!(reached, up) | slide!(reached, down);
        let touched = reached | reached << 1 | reached >> 1;
        if !any(touched & open & !reached) {
            return (reached, touched | up::<S, 1>(reached) | down::<S, 1>(reached));
        }
    }
}

#[inline(always)]
fn left<S: Simd, const BY: usize>(cells: u16x16<S>) -> u16x16<S> {
    cells >> BY as u32
}

#[inline(always)]
fn up<S: Simd, const BY: usize>(cells: u16x16<S>) -> u16x16<S> {
    cells.shift_elements_left::<BY>(0)
}

#[inline(always)]
fn down<S: Simd, const BY: usize>(cells: u16x16<S>) -> u16x16<S> {
    cells.shift_elements_right::<BY>(0)
}

/// The bytes of the tile at `corner`, four rows to a vector. Below the grid they are walls.
#[inline(always)]
fn quarter<S: Simd>(simd: S, grid: &Grid, corner: usize, quarter: usize) -> u8x64<S> {
    let (stride, at) = (grid.stride(), corner + 4 * quarter * grid.stride());
    let mut rows = [u8x16::splat(simd, 0); 4];
    for (row, bytes) in rows.iter_mut().enumerate() {
        *bytes = window::<SIDE>(&grid.cells, at + row * stride, grid.wall).simd_into(simd);
    }
    rows[0].combine(rows[1]).combine(rows[2].combine(rows[3]))
}

#[inline(always)]
fn set_quarter(plane: &mut Plane, quarter: usize, bits: u64) {
    plane.as_chunks_mut().0[quarter] = [0, 16, 32, 48].map(|shift| (bits >> shift) as u16);
}

#[inline(always)]
fn cut<S: Simd>(simd: S, grid: &Grid, prize: u8, tiles: &mut Vec<Tile>) {
    for top in (0..grid.cells.len()).step_by(SIDE * grid.stride()) {
        for column in (0..grid.stride()).step_by(SIDE) {
            let inside = ((1 << (grid.width - column).min(SIDE)) - 1) * 0x0001_0001_0001_0001_u64;
            let tile = tiles.push_mut(Tile { corner: (top + column) as u32, ..Tile::default() });
            for part in 0..4 {
                let bytes = quarter(simd, grid, top + column, part);
                let open = bytes.simd_ne(grid.wall).to_bitmask();
                set_quarter(&mut tile.unreached, part, open & inside);
                set_quarter(&mut tile.prizes, part, bytes.simd_eq(prize).to_bitmask() & inside);
                set_quarter(&mut tile.keys, part, bytes.simd_ge(b'a').to_bitmask());
                set_quarter(&mut tile.locked, part, (bytes - b'A').simd_lt(26).to_bitmask());
            }
        }
    }
}

#[inline(always)]
fn locked_doors<S: Simd>(simd: S, grid: &Grid, corner: usize, held: u32) -> Plane {
    let mut locked = Plane::default();
    if held == ALL_KEYS {
        return locked;
    }
    // A byte for each letter, in two tables of 16, that is set while its key is missing.
    let missing = u64::from(!held);
    let first = u8x64::block_splat(byte_mask(simd, missing));
    let second = u8x64::block_splat(byte_mask(simd, missing >> 16));
    for part in 0..4 {
        let letter = quarter(simd, grid, corner, part) - b'A';
        let (low, high) = (
            first.swizzle_dyn_within_blocks(letter & 15),
            second.swizzle_dyn_within_blocks(letter & 15),
        );
        let is_missing = letter.simd_lt(16).select(low, high).simd_ne(0);
        set_quarter(&mut locked, part, (is_missing & letter.simd_lt(26)).to_bitmask());
    }
    locked
}

#[inline(always)]
fn byte_mask<S: Simd>(simd: S, bits: u64) -> u8x16<S> {
    fearless_simd::mask8x16::from_bitmask(simd, bits).to_vector().bitcast()
}

/// The letters of the `keys` in the tile at `corner`.
#[inline(always)]
fn letters<S: Simd>(grid: &Grid, corner: usize, keys: u16x16<S>) -> u32 {
    let mut letters = 0;
    for row in ones(keys.simd_ne(0).to_bitmask()) {
        for column in ones(keys[row]) {
            letters |= key_bit(grid.cells[corner + row * grid.stride() + column]);
        }
    }
    letters
}
