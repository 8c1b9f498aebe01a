//! Raises the bound at the start, round by round. Each round looks at how the cheapest relaxed walks
//! cheat. It raises the price of each letter that they leave out and lowers that of each that they
//! repeat (a subgradient step), and has the stops remember what they forgot.

use super::NgRouteBound;
use super::labels::{Prices, Relaxation};
use super::legs::{Legs, MOST_COST, NO_WAY};
use crate::context::{Context, Stop};
use crate::keys::{LETTERS, ones};
use crate::metered::List;

/// At first a stop remembers the letters of so many of its nearest keys.
const NEIGHBOURS: usize = 3;
/// The labels can double with each letter that is remembered. So there is room for this many at
/// first, and for two more only after a turn that had time for so many rounds, or needed no more.
const FIRST_MEMORY: u32 = 6;
const LEAST_ROUNDS: u32 = 16;
/// The pace and the direction are fractions of this.
const ONE: i64 = 1 << 10;
/// A step at full pace aims at the best walk that is known, but at most one part in so many higher.
const AIM: i64 = 12;
const FIRST_PACE: i64 = 3 * ONE / 2;
/// So many rounds without a gain slow the pace to so many tenths.
const STALL: u32 = 3;
const SLOWING: i64 = 6;
/// A direction keeps so many tenths of the last, which damps zigzags.
const MOMENTUM: i64 = 6;
/// At this pace a turn ends early. The next begins ten times as fast.
const LEAST_PACE: i64 = ONE / 50;

pub struct Ascent {
    best_cost: i32,
    best_prices: Prices,
    /// For each letter, how often it has lately been left out, less how often repeated.
    direction: [i64; LETTERS],
    pace: i64,
    rounds_since_gain: u32,
    most_memory: u32,
}

/// A letter's price is about what it adds to a walk: the mean leg from its key to the neighbours.
pub fn first_guess<'a>(
    legs: Legs<'a>,
    stops: usize,
    context: &'a Context<'a>,
) -> Result<Relaxation<'a>, Stop> {
    let mut memories = List::<u32>::zeroed(stops, context)?;
    let mut prices = [MOST_COST; LETTERS];
    for key in legs.keys.iter() {
        let memory = &mut memories[key.stop];
        let mut price = 0;
        for _ in 0..NEIGHBOURS {
            let others = legs.row(key.stop).costs.iter().zip(legs.keys.iter());
            let others = others.map(|(&cost, other)| (cost, other.letter));
            let is_new =
                |&(_, letter): &(i32, usize)| letter != key.letter && *memory >> letter & 1 == 0;
            if let Some((cost, letter)) = others.filter(is_new).min() {
                *memory |= 1 << letter;
                price += cost / NEIGHBOURS as i32;
            }
        }
        prices[key.letter] = price.min(prices[key.letter]);
    }
    Ok(Relaxation { legs, prices, memories })
}

impl Ascent {
    pub fn new() -> Self {
        Self {
            best_cost: -NO_WAY,
            best_prices: [0; LETTERS],
            direction: [0; LETTERS],
            pace: FIRST_PACE,
            rounds_since_gain: 0,
            most_memory: FIRST_MEMORY,
        }
    }

    /// Does about so much `work`, and leaves the `bound` with the best prices yet. It stops early if that
    /// reaches `upper`, the moves of a known walk.
    pub fn take_turn(
        &mut self,
        bound: &mut NgRouteBound<'_>,
        upper: u64,
        work: u64,
    ) -> Result<(), Stop> {
        let context = bound.context;
        let until = context.own_work().saturating_add(work);
        if self.pace < LEAST_PACE {
            self.pace = 10 * LEAST_PACE;
        }
        let mut rounds = 0;
        while context.own_work() < until && self.pace >= LEAST_PACE {
            let cost = bound.cost(bound.start);
            let lower = bound.relaxation.legs.moves(cost);
            context.prove_at_least(lower);
            if lower >= upper {
                return Ok(());
            }
            self.note(cost, &bound.relaxation.prices);
            let mut pickups = [0; LETTERS];
            for (stop, walk) in bound.walks() {
                self.teach(&mut bound.relaxation, stop, &walk);
                for key in walk {
                    pickups[bound.relaxation.legs.keys[key].letter] += 1;
                }
            }
            self.step(&mut bound.relaxation, &pickups, upper);
            bound.refill()?;
            rounds += 1;
        }
        if rounds >= LEAST_ROUNDS || self.pace < LEAST_PACE {
            self.most_memory += 2;
        }
        self.note(bound.cost(bound.start), &bound.relaxation.prices);
        bound.relaxation.prices = self.best_prices;
        bound.refill()
    }

    fn note(&mut self, cost: i32, prices: &Prices) {
        if cost > self.best_cost {
            self.best_cost = cost;
            self.best_prices = *prices;
            self.rounds_since_gain = 0;
        } else {
            self.rounds_since_gain += 1;
            if self.rounds_since_gain.is_multiple_of(STALL) {
                self.pace = self.pace * SLOWING / 10;
            }
        }
    }

    /// Where the `walk` picks up a letter after a leg that needed it, the stops in between learn to
    /// remember that letter, if they are few and all have room. To repeat a letter is one such case.
    fn teach(&self, relaxation: &mut Relaxation<'_>, start: usize, walk: &[usize]) {
        let Relaxation { legs, memories, .. } = relaxation;
        let mut from = start;
        for (position, &key) in walk.iter().enumerate() {
            let needed = legs.row(from).barred_by[key] | legs.row(from).slowed_by[key];
            for later in position + 1..walk.len().min(position + 1 + self.most_memory as usize) {
                let letter = 1 << legs.keys[walk[later]].letter;
                let between = walk[position..later].iter().map(|&key| legs.keys[key].stop);
                let has_room =
                    |stop: usize| (memories[stop] | letter).count_ones() <= self.most_memory;
                if needed & letter != 0 && between.clone().all(has_room) {
                    for stop in between {
                        memories[stop] |= letter;
                    }
                }
            }
            from = legs.keys[key].stop;
        }
    }

    /// Polyak's step, in a direction that keeps some of the last one.
    fn step(&mut self, relaxation: &mut Relaxation<'_>, pickups: &[i64; LETTERS], upper: u64) {
        let Relaxation { legs, prices, .. } = relaxation;
        let mut norm = ONE;
        for letter in ones(legs.letters) {
            self.direction[letter] =
                self.direction[letter] * MOMENTUM / 10 + ONE * (1 - pickups[letter]);
            norm += self.direction[letter].pow(2);
        }
        let aim = i64::from(legs.cost_of_walk(upper));
        let gap = (aim - i64::from(self.best_cost)).clamp(0, aim / AIM);
        for letter in ones(legs.letters) {
            let price = i64::from(prices[letter]) + self.pace * gap * self.direction[letter] / norm;
            prices[letter] = price.clamp((-MOST_COST).into(), MOST_COST.into()) as i32;
        }
    }
}
