//! Forbids walking past a key at the moment when it is cheapest to fetch.
//!
//! Fetching a key between two stops adds a detour. If the detour on the coming leg is no longer
//! than between any other two stops, then a walk that fetches the key later is no shorter than one
//! that fetches it now; unless the key is its very last, with no way back to pay for. This holds
//! for one robot, and only where no locked door can make a leg longer, which is checked.

use super::{Network, legs::Legs};
use crate::Options;
use crate::search::quest::EXIT;
use crate::tuning::Trick;
use fearless_simd::dispatch;

const MOST_STOPS: usize = 64;

pub struct SideTrips {
    stops: usize,
    /// For each leg, the keys that it passes at their cheapest. Only keys nearer than its end are
    /// listed, so that two legs can't forbid each other.
    passed: Vec<u32>,
    /// The letters that no walk ends on.
    never_last: u32,
}

impl SideTrips {
    /// The rule for the `required` letters, if it holds in this network.
    pub fn of(network: &Network, legs: &Legs, required: u32, options: &Options) -> Option<Self> {
        let stops = network.stops;
        let is_fixed =
            |from| (0..stops).all(|to| legs.doors(from)[to] & !legs.musts(from)[to] == 0);
        // With few letters the search is over before the rule could repay its making.
        let pays = required.count_ones() > 12;
        let applies = network.robots == 1 && stops <= MOST_STOPS;
        if !applies || !options.uses(Trick::SideTrips, pays) || !(0..stops).all(is_fixed) {
            return None;
        }
        let letters = required & network.single_letters() & !EXIT;
        let keys = (0..stops).filter(|&stop| network.nodes[stop].gives & letters != 0);
        let mut passed = vec![0; stops * stops];
        for key in keys.clone() {
            dispatch!(options.tuning.level, _ => mark(network, legs, key, &mut passed));
        }
        let never_last = keys.fold(0, |before, key| before | legs.musts(0)[key]);
        Some(Self { stops, passed, never_last: if required & EXIT != 0 { !0 } else { never_last } })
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
fn mark(network: &Network, legs: &Legs, key: usize, passed: &mut [u32]) {
    let (stops, letter) = (network.stops, network.nodes[key].gives);
    let from_key = &legs.lengths(key)[..stops];
    let detours = |from: usize| {
        let ends = from_key.iter().zip(legs.lengths(from));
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
            passed.iter_mut().zip(detours(from)).zip(legs.lengths(from))
        {
            *passed |= if detour == cheapest && from_key[from] < direct { letter } else { 0 };
        }
    }
}
