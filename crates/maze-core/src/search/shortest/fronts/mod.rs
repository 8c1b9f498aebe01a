//! Breadth-first search with a bitboard for each set of keys: the blog's method, on all the cells of
//! a front at once. It suits one robot with a few letters on a small grid, as the judges have.
//!
//! A bit stands for the cell of the same index, so a move is a shift by 1 or by the stride. A step
//! costs a vector for 512 cells, however many states it moves, and only sets that still have a front
//! are stepped. Each of those has a state that the blog's method meets too.
//!
//! That is a waste where the whole search is a few walkers in corridors. Those just follow them: see
//! [`walkers`].

mod walkers;

use super::{EXIT, Pausable, Question};
use crate::context::{Context, Stop};
use crate::keys::ones;
use crate::metered::List;
use crate::search::blog::STATE_WORK;
use crate::simd::load;
use crate::solution::Solution;
use fearless_simd::{dispatch, prelude::*, u64x8};
use std::task::Poll;

/// A move stays within the next word. One word tells which words have news, and one which sets live.
pub const MOST_WIDTH: usize = 62;
pub const MOST_CELLS: usize = 64 * 64;
pub const MOST_LETTERS: u32 = 6;
const WORDS: usize = 8;
/// Once in so many moves, it looks whether there are only a few walkers, and all in corridors.
const MOVES_PER_LOOK: u64 = 4;

/// 512 cells, as they are for one set of keys.
#[derive(Clone, Copy, Default)]
struct Band {
    front: [u64; WORDS],
    unreached: [u64; WORDS],
    /// The keys that are not in the set, and the exits.
    pickups: [u64; WORDS],
    open: [u64; WORDS],
}

pub struct Fronts<'a> {
    question: &'a Question<'a>,
    bands: List<'a, Band>,
    /// The bands of one set.
    count: usize,
    /// Where the bands of each set start; 0 for one that hasn't turned up, but for the empty set.
    /// A set is numbered by the ranks of its letters.
    starts: [u16; 1 << MOST_LETTERS],
    live: u64,
    moves: u64,
    states: u64,
    context: &'a Context<'a>,
}

impl<'a> Pausable<'a> for Fronts<'a> {
    fn new(question: &'a Question<'a>, context: &'a Context<'a>) -> Result<Self, Stop> {
        let cells = &question.grid.cells;
        let count = question.grid.cells.len().div_ceil(64 * WORDS);
        let mut bands = List::<Band>::with_capacity(8 * count, context)?;
        bands.lengthen(count)?;
        context.spend(count)?;
        dispatch!(context.level, simd => for word in 0..cells.len().div_ceil(64) {
            let bytes = load(simd, cells, 64 * word);
            let band = &mut bands[word / WORDS];
            let open = (bytes.simd_ge(b'.') & (bytes - b'A').simd_ge(26)).to_bitmask();
            (band.open[word % WORDS], band.unreached[word % WORDS]) = (open, open);
            band.pickups[word % WORDS] = (bytes.simd_ge(b'a') | bytes.simd_eq(b'1')).to_bitmask();
        });
        let mut search =
            Self { question, bands, count, starts: [0; _], live: 0, moves: 0, states: 0, context };
        search.enter(0, question.starts()[0]);
        Ok(search)
    }

    fn advance(&mut self, work: u64) -> Result<Poll<Option<Solution>>, Stop> {
        let until = self.context.ledger.work.get().saturating_add(work);
        let is_done = self.question.goal == 0
            || dispatch!(self.context.level, simd => self.spread(simd, until))?;
        self.context.prove_at_least(self.moves);
        let is_over = is_done || self.live == 0;
        Ok(if is_over { Poll::Ready(is_done.then(|| self.moves.into())) } else { Poll::Pending })
    }

    fn states(&self) -> u64 {
        self.states
    }

    fn blog_work(&self) -> u64 {
        STATE_WORK as u64 * self.states
    }
}

impl Fronts<'_> {
    /// Returns whether it got to the goal.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, until: u64) -> Result<bool, Stop> {
        while self.live != 0 && self.context.ledger.work.get() < until {
            let mut todo = self.live;
            self.moves += 1;
            let states_before = self.states;
            self.context.spend(todo.count_ones() as usize * (self.count + 1))?;
            // Larger sets go first, so that a walker who joins one doesn't move twice.
            while let Some(set) = todo.checked_ilog2().map(|set| set as usize) {
                todo ^= 1 << set;
                let start = usize::from(self.starts[set]);
                let (lanes, pickup_words) = step(
                    simd,
                    &mut self.bands[start..][..self.count],
                    self.question.grid.stride() as u32,
                );
                self.live ^= u64::from(lanes == 0) << set;
                self.states += u64::from(lanes.count_ones().max(1));
                for word in ones(pickup_words) {
                    let band = &self.bands[start + word / WORDS];
                    for bit in ones(band.front[word % WORDS] & band.pickups[word % WORDS]) {
                        if self.pick_up(simd, set, 64 * word + bit)? {
                            return Ok(true);
                        }
                    }
                }
            }
            let is_thin = self.states - states_before <= walkers::MOST as u64;
            if self.moves.is_multiple_of(MOVES_PER_LOOK) && is_thin && self.count > 1 {
                self.follow_corridors()?;
            }
        }
        Ok(false)
    }

    /// Moves the walker on a key to the set that has it. Returns whether that is the goal.
    #[inline(always)]
    fn pick_up<S: Simd>(&mut self, simd: S, set: usize, at: usize) -> Result<bool, Stop> {
        let &Question { grid, letters, goal, .. } = self.question;
        let cell = grid.cells[at];
        let key = self.question.gain(cell);
        self.context.spend(1)?;
        if key == 0 || key == EXIT {
            return Ok(key == EXIT);
        }
        let start = usize::from(self.starts[set]);
        let larger = set | 1 << (letters & (key - 1)).count_ones();
        if goal != EXIT && larger.count_ones() == goal.count_ones() {
            return Ok(true);
        }
        self.bands[start + at / 64 / WORDS].front[at / 64 % WORDS] ^= 1 << (at % 64);
        if self.starts[larger] == 0 {
            let end = self.bands.len();
            self.context.spend(3 * self.count)?;
            self.bands.lengthen(end + self.count)?;
            self.starts[larger] = end as u16;
            let (old, new) = self.bands.split_at_mut(end);
            for word in 0..grid.cells.len().div_ceil(64) {
                let bytes = load(simd, &grid.cells, 64 * word);
                let old = &old[start + word / WORDS];
                let new = &mut new[word / WORDS];
                let word = word % WORDS;
                new.open[word] =
                    old.open[word] | bytes.simd_eq(cell.to_ascii_uppercase()).to_bitmask();
                new.unreached[word] = new.open[word];
                new.pickups[word] = old.pickups[word] & !bytes.simd_eq(cell).to_bitmask();
            }
        }
        self.enter(larger, at);
        Ok(false)
    }

    #[inline(always)]
    fn enter(&mut self, set: usize, at: usize) {
        let band = &mut self.bands[usize::from(self.starts[set]) + at / 64 / WORDS];
        let news = band.unreached[at / 64 % WORDS] & 1 << (at % 64);
        band.unreached[at / 64 % WORDS] ^= news;
        band.front[at / 64 % WORDS] |= news;
        self.live |= u64::from(news != 0) << set;
    }
}

/// Moves one set's front. Returns a bit for each lane that still has some of it, and one for each
/// word where it came upon a key or an exit.
#[inline(always)]
fn step<S: Simd>(simd: S, bands: &mut [Band], stride: u32) -> (u64, u64) {
    let none = u64x8::splat(simd, 0);
    let mut above = none;
    let mut here = u64x8::simd_from(simd, bands[0].front);
    let mut alive = none;
    let mut pickup_words = 0;
    for number in 0..bands.len() {
        let below = match bands.get(number + 1) {
            Some(band) => band.front.simd_into(simd),
            None => none,
        };
        let band = &mut bands[number];
        let unreached = u64x8::simd_from(simd, band.unreached);
        let before = above.slide::<7>(here);
        let after = here.slide::<1>(below);
        let sideways = here << 1 | before >> 63 | here >> 1 | after << 63;
        let upright =
            here << stride | before >> (64 - stride) | here >> stride | after << (64 - stride);
        let arrived = unreached & (sideways | upright);
        band.front = arrived.into();
        band.unreached = (unreached ^ arrived).into();
        let pickups = arrived & u64x8::simd_from(simd, band.pickups);
        pickup_words |= pickups.simd_ne(0).to_bitmask() << (WORDS * number);
        above = here;
        here = below;
        alive |= arrived;
    }
    (alive.simd_ne(0).to_bitmask(), pickup_words)
}
