//! A* over where the robots stand and which keys they hold.

use super::bound::Bound;
use super::choices::{Choices, Hop};
use super::{Network, legs::Legs};
use crate::options::table_bytes;

use crate::{MemoryLimit, Options};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The keys held, in 27 bits, and above them each robot's stop, in 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(u64);

impl State {
    pub fn start(robots: usize) -> Self {
        (0..robots).fold(Self(0), |state, robot| state.with_robot(robot, robot))
    }

    pub fn held(self) -> u32 {
        self.0 as u32 & ((1 << 27) - 1)
    }

    pub fn stop(self, robot: usize) -> usize {
        (self.0 >> (27 + 9 * robot)) as usize & 511
    }

    fn with_robot(self, robot: usize, stop: usize) -> Self {
        Self(self.0 ^ ((self.stop(robot) ^ stop) as u64) << (27 + 9 * robot))
    }

    fn toggled(self, keys: u32) -> Self {
        Self(self.0 ^ u64::from(keys))
    }
}

/// The best known way to a state.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Arrival {
    moves: u64,
    /// The last leg: who walked it, and from which stop.
    from: u16,
    robot: u8,
    is_expanded: bool,
}

/// A shortest walk, as the search left it.
pub struct Tour<'a> {
    pub moves: u64,
    network: &'a Network,
    arrivals: FxHashMap<State, Arrival>,
    last: State,
}

impl Tour<'_> {
    /// The stops at both ends of each leg, in order.
    pub fn hops(&self) -> Vec<(usize, usize)> {
        let (mut hops, mut state) = (Vec::new(), self.last);
        while state.held() != 0 {
            let Arrival { from, robot, .. } = self.arrivals[&state];
            let to = state.stop(robot.into());
            hops.push((from.into(), to));
            state =
                state.with_robot(robot.into(), from.into()).toggled(self.network.nodes[to].gives);
        }
        hops.reverse();
        hops
    }
}

pub fn search<'a>(
    network: &'a Network,
    options: &Options,
) -> Result<Option<Tour<'a>>, MemoryLimit> {
    let legs = Legs::of(network, options);
    let Some(bound) = Bound::of(network, &legs, options) else { return Ok(None) };
    let choices = Choices::of(network, &legs, bound.required, options);
    let (start, mut meter) = (State::start(network.robots), options.meter());
    let mut arrivals = FxHashMap::with_capacity_and_hasher(200, Default::default());
    arrivals.insert(start, Arrival { moves: 0, from: 0, robot: 0, is_expanded: false });
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    let mut hops = Vec::new();

    while let Some(entry @ Reverse((_, state))) = heap.pop() {
        let arrival = arrivals.get_mut(&state).expect("a queued state has arrived");
        let so_far = arrival.moves;
        if network.goal & !state.held() == 0 {
            return Ok(Some(Tour { moves: so_far, network, arrivals, last: state }));
        }
        if std::mem::replace(&mut arrival.is_expanded, true) {
            continue;
        }
        choices.list(state, &mut hops);
        let queued = (heap.len() + hops.len()) * size_of_val(&entry);
        let tables = Network::bytes(network.nodes.len()) + bound.bytes();
        meter.check(arrivals.len(), tables + queued + table_bytes(&arrivals, hops.len()))?;
        for Hop { robot, to, length } in hops.drain(..) {
            let next = state.with_robot(robot, to).toggled(network.nodes[to].gives);
            let (moves, from) = (so_far + u64::from(length), state.stop(robot) as u16);
            let way = Arrival { moves, from, robot: robot as u8, is_expanded: false };
            let known = arrivals.entry(next).or_insert(Arrival { moves: u64::MAX, ..way });
            // The bounds are not consistent, so this may reopen a state.
            if moves < known.moves {
                *known = way;
                heap.push(Reverse((priority(moves, bound.from(next)), next)));
            }
        }
    }
    Ok(None)
}

/// Among equal estimates, of which there can be very many, the state nearest the end goes first.
fn priority(moves: u64, still_to_go: u64) -> u64 {
    (moves + still_to_go) << 24 | still_to_go.min((1 << 24) - 1)
}
