//! The fewest moves from the start to an exit.

use crate::grid::{HeldKeys, Place, cell, neighbours, places_of};
use crate::relax::{TooManyStates, fewest_moves};
use crate::route::{BadRoute, Leg, blocked, ensure, steps};

/// Searches every reachable (cell, key set).
///
/// # Errors
/// If there are more than `cap` of them.
pub fn answer(rows: &[Vec<u8>], cap: usize) -> Result<Option<u64>, TooManyStates> {
    let start = (places_of(rows, b'0')[0], HeldKeys::default());
    let successors = |&(place, keys): &(Place, HeldKeys)| {
        let step = |next| Some((next, keys.step(rows, next)?));
        neighbours(place).into_iter().filter_map(step).collect()
    };
    fewest_moves(start, successors, |&(place, _)| cell(rows, place) == Some(b'1'), cap)
}

/// The number of moves in a route.
///
/// # Errors
/// If the route is not a legal walk from the start to an exit.
pub fn replay(rows: &[Vec<u8>], legs: &[Leg<'_>]) -> Result<u64, BadRoute> {
    let mut walker = places_of(rows, b'0');
    let steps = steps(&mut walker, legs)?;
    let mut keys = HeldKeys::default();
    for (index, &place) in steps.iter().enumerate() {
        keys = keys.step(rows, place).ok_or_else(|| blocked(index, place))?;
    }
    ensure(cell(rows, walker[0]) == Some(b'1'), "the route doesn't end at an exit")?;
    Ok(steps.len() as u64)
}
