//! Everything that can be reached, in time linear in the cells.
//!
//! The grid is cut into tiles of 16 rows by 32 columns, each a bitboard in one 512-bit vector. A visit to a
//! tile slides its seeds along whole rows and columns until nothing moves, picks up the keys that
//! were reached, and spills over the tile's four edges as seeds for its neighbours. A slide covers
//! a straight corridor in one step, so the cost follows the turns, not the length.
//!
//! A tile whose seeds rest on locked doors waits. When the work runs out and there are new keys,
//! the waiting tiles are tried again, which happens at most 26 times.

use super::vector::window;
use crate::keys::{ALL_KEYS, key_bit, ones};
use crate::{Grid, MemoryLimit, Options};
use fearless_simd::{dispatch, prelude::*, u8x16, u8x32, u8x64, u32x16};

const HEIGHT: usize = 16;
const WIDTH: usize = 32;

/// A bit for each cell of a tile: a lane for each row, with column 0 in the lowest bit.
type Plane = [u32; HEIGHT];

/// What a flood came upon.
pub struct Haul {
    pub keys: u32,
    pub prizes: u64,
}

/// Floods from all round the border. The prizes are documents.
pub fn from_outside(grid: &Grid, held: u32, options: &Options) -> Result<Haul, MemoryLimit> {
    let mut flood = Flood::new(grid, held, b'$', options)?;
    let (bottom, right) = (grid.height() - 1, grid.width - 1);
    for column in (0..=right).step_by(WIDTH) {
        flood.sow(0, column, |seeds| seeds[0] = !0);
        flood.sow(bottom, column, |seeds| seeds[bottom % HEIGHT] = !0);
    }
    for row in (0..=bottom).step_by(HEIGHT) {
        for column in [0, right] {
            flood.sow(row, column, |seeds| *seeds = seeds.map(|bits| bits | 1 << (column % WIDTH)));
        }
    }
    Ok(dispatch!(options.tuning.level, simd => flood.run(simd)))
}

/// Floods from `starts` with no keys. The prizes are exits.
pub fn from_starts(grid: &Grid, starts: &[usize], options: &Options) -> Result<Haul, MemoryLimit> {
    let mut flood = Flood::new(grid, 0, b'1', options)?;
    for start in starts {
        let (row, column) = (start / grid.stride(), start % grid.stride());
        flood.sow(row, column, |seeds| seeds[row % HEIGHT] |= 1 << (column % WIDTH));
    }
    Ok(dispatch!(options.tuning.level, simd => flood.run(simd)))
}

#[derive(Clone, Default)]
#[repr(align(64))]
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
        let across = grid.stride().div_ceil(WIDTH);
        let count = across * grid.height().div_ceil(HEIGHT) + 1;
        options.allow(count * (size_of::<Tile>() + 3 * size_of::<u32>()))?;
        let mut tiles = Vec::with_capacity(count);
        dispatch!(options.tuning.level, simd => cut(simd, grid, prize, &mut tiles));
        tiles.push(Tile::default());
        let queue = vec![0; count.next_power_of_two()];
        Ok(Self { grid, tiles, across, queue, head: 0, tail: 0, waiting: Vec::new(), held })
    }

    /// Lets `plant` set seeds in the tile that has this cell.
    fn sow(&mut self, row: usize, column: usize, plant: impl FnOnce(&mut Plane)) {
        let index = row / HEIGHT * self.across + column / WIDTH;
        plant(&mut self.tiles[index].seeds);
        self.enqueue(index);
    }

    #[inline(always)]
    fn enqueue(&mut self, index: usize) {
        if !std::mem::replace(&mut self.tiles[index].is_queued, true) {
            let slot = self.tail & (self.queue.len() - 1);
            self.queue[slot] = index as u32;
            self.tail += 1;
        }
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
                self.enqueue(index as usize);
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
        self.spill(index.wrapping_sub(1), reached << 31);
        self.spill(index + 1, reached >> 31);
    }

    #[inline(always)]
    fn spill<S: Simd>(&mut self, index: usize, seeds: u32x16<S>) {
        let index = index.min(self.tiles.len() - 1);
        let tile = &mut self.tiles[index];
        if any(seeds & plane(seeds.simd, tile.unreached)) {
            tile.seeds = (seeds | plane(seeds.simd, tile.seeds)).into();
            self.enqueue(index);
        }
    }
}

#[inline(always)]
fn plane<S: Simd>(simd: S, plane: Plane) -> u32x16<S> {
    plane.simd_into(simd)
}

#[inline(always)]
fn any<S: Simd>(cells: u32x16<S>) -> bool {
    cells.simd_eq(0).any_false()
}

/// The `open` cells that are joined to `seeds`, and those together with the cells beside them.
#[inline(always)]
fn fill<S: Simd>(seeds: u32x16<S>, open: u32x16<S>) -> (u32x16<S>, u32x16<S>) {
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
            cells |= clear & $shift::<S, 8>(cells);
            cells | clear & $shift::<S, 8>(clear) & $shift::<S, 16>(cells)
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
fn left<S: Simd, const BY: usize>(cells: u32x16<S>) -> u32x16<S> {
    cells >> BY as u32
}

#[inline(always)]
fn up<S: Simd, const BY: usize>(cells: u32x16<S>) -> u32x16<S> {
    cells.shift_elements_left::<BY>(0)
}

#[inline(always)]
fn down<S: Simd, const BY: usize>(cells: u32x16<S>) -> u32x16<S> {
    cells.shift_elements_right::<BY>(0)
}

/// The bytes of one of the 8 pairs of rows in the tile at `corner`. Below the grid they are walls.
#[inline(always)]
fn pair<S: Simd>(simd: S, grid: &Grid, corner: usize, pair: usize) -> u8x64<S> {
    let at = corner + 2 * pair * grid.stride();
    let upper: u8x32<S> = window::<WIDTH>(&grid.cells, at, grid.wall).simd_into(simd);
    upper.combine(window::<WIDTH>(&grid.cells, at + grid.stride(), grid.wall))
}

#[inline(always)]
fn set_pair(plane: &mut Plane, pair: usize, bits: u64) {
    plane.as_chunks_mut().0[pair] = [bits as u32, (bits >> WIDTH) as u32];
}

#[inline(always)]
fn cut<S: Simd>(simd: S, grid: &Grid, prize: u8, tiles: &mut Vec<Tile>) {
    let (stride, wall) = (grid.stride(), grid.wall);
    for top in (0..grid.cells.len()).step_by(HEIGHT * stride) {
        let pairs = (grid.cells.len() - top).div_ceil(2 * stride).min(HEIGHT / 2);
        for column in (0..stride).step_by(WIDTH) {
            let inside = ((1 << (grid.width - column).min(WIDTH)) - 1) * (1 << WIDTH | 1);
            let tile = tiles.push_mut(Tile { corner: (top + column) as u32, ..Tile::default() });
            for part in 0..pairs {
                let bytes = pair(simd, grid, top + column, part);
                set_pair(&mut tile.unreached, part, bytes.simd_ne(wall).to_bitmask() & inside);
                set_pair(&mut tile.prizes, part, bytes.simd_eq(prize).to_bitmask() & inside);
                set_pair(&mut tile.keys, part, bytes.simd_ge(b'a').to_bitmask());
                set_pair(&mut tile.locked, part, (bytes - b'A').simd_lt(26).to_bitmask());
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
    for part in 0..HEIGHT / 2 {
        let letter = pair(simd, grid, corner, part) - b'A';
        let (low, high) = (
            first.swizzle_dyn_within_blocks(letter & 15),
            second.swizzle_dyn_within_blocks(letter & 15),
        );
        let is_missing = letter.simd_lt(16).select(low, high).simd_ne(0);
        set_pair(&mut locked, part, (is_missing & letter.simd_lt(26)).to_bitmask());
    }
    locked
}

#[inline(always)]
fn byte_mask<S: Simd>(simd: S, bits: u64) -> u8x16<S> {
    fearless_simd::mask8x16::from_bitmask(simd, bits).to_vector().bitcast()
}

/// The letters of the `keys` in the tile at `corner`.
#[inline(always)]
fn letters<S: Simd>(grid: &Grid, corner: usize, keys: u32x16<S>) -> u32 {
    let mut letters = 0;
    for row in ones(keys.simd_ne(0).to_bitmask()) {
        for column in ones(keys[row]) {
            letters |= key_bit(grid.cells[corner + row * grid.stride() + column]);
        }
    }
    letters
}
