//! The search that `escape` and `collect` share: the fewest moves until certain keys are held.
//! An exit counts as a 27th key, which opens nothing and ends the walk.

use super::{blog, flood, sweep, tour::Network};
use crate::keys::{door_bit, key_bit};
use crate::tuning::Trick;
use crate::{Grid, MemoryLimit, Options, Route, Solver};
use fearless_simd::{dispatch, prelude::*};

pub const EXIT: u32 = 1 << 26;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Exit,
    EveryKey,
}

pub struct Quest<'a> {
    pub grid: &'a Grid,
    /// One to four cells.
    pub starts: Vec<usize>,
    pub goal: Goal,
}

/// A quest, and the letters that matter to it.
pub struct Plan<'a> {
    pub grid: &'a Grid,
    pub starts: &'a [usize],
    /// The walk ends when all of these are held.
    pub goal: u32,
    /// Other keys are floor, and other doors are walls.
    pub letters: u32,
    /// The cells with a letter or an exit, or the first few hundred of them.
    pub marks: Vec<usize>,
}

impl Plan<'_> {
    /// What stepping on `cell` adds to the keys.
    #[inline]
    pub fn gain(&self, cell: u8) -> u32 {
        (key_bit(cell) | if cell == b'1' { EXIT } else { 0 }) & self.letters
    }
}

impl Quest<'_> {
    pub fn moves(&self, options: &Options) -> Result<Option<u64>, MemoryLimit> {
        if options.solver == Solver::Blog {
            return blog::quest(self, options);
        }
        let Some(plan) = self.plan(options)? else { return Ok(None) };
        if Network::suits(&plan, options) {
            Network::of(&plan, options)?.moves(options)
        } else {
            sweep::moves(&plan, options)
        }
    }

    pub fn route(&self, options: &Options) -> Result<Option<Route>, MemoryLimit> {
        let Some(plan) = self.plan(options)? else { return Ok(None) };
        if Network::suits(&plan, options) {
            Network::of(&plan, options)?.route(&plan, options)
        } else {
            sweep::route(&plan, options)
        }
    }

    /// A plan, unless a flood shows, in linear time, that there is no way.
    fn plan(&self, options: &Options) -> Result<Option<Plan<'_>>, MemoryLimit> {
        let Self { grid, starts, .. } = self;
        let (marks, keys, doors) = dispatch!(options.tuning.level, simd => take_stock(simd, grid));
        let goal = if self.goal == Goal::Exit { EXIT } else { keys };
        let mut plan = Plan { grid, starts, goal, letters: keys & doors | goal, marks };
        // A network learns the same as it is built, which on a small grid is soon enough.
        let is_needed = grid.cells.len() > 10_000 || !Network::suits(&plan, options);
        // On a long and narrow grid, the tiles may need more memory than the search itself.
        let pays = is_needed && options.allow(flood::bytes(grid)).is_ok();
        if options.uses(Trick::Survey, pays) {
            let haul = flood::from_starts(grid, starts, options)?;
            plan.letters &= haul.keys | if haul.prizes > 0 { EXIT } else { 0 };
        }
        Ok((goal & !plan.letters == 0).then_some(plan))
    }
}

/// The first marks, and the letters of all keys and of all doors.
#[inline(always)]
fn take_stock<S: Simd>(simd: S, grid: &Grid) -> (Vec<usize>, u32, u32) {
    let (mut marks, mut keys, mut doors) = (Vec::with_capacity(64), 0, 0);
    for chunk in (0..grid.cells.len()).step_by(64) {
        let bytes = super::vector::load(simd, &grid.cells, chunk);
        for offset in crate::keys::ones((bytes.simd_ge(b'A') | bytes.simd_eq(b'1')).to_bitmask()) {
            keys |= key_bit(grid.cells[chunk + offset]);
            doors |= door_bit(grid.cells[chunk + offset]);
            if marks.len() <= Network::MOST_MARKS {
                marks.push(chunk + offset);
            }
        }
    }
    (marks, keys, doors)
}
