//! The exact door-free walk of one robot past any subset of a few letters, by dynamic programming.
//! Of the three bounds, only this one sees that a walk must choose among the copies of a key.
//!
//! It assumes one robot. Leaving letters out and opening the doors can only make a walk shorter.

use super::{EXIT, List, State, Stop, Targets};
use crate::keys::ones;
use std::cmp::Reverse;

pub struct SubsetBound<'a> {
    pub letters: u32,
    stops: usize,
    /// A row for each set of letters still to fetch, with a column for each stop.
    moves: List<'a, u32>,
}

impl<'a> SubsetBound<'a> {
    pub fn of(targets: &Targets<'a>, most_letters: usize) -> Result<Self, Stop> {
        let stops = targets.graph.stops;
        // Where not all letters fit, those with the fewest copies say the most.
        let mut chosen: Vec<u32> = ones(targets.required & !EXIT).map(|bit| 1 << bit).collect();
        chosen.sort_by_cached_key(|&key| {
            (targets.stops(key).count(), Reverse(targets.nearest(0, key)))
        });
        chosen.truncate(most_letters);
        let letters = chosen.iter().sum();
        let _copies = targets.context.lease(2 * stops * size_of::<usize>())?;
        let copies: Vec<Vec<_>> =
            ones(letters).map(|bit| targets.stops(1 << bit).collect()).collect();

        let mut moves = List::filled(stops << chosen.len(), u32::MAX, targets.context)?;
        let has_exit = targets.required & EXIT != 0;
        for (stop, last_leg) in moves[..stops].iter_mut().enumerate() {
            *last_leg = if has_exit { targets.nearest(stop, EXIT) } else { 0 };
        }
        for set in 1..1_usize << chosen.len() {
            let mut work = 0;
            let (smaller, rows) = moves.split_at_mut(set * stops);
            for letter in ones(set as u64) {
                work += copies[letter].len() * (1 + stops / 32);
                for &first in &copies[letter] {
                    // The cap keeps the sum within 31 bits, and only weakens the bound.
                    let rest = smaller[(set ^ 1 << letter) * stops + first].min(super::FAR - 1);
                    for (best, &leg) in rows[..stops].iter_mut().zip(targets.table.lengths(first)) {
                        *best = (*best).min(leg + rest);
                    }
                }
            }
            targets.context.spend(work)?;
        }
        Ok(Self { letters, stops, moves })
    }

    #[inline]
    pub fn from(&self, state: State) -> u64 {
        let missing = ones(self.letters).map(|letter| (!state.held() >> letter & 1) as usize);
        let set: usize = missing.enumerate().map(|(position, bit)| bit << position).sum();
        self.moves[set * self.stops + state.stop(0)].into()
    }
}
