//! Distances by bitboard waves: each step moves the whole front at once, 512 cells to a vector.
//! A step costs the same however thin the front is, so this suits small grids with room in them.
//!
//! No step looks for the marks that it reached. Instead, step n flips the still unreached cells in
//! the plane numbered by n's trailing zeros. A cell's bits across the planes then spell its
//! distance in Gray code.

use super::network::{Gauge, Node};
use crate::Options;
use crate::search::{quest::Plan, vector};
use crate::tuning::Trick;
use fearless_simd::{Level, dispatch, prelude::*, u64x8};

const LANES: usize = 8;
const MOST_WORDS: usize = 1024;
/// Enough for a distance as large as the number of cells.
const PLANES: usize = MOST_WORDS.ilog2() as usize + 7;

pub struct Waves {
    level: Level,
    /// Words in a row. Its last bit is always a wall, so that nothing wraps round.
    across: usize,
    /// Where a wave goes on, and where it may arrive: the floor, then the floor and the nodes.
    floor: Vec<u64>,
    open: Vec<u64>,
    /// The word and bit of each node.
    nodes: Vec<(usize, u32)>,
    unreached: Vec<u64>,
    /// This step's front and the next one's, with a row of zeros before and after.
    fronts: [Vec<u64>; 2],
    planes: Vec<u64>,
}

impl Waves {
    /// Waves for this plan, unless its grid is too large or has too little room.
    pub fn of(plan: &Plan<'_>, nodes: &[Node], options: &Options) -> Option<Self> {
        let (grid, level) = (plan.grid, options.tuning.level);
        let across = grid.stride().div_ceil(64);
        let words = (across * grid.height()).next_multiple_of(LANES);
        if words > MOST_WORDS {
            return None;
        }
        let mut floor = vec![0; words];
        let is_roomy = dispatch!(level, simd => {
            draw_floor(simd, plan, across, &mut floor);
            is_roomy(&floor, across)
        });
        if !options.uses(Trick::Waves, is_roomy) {
            return None;
        }
        let place = |node: &Node| {
            let (row, column) = (node.at / grid.stride(), node.at % grid.stride());
            (row * across + column / 64, column as u32 % 64)
        };
        let (nodes, mut open): (Vec<_>, _) = (nodes.iter().map(place).collect(), floor.clone());
        for &(word, bit) in &nodes {
            open[word] |= 1 << bit;
            floor[word] &= !(1 << bit);
        }
        let (unreached, planes) = (open.clone(), vec![0; PLANES * words]);
        let fronts = [(); 2].map(|()| vec![0; words + 2 * across]);
        Some(Self { level, across, floor, open, nodes, unreached, fronts, planes })
    }

    /// Runs a wave from one node until it dies, and returns how many planes it flipped.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, from: usize) -> usize {
        let Self { across, floor, unreached, fronts: [front, next], planes, .. } = self;
        let (across, words, (word, bit)) = (*across, floor.len(), self.nodes[from]);
        unreached.copy_from_slice(&self.open);
        unreached[word] ^= 1 << bit;
        front.fill(0);
        front[across + word] = 1 << bit;
        let mut step = 0_usize;
        loop {
            step += 1;
            let plane = &mut planes[step.trailing_zeros() as usize * words..][..words];
            let [above, before, here, after, below] =
                [0, across - 1, across, across + 1, 2 * across]
                    .map(|at| lanes(&front[at..][..words]));
            let (floor, next_front) =
                (lanes(&floor[..words]), lanes_mut(&mut next[across..][..words]));
            let (unreached, plane) = (lanes_mut(&mut unreached[..words]), lanes_mut(plane));
            let mut alive = u64x8::splat(simd, 0);
            for i in 0..words / LANES {
                let mut touched = vector_of(simd, above[i]) | vector_of(simd, below[i]);
                touched |= vector_of(simd, here[i]) << 1 | vector_of(simd, here[i]) >> 1;
                if across > 1 {
                    touched |= vector_of(simd, before[i]) >> 63 | vector_of(simd, after[i]) << 63;
                }
                let waiting = vector_of(simd, unreached[i]);
                let going_on = touched & waiting & vector_of(simd, floor[i]);
                plane[i] = (vector_of(simd, plane[i]) ^ waiting).into();
                unreached[i] = (waiting & !touched).into();
                next_front[i] = going_on.into();
                alive |= going_on;
            }
            std::mem::swap(front, next);
            if alive.simd_eq(0).all_true() {
                return step.ilog2() as usize + 1;
            }
        }
    }
}

impl Gauge for Waves {
    fn measure(&mut self, from: usize, found: &mut dyn FnMut(usize, u32)) {
        let used = dispatch!(self.level, simd => self.spread(simd, from));
        let words = self.floor.len();
        let planes = &mut self.planes[..used * words];
        for (node, &(word, bit)) in self.nodes.iter().enumerate() {
            if node != from && self.unreached[word] >> bit & 1 == 0 {
                let gray =
                    (0..used).rev().map(|plane| (planes[plane * words + word] >> bit & 1) as u32);
                found(node, gray.fold(0, |binary, digit| binary << 1 | (binary & 1 ^ digit)));
            }
        }
        planes.fill(0);
    }
}

#[inline(always)]
fn lanes(words: &[u64]) -> &[[u64; LANES]] {
    words.as_chunks().0
}

#[inline(always)]
fn lanes_mut(words: &mut [u64]) -> &mut [[u64; LANES]] {
    words.as_chunks_mut().0
}

#[inline(always)]
fn vector_of<S: Simd>(simd: S, words: [u64; LANES]) -> u64x8<S> {
    words.simd_into(simd)
}

#[inline(always)]
fn draw_floor<S: Simd>(simd: S, plan: &Plan<'_>, across: usize, floor: &mut [u64]) {
    let grid = plan.grid;
    for (row, words) in floor.chunks_mut(across).take(grid.height()).enumerate() {
        for (column, word) in (0..grid.width).step_by(64).zip(words) {
            let bytes = vector::load(simd, &grid.cells, row * grid.stride() + column);
            let is_shut = bytes.simd_eq(grid.wall) | (bytes - b'A').simd_lt(26);
            *word = !is_shut.to_bitmask() & u64::MAX >> (64 - (grid.width - column).min(64));
        }
    }
}

/// Each pair of neighbours beyond one for each cell closes a loop, and loops keep a wave short.
#[inline(always)]
fn is_roomy(floor: &[u64], across: usize) -> bool {
    let (mut cells, mut pairs) = (0, 0);
    for (word, below) in floor.iter().zip(&floor[across..]) {
        cells += word.count_ones();
        pairs += (word & word >> 1).count_ones() + (word & below).count_ones();
    }
    pairs > cells + cells / 64
}
