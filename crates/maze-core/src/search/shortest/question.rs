//! What the engines take. An exit counts as a 27th key, which opens nothing and ends the walk.

use crate::Grid;
use crate::context::{Context, MOST_ROBOTS, Stop};
use crate::keys::{LETTERS, door_bit, key_bit, ones};
use crate::simd::load;
use crate::solution::Solution;
use fearless_simd::{dispatch, prelude::*};
use std::task::Poll;

pub const EXIT: u32 = 1 << LETTERS;

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub grid: &'a Grid,
    starts: [usize; MOST_ROBOTS],
    pub robots: usize,
    /// The walk ends when all of these are held.
    pub goal: u32,
    /// The letters that matter, and the exit if there is one. Other keys are floor, and other doors
    /// are walls.
    pub letters: u32,
    /// How many cells have a letter, an exit or a start.
    pub marks: usize,
}

/// A form of the blog's search that can be paused, and so can race another.
pub trait Pausable<'a>: Sized {
    fn new(question: &'a Question<'a>, context: &'a Context<'a>) -> Result<Self, Stop>;

    /// Goes on until it has the answer, or has done about so much `work`.
    fn advance(&mut self, work: u64) -> Result<Poll<Option<Solution>>, Stop>;

    /// The blog's method would have met at least so many by now.
    fn states(&self) -> u64;

    /// And it would have counted at least so much work.
    fn blog_work(&self) -> u64;
}

impl<'a> Question<'a> {
    pub fn reach_exit(grid: &'a Grid, context: &Context<'_>) -> Self {
        Self::new(grid, Some(EXIT), context)
    }

    pub fn collect_keys(grid: &'a Grid, context: &Context<'_>) -> Self {
        Self::new(grid, None, context)
    }

    /// With no `goal`, it is every key.
    fn new(grid: &'a Grid, goal: Option<u32>, context: &Context<'_>) -> Self {
        let mut starts = [0; _];
        let mut robots = 0;
        let mut marks = 0;
        let mut keys = 0;
        let mut doors = EXIT;
        // A mark like the last one tells nothing new, which spares a maze that is full of one letter.
        let mut last = b'.';
        dispatch!(context.level, simd => for chunk in (0..grid.cells.len()).step_by(64) {
            let bytes = load(simd, &grid.cells, chunk);
            let found = bytes.simd_gt(b'.').to_bitmask();
            marks += found.count_ones() as usize;
            for at in ones(found & bytes.simd_ne(last).to_bitmask()).map(|offset| chunk + offset) {
                let cell = grid.cells[at];
                if cell == b'0' || cell == b'@' {
                    starts[robots] = at;
                    robots += 1;
                } else {
                    keys |= picked_up(cell);
                    doors |= door_bit(cell);
                    last = cell;
                }
            }
        });
        let goal = goal.unwrap_or(keys);
        Self { grid, starts, robots, goal, letters: keys & (doors | goal), marks }
    }

    /// A cell for each robot.
    pub fn starts(&self) -> &[usize] {
        &self.starts[..self.robots]
    }

    /// What stepping on `cell` adds to the keys.
    #[inline]
    pub fn gain(&self, cell: u8) -> u32 {
        picked_up(cell) & self.letters
    }
}

#[inline]
fn picked_up(cell: u8) -> u32 {
    key_bit(cell) | if cell == b'1' { EXIT } else { 0 }
}

/// Floor, wall and the edge are the only cells below the digits.
#[inline]
pub fn is_mark(cell: u8) -> bool {
    cell > b'.'
}

/// Calls `visit` with the index and the cell of each mark, in order.
#[inline]
pub fn for_each_mark(grid: &Grid, context: &Context<'_>, mut visit: impl FnMut(usize, u8)) {
    dispatch!(context.level, simd => {
        for chunk in (0..grid.cells.len()).step_by(64) {
            for offset in ones(load(simd, &grid.cells, chunk).simd_gt(b'.').to_bitmask()) {
                visit(chunk + offset, grid.cells[chunk + offset]);
            }
        }
    });
}
