//! The bound for hard mazes, with any number of robots and of copies of a key: the ng-routes of
//! Baldacci, Mingozzi and Roberti, with a price on each letter.
//!
//! What makes the problem hard is that each missing letter must be picked up exactly once. A
//! *relaxed walk* only has to pick up the right number of letters, and may repeat some and leave out
//! others. Each true walk is a relaxed one, so the cheapest of those is a lower bound, and it can be
//! tabled for each stop and each count of letters ([`labels`]). Robots then don't affect each other,
//! but for sharing out that count.
//!
//! Two things keep a relaxed walk from going to and fro between two near keys:
//!
//! - Each stop **remembers** a few letters. A walk may not repeat a letter while every stop in
//!   between remembers it. Nor may it pass a door before it picks up a key that is so remembered
//!   ([`legs`]).
//! - A walk is paid a **price** for each letter that it picks up, and charged the prices of all that
//!   are missing. A true walk comes out even. One that leaves out a dear letter loses by it.
//!
//! ```text
//! ab@...c    The walk "b, a, b" costs 3. Once a remembers b, or c's price is high, the cheapest is
//!            the true one, "b, a, c" for 8.
//! ```
//!
//! Any memories and any prices give a true bound. The [`ascent`] looks for those that give a high one.

mod ascent;
mod labels;
mod legs;
mod precedence;

use super::{State, Targets};
use crate::context::{Context, Stop};
use crate::keys::ones;
pub use ascent::Ascent;
use fearless_simd::{dispatch, prelude::*};
use labels::{Labels, Relaxation};
use legs::{Legs, NO_WAY};

/// More than the letters, and a whole number of vectors.
const COUNTS: usize = 32;

/// A cost for each count of letters.
type ByCount = [i32; COUNTS];

pub struct NgRouteBound<'a> {
    relaxation: Relaxation<'a>,
    labels: Labels<'a>,
    start: State,
    context: &'a Context<'a>,
}

impl<'a> NgRouteBound<'a> {
    pub fn of(targets: &Targets<'a>, start: State) -> Result<Self, Stop> {
        let Targets { graph, context, .. } = *targets;
        let relaxation = ascent::first_guess(Legs::of(targets)?, graph.stops, context)?;
        let mut bound =
            Self { relaxation, labels: Labels::new(graph.stops, context), start, context };
        bound.refill()?;
        Ok(bound)
    }

    /// What one call of [`from`](Self::from) takes, in visits.
    pub fn work(&self) -> usize {
        match self.start.robots().count() {
            1 => 2,
            robots => robots * self.relaxation.legs.letters.count_ones() as usize / 3,
        }
    }

    #[inline]
    pub fn from(&self, state: State) -> u64 {
        self.relaxation.legs.moves(self.cost(state))
    }

    /// Due after any change to the relaxation. If it fails, the bound can't be used.
    fn refill(&mut self) -> Result<(), Stop> {
        dispatch!(self.context.level, simd => self.labels.fill(simd, &self.relaxation))
    }

    #[inline]
    fn cost(&self, state: State) -> i32 {
        let Relaxation { legs, prices, .. } = &self.relaxation;
        let missing = legs.letters & !state.held();
        let charge: i32 = ones(missing).map(|letter| prices[letter]).sum();
        charge
            + dispatch!(self.context.level, simd => self.cheapest(simd, state, missing.count_ones()))
    }

    /// What the robots' relaxed walks cost at least, for `count` letters between them.
    #[inline(always)]
    fn cheapest<S: Simd>(&self, simd: S, state: State, count: u32) -> i32 {
        let held = state.held();
        let mut stops = state.robots().map(|(_, stop)| stop);
        let first = stops.next().expect("the last robot never retires");
        let Some(second) = stops.next() else {
            return self.labels.cheapest(simd, first, count, held);
        };
        let mut others = self.by_count(simd, second, count, held);
        for stop in stops {
            others = together(&others, &self.by_count(simd, stop, count, held), count);
        }
        let own = self.by_count(simd, first, count, held);
        (0..count + 1).map(|share| shared(&own, &others, share, count)).fold(NO_WAY, i32::min)
    }

    #[inline(always)]
    fn by_count<S: Simd>(&self, simd: S, stop: usize, most: u32, held: u32) -> ByCount {
        let mut costs = [NO_WAY; COUNTS];
        for count in 0..most + 1 {
            costs[count as usize] = self.labels.cheapest(simd, stop, count, held);
        }
        costs
    }

    /// The cheapest relaxed walks from the start: for each robot its stop, and the numbers of its keys.
    fn walks(&self) -> Vec<(usize, Vec<usize>)> {
        let mut left = self.relaxation.legs.letters.count_ones();
        let by_count =
            |(_, stop)| dispatch!(self.context.level, simd => self.by_count(simd, stop, left, 0));
        let robots: Vec<ByCount> = self.start.robots().map(by_count).collect();
        let mut walks = Vec::new();
        for (robot, own) in robots.iter().enumerate() {
            let later = robots[robot + 1..].iter().copied();
            let others = later.reduce(|others, next| together(&others, &next, left));
            let best = others.and_then(|others| {
                (0..=left).min_by_key(|&share| shared(own, &others, share, left))
            });
            let share = best.unwrap_or(left);
            let stop = self.start.stop(robot);
            let walk = dispatch!(self.context.level, simd => self.labels.walk(simd, &self.relaxation, stop, share));
            walks.push((stop, walk));
            left -= share;
        }
        walks
    }
}

/// The cost of `count` letters, if one robot takes this `share` and the others the rest.
#[inline(always)]
fn shared(own: &ByCount, others: &ByCount, share: u32, count: u32) -> i32 {
    own[share as usize] + others[(count - share) as usize]
}

/// The min-plus convolution: for each count up to `most`, the cheapest way to share it out.
#[inline(always)]
fn together(one: &ByCount, other: &ByCount, most: u32) -> ByCount {
    let mut padded = [NO_WAY; 2 * COUNTS];
    padded[COUNTS..].copy_from_slice(other);
    let mut cheapest = [NO_WAY; COUNTS];
    for (share, &own) in one[..=most as usize].iter().enumerate() {
        for (cheapest, &rest) in cheapest.iter_mut().zip(&padded[COUNTS - share..][..COUNTS]) {
            *cheapest = own.wrapping_add(rest).min(*cheapest);
        }
    }
    cheapest
}
