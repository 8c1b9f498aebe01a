//! A* over where the robots stand and which keys they hold.

use super::successors::{Successor, Successors};
use super::{bounds::Bounds, graph::KeyGraph, state::State};
use crate::context::{Context, Searched, Solution, table_bytes};
use crate::search::{routes::walker::Walker, shortest::Problem};
use crate::{MemoryLimit, Route};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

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

pub fn search(
    problem: &Problem<'_>,
    successors: &Successors<'_>,
    bounds: &Bounds<'_>,
    context: &Context<'_>,
) -> Searched {
    let graph = successors.graph;
    let start = State::start(graph.robots);
    let mut arrivals = FxHashMap::with_capacity_and_hasher(200, Default::default());
    arrivals.insert(start, Arrival { moves: 0, from: 0, robot: 0, is_expanded: false });
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    let mut legs = Vec::new();

    while let Some(entry @ Reverse((_, state))) = heap.pop() {
        let arrival = arrivals.get_mut(&state).expect("a queued state has arrived");
        let so_far = arrival.moves;
        if graph.goal & !state.held() == 0 {
            let route =
                context.wants_route.then(|| route(problem, graph, &arrivals, state, context));
            return Ok(Some(Solution { answer: so_far, route: route.transpose()? }));
        }
        if std::mem::replace(&mut arrival.is_expanded, true) {
            continue;
        }
        successors.list(state, &mut legs, context);
        context.count(graph.stops * (1 + legs.len()));
        let queued = (heap.len() + legs.len()) * size_of_val(&entry);
        let tables = KeyGraph::bytes(graph.nodes.len()) + bounds.bytes();
        context.check(arrivals.len(), tables + queued + table_bytes(&arrivals, legs.len()))?;
        for Successor { robot, to, length } in legs.drain(..) {
            let next = state.with_robot(robot, to).toggled(graph.nodes[to].gives);
            let (moves, from) = (so_far + u64::from(length), state.stop(robot) as u16);
            let way = Arrival { moves, from, robot: robot as u8, is_expanded: false };
            let known = arrivals.entry(next).or_insert(Arrival { moves: u64::MAX, ..way });
            // The bounds are not consistent, so this may reopen a state.
            if moves < known.moves {
                *known = way;
                heap.push(Reverse((priority(moves, bounds.from(next)), next)));
            }
        }
    }
    Ok(None)
}

fn route(
    problem: &Problem<'_>,
    graph: &KeyGraph,
    arrivals: &FxHashMap<State, Arrival>,
    mut state: State,
    context: &Context<'_>,
) -> Result<Route, MemoryLimit> {
    let mut legs = Vec::new();
    while state.held() != 0 {
        let Arrival { from, robot, .. } = arrivals[&state];
        let to = graph.nodes[state.stop(robot.into())];
        state = state.with_robot(robot.into(), from.into()).toggled(to.gives);
        legs.push((graph.nodes[usize::from(from)].at, state.held(), to.at));
    }
    let mut walker = Walker::new(problem.grid, context)?;
    for (from, held, to) in legs.into_iter().rev() {
        walker.walk(from, held, |at| at == to)?;
    }
    Ok(walker.into_route(problem.starts[0]))
}

/// Among equal estimates, of which there can be very many, the state nearest the end goes first.
fn priority(moves: u64, still_to_go: u64) -> u64 {
    (moves + still_to_go) << 24 | still_to_go.min((1 << 24) - 1)
}
