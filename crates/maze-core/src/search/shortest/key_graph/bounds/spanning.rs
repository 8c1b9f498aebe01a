//! A walk past the missing letters joins them all, so it is no shorter than their spanning tree.
//!
//! It is for one robot, and is sharpened as Held and Karp did for the travelling salesman. A penalty on a
//! letter is added to every leg that touches it. That adds twice the penalty to each walk, but more
//! to a tree that branches there. Any penalties give a true bound; they are tuned once, at the start.
//!
//! A letter with several keys counts as one point, as near to anything as its nearest key. That can
//! only shorten the tree.

use super::{EXIT, FAR, List, State, Stop, Targets};
use crate::keys::{LETTERS, ones};

/// Penalties are in this many parts of a move.
const SCALE: i64 = 64;
const ROUNDS_PER_LETTER: u32 = 6;

type PerLetter = [i64; LETTERS];

pub struct SpanningBound<'a> {
    letters: u32,
    /// Scaled distances to each letter's nearest key: from each stop, from each letter, and from
    /// the end of the walk, which is free unless it has to be an exit.
    from_stop: List<'a, PerLetter>,
    from_letter: [PerLetter; LETTERS],
    from_end: PerLetter,
    /// For each stop, the last leg when no letter is missing.
    last_legs: List<'a, u32>,
    penalties: PerLetter,
}

impl<'a> SpanningBound<'a> {
    pub fn of(targets: &Targets<'a>) -> Result<Self, Stop> {
        let Targets { graph, table, required, context } = *targets;
        context.spend(graph.stops * graph.stops / 2)?;
        let letters = required & !EXIT;
        let far = [SCALE * i64::from(FAR); LETTERS];
        let last_leg = |stop| if required & EXIT != 0 { targets.nearest(stop, EXIT) } else { 0 };
        let last_legs = List::collect((0..graph.stops).map(last_leg), context)?;
        let mut from_stop = List::filled(graph.stops, far, context)?;
        let mut from_letter = [far; LETTERS];
        let mut from_end = far;
        let keys =
            targets.stops(letters).map(|stop| (stop, graph.nodes[stop].gives.ilog2() as usize));
        for (key, letter) in keys.clone() {
            for (row, &length) in from_stop.iter_mut().zip(table.lengths(key)) {
                row[letter] = row[letter].min(SCALE * i64::from(length));
            }
            from_end[letter] = from_end[letter].min(SCALE * i64::from(last_legs[key]));
        }
        for (key, letter) in keys {
            for (nearest, &length) in from_letter[letter].iter_mut().zip(&from_stop[key]) {
                *nearest = length.min(*nearest);
            }
        }
        let penalties = [0; LETTERS];
        let mut spanning = Self { letters, from_stop, from_letter, from_end, last_legs, penalties };
        if letters != 0 {
            context.spend((ROUNDS_PER_LETTER * letters.count_ones()) as usize * spanning.work())?;
            spanning.tune();
        }
        Ok(spanning)
    }

    pub fn work(&self) -> usize {
        self.letters.count_ones().pow(2) as usize / 6
    }

    /// Raises the penalty where the tree branches and lowers it at its leaves, by shrinking steps.
    fn tune(&mut self) {
        let count = self.letters.count_ones();
        let mut best = 0;
        let mut best_penalties = self.penalties;
        let mut step = self.path_tree(0, self.letters, |_| {}) as f64 / f64::from(4 * count);
        for _ in 0..ROUNDS_PER_LETTER * count {
            let mut surplus = [-2; LETTERS];
            let bound = self.path_tree(0, self.letters, |letter| surplus[letter] += 1);
            if bound > best {
                best = bound;
                best_penalties = self.penalties;
            }
            for letter in ones(self.letters) {
                self.penalties[letter] += step as i64 * surplus[letter];
            }
            step *= 1.0 - 0.6 / f64::from(count);
        }
        self.penalties = best_penalties;
    }

    /// The scaled bound. It calls `touch` for each end of a leg at a letter.
    fn path_tree(&self, stop: usize, missing: u32, mut touch: impl FnMut(usize)) -> i64 {
        let cheapest = |row: &PerLetter| {
            let legs = ones(missing).map(|letter| (row[letter] + self.penalties[letter], letter));
            legs.min().expect("a letter is missing")
        };
        let (first_leg, first) = cheapest(&self.from_stop[stop]);
        let (last_leg, last) = cheapest(&self.from_end);
        touch(first);
        touch(last);
        let seeds = self.from_letter[first].map(|length| length + self.penalties[first]);
        let tree = self.grow(missing ^ 1 << first, &seeds, first, |a, b| {
            [a, b].into_iter().for_each(&mut touch)
        });
        first_leg + tree + last_leg
            - 2 * ones(missing).map(|letter| self.penalties[letter]).sum::<i64>()
    }

    /// Prim's algorithm: the cost of joining the `loose` letters to a `root` that is `seeds` away.
    fn grow(
        &self,
        loose: u32,
        seeds: &PerLetter,
        root: usize,
        mut join: impl FnMut(usize, usize),
    ) -> i64 {
        // Each loose letter with its cheapest link to the tree: the cost, and the other end.
        let mut links = [(0, 0, 0); LETTERS];
        let mut count = 0;
        for letter in ones(loose) {
            links[count] = (seeds[letter] + self.penalties[letter], letter, root);
            count += 1;
        }
        let mut total = 0;
        while let Some(cheapest) = (0..count).min_by_key(|&position| links[position].0) {
            let (cost, joined, parent) = links[cheapest];
            count -= 1;
            links[cheapest] = links[count];
            total += cost;
            join(joined, parent);
            for link in &mut links[..count] {
                let cost = self.from_letter[joined][link.1]
                    + self.penalties[joined]
                    + self.penalties[link.1];
                *link = if cost < link.0 { (cost, link.1, joined) } else { *link };
            }
        }
        total
    }

    pub fn from(&self, state: State) -> u64 {
        let missing = self.letters & !state.held();
        let scaled = if missing == 0 {
            SCALE * i64::from(self.last_legs[state.stop(0)])
        } else {
            self.path_tree(state.stop(0), missing, |_| {})
        };
        (scaled.max(0) as u64).div_ceil(SCALE as u64)
    }
}
