//! Forbids walking past a key at the moment when it is cheapest to fetch.
//!
//! Fetching a key between two stops adds a detour. If the detour on the coming leg is no longer
//! than between any other two stops, then a walk that fetches the key later is no shorter than one
//! that fetches it now; unless the key is its very last, with no way back to pay for. This holds
//! for one robot, and only where no locked door can make a leg longer, which is checked.
//!
//! ```text
//! ##b##    On the way from @ to a, key b costs a detour of 2, and no other leg could fetch it for
//! @...a    less. So the leg from @ to a is left out, if some key is known to come after b.
//! ```
//!
//! Fetching it early opens doors early, which harms nothing. Of two such keys, one is not the last.

use super::{graph::KeyGraph, table::DistanceTable};
use crate::context::{Context, Stop};
use crate::metered::List;
use crate::search::shortest::EXIT;
use fearless_simd::dispatch;

pub struct SideTrips<'a> {
    stops: usize,
    /// For each leg, the keys that it passes at their cheapest. Only keys nearer than its end are
    /// listed, so that two legs can't forbid each other.
    passed: List<'a, u32>,
    /// The letters that no walk ends on.
    never_last: u32,
}

impl<'a> SideTrips<'a> {
    /// The rule for the `required` letters, if it holds in this graph.
    pub fn of(
        graph: &KeyGraph<'_>,
        table: &DistanceTable<'_>,
        required: u32,
        context: &'a Context<'a>,
    ) -> Result<Option<Self>, Stop> {
        let stops = graph.stops;
        let is_fixed =
            |from| (0..stops).all(|to| table.doors(from)[to] & !table.required(from)[to] == 0);
        if graph.robots > 1 || !(0..stops).all(is_fixed) {
            return Ok(None);
        }
        let letters = required & graph.single_letters() & !EXIT;
        let keys = (0..stops).filter(|&stop| graph.nodes[stop].gives & letters != 0);
        let mut passed = List::zeroed(stops * stops, context)?;
        for key in keys.clone() {
            context.spend(stops * stops / 8)?;
            dispatch!(context.level, _ => mark(graph, table, key, &mut passed));
        }
        let never_last = keys.fold(0, |before, key| before | table.required(0)[key]);
        let never_last = if required & EXIT != 0 { !0 } else { never_last };
        Ok(Some(Self { stops, passed, never_last }))
    }

    /// Whether the leg is needless, given the keys that could be fetched `instead`.
    #[inline]
    pub fn forbids(&self, from: usize, to: usize, instead: u32) -> bool {
        let passed = self.passed[from * self.stops + to] & instead;
        passed & self.never_last != 0 || passed.count_ones() > 1
    }
}

/// Adds `key` to the legs that pass it at its cheapest.
#[inline(always)]
fn mark(graph: &KeyGraph<'_>, table: &DistanceTable<'_>, key: usize, passed: &mut [u32]) {
    let stops = graph.stops;
    let letter = graph.nodes[key].gives;
    let from_key = &table.lengths(key)[..stops];
    let detours = |from: usize| {
        let ends = from_key.iter().zip(table.lengths(from));
        ends.map(
            move |(&onward, &direct)| {
                if onward == 0 { u32::MAX } else { from_key[from] + onward - direct }
            },
        )
    };
    let mut cheapest = u32::MAX;
    for from in (0..stops).filter(|&from| from != key) {
        cheapest = detours(from).fold(cheapest, u32::min);
    }
    for (from, passed) in passed.chunks_exact_mut(stops).enumerate() {
        for ((passed, detour), &direct) in
            passed.iter_mut().zip(detours(from)).zip(table.lengths(from))
        {
            *passed |= if detour == cheapest && from_key[from] < direct { letter } else { 0 };
        }
    }
}
