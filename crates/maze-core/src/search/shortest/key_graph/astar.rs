//! A* over where the robots stand and which keys they hold.

use super::audit::{self, Trace};
use super::successors::Successors;
use super::{bounds::Bounds, graph::KeyGraph, state::State, walker::Walker};
use crate::Route;
use crate::context::{Context, Stop};
use crate::metered::{Heap, List, Map};
use crate::search::routes::trail::Trail;
use crate::search::shortest::Question;
use crate::solution::{Searched, Solution};
use crate::waypoint::waypoint;
use std::{cmp::Reverse, iter};

/// What finding a state and queueing it costs, in visits.
const LOOKUP_WORK: usize = 6;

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
    question: &Question<'_>,
    successors: &Successors<'_>,
    bounds: &Bounds<'_>,
    context: &Context<'_>,
) -> Searched {
    let mut trace = Trace::new(context);
    let walk = shortest_walk(successors, bounds, &mut trace, context);
    if context.options.lists_claims {
        let states = match &walk {
            Ok(Some(walk)) => walk.iter().map(|&(state, left)| (state, Some(left))).collect(),
            _ => vec![(successors.start(), None)],
        };
        let claims = audit::claims(question.grid, (successors, bounds), &states, &trace, context)?;
        context.ledger.claims.set(claims);
    }
    let Some(walk) = walk? else { return Ok(None) };
    let route = context.wants_route.then(|| route(question, successors.graph, &walk, context));
    Ok(Some(Solution { answer: walk[0].1, route: route.transpose()? }))
}

/// The states from the start to the goal, each with the moves that are left.
type Walk = Vec<(State, u64)>;

fn shortest_walk(
    successors: &Successors<'_>,
    bounds: &Bounds<'_>,
    trace: &mut Trace,
    context: &Context<'_>,
) -> Result<Option<Walk>, Stop> {
    let graph = successors.graph;
    let start = successors.start();
    let mut arrivals = Map::with_capacity(graph.stops.min(32).pow(2) / 4 + 1, context)?;
    arrivals.entry(start)?.or_insert(Arrival { moves: 0, from: 0, robot: 0, is_expanded: false });
    let mut heap = Heap::with_capacity(64, context)?;
    heap.push(Reverse((0, start)))?;
    let mut legs = List::new(context);
    let leg_work = LOOKUP_WORK + bounds.work();

    while let Some(Reverse((priority, state))) = heap.pop() {
        let arrival = arrivals.get_mut(&state).expect("a queued state has arrived");
        let so_far = arrival.moves;
        trace.note(state, priority);
        if graph.goal & !state.held() == 0 {
            waypoint!(arrivals.len());
            waypoint!(so_far);
            return Ok(Some(retrace(graph, &arrivals, start, state)));
        }
        if std::mem::replace(&mut arrival.is_expanded, true) {
            continue;
        }
        successors.list(state, &mut legs, context)?;
        context.spend(LOOKUP_WORK + graph.stops / 4 + leg_work * legs.len())?;
        for leg in legs.drain(..) {
            let next = successors.after(state, &leg);
            let moves = so_far + u64::from(leg.length);
            let from = state.stop(leg.robot) as u16;
            let way = Arrival { moves, from, robot: leg.robot as u8, is_expanded: false };
            let known = arrivals.entry(next)?.or_insert(Arrival { moves: u64::MAX, ..way });
            // The bounds are not consistent, so this may reopen a state.
            if moves < known.moves {
                *known = way;
                heap.push(Reverse((priority_of(moves, bounds.from(next)), next)))?;
            }
        }
    }
    Ok(None)
}

fn retrace(
    graph: &KeyGraph<'_>,
    arrivals: &Map<'_, State, Arrival>,
    start: State,
    mut state: State,
) -> Walk {
    let mut walk = vec![(state, 0)];
    let total = arrivals[&state].moves;
    while state != start {
        let Arrival { from, robot, .. } = arrivals[&state];
        let key = graph.nodes[state.stop(robot.into())].gives;
        state = state.with_robot(robot.into(), from.into()).toggled(key);
        walk.push((state, total - arrivals[&state].moves));
    }
    walk.reverse();
    walk
}

fn route(
    question: &Question<'_>,
    graph: &KeyGraph<'_>,
    walk: &Walk,
    context: &Context<'_>,
) -> Result<Route, Stop> {
    let mut walker = Walker::new(question.grid, graph.nodes.iter().map(|node| node.at), context)?;
    let moves = if graph.robots == 1 { walk[0].1 } else { 0 };
    let mut trail = Trail::new(question.grid, question.starts()[0], moves, context)?;
    for (&[(before, _), (after, _)], robot) in
        walk.array_windows().flat_map(|pair| iter::repeat(pair).zip(0..graph.robots))
    {
        let [from, to] = [before, after].map(|state| graph.nodes[state.stop(robot)].at);
        walker.walk(from, to, before.held(), &mut trail)?;
    }
    trail.into_route(0)
}

/// Among equal estimates, of which there can be very many, the state nearest the end goes first.
fn priority_of(moves: u64, still_to_go: u64) -> u64 {
    (moves + still_to_go) << 24 | still_to_go.min((1 << 24) - 1)
}
