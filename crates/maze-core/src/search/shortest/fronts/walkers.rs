//! Takes a few states through their corridors, a straight at a time.
//!
//! Only the two ends of a straight are marked as reached, which shuts off the rest. Two walkers who
//! meet may so pass each other. That does no harm, as each still makes a true walk, and it ends at the
//! other's mark.

use super::{Band, Fronts, WORDS};
use crate::context::Stop;
use crate::keys::ones;

pub const MOST: usize = 4;
/// How many cells of a straight take as long as a visit.
const CELLS_PER_VISIT: usize = 4;

#[derive(Clone, Copy, Default)]
struct Walker {
    /// Where the bands of its set start.
    start: usize,
    at: usize,
    /// What is added to its cell to go on, and to turn.
    ahead: isize,
    aside: isize,
}

impl Fronts<'_> {
    /// If there are only a few walkers, moves them until one has a choice or anything to pick up.
    #[inline(never)]
    pub(super) fn follow_corridors(&mut self) -> Result<(), Stop> {
        let mut walkers = [Walker::default(); MOST];
        let Some(count) = self.find_walkers(&mut walkers) else { return Ok(()) };
        let walkers = &mut walkers[..count];
        let cells = &self.question.grid.cells[..];
        let bands = &mut self.bands[..];
        for walker in walkers.iter() {
            let (band, word, bit) = walker.bit(0);
            bands[band].front[word] ^= bit;
        }
        let mut work = count;
        while walkers.iter_mut().all(|walker| walker.face_onward(cells, bands)) {
            let steps =
                walkers.iter().fold(usize::MAX, |most, walker| walker.straight(cells, most));
            for walker in walkers.iter_mut() {
                for marked in [1, steps - 1, steps] {
                    let (band, word, bit) = walker.bit(marked);
                    bands[band].unreached[word] &= !bit;
                }
                walker.at = walker.cell(steps);
            }
            self.moves += steps as u64;
            // Those who pass each other are counted twice, so only half are sure to be new.
            self.states += (steps * count).div_ceil(2) as u64;
            work += count * (2 + steps / CELLS_PER_VISIT);
        }
        for walker in walkers.iter() {
            let (band, word, bit) = walker.bit(0);
            bands[band].front[word] |= bit;
        }
        self.context.spend(work)
    }

    /// How many there are, unless that is none or too many, or one hasn't just one way on.
    fn find_walkers(&self, walkers: &mut [Walker]) -> Option<usize> {
        let stride = self.question.grid.stride() as isize;
        let mut count = 0;
        for start in ones(self.live).map(|set| usize::from(self.starts[set])) {
            let bands = &self.bands[..start + self.count];
            let is_onward = |walker: &Walker| {
                let (band, word, bit) = walker.bit(1);
                bands.get(band).is_some_and(|band| band.unreached[word] & bit != 0)
            };
            for (number, band) in bands[start..].iter().enumerate() {
                if band.front.iter().fold(0, |any, word| any | word) == 0 {
                    continue;
                }
                for (word, front) in (WORDS * number..).zip(band.front) {
                    for at in ones(front).map(|bit| 64 * word + bit) {
                        let ways = [(1, stride), (-1, stride), (stride, 1), (-stride, 1)];
                        let ways = ways.map(|(ahead, aside)| Walker { start, at, ahead, aside });
                        let mut onward = ways.into_iter().filter(is_onward);
                        let (Some(walker), None) = (onward.next(), onward.next()) else {
                            return None;
                        };
                        *walkers.get_mut(count)? = walker;
                        count += 1;
                    }
                }
            }
        }
        (count > 0).then_some(count)
    }
}

impl Walker {
    /// The cell so many steps ahead, which may lie off the grid.
    #[inline(always)]
    fn cell(&self, steps: usize) -> usize {
        self.at.wrapping_add_signed(steps as isize * self.ahead)
    }

    /// That cell's band, word and bit.
    #[inline(always)]
    fn bit(&self, steps: usize) -> (usize, usize, u64) {
        let at = self.cell(steps);
        (self.start + at / 64 / WORDS, at / 64 % WORDS, 1 << (at % 64))
    }

    /// Turns with the corridor. Returns whether there is just one way on, to a new cell with nothing to
    /// pick up.
    #[inline(always)]
    fn face_onward(&mut self, cells: &[u8], bands: &[Band]) -> bool {
        let Self { at, ahead, aside, .. } = *self;
        (self.ahead, self.aside) = match [ahead, aside, -aside].map(|way| is_wall(cells, at, way)) {
            [false, true, true] => (ahead, aside),
            [true, false, true] => (aside, ahead),
            [true, true, false] => (-aside, ahead),
            _ => return false,
        };
        let (band, word, bit) = self.bit(1);
        bands[band].unreached[word] & !bands[band].pickups[word] & bit != 0
    }

    /// How many steps, up to `most`, it can take between walls, onto cells just like the first.
    #[inline(always)]
    fn straight(&self, cells: &[u8], most: usize) -> usize {
        let mut at = self.cell(1);
        let first = cells[at];
        let mut steps = 1;
        while steps < most && is_wall(cells, at, self.aside) && is_wall(cells, at, -self.aside) {
            at = at.wrapping_add_signed(self.ahead);
            if cells.get(at) != Some(&first) {
                break;
            }
            steps += 1;
        }
        steps
    }
}

#[inline(always)]
fn is_wall(cells: &[u8], at: usize, way: isize) -> bool {
    cells.get(at.wrapping_add_signed(way)).is_none_or(|&cell| cell < b'.')
}
