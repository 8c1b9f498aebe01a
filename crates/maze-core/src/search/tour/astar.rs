//! A* over where the robots stand and which keys they hold.

use super::bound::Bound;
use super::legs::{Legs, lengths_holding};
use super::{FAR, Network};
use crate::options::table_bytes;
use crate::tuning::Trick;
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
    let choices = Choices::of(network, &legs, options);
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

struct Hop {
    robot: usize,
    to: usize,
    length: u32,
}

/// Lists the legs worth walking from a state.
struct Choices<'a> {
    network: &'a Network,
    legs: &'a Legs,
    trusts_table: bool,
    /// For each robot, the stops that it could reach with every door open, with their keys.
    targets: Vec<Vec<(usize, u32)>>,
    /// For each robot, the letters that no other could ever pick up.
    own_letters: Vec<u32>,
}

impl<'a> Choices<'a> {
    fn of(network: &'a Network, legs: &'a Legs, options: &Options) -> Self {
        let robots = 0..network.robots;
        let targets_of = |robot| {
            let stops = (robots.end..network.stops).filter(|&to| legs.lengths(robot)[to] < FAR);
            stops.map(|to| (to, network.nodes[to].gives)).collect()
        };
        let targets: Vec<Vec<_>> = robots.clone().map(targets_of).collect();
        let letters = |robot: usize| targets[robot].iter().fold(0, |all, (_, key)| all | key);
        let own = |robot| {
            let others = robots.clone().filter(|&other| other != robot);
            others.fold(letters(robot), |own, other| own & !letters(other))
        };
        let goes_first = options.uses(Trick::LoneRobotFirst, true);
        let own_letters =
            robots.clone().map(|robot| if goes_first { own(robot) } else { 0 }).collect();
        Self {
            network,
            legs,
            trusts_table: options.uses(Trick::KnownLegs, true),
            targets,
            own_letters,
        }
    }

    fn list(&self, state: State, hops: &mut Vec<Hop>) {
        let missing = !state.held();
        for (robot, targets) in self.targets.iter().enumerate() {
            let (from, first_hop) = (state.stop(robot), hops.len());
            let (lengths, doors, musts) =
                (self.legs.lengths(from), self.legs.doors(from), self.legs.musts(from));
            let own_missing = self.own_letters[robot] & missing;
            let mut could_use_help = false;
            let mut searched = None;
            for &(to, key) in targets {
                if key & missing == 0 {
                    continue;
                }
                if self.trusts_table && musts[to] & missing != 0 {
                    could_use_help |= musts[to] & own_missing == 0;
                } else if self.trusts_table && doors[to] & missing == 0 {
                    hops.push(Hop { robot, to, length: lengths[to] });
                } else {
                    could_use_help = true;
                    let search = || lengths_holding(self.network, from, state.held());
                    let length = searched.get_or_insert_with(search)[to];
                    hops.extend((length < FAR).then_some(Hop { robot, to, length }));
                }
            }
            // This robot has to move again, and no key from another could change its next leg.
            // Walking that leg now loses nothing, which spares trying every order of turns.
            if own_missing & self.network.goal != 0 && !could_use_help {
                hops.drain(..first_hop);
                return;
            }
        }
    }
}
