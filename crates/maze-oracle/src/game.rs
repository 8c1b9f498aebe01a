//! Any rules at all: the cheapest walk under them, and what a given walk costs. This module
//! is outside the compatibility promise.

use crate::grid::Place;
use crate::relax::TooManyStates;
use crate::route::{BadRoute, ensure};
use std::collections::{BTreeMap, BTreeSet};

/// The rules of a game, on one map.
pub trait StateSpace {
    /// Where the walker stands, and whatever else decides its moves.
    type State: Clone + Ord;

    /// The first state.
    fn start(&self) -> Self::State;

    /// Each state that one move leads to, with the move's cost, which is finite and not negative.
    fn moves(&self, from: &Self::State) -> Vec<(Self::State, f64)>;

    /// Whether a walk may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Where the walker stands.
    fn place(&self, state: &Self::State) -> Place;
}

/// The least cost and the places of one walk that has it, by Dijkstra's algorithm.
///
/// # Errors
/// If it has to go on from more than `cap` states.
pub fn cheapest<G: StateSpace>(
    game: &G,
    cap: usize,
) -> Result<Option<(f64, Vec<Place>)>, TooManyStates> {
    // Floats that aren't negative are in the order of their bits.
    let mut queue = BTreeSet::from([(0.0_f64.to_bits(), game.start(), None)]);
    let mut came_from = BTreeMap::<G::State, Option<G::State>>::new();
    while let Some((cost, state, before)) = queue.pop_first() {
        if came_from.contains_key(&state) {
            continue;
        }
        came_from.insert(state.clone(), before);
        let cost = f64::from_bits(cost);
        if game.is_goal(&state) {
            let back = std::iter::successors(Some(&state), |state| came_from[state].as_ref());
            let mut places: Vec<Place> = back.map(|state| game.place(state)).collect();
            places.reverse();
            return Ok(Some((cost, places)));
        }
        if came_from.len() > cap {
            return Err(TooManyStates { cap });
        }
        for (next, step) in game.moves(&state) {
            if !came_from.contains_key(&next) {
                queue.insert(((cost + step).to_bits(), next, Some(state.clone())));
            }
        }
    }
    Ok(None)
}

/// The least that it costs to stand on these `places` in turn. They needn't tell which moves were
/// made, so every state that fits them is followed.
///
/// # Errors
/// If they are no walk from the start to a goal.
pub fn replay<G: StateSpace>(game: &G, places: &[Place]) -> Result<f64, BadRoute> {
    let start = game.place(&game.start());
    ensure(places.first() == Some(&start), &format!("the route doesn't start at {start:?}"))?;
    let mut costs = BTreeMap::from([(game.start(), 0.0)]);
    for (step, pair) in places.windows(2).enumerate() {
        let mut after = BTreeMap::new();
        for (state, cost) in &costs {
            for (next, more) in game.moves(state) {
                if game.place(&next) == pair[1] {
                    let least = after.entry(next).or_insert(f64::INFINITY);
                    *least = least.min(cost + more);
                }
            }
        }
        if after.is_empty() {
            let problem = format!("no move leads from {:?} to {:?}", pair[0], pair[1]);
            return Err(BadRoute { problem, step: Some(step + 1) });
        }
        costs = after;
    }
    let at_goals = costs.into_iter().filter(|(state, _)| game.is_goal(state));
    let problem = format!("the route ends at {:?}, short of its goal", places[places.len() - 1]);
    at_goals.map(|(_, cost)| cost).reduce(f64::min).ok_or(BadRoute { problem, step: None })
}
