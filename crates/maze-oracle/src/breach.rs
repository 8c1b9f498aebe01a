//! The fewest cells from the top left to the bottom right, breaking a few walls.

use crate::grid::{Place, bottom_right, cell, neighbours};
use crate::relax::{TooManyStates, fewest_moves};
use crate::route::{BadRoute, Leg, blocked, ensure, steps};

/// Searches every reachable (cell, breaks left).
///
/// # Errors
/// If there are more than `cap` of them.
pub fn answer(rows: &[Vec<u8>], breaks: u64, cap: usize) -> Result<Option<u64>, TooManyStates> {
    let successors = |&(place, left): &(Place, u64)| {
        let step = |next| Some((next, step(rows, left, next)?));
        neighbours(place).into_iter().filter_map(step).collect()
    };
    let is_goal = |&(place, _): &(Place, u64)| place == bottom_right(rows);
    Ok(fewest_moves(((0, 0), breaks), successors, is_goal, cap)?.map(|moves| moves + 1))
}

/// The number of cells on a route.
///
/// # Errors
/// If the route doesn't join the two corners, leaves the map or breaks too many walls.
pub fn replay(rows: &[Vec<u8>], mut breaks: u64, legs: &[Leg<'_>]) -> Result<u64, BadRoute> {
    let mut walker = [(0, 0)];
    let steps = steps(&mut walker, legs)?;
    for (index, &place) in steps.iter().enumerate() {
        breaks = step(rows, breaks, place).ok_or_else(|| blocked(index, place))?;
    }
    ensure(walker == [bottom_right(rows)], "the route doesn't end at the bottom right")?;
    Ok(steps.len() as u64 + 1)
}

/// The breaks left after stepping on `place`, if that is allowed.
fn step(rows: &[Vec<u8>], breaks: u64, place: Place) -> Option<u64> {
    if cell(rows, place)? == b'1' { breaks.checked_sub(1) } else { Some(breaks) }
}
