//! The documents that a thief can reach from outside.

use crate::grid::{HeldKeys, Place, bottom_right, cell, neighbours};
use crate::route::{BadRoute, Leg, blocked, ensure, steps};
use std::collections::BTreeSet;

/// Floods from outside, and starts again after each new key.
pub fn answer(rows: &[Vec<u8>], held: &[u8]) -> u64 {
    let mut keys = HeldKeys::among(held);
    'again: loop {
        let mut is_reached = vec![vec![false; rows[0].len() + 2]; rows.len() + 2];
        let mut documents = 0;
        let mut to_visit = vec![(-1, -1)];
        while let Some(place) = to_visit.pop() {
            for next in neighbours(place) {
                let Some(after) = step(rows, keys, next) else { continue };
                if after != keys {
                    keys = after;
                    continue 'again;
                }
                let is_reached = &mut is_reached[(next.0 + 1) as usize][(next.1 + 1) as usize];
                if !*is_reached {
                    *is_reached = true;
                    documents += u64::from(cell(rows, next) == Some(b'$'));
                    to_visit.push(next);
                }
            }
        }
        return documents;
    }
}

/// The number of documents that a route passes.
///
/// # Errors
/// If the route doesn't start outside, or makes an illegal move.
pub fn replay(rows: &[Vec<u8>], held: &[u8], legs: &[Leg<'_>]) -> Result<u64, BadRoute> {
    let start = legs.first().map_or((-1, -1), |leg| leg.start);
    ensure(cell(rows, start).is_none(), "the route starts inside")?;
    let steps = steps(&mut [start], legs)?;
    let mut keys = HeldKeys::among(held);
    for (index, &place) in steps.iter().enumerate() {
        keys = step(rows, keys, place).ok_or_else(|| blocked(index, place))?;
    }
    let documents = steps.into_iter().filter(|&place| cell(rows, place) == Some(b'$'));
    Ok(documents.collect::<BTreeSet<_>>().len() as u64)
}

/// The outside is a ring of floor round the map.
fn step(rows: &[Vec<u8>], keys: HeldKeys, place: Place) -> Option<HeldKeys> {
    let (bottom, right) = bottom_right(rows);
    let is_near = (-1..=bottom + 1).contains(&place.0) && (-1..=right + 1).contains(&place.1);
    if is_near && cell(rows, place).is_none() { Some(keys) } else { keys.step(rows, place) }
}
