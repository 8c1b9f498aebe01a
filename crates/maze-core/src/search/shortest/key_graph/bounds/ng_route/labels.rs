//! The cheapest relaxed walks from each stop, for each count of letters, by dynamic programming.
//!
//! A walk past n letters is a leg to a key, and then a walk past n - 1 from there. Which legs may be
//! put before a walk depends on the letters that it has ahead, so the cheapest walk alone won't do. A
//! stop has a list of *labels*, each a cost and the letters ahead that the stop remembers:
//!
//! ```text
//! 10 {a, b}    12 {a}    13 {b}    17 {}        A label of 14 {a, c} would be needless.
//! ```

use super::legs::{Legs, NO_WAY, Row};
use crate::context::{Context, Stop};
use crate::keys::{LETTERS, ones};
use crate::metered::List;
use fearless_simd::{i32x8, prelude::*};

const LANES: usize = 8;
/// What a round costs besides its lists, in visits.
const SET_UP_WORK: usize = 40;

pub type Prices = [i32; LETTERS];

/// What the labels are worked out from.
pub struct Relaxation<'a> {
    pub legs: Legs<'a>,
    pub prices: Prices,
    /// For each stop, the letters that it remembers.
    pub memories: List<'a, u32>,
}

/// As many labels as fill a vector.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block {
    /// A walk's legs, less the prices of the letters that it picks up.
    costs: [i32; LANES],
    /// Those of its letters that this stop, and each on the way to them, remembers.
    aheads: [i32; LANES],
}

impl Block {
    const EMPTY: Self = Self { costs: [NO_WAY; LANES], aheads: [0; LANES] };

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> (i32x8<S>, i32x8<S>) {
        (self.costs.simd_into(simd), self.aheads.simd_into(simd))
    }
}

/// For each key, the cheapest walk that starts by picking it up.
struct Heads<'a> {
    costs: List<'a, i32>,
    aheads: List<'a, u32>,
}

pub struct Labels<'a> {
    stops: usize,
    /// A list for each count of letters and then each stop, cheapest first. Its last has no letters.
    blocks: List<'a, Block>,
    /// Where each list starts.
    starts: List<'a, usize>,
    context: &'a Context<'a>,
}

impl<'a> Labels<'a> {
    pub fn new(stops: usize, context: &'a Context<'a>) -> Self {
        Self { stops, blocks: List::new(context), starts: List::new(context), context }
    }

    #[inline(always)]
    fn list(&self, stop: usize, count: u32) -> &[Block] {
        let index = count as usize * self.stops + stop;
        &self.blocks[self.starts[index]..self.starts[index + 1]]
    }

    /// The cost of the cheapest walk past `count` letters that is not known to pick up a `held` one.
    #[inline(always)]
    pub fn cheapest<S: Simd>(&self, simd: S, stop: usize, count: u32, held: u32) -> i32 {
        for block in self.list(stop, count) {
            let (_, aheads) = block.load(simd);
            if let Some(lane) = ones((aheads & held as i32).simd_eq(0).to_bitmask()).next() {
                return block.costs[lane];
            }
        }
        unreachable!("the last label has no letters")
    }

    /// Works them all out afresh.
    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, simd: S, relaxation: &Relaxation<'_>) -> Result<(), Stop> {
        let Relaxation { legs, prices, memories } = relaxation;
        let context = self.context;
        let keys = legs.keys.len();
        let mut heads =
            Heads { costs: List::zeroed(keys, context)?, aheads: List::zeroed(keys, context)? };
        let mut near = List::zeroed(keys, context)?;
        let mut candidates = List::new(context);
        context.spend(SET_UP_WORK)?;
        self.blocks.clear();
        self.starts.clear();
        self.starts.push(0)?;
        for &ending in legs.endings.iter() {
            self.add_list(simd, &mut [], ending)?;
        }
        for count in 1..=legs.letters.count_ones() {
            for (number, key) in legs.keys.iter().enumerate() {
                let first = self.list(key.stop, count - 1)[0];
                let fits = count >= key.least_left && first.costs[0] < NO_WAY;
                heads.costs[number] =
                    if fits { first.costs[0] - prices[key.letter] } else { NO_WAY };
                heads.aheads[number] = first.aheads[0] as u32 | 1 << key.letter;
            }
            for (stop, &memory) in memories.iter().enumerate() {
                let row = legs.row(stop);
                let ceiling = heads.ceiling(row, count, memory);
                candidates.clear();
                for &number in heads.under(ceiling, row, count, &mut near) {
                    let key = legs.keys[number];
                    for rest in self.list(key.stop, count - 1) {
                        if rest.costs[0] + row.costs[number] - prices[key.letter] >= ceiling {
                            break;
                        }
                        candidates.push(extend(simd, relaxation, stop, number, rest))?;
                    }
                }
                let kept = self.add_list(simd, &mut candidates, ceiling)?;
                context
                    .spend(4 + keys / 8 + candidates.len() + kept * (4 + candidates.len()) / 4)?;
            }
        }
        Ok(())
    }

    /// Keeps the cheapest candidate and strikes out all that have its letters, again and again, which
    /// needs no sorting. The list ends at the `ceiling` or before. Returns how many labels it has.
    #[inline(always)]
    fn add_list<S: Simd>(
        &mut self,
        simd: S,
        candidates: &mut [Block],
        ceiling: i32,
    ) -> Result<usize, Stop> {
        let none = i32x8::splat(simd, NO_WAY);
        let mut kept = 0;
        let mut ahead = !0;
        while ahead != 0 {
            let mut best_costs = i32x8::splat(simd, ceiling);
            let mut best_aheads = i32x8::splat(simd, 0);
            for block in candidates.iter_mut() {
                let (costs, aheads) = block.load(simd);
                let costs = (aheads & ahead).simd_eq(ahead).select(none, costs);
                block.costs = costs.into();
                best_aheads = costs.simd_lt(best_costs).select(aheads, best_aheads);
                best_costs = best_costs.min(costs);
            }
            let cost = best_costs.reduce_min();
            ahead = best_costs.simd_eq(cost).select(best_aheads, none).reduce_min();
            if kept % LANES == 0 {
                self.blocks.push(Block::EMPTY)?;
            }
            let block = self.blocks.last_mut().expect("a list has a block");
            block.costs[kept % LANES] = cost;
            block.aheads[kept % LANES] = ahead;
            kept += 1;
        }
        self.starts.push(self.blocks.len())?;
        Ok(kept)
    }

    /// The keys, by their numbers, of the cheapest walk past `count` letters.
    #[inline(always)]
    pub fn walk<S: Simd>(
        &self,
        simd: S,
        relaxation: &Relaxation<'_>,
        mut stop: usize,
        count: u32,
    ) -> Vec<usize> {
        let legs = &relaxation.legs;
        let mut walk = Vec::new();
        // The letters of the label that is being retraced.
        let mut allowed = !0;
        for count in (1..=count).rev() {
            let mut cheapest = NO_WAY;
            let mut next = None;
            for (number, key) in legs.keys.iter().enumerate() {
                if !(key.least_left..=legs.row(stop).most_left[number]).contains(&count) {
                    continue;
                }
                for rest in self.list(key.stop, count - 1) {
                    let (costs, aheads) = extend(simd, relaxation, stop, number, rest).load(simd);
                    for lane in ones(
                        (costs.simd_lt(cheapest) & (aheads & !allowed).simd_eq(0)).to_bitmask(),
                    ) {
                        if costs[lane] < cheapest {
                            cheapest = costs[lane];
                            next = Some((number, rest.aheads[lane]));
                        }
                    }
                }
            }
            let Some((number, ahead)) = next else { break };
            walk.push(number);
            stop = legs.keys[number].stop;
            allowed = ahead;
        }
        walk
    }
}

impl Heads<'_> {
    /// The cost of a walk along one of the legs that leaves nothing to remember. No dearer one is needed.
    #[inline(always)]
    fn ceiling(&self, row: &Row<'_>, count: u32, memory: u32) -> i32 {
        let keys = self.costs.len();
        let [aheads, barred_by, slowed_by, most_left] =
            [&self.aheads, &row.barred_by, &row.slowed_by, &row.most_left]
                .map(|column| &column[..keys]);
        let legs = &row.costs[..keys];
        let mut ceiling = NO_WAY;
        for key in 0..keys {
            let is_plain = aheads[key] & (memory | barred_by[key] | slowed_by[key]) == 0;
            let cost = legs[key].wrapping_add(self.costs[key]);
            ceiling = ceiling.min(if is_plain & (count <= most_left[key]) { cost } else { NO_WAY });
        }
        ceiling
    }

    /// The keys by way of which a walk may cost less than the `ceiling`. It has no branch to mispredict.
    #[inline(always)]
    fn under<'b>(
        &self,
        ceiling: i32,
        row: &Row<'_>,
        count: u32,
        room: &'b mut [usize],
    ) -> &'b [usize] {
        let mut found = 0;
        let legs = row.costs.iter().zip(row.most_left.iter());
        for (key, (&head, (&leg, &most_left))) in self.costs.iter().zip(legs).enumerate() {
            room[found] = key;
            found += usize::from((leg + head < ceiling) & (count <= most_left));
        }
        &room[..found]
    }
}

/// The walks that go from a `stop` to a key, and on from there as the `rest` do.
#[inline(always)]
fn extend<S: Simd>(
    simd: S,
    relaxation: &Relaxation<'_>,
    stop: usize,
    key: usize,
    rest: &Block,
) -> Block {
    let Relaxation { legs, prices, memories } = relaxation;
    let row = legs.row(stop);
    let letter = legs.keys[key].letter;
    let (costs, aheads) = rest.load(simd);
    let aheads = aheads | 1 << letter;
    let mut leg = i32x8::splat(simd, row.costs[key]);
    for (missing, detour) in legs.detours(stop, key) {
        leg = (aheads & 1 << missing).simd_eq(0).select(leg, leg.max(detour));
    }
    let is_open = (aheads & row.barred_by[key] as i32).simd_eq(0) & costs.simd_lt(NO_WAY);
    let costs = is_open.select(costs + leg - prices[letter], i32x8::splat(simd, NO_WAY));
    Block { costs: costs.into(), aheads: (aheads & memories[stop] as i32).into() }
}
