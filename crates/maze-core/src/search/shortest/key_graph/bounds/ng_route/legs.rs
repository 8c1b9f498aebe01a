//! What a leg from a stop to a key costs, given some letters that are still missing when it is walked.
//!
//! ```text
//! b.A.@.a    No leg to b can be walked while a is missing: it is *barred* by a.
//! ```
//!
//! If there were a way round door A, the leg would be *slowed* by a instead, and cost that detour.

use super::precedence::Precedence;
use crate::context::{Context, Stop};
use crate::keys::{LETTERS, ones};
use crate::metered::List;
use crate::search::shortest::EXIT;
use crate::search::shortest::key_graph::bounds::Targets;
use crate::search::shortest::key_graph::{graph::FAR, table::lengths_holding};

/// Costs are in parts of the longest leg, so that on any maze a walk's fits 32 bits.
const COST_BITS: u32 = 20;
/// No leg costs more, however long its detour, and no letter's price is further from 0.
pub const MOST_COST: i32 = 4 << COST_BITS;
/// Stands for "no way". No walk costs half of it, and two of it still fit.
pub const NO_WAY: i32 = 1 << 29;
const _: () = assert!(2 * MOST_COST * (LETTERS as i32 + 1) < NO_WAY / 2);

#[derive(Clone, Copy)]
pub struct Key {
    pub stop: usize,
    pub letter: usize,
    /// The fewest letters that the robot who picks it up has to fetch from then on.
    pub least_left: u32,
}

/// The legs from one stop, with an entry for each key, in columns that vectors can run along.
pub struct Row<'a> {
    /// With every door open.
    pub costs: List<'a, i32>,
    /// The letters that must be held before its end.
    pub barred_by: List<'a, u32>,
    /// The letters without which it is longer.
    pub slowed_by: List<'a, u32>,
    /// The most letters that can be missing when it is walked.
    pub most_left: List<'a, u32>,
    /// Where its costs without each letter that slows it start in the detours.
    first_detours: List<'a, usize>,
}

pub struct Legs<'a> {
    /// The letters that every walk picks up.
    pub letters: u32,
    /// The stops that give one of them.
    pub keys: List<'a, Key>,
    /// For each stop, the cost of ending the walk from there.
    pub endings: List<'a, i32>,
    rows: List<'a, Row<'a>>,
    detours: List<'a, i32>,
    longest: u64,
}

impl<'a> Legs<'a> {
    pub fn of(targets: &Targets<'a>) -> Result<Self, Stop> {
        let Targets { graph, table, required, context } = *targets;
        let letters = required & !EXIT;
        let order = Precedence::of(graph, context)?;
        let key = |stop: usize| {
            let letter = graph.nodes[stop].gives.ilog2() as usize;
            let later = if graph.robots == 1 { order.missing_with(letter) & letters } else { 0 };
            Key { stop, letter, least_left: later.count_ones() }
        };
        let mut keys = List::new(context);
        keys.extend(targets.stops(letters).map(key))?;
        context.spend(graph.stops * graph.stops / 4)?;
        let lengths = (0..graph.stops).flat_map(|from| table.lengths(from));
        let longest = lengths.filter(|&&length| length < FAR).fold(1, |most, &it| it.max(most));
        let mut legs = Self {
            letters,
            keys,
            endings: List::zeroed(graph.stops, context)?,
            rows: List::with_capacity(graph.stops, context)?,
            detours: List::new(context),
            longest: longest.into(),
        };
        for stop in 0..graph.stops {
            if required & EXIT != 0 {
                legs.endings[stop] = legs.cost(targets.nearest(stop, EXIT));
            }
            legs.add_row(stop, targets, &order)?;
        }
        Ok(legs)
    }

    fn add_row(
        &mut self,
        from: usize,
        targets: &Targets<'a>,
        order: &Precedence<'_>,
    ) -> Result<(), Stop> {
        let Targets { graph, table, context, .. } = *targets;
        let mut row = Row::zeroed(self.keys.len(), context)?;
        context.spend(4 * self.keys.len())?;
        let mut lengths_without: [Option<List<'_, u32>>; LETTERS] = Default::default();
        for (number, &Key { stop: to, letter: own, .. }) in self.keys.iter().enumerate() {
            let length = table.lengths(from)[to];
            let passed = if length < FAR { table.required(from)[to] } else { self.letters };
            let held = order.held_with(passed | graph.nodes[from].gives);
            let mut barred_by = self.letters & (held | order.held_at(from) | order.held_at(to));
            row.first_detours[number] = self.detours.len();
            for letter in ones(self.letters & !barred_by & order.held_with(table.doors(from)[to])) {
                let lengths = match &mut lengths_without[letter] {
                    Some(lengths) => lengths,
                    unknown => unknown.insert(lengths_holding(
                        graph,
                        from,
                        !order.missing_with(letter),
                        context,
                    )?),
                };
                if lengths[to] == FAR {
                    barred_by |= 1 << letter;
                } else if lengths[to] > length {
                    row.slowed_by[number] |= 1 << letter;
                    self.detours.push(self.cost(lengths[to]))?;
                }
            }
            row.costs[number] = self.cost(length);
            row.barred_by[number] = barred_by;
            if barred_by >> own & 1 == 0 {
                row.most_left[number] = (self.letters & !barred_by).count_ones();
            }
        }
        self.rows.push(row)
    }

    #[inline]
    pub fn row(&self, stop: usize) -> &Row<'a> {
        &self.rows[stop]
    }

    /// Each letter that slows a leg, with the leg's cost while it is missing.
    #[inline(always)]
    pub fn detours(&self, stop: usize, key: usize) -> impl Iterator<Item = (usize, i32)> {
        let row = &self.rows[stop];
        ones(row.slowed_by[key]).zip(self.detours[row.first_detours[key]..].iter().copied())
    }

    /// No walk that has this cost is shorter.
    #[inline]
    pub fn moves(&self, cost: i32) -> u64 {
        (cost.max(0) as u64 * self.longest).div_ceil(1 << COST_BITS)
    }

    /// About the cost of a walk of so many moves. A walk of any length gives a cost that some could have.
    pub fn cost_of_walk(&self, moves: u64) -> i32 {
        let most = self.longest * (u64::from(self.letters.count_ones()) + 1);
        ((moves.min(most) << COST_BITS) / self.longest) as i32
    }

    /// Rounding down, and the cap, only weaken the bound.
    fn cost(&self, length: u32) -> i32 {
        ((u64::from(length) << COST_BITS) / self.longest).min(MOST_COST as u64) as i32
    }
}

impl<'a> Row<'a> {
    fn zeroed(keys: usize, context: &'a Context<'a>) -> Result<Self, Stop> {
        Ok(Self {
            costs: List::zeroed(keys, context)?,
            barred_by: List::zeroed(keys, context)?,
            slowed_by: List::zeroed(keys, context)?,
            most_left: List::zeroed(keys, context)?,
            first_detours: List::zeroed(keys, context)?,
        })
    }
}
