//! A* over where the robots stand and which keys they hold.

use super::successors::Successors;
use super::{audit::Trace, bounds::Bounds, graph::KeyGraph, state::State, walk::Walk};
use crate::context::{Context, Stop};
use crate::metered::{Heap, KeyedTable, List};
use std::collections::hash_map::Entry;
use std::{cmp::Reverse, iter, task::Poll};

/// What finding a state and queueing it costs, in visits.
const LOOKUP_WORK: usize = 6;
/// The low bits of a priority, which only break ties.
const TIE_BITS: u32 = 24;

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

/// The shortest walk, if one has fewer than `upper` moves. `gives_up` gets the least estimate that is waiting.
pub fn search(
    successors: &Successors<'_>,
    bounds: &Bounds<'_>,
    upper: u64,
    gives_up: impl Fn(u64) -> bool,
    trace: &mut Trace,
    context: &Context<'_>,
) -> Result<Poll<Option<Walk>>, Stop> {
    let graph = successors.graph;
    let start = successors.start();
    let mut arrivals = KeyedTable::with_capacity(graph.stops.min(32).pow(2) / 4 + 1, context)?;
    arrivals.entry(start)?.or_insert(Arrival { moves: 0, from: 0, robot: 0, is_expanded: false });
    let mut heap = Heap::with_capacity(64, context)?;
    heap.push(Reverse((0, start)))?;
    let mut legs = List::new(context);
    let leg_work = LOOKUP_WORK + bounds.work();

    while let Some(Reverse((priority, state))) = heap.pop() {
        let arrival = arrivals.get_mut(&state).expect("a queued state has arrived");
        let so_far = arrival.moves;
        trace.note(state, priority);
        if successors.is_goal(state) {
            return Ok(Poll::Ready(Some(retrace(graph, &arrivals, start, state))));
        }
        if std::mem::replace(&mut arrival.is_expanded, true) {
            continue;
        }
        // Some state of a shortest walk is always waiting, and its estimate is not too high.
        context.prove_at_least(priority >> TIE_BITS);
        if gives_up(priority >> TIE_BITS) {
            return Ok(Poll::Pending);
        }
        successors.list(state, &mut legs, context)?;
        context.spend(LOOKUP_WORK + successors.work() + leg_work * legs.len())?;
        for leg in legs.drain(..) {
            let next = successors.after(state, &leg);
            let moves = so_far + u64::from(leg.length);
            let entry = arrivals.entry(next)?;
            // The bounds are not consistent, so a shorter way may reopen a state.
            if matches!(&entry, Entry::Occupied(known) if known.get().moves <= moves) {
                continue;
            }
            let still_to_go = bounds.from(next);
            if moves + still_to_go < upper {
                let from = state.stop(leg.robot) as u16;
                entry.insert_entry(Arrival {
                    moves,
                    from,
                    robot: leg.robot as u8,
                    is_expanded: false,
                });
                heap.push(Reverse((priority_of(moves, still_to_go), next)))?;
            }
        }
    }
    Ok(Poll::Ready(None))
}

fn retrace(
    graph: &KeyGraph<'_>,
    arrivals: &KeyedTable<'_, State, Arrival>,
    start: State,
    goal: State,
) -> Walk {
    let earlier = |&state: &State| {
        let Arrival { from, robot, .. } = arrivals[&state];
        let key = graph.gives(state.stop(robot.into()));
        (state != start).then(|| state.with_robot(robot.into(), from.into()).toggled(key))
    };
    let states = iter::successors(Some(goal), earlier);
    Walk::from_the_end(states.map(|state| (state, arrivals[&state].moves)))
}

/// Among equal estimates, of which there can be very many, the state nearest the end goes first.
fn priority_of(moves: u64, still_to_go: u64) -> u64 {
    (moves + still_to_go) << TIE_BITS | still_to_go.min((1 << TIE_BITS) - 1)
}
