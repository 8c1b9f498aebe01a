//! What the engines take. An exit counts as a 27th key, which opens nothing and ends the walk.

use crate::Grid;
use crate::context::Context;
use crate::keys::{LETTERS, door_bit, key_bit, ones};
use crate::simd::load;
use fearless_simd::{dispatch, prelude::*};

pub const EXIT: u32 = 1 << LETTERS;
pub const MOST_ROBOTS: usize = 4;

pub struct Problem<'a> {
    pub grid: &'a Grid,
    /// A cell for each robot.
    pub starts: Vec<usize>,
    /// The walk ends when all of these are held.
    pub goal: u32,
    /// The letters that matter. Other keys are floor, and other doors are walls.
    pub letters: u32,
    /// The cells with a letter or an exit, unless there are too many to be nodes.
    pub marks: Option<Vec<usize>>,
}

impl<'a> Problem<'a> {
    /// A key graph's tables grow with the square of its nodes. At this many they take a few
    /// megabytes, and building them takes longer than most searches from cell to cell.
    pub const MOST_NODES: usize = 512;

    pub fn reach_exit(grid: &'a Grid, context: &Context<'_>) -> Self {
        dispatch!(context.level, simd => Self::new(simd, grid, b'0', Some(EXIT), context))
    }

    pub fn collect_keys(grid: &'a Grid, context: &Context<'_>) -> Self {
        dispatch!(context.level, simd => Self::new(simd, grid, b'@', None, context))
    }

    /// With no `goal`, it is every key.
    #[inline(always)]
    fn new<S: Simd>(
        simd: S,
        grid: &'a Grid,
        start: u8,
        goal: Option<u32>,
        context: &Context<'_>,
    ) -> Self {
        let most_marks = context.scaled(Self::MOST_NODES - MOST_ROBOTS);
        let (mut marks, mut keys, mut doors) = (Some(Vec::with_capacity(64)), 0, 0);
        for chunk in (0..grid.cells.len()).step_by(64) {
            let bytes = load(simd, &grid.cells, chunk);
            for offset in ones((bytes.simd_ge(b'A') | bytes.simd_eq(b'1')).to_bitmask()) {
                keys |= key_bit(grid.cells[chunk + offset]);
                doors |= door_bit(grid.cells[chunk + offset]);
                marks.take_if(|marks| marks.len() == most_marks);
                marks.iter_mut().for_each(|marks| marks.push(chunk + offset));
            }
        }
        let (starts, goal) = (grid.find(start).collect(), goal.unwrap_or(keys));
        Self { grid, starts, goal, letters: keys & doors | goal, marks }
    }

    /// What stepping on `cell` adds to the keys.
    #[inline]
    pub fn gain(&self, cell: u8) -> u32 {
        (key_bit(cell) | if cell == b'1' { EXIT } else { 0 }) & self.letters
    }
}
