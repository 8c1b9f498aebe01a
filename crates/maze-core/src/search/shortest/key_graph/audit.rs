//! Writes down what the table, the bounds and the successors say of some states.

use super::graph::FAR;
use super::successors::{Successor, Successors};
use super::{bounds::Bounds, state::State, walk::Walk};
use crate::claims::{Claims, DistanceClaims, QueueEvent, StateClaims};
use crate::context::{Context, Ledger, Stop};
use crate::metered::List;
use crate::{Grid, KeySet, Options, keys::ALL_KEYS};
use rustc_hash::FxHashMap;

/// Checking a claim takes a search, so only about this many of each kind are listed.
const SAMPLES: usize = 4;
/// About how many of the queue's events are listed.
const MOST_EVENTS: usize = 500;

/// The first states that A* took, each with its priority.
pub struct Trace {
    taken: Vec<(State, u64)>,
    room: usize,
}

impl Trace {
    pub fn new(context: &Context<'_>) -> Self {
        Self { taken: Vec::new(), room: if context.options.lists_claims { MOST_EVENTS } else { 0 } }
    }

    pub fn clear(&mut self) {
        self.taken.clear();
    }

    #[inline]
    pub fn note(&mut self, state: State, priority: u64) {
        if self.taken.len() < self.room {
            self.taken.push((state, priority));
        }
    }

    /// What should have been queued is worked out afresh, which puts the search's use of the legs and
    /// the bounds to the test.
    fn order(
        &self,
        successors: &Successors<'_>,
        bounds: &Bounds<'_>,
        context: &Context<'_>,
    ) -> Result<Vec<QueueEvent>, Stop> {
        // Each state's number, and the fewest moves to it.
        let mut known = FxHashMap::from_iter([(successors.start(), (0, 0))]);
        let mut events = Vec::new();
        let mut legs = List::new(context);
        for &(state, priority) in &self.taken {
            let (number, so_far) = known[&state];
            events.push(QueueEvent::Taken { state: number, priority });
            if events.len() >= MOST_EVENTS {
                break;
            }
            successors.list(state, &mut legs, context)?;
            for leg in legs.drain(..) {
                let next = successors.after(state, &leg);
                let moves = so_far + u64::from(leg.length);
                let count = known.len();
                let (number, fewest) = known.entry(next).or_insert((count, u64::MAX));
                if moves < *fewest {
                    *fewest = moves;
                    let estimate = moves + bounds.from(next);
                    events.push(QueueEvent::Queued { state: *number, estimate });
                }
            }
        }
        Ok(events)
    }
}

/// The `walk` is a shortest one, if the search got so far.
pub fn claims(
    grid: &Grid,
    (successors, bounds): (&Successors<'_>, &Bounds<'_>),
    walk: Option<&Walk>,
    trace: &Trace,
    context: &Context<'_>,
) -> Result<Claims, Stop> {
    let Successors { graph, table, .. } = successors;
    let place = |stop: usize| grid.place(graph.nodes[stop].at);
    let distances = |from| {
        let lengths = table.lengths(from)[..graph.stops].iter().enumerate();
        let to = lengths.map(|(to, &length)| (place(to), (length < FAR).then_some(length)));
        DistanceClaims { from: place(from), held: None, to: to.collect() }
    };
    // With a context of its own, the audit adds nothing to the report.
    let options = Options::new().tuning(context.options.tuning.limited(None));
    let ledger = Ledger::default();
    let context = &Context::new(&options, &ledger, false);
    let legs = |state| {
        let mut legs = List::new(context);
        successors.list(state, &mut legs, context).map(|()| legs.into_inner())
    };
    // Each with the moves that are left, if that is known.
    let mut states = match walk {
        Some(walk) => {
            walk.states.iter().map(|&(state, moves)| (state, Some(walk.moves() - moves))).collect()
        }
        None => vec![(successors.start(), None)],
    };
    for (state, _) in sample(states.clone()) {
        let last = legs(state)?.pop().map(|leg| successors.after(state, &leg));
        states.extend(last.map(|next| (next, None)));
    }
    states.retain(|(state, _)| !successors.is_goal(*state));
    let claims = |(state, moves_left): (State, _)| {
        let leg = |leg: &Successor| {
            let rank = state.robots().take_while(|&(robot, _)| robot < leg.robot).count();
            (rank, (leg.to != State::RETIRED).then(|| place(leg.to)), leg.length)
        };
        Ok(StateClaims {
            robots: state.robots().map(|(_, stop)| place(stop)).collect(),
            held: KeySet(state.held()),
            moves_left,
            bounds: bounds.each(state).into(),
            legs: legs(state)?.iter().map(leg).collect(),
        })
    };
    let mut distances: Vec<_> = sample((0..graph.stops).rev().collect()).map(distances).collect();
    if successors.side_trips.is_some() {
        // That rule assumes that a leg has its tabled length as soon as its required letters are held.
        let pairs = (0..graph.stops).flat_map(|from| (0..from).map(move |to| (from, to)));
        let locked = pairs.filter(|&(from, to)| table.doors(from)[to] != 0);
        distances.extend(sample(locked.rev().collect()).map(|(from, to)| DistanceClaims {
            from: place(from),
            held: Some(KeySet(table.required(from)[to] & ALL_KEYS)),
            to: vec![(place(to), Some(table.lengths(from)[to]))],
        }));
    }
    let states = states.into_iter().map(claims).collect::<Result<_, Stop>>()?;
    Ok(Claims { distances, states, order: trace.order(successors, bounds, context)? })
}

fn sample<T>(items: Vec<T>) -> impl Iterator<Item = T> {
    let step = items.len().div_ceil(SAMPLES).max(1);
    items.into_iter().step_by(step)
}
