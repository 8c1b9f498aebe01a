//! Breadth-first search from cell to cell, for mazes too crowded with letters for a network.
//!
//! The letters that matter are renumbered from 0. One word then tells which of the 64 sets of the
//! first six a place was reached with, and a visit marks all the subsets of its set too: fewer keys
//! at the same place, no sooner, are no use. So with one walker and up to six letters, a word for
//! each cell is all there is, and time and memory are linear in the cells.

use super::levels::Levels;
use super::quest::{EXIT, Plan};
use crate::grid::EDGE;
use crate::keys::{door_bit, ones};
use crate::options::table_bytes;
use crate::tuning::Trick;
use crate::{MemoryLimit, Options, Route};
use rustc_hash::FxHashMap;

pub fn moves(plan: &Plan<'_>, options: &Options) -> Result<Option<u64>, MemoryLimit> {
    fn with<const N: usize>(sweep: Sweep<'_>) -> Result<Option<u64>, MemoryLimit> {
        Ok(sweep.search::<N>(None)?.map(|(moves, _)| moves))
    }
    let sweep = Sweep::new(plan, options);
    if plan.starts.len() == 1 { with::<1>(sweep) } else { with::<4>(sweep) }
}

pub fn route(plan: &Plan<'_>, options: &Options) -> Result<Option<Route>, MemoryLimit> {
    let sweep = Sweep::new(plan, options);
    if plan.starts.len() == 1 { sweep.route::<1>() } else { sweep.route::<4>() }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State<const ROBOTS: usize> {
    at: [u32; ROBOTS],
    held: u32,
}

/// What a cell asks for and gives, in renumbered letters.
#[derive(Clone, Copy)]
struct Toll {
    needs: u32,
    gives: u32,
}

const NEVER_HELD: u32 = 1 << 31;

struct Sweep<'a> {
    plan: &'a Plan<'a>,
    options: &'a Options,
    tolls: [Toll; 256],
    goal: u32,
    /// What a visit with each set of the first six letters marks.
    covers: [u64; 64],
}

impl<'a> Sweep<'a> {
    fn new(plan: &'a Plan<'a>, options: &'a Options) -> Self {
        let renumber = |set: u32| {
            let below = |letter: usize| (plan.letters & ((1 << letter) - 1)).count_ones();
            ones(set & !EXIT).fold(set & EXIT, |renumbered, letter| renumbered | 1 << below(letter))
        };
        let mut tolls = [Toll { needs: 0, gives: 0 }; 256];
        for cell in (b'A'..=b'z').chain([b'1', plan.grid.wall, EDGE]) {
            let is_shut =
                [plan.grid.wall, EDGE].contains(&cell) || door_bit(cell) & !plan.letters != 0;
            let needs = if is_shut { NEVER_HELD } else { renumber(door_bit(cell)) };
            tolls[usize::from(cell)] = Toll { needs, gives: renumber(plan.gain(cell)) };
        }
        let mut covers: [u64; 64] = std::array::from_fn(|set| 1 << set);
        if options.uses(Trick::Dominance, true) {
            for set in 1..64_usize {
                let without_last = covers[set - (1 << set.ilog2())];
                covers[set] = without_last | without_last << (1 << set.ilog2());
            }
        }
        Self { plan, options, tolls, goal: renumber(plan.goal), covers }
    }

    #[inline(always)]
    fn for_each_step<const N: usize>(&self, state: State<N>, mut visit: impl FnMut(State<N>)) {
        let grid = self.plan.grid;
        for robot in 0..N.min(self.plan.starts.len()) {
            for to in grid.around(state.at[robot] as usize) {
                let Some(&cell) = grid.cells.get(to) else { continue };
                let Toll { needs, gives } = self.tolls[usize::from(cell)];
                if needs & !state.held == 0 {
                    let mut next = State { held: state.held | gives, ..state };
                    next.at[robot] = to as u32;
                    visit(next);
                }
            }
        }
    }

    /// The fewest moves, and the state that they end in.
    fn search<const N: usize>(
        &self,
        mut levels: Option<&mut Levels<State<N>>>,
    ) -> Result<Option<(u64, State<N>)>, MemoryLimit> {
        let Plan { grid, starts, letters, .. } = self.plan;
        let is_dense = N == 1 && (letters & !EXIT).count_ones() <= 6;
        let dense_cells = if is_dense { grid.cells.len() } else { 0 };
        self.options.allow(dense_cells * size_of::<u64>())?;
        let (mut dense, mut sparse) = (vec![0; dense_cells], FxHashMap::default());

        let at = std::array::from_fn(|robot| starts.get(robot).map_or(0, |&at| at as u32));
        let (mut level, mut next) = (vec![State { at, held: 0 }], Vec::new());
        let (mut meter, mut moves, mut states) = (self.options.meter(), 0, 0);
        while !level.is_empty() {
            if let Some(&last) = level.iter().find(|state| self.goal & !state.held == 0) {
                return Ok(Some((moves, last)));
            }
            let kept = levels.as_mut().map_or(0, |levels| {
                levels.push(level.iter().copied());
                levels.bytes()
            });
            for batch in level.chunks(256) {
                states += batch.len();
                let more = 4 * N * batch.len();
                let queued = (level.capacity() + next.capacity() + more) * size_of::<State<N>>();
                let seen = size_of_val(&dense[..]) + table_bytes(&sparse, more);
                meter.check(states, kept + queued + seen)?;
                for &state in batch {
                    self.for_each_step(state, |state| {
                        let (low, rest) =
                            (state.held % 64, State { held: state.held / 64, ..state });
                        let sets: &mut u64 = match dense.get_mut(state.at[0] as usize) {
                            Some(sets) => sets,
                            None => sparse.entry(rest).or_default(),
                        };
                        if *sets >> low & 1 == 0 {
                            *sets |= self.covers[low as usize];
                            next.push(state);
                        }
                    });
                }
            }
            level.clear();
            std::mem::swap(&mut level, &mut next);
            moves += 1;
        }
        Ok(None)
    }

    fn route<const N: usize>(&self) -> Result<Option<Route>, MemoryLimit> {
        let mut levels = Levels::new();
        let Some((_, last)) = self.search::<N>(Some(&mut levels))? else { return Ok(None) };
        let path = levels.retrace(last, |before, after| {
            let mut leads = false;
            self.for_each_step(before, |next| leads |= next == after);
            leads
        });
        let steps = path.windows(2).flat_map(|pair| pair[0].at.into_iter().zip(pair[1].at));
        let steps = steps.filter(|(from, to)| from != to).map(|(a, b)| (a as usize, b as usize));
        Ok(Some(Route::from_steps(self.plan.grid, self.plan.starts[0], steps)))
    }
}
