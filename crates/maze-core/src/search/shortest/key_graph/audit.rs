//! Writes down what the table, the bounds and the successors say of some states.

use super::graph::FAR;
use super::{bounds::Bounds, state::State, successors::Successors};
use crate::claims::{Claims, Distances, StateClaims};
use crate::context::Context;
use crate::{Grid, KeySet};

/// Checking a claim takes a search, so only about this many of each kind are listed.
const SAMPLES: usize = 4;

/// The `walk` is the states from the start, each with the moves that are left.
pub fn claims(
    grid: &Grid,
    (successors, bounds): (&Successors<'_>, &Bounds<'_>),
    walk: &[(State, Option<u64>)],
    context: &Context<'_>,
) -> Claims {
    let Successors { graph, table, .. } = successors;
    let place = |stop: usize| grid.place(graph.nodes[stop].at);
    let distances = |from| {
        let lengths = table.lengths(from)[..graph.stops].iter().enumerate();
        let to = lengths.map(|(to, &length)| (place(to), (length < FAR).then_some(length)));
        Distances { from: place(from), to: to.collect() }
    };
    // With a context of its own, the audit adds nothing to the report.
    let context = &Context::new(context.options, false);
    let legs = |state| {
        let mut legs = Vec::new();
        successors.list(state, &mut legs, context);
        legs
    };
    let mut states = walk.to_vec();
    for &(state, _) in walk.iter().step_by(walk.len().div_ceil(SAMPLES)) {
        let last = legs(state)
            .pop()
            .map(|leg| state.with_robot(leg.robot, leg.to).toggled(graph.nodes[leg.to].gives));
        states.extend(last.map(|next| (next, None)));
    }
    states.retain(|(state, _)| graph.goal & !state.held() != 0);
    let claims = |(state, moves_left): (State, _)| StateClaims {
        robots: (0..graph.robots).map(|robot| place(state.stop(robot))).collect(),
        held: KeySet(state.held()),
        moves_left,
        bounds: bounds.each(state).into(),
        legs: legs(state).iter().map(|leg| (leg.robot, place(leg.to), leg.length)).collect(),
    };
    Claims {
        distances: (0..graph.stops)
            .rev()
            .step_by(graph.stops.div_ceil(SAMPLES))
            .map(distances)
            .collect(),
        states: states.into_iter().map(claims).collect(),
    }
}
