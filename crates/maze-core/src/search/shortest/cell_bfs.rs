//! Breadth-first search from cell to cell: the blog's method, on many sets of keys at once.
//!
//! The first few letters are the low ones. A cell has a word with a bit for each set of them, and a
//! visit moves all the sets that have reached the cell. A word that has a set has its subsets too:
//! fewer keys at the same place, no sooner, are no use, so they never cause a visit.
//!
//! There is a layer of words for each set of the other letters, and each placing of the other robots,
//! that turns up. So the search makes no more visits than the blog's and, with a byte for a word,
//! takes no more memory. It can be paused, which lets it race another.

use super::{EXIT, MOST_ROBOTS, Pausable, Question};
use crate::context::{Context, Stop};
use crate::keys::{door_bit, ones};
use crate::metered::{KeyedTable, List};
use crate::search::blog::{LOOKUP_WORK, STATE_WORK, layer_work};
use crate::search::neighbours::Neighbours;
use crate::search::routes::{history::History, trail::Trail};
use crate::simd::first;
use crate::solution::Solution;
use crate::{Grid, Route};
use bytemuck::Zeroable;
use fearless_simd::{dispatch, prelude::*, u64x4};
use std::task::Poll;

/// A set of sets of the low letters.
pub trait Word: Copy + Zeroable + Into<u64> {
    const LOW_LETTERS: u32 = (8 * size_of::<Self>()).ilog2();

    fn narrow(sets: u64) -> Self;
}

impl Word for u8 {
    fn narrow(sets: u64) -> Self {
        sets as Self
    }
}

impl Word for u64 {
    fn narrow(sets: u64) -> Self {
        sets
    }
}

/// For each low letter, the sets that have it.
const HAVING: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];
/// The visits between two looks at the budget.
const BATCH: usize = 64;
/// What a batch costs besides its visits, which matters where the front is thin.
const BATCH_WORK: usize = 3;
/// An allocator may have up to this much left over from earlier searches.
const MOST_RECYCLED_BYTES: usize = 32 << 20;

/// What the cells of a layer have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Rest {
    /// The other letters that are held, and the exit.
    high: u32,
    others: [u32; MOST_ROBOTS - 1],
}

#[derive(Clone, Copy, Default)]
struct Visit {
    at: u32,
    layer: u32,
}

/// Where the robots stand, and the keys that they may hold.
#[derive(Clone, Copy)]
struct States {
    at: u32,
    rest: Rest,
    sets: u64,
}

impl States {
    fn robot(&self, robot: usize) -> usize {
        if robot == 0 { self.at as usize } else { self.rest.others[robot - 1] as usize }
    }
}

pub struct CellBfs<'a, W> {
    question: &'a Question<'a>,
    low: u32,
    /// The bit of the set of all low letters that are wanted.
    wanted: u64,
    layers: List<'a, (Rest, List<'a, W>)>,
    layer_of: KeyedTable<'a, Rest, u32>,
    /// The current level, of which `todo` is left, and the `queued` first visits of the next.
    level: List<'a, Visit>,
    todo: std::ops::Range<usize>,
    next: List<'a, Visit>,
    queued: usize,
    moves: u64,
    visits: u64,
    /// That of finding and making layers, which the blog's method has too.
    layer_work: u64,
    neighbours: Neighbours,
    history: History<'a, (Visit, W)>,
    context: &'a Context<'a>,
}

impl<'a, W: Word> Pausable<'a> for CellBfs<'a, W> {
    fn new(question: &'a Question<'a>, context: &'a Context<'a>) -> Result<Self, Stop> {
        let low = ones(question.letters & !EXIT)
            .take(W::LOW_LETTERS as usize)
            .fold(0, |low, bit| low | 1 << bit);
        let wanted = 1 << ((1 << (low & question.goal).count_ones()) - 1);
        let room = || List::filled(BATCH, Visit::default(), context);
        let level = room()?;
        let next = room()?;
        let layers = List::new(context);
        let layer_of = KeyedTable::new(context);
        let history = History::new(context);
        let mut search = Self {
            question,
            low,
            wanted,
            layers,
            layer_of,
            level,
            todo: 0..0,
            next,
            queued: 0,
            moves: 0,
            visits: 0,
            layer_work: 0,
            neighbours: Neighbours::of(question.grid),
            history,
            context,
        };
        let start = |robot| question.starts().get(robot).map_or(0, |&at| at as u32);
        let rest = Rest { high: 0, others: std::array::from_fn(|other| start(other + 1)) };
        let layer = search.add_layer(rest)?;
        search.enqueue(Visit { at: start(0), layer }, 1);
        Ok(search)
    }

    fn advance(&mut self, work: u64) -> Result<Poll<Option<Solution>>, Stop> {
        let robots = self.question.robots;
        let until = self.context.ledger.work.get().saturating_add(work);
        if self.question.goal == 0 {
            return self.finish(None);
        }
        while self.context.ledger.work.get() < until {
            if self.todo.is_empty() {
                if self.queued == 0 {
                    return Ok(Poll::Ready(None));
                }
                self.start_level()?;
            }
            let batch = self.todo.start..self.todo.end.min(self.todo.start + BATCH);
            self.todo.start = batch.end;
            self.visits += batch.len() as u64;
            self.next.lengthen(self.queued + 4 * robots * batch.len())?;
            self.context.spend(BATCH_WORK + batch.len())?;
            let visits = &self.level[batch.clone()];
            let mut marks = [0; BATCH];
            let grid = self.question.grid;
            let next = &mut self.next[self.queued..];
            let (queued, has_marks) = dispatch!(self.context.level, simd => {
                step_onto_floor(simd, grid, &self.neighbours, &mut self.layers, visits, next, &mut marks)
            });
            self.queued += queued;
            let others = (1 << (4 * robots)) - 16;
            for position in ones(if others == 0 { has_marks } else { first(batch.len()) }) {
                let index = batch.start + position;
                let marks = marks[position];
                // The first robot's steps onto marks, and all steps of the others.
                if let Some(last) =
                    self.step_rarely(self.level[index], u32::from(marks) | others)?
                {
                    return self.finish(Some(last));
                }
            }
        }
        Ok(Poll::Pending)
    }

    fn states(&self) -> u64 {
        self.visits
    }

    fn blog_work(&self) -> u64 {
        (STATE_WORK * self.question.robots) as u64 * self.visits + self.layer_work
    }
}

impl<W: Word> CellBfs<'_, W> {
    fn start_level(&mut self) -> Result<(), Stop> {
        std::mem::swap(&mut self.level, &mut self.next);
        self.todo = 0..std::mem::take(&mut self.queued);
        self.moves += 1;
        self.context.prove_at_least(self.moves);
        if self.context.wants_route {
            let with_sets =
                |&visit: &Visit| (visit, self.layers[visit.layer as usize].1[visit.at as usize]);
            self.history.push(self.level[self.todo.clone()].iter().map(with_sets))?;
        }
        Ok(())
    }

    /// Takes the steps with these bits, four for each robot. Returns the goal, if one gets there.
    #[inline(never)]
    fn step_rarely(&mut self, visit: Visit, steps: u32) -> Result<Option<States>, Stop> {
        self.context.spend(1 + steps.count_ones() as usize)?;
        let (rest, words) = &self.layers[visit.layer as usize];
        let from = States { at: visit.at, rest: *rest, sets: words[visit.at as usize].into() };
        for step in ones(steps) {
            let Some(to) = self.step(from, step) else { continue };
            if self.question.goal & !self.low & !to.rest.high == 0 && to.sets & self.wanted != 0 {
                return Ok(Some(States { sets: self.wanted, ..to }));
            }
            let layer = if to.rest == from.rest { visit.layer } else { self.layer(to.rest)? };
            self.enqueue(Visit { at: to.at, layer }, to.sets);
        }
        Ok(None)
    }

    /// The states after a step, if it can be taken in any.
    #[inline(always)]
    fn step(&self, mut states: States, step: usize) -> Option<States> {
        let grid = self.question.grid;
        let robot = step / 4;
        let to = grid.around(states.robot(robot))[step % 4];
        let cell = grid.enter(to, self.low | states.rest.high)?;
        if robot == 0 {
            states.at = to as u32;
        } else {
            states.rest.others[robot - 1] = to as u32;
        }
        let key = self.question.gain(cell);
        let door = door_bit(cell);
        states.rest.high |= key & !self.low;
        if (key | door) & self.low != 0 {
            let rank = (self.low & ((key | door) - 1)).count_ones() as usize;
            let with = states.sets & HAVING[rank];
            let without = states.sets & !HAVING[rank];
            states.sets = if door != 0 {
                with | with >> (1 << rank)
            } else {
                states.sets | without << (1 << rank)
            };
        }
        (states.sets != 0).then_some(states)
    }

    fn enqueue(&mut self, visit: Visit, sets: u64) {
        let word = &mut self.layers[visit.layer as usize].1[visit.at as usize];
        if sets & !(*word).into() != 0 {
            *word = W::narrow((*word).into() | sets);
            self.next[self.queued] = visit;
            self.queued += 1;
        }
    }

    fn layer(&mut self, rest: Rest) -> Result<u32, Stop> {
        self.context.spend(LOOKUP_WORK)?;
        self.layer_work += LOOKUP_WORK as u64;
        // The first is not in the table, so that a search with one layer needs none.
        match self.layer_of.get(&rest) {
            Some(&layer) => Ok(layer),
            None if rest == self.layers[0].0 => Ok(0),
            None => {
                let layer = self.add_layer(rest)?;
                Ok(*self.layer_of.entry(rest)?.or_insert(layer))
            }
        }
    }

    fn add_layer(&mut self, rest: Rest) -> Result<u32, Stop> {
        let cells = self.question.grid.cells.len();
        let work = layer_work(cells, self.layers.len());
        self.context.spend(work)?;
        // A race allows twice this. So a layer that might have come cheaply only pays for itself.
        let is_surely_fresh = cells * self.layers.len() > MOST_RECYCLED_BYTES;
        self.layer_work += if is_surely_fresh { work } else { work.div_ceil(2) } as u64;
        self.layers.push((rest, List::zeroed(cells, self.context)?))?;
        Ok(self.layers.len() as u32 - 1)
    }

    /// With no `last` state, the start is the goal.
    fn finish(&self, last: Option<States>) -> Result<Poll<Option<Solution>>, Stop> {
        let route = self.context.wants_route.then(|| self.route(last)).transpose()?;
        Ok(Poll::Ready(Some(Solution { answer: self.moves, route })))
    }

    /// Each step back wants one set of keys: the least that will do for the rest of the way.
    fn route(&self, last: Option<States>) -> Result<Route, Stop> {
        let &Question { grid, robots, .. } = self.question;
        let mut trail = Trail::new(grid, self.question.starts()[0], self.moves, self.context)?;
        let before = |(visit, sets): (Visit, W), after: States| {
            let from = States {
                at: visit.at,
                rest: self.layers[visit.layer as usize].0,
                sets: sets.into(),
            };
            let robot = (0..robots).find(|&robot| from.robot(robot) != after.robot(robot))?;
            let way =
                grid.around(from.robot(robot)).iter().position(|&to| to == after.robot(robot))?;
            let leads_on = |from: &States| {
                let to = self.step(*from, 4 * robot + way);
                to.is_some_and(|to| {
                    (to.at, to.rest) == (after.at, after.rest) && to.sets & after.sets != 0
                })
            };
            // The set that was wanted, with at most the letter of this cell added or taken away.
            let set = after.sets.trailing_zeros();
            let near = (0..W::LOW_LETTERS).map(|rank| set ^ 1 << rank).chain([set]);
            let options = near.map(|set| States { sets: from.sets & 1 << set, ..from });
            options.filter(leads_on).min_by_key(|from| from.sets)
        };
        if let Some(last) = last {
            for [from, to] in self.history.retrace(last, before)?.array_windows() {
                let moved = (0..robots).filter(|&robot| from.robot(robot) != to.robot(robot));
                for robot in moved {
                    trail.step(from.robot(robot), to.robot(robot))?;
                }
            }
        }
        trail.into_route(0)
    }
}

/// The common steps, with no branches. It gives each visit four bits for the `marks` beside
/// it. Returns how many visits it wrote to `next`, and a bit for each visit that has any marks.
///
/// On a chessboard a level is all of one colour and writes only to the other, so a cell's sets can be
/// read when its turn comes.
#[inline(always)]
fn step_onto_floor<S: Simd, W: Word>(
    simd: S,
    grid: &Grid,
    neighbours: &Neighbours,
    layers: &mut [(Rest, List<'_, W>)],
    visits: &[Visit],
    next: &mut [Visit],
    marks: &mut [u8; BATCH],
) -> (usize, u64) {
    let cells = &grid.cells[..];
    let stride = grid.stride();
    let mut queued = 0;
    let mut has_marks = 0;
    // A step off the grid lands on its last cell, which is an edge.
    let Some(last) = cells.len().checked_sub(1) else { return (0, 0) };
    for (position, (&Visit { at, layer }, marks)) in visits.iter().zip(marks).enumerate() {
        let words = &mut layers[layer as usize].1[..=last];
        let from = at as usize;
        let around = [from.wrapping_sub(stride), from + stride, from.wrapping_sub(1), from + 1]
            .map(|to| to.min(last));
        let beside = u64x4::from_fn(simd, |way| cells[around[way]].into());
        let known = u64x4::from_fn(simd, |way| words[around[way]].into());
        let floor = u64::from(b'.');
        let now = beside.simd_eq(floor).select(known | words[from].into(), known);
        for (to, sets) in around.into_iter().zip(now.to_array()) {
            words[to] = W::narrow(sets);
        }
        let (news, count) = neighbours.pick(at, !now.simd_eq(known).to_bitmask() as u8);
        next[queued..queued + 4].copy_from_slice(&news.map(|at| Visit { at, layer }));
        queued += count;
        *marks = beside.simd_gt(floor).to_bitmask() as u8;
        has_marks |= u64::from(*marks != 0) << position;
    }
    (queued, has_marks)
}
