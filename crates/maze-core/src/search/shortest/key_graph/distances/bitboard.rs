//! Distances by a breadth-first search on bitboards: each step moves the whole front at once, 512 cells to a vector.
//! A step costs the same however thin the front is, so this suits small grids with room in them.
//!
//! No step looks for the nodes that it reached. Instead, step n flips the still unreached cells in
//! the plane numbered by n's trailing zeros. A cell's bits across the planes then spell its
//! distance in Gray code.

use crate::Grid;
use crate::context::{Context, Stop};
use crate::metered::List;
use crate::search::shortest::Question;
use crate::search::shortest::key_graph::graph::{Distances, Edge, Node};
use crate::simd;
use fearless_simd::{dispatch, prelude::*, u64x8};

const ROWS: usize = 8;
const STEPS_PER_COUNT: usize = 16;

/// 8 rows of 64 cells. The grid is cut into strips of 64 columns, and each strip into blocks from
/// the top. A strip ends in a row of wall, so that nothing passes from its foot to the next head.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Block([u64; ROWS]);

#[derive(Clone, Copy)]
struct Bit {
    block: usize,
    row: usize,
    column: usize,
}

impl Bit {
    fn get(self, blocks: &[Block]) -> u32 {
        (blocks[self.block].0[self.row % ROWS] >> self.column) as u32 & 1
    }

    fn flip(self, blocks: &mut [Block]) {
        blocks[self.block].0[self.row % ROWS] ^= 1 << self.column;
    }
}

pub struct BitboardBfs<'a> {
    context: &'a Context<'a>,
    /// The blocks in a strip.
    strip: usize,
    /// Where the front goes on, and where it may arrive: the floor, then the floor and the nodes.
    floor: List<'a, Block>,
    open: List<'a, Block>,
    nodes: List<'a, Bit>,
    unreached: List<'a, Block>,
    /// This step's front and the next one's, with an empty strip before and after.
    fronts: [List<'a, Block>; 2],
    planes: List<'a, Block>,
}

/// The blocks that a step goes through.
pub fn blocks(grid: &Grid) -> usize {
    (grid.height() / ROWS + 1) * grid.width.div_ceil(64)
}

impl<'a> BitboardBfs<'a> {
    pub fn of(
        question: &Question<'_>,
        nodes: &[Node],
        context: &'a Context<'a>,
    ) -> Result<Self, Stop> {
        let grid = question.grid;
        let strip = grid.height() / ROWS + 1;
        let blocks = blocks(grid);
        let empty = |count| List::filled(count, Block::default(), context);
        let mut floor = empty(blocks)?;
        dispatch!(context.level, simd => draw_floor(simd, grid, strip, &mut floor));
        let bit = |node: &Node| {
            let row = node.at / grid.stride();
            let column = node.at % grid.stride();
            Bit { block: column / 64 * strip + row / ROWS, row, column: column % 64 }
        };
        let nodes = List::collect(nodes.iter().map(bit), context)?;
        let mut open = List::collect(floor.iter().copied(), context)?;
        for node in nodes.iter() {
            let is_door = node.get(&floor) == 0;
            node.flip(if is_door { &mut open } else { &mut floor });
        }
        let fronts = [empty(blocks + 2 * strip)?, empty(blocks + 2 * strip)?];
        let planes = empty(blocks * (grid.cells.len().ilog2() as usize + 1))?;
        context.spend(planes.len())?;
        Ok(Self { context, strip, floor, open, nodes, unreached: empty(blocks)?, fronts, planes })
    }

    /// Spreads from one node until the front dies, and returns how many steps that took.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, from: Bit) -> Result<usize, Stop> {
        let Self { strip, floor, open, unreached, fronts: [front, next], planes, .. } = self;
        let strip = *strip;
        let blocks = floor.len();
        let mut front = &mut front[..];
        let mut next = &mut next[..];
        let unreached = &mut unreached[..blocks];
        unreached.copy_from_slice(open);
        from.flip(unreached);
        front.fill(Block::default());
        from.flip(&mut front[strip..]);
        let mut step = 0_usize;
        loop {
            if step.is_multiple_of(STEPS_PER_COUNT) {
                self.context.spend(STEPS_PER_COUNT * blocks / 2)?;
            }
            step += 1;
            let plane = &mut planes[step.trailing_zeros() as usize * blocks..][..blocks];
            let left = &front[..blocks];
            let right = &front[2 * strip..][..blocks];
            let following = &front[strip + 1..][..blocks];
            let going_on = &mut next[strip..][..blocks];
            let mut alive = u64x8::splat(simd, 0);
            let mut above = alive;
            let mut here = load(simd, front[strip]);
            for i in 0..blocks {
                let below = load(simd, following[i]);
                let mut touched =
                    here << 1 | here >> 1 | above.slide::<7>(here) | here.slide::<1>(below);
                if blocks > strip {
                    touched |= load(simd, left[i]) >> 63 | load(simd, right[i]) << 63;
                }
                let waiting = load(simd, unreached[i]);
                let arrived = touched & waiting & load(simd, floor[i]);
                plane[i].0 = (load(simd, plane[i]) ^ waiting).into();
                unreached[i].0 = (waiting & !touched).into();
                going_on[i].0 = arrived.into();
                above = here;
                here = below;
                alive |= arrived;
            }
            std::mem::swap(&mut front, &mut next);
            if alive.simd_eq(0).all_true() {
                return Ok(step);
            }
        }
    }
}

impl Distances for BitboardBfs<'_> {
    fn measure(&mut self, from: usize, edges: &mut List<'_, Edge>) -> Result<(), Stop> {
        let steps = dispatch!(self.context.level, simd => self.spread(simd, self.nodes[from]))?;
        let blocks = self.floor.len();
        let used = steps.ilog2() as usize + 1;
        let planes = &mut self.planes[..used * blocks];
        for (to, bit) in self.nodes.iter().enumerate() {
            if to != from && bit.get(&self.unreached) == 0 {
                let gray = (0..used).rev().map(|plane| bit.get(&planes[plane * blocks..]));
                edges.push(Edge {
                    to,
                    length: gray.fold(0, |binary, bit| binary << 1 | (binary & 1 ^ bit)),
                })?;
            }
        }
        planes.fill(Block::default());
        self.context.spend(self.nodes.len() / 3)
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, block: Block) -> u64x8<S> {
    block.0.simd_into(simd)
}

#[inline(always)]
fn draw_floor<S: Simd>(simd: S, grid: &Grid, strip: usize, floor: &mut [Block]) {
    for (column, blocks) in (0..grid.width).step_by(64).zip(floor.chunks_mut(strip)) {
        let inside = simd::first(grid.width - column);
        for row in 0..grid.height() {
            let bytes = simd::load(simd, &grid.cells, row * grid.stride() + column);
            let is_shut = bytes.simd_eq(grid.wall) | (bytes - b'A').simd_lt(26);
            blocks[row / ROWS].0[row % ROWS] = inside & !is_shut.to_bitmask();
        }
    }
}
