//! Breadth-first search from cell to cell, for mazes too crowded with letters for a key graph.
//!
//! The letters that matter are renumbered from 0. One word then tells which of the 64 sets of the
//! first six a place was reached with, and a visit marks all the subsets of its set too: fewer keys
//! at the same place, no sooner, are no use. So with one walker and up to six letters, a word for
//! each cell is all there is, and time and memory are linear in the cells.

use super::{EXIT, MOST_ROBOTS, Problem};
use crate::Route;
use crate::context::{Context, Searched, Solution, table_bytes};
use crate::grid::EDGE;
use crate::keys::{door_bit, ones};
use crate::search::routes::history::History;
use rustc_hash::FxHashMap;

pub fn search(problem: &Problem<'_>, prunes_subsets: bool, context: &Context<'_>) -> Searched {
    let bfs = CellBfs::new(problem, prunes_subsets, context);
    if problem.starts.len() == 1 { bfs.search::<1>() } else { bfs.search::<MOST_ROBOTS>() }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State<const ROBOTS: usize> {
    at: [u32; ROBOTS],
    held: u32,
}

/// What a cell asks for and gives, in renumbered letters.
#[derive(Clone, Copy)]
struct Effect {
    needs: u32,
    gives: u32,
}

/// A state in a hash table costs about as much as this many in an array.
const HASHED_STATE_WORK: usize = 8;
const NEVER_HELD: u32 = 1 << 31;

struct CellBfs<'a> {
    problem: &'a Problem<'a>,
    context: &'a Context<'a>,
    effects: [Effect; 256],
    goal: u32,
    /// What a visit with each set of the first six letters marks.
    covers: [u64; 64],
}

impl<'a> CellBfs<'a> {
    fn new(problem: &'a Problem<'a>, prunes_subsets: bool, context: &'a Context<'a>) -> Self {
        let renumber = |set: u32| {
            let below = |letter: usize| (problem.letters & ((1 << letter) - 1)).count_ones();
            ones(set & !EXIT).fold(set & EXIT, |renumbered, letter| renumbered | 1 << below(letter))
        };
        let mut effects = [Effect { needs: 0, gives: 0 }; 256];
        for cell in (b'A'..=b'z').chain([b'1', problem.grid.wall, EDGE]) {
            let is_shut =
                [problem.grid.wall, EDGE].contains(&cell) || door_bit(cell) & !problem.letters != 0;
            let needs = if is_shut { NEVER_HELD } else { renumber(door_bit(cell)) };
            effects[usize::from(cell)] = Effect { needs, gives: renumber(problem.gain(cell)) };
        }
        let mut covers: [u64; 64] = std::array::from_fn(|set| 1 << set);
        if prunes_subsets {
            for set in 1..64_usize {
                let without_last = covers[set - (1 << set.ilog2())];
                covers[set] = without_last | without_last << (1 << set.ilog2());
            }
        }
        Self { problem, context, effects, goal: renumber(problem.goal), covers }
    }

    #[inline(always)]
    fn for_each_step<const N: usize>(&self, state: State<N>, mut visit: impl FnMut(State<N>)) {
        let grid = self.problem.grid;
        for robot in 0..N.min(self.problem.starts.len()) {
            for to in grid.around(state.at[robot] as usize) {
                let Some(&cell) = grid.cells.get(to) else { continue };
                let Effect { needs, gives } = self.effects[usize::from(cell)];
                if needs & !state.held == 0 {
                    let mut next = State { held: state.held | gives, ..state };
                    next.at[robot] = to as u32;
                    visit(next);
                }
            }
        }
    }

    fn search<const N: usize>(&self) -> Searched {
        let mut history = self.context.wants_route.then(History::new);
        let Problem { grid, starts, letters, .. } = self.problem;
        let is_dense = N == 1 && (letters & !EXIT).count_ones() <= 6;
        let dense_cells = if is_dense { grid.cells.len() } else { 0 };
        self.context.allow(dense_cells * size_of::<u64>())?;
        let (mut dense, mut sparse) = (vec![0; dense_cells], FxHashMap::default());

        let at: [u32; N] =
            std::array::from_fn(|robot| starts.get(robot).map_or(0, |&at| at as u32));
        let (mut level, mut next) = (vec![State { at, held: 0 }], Vec::new());
        let (mut moves, mut states) = (0, 0);
        while !level.is_empty() {
            if let Some(&last) = level.iter().find(|state| self.goal & !state.held == 0) {
                let route = history.map(|history| self.route(&history, last));
                return Ok(Some(Solution { answer: moves, route }));
            }
            let kept = history.as_mut().map_or(0, |history| {
                history.push(level.iter().copied());
                history.bytes()
            });
            for batch in level.chunks(256) {
                states += batch.len();
                self.context.count(batch.len() * if is_dense { 1 } else { HASHED_STATE_WORK });
                let more = 4 * N * batch.len();
                let queued = (level.capacity() + next.capacity() + more) * size_of::<State<N>>();
                let seen = size_of_val(&dense[..]) + table_bytes(&sparse, more);
                self.context.check(states, kept + queued + seen)?;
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

    fn route<const N: usize>(&self, history: &History<State<N>>, last: State<N>) -> Route {
        let path = history.retrace(last, |before, after| {
            let mut leads = false;
            self.for_each_step(before, |next| leads |= next == after);
            leads
        });
        let steps = path.windows(2).flat_map(|pair| pair[0].at.into_iter().zip(pair[1].at));
        let steps = steps.filter(|(from, to)| from != to).map(|(a, b)| (a as usize, b as usize));
        Route::from_steps(self.problem.grid, self.problem.starts[0], steps)
    }
}
