//! The fewest moves for the robots to hold every key.

use crate::grid::{HeldKeys, Place, neighbours, places_of};
use crate::relax::{TooManyStates, fewest_moves};
use crate::route::{BadRoute, Leg, blocked, ensure, steps};

/// Searches every reachable (cell of each robot, key set).
///
/// # Errors
/// If there are more than `cap` of them.
pub fn answer(rows: &[Vec<u8>], cap: usize) -> Result<Option<u64>, TooManyStates> {
    let every_key = HeldKeys::among(&rows.concat());
    let successors = |(robots, keys): &(Vec<Place>, HeldKeys)| {
        let mut states = Vec::new();
        for robot in 0..robots.len() {
            for next in neighbours(robots[robot]) {
                if let Some(keys) = keys.step(rows, next) {
                    let mut moved = robots.clone();
                    moved[robot] = next;
                    states.push((moved, keys));
                }
            }
        }
        states
    };
    let start = (places_of(rows, b'@'), HeldKeys::default());
    fewest_moves(start, successors, |(_, keys)| *keys == every_key, cap)
}

/// The number of moves in a route.
///
/// # Errors
/// If a leg starts where no robot stands, a move is illegal, or a key is left behind.
pub fn replay(rows: &[Vec<u8>], legs: &[Leg<'_>]) -> Result<u64, BadRoute> {
    let steps = steps(&mut places_of(rows, b'@'), legs)?;
    let mut keys = HeldKeys::default();
    for (index, &place) in steps.iter().enumerate() {
        keys = keys.step(rows, place).ok_or_else(|| blocked(index, place))?;
    }
    ensure(keys == HeldKeys::among(&rows.concat()), "the route leaves a key behind")?;
    Ok(steps.len() as u64)
}
