//! The generated maps of one run of a game.
//!
//! The families know our puzzles, but not what makes a user's rules matter. So a game also gets long maps,
//! over which a slight error in a cost or an estimate adds up, and small maps that are bred to be hard.

use crate::maps::Maps;
use crate::settings::MazeLimits;
use maze_diff::grid::generate::{rng_for, with_tiles::FIELD};
use maze_diff::grid::{Case, mutate::edit};

/// The first of so many parts of a game's run grows from tiny maps, as a hang can't be shrunk.
const PARTS: u64 = 20;
/// The height and width of a field, which leave room for ways to part.
const FIELD_SIZE: (usize, usize) = (12, 100);
/// Those of a map before it is stretched.
const UNSTRETCHED_SIZE: (usize, usize) = (5, 8);

pub fn maps(maps: Maps<'_>, seed: u64) -> impl Iterator<Item = Case> {
    let MazeLimits { count, side, letters, .. } = maps.limits;
    let mut breeder = Breeder { maps, parent: None, child: None, generations: 0 };
    (0..count).filter_map(move |test| {
        breeder.select();
        if test < count / PARTS {
            let grown = 3 + side as u64 * test / (count / PARTS);
            return maps.any(seed, test, side.min(grown as usize));
        }
        // Keys give a long map too many states.
        let may_be_long = letters == 0;
        match test % 40 {
            turn @ 0..5 => maps.any(seed, count + 5 * (test / 40) + turn, side),
            5 | 6 if may_be_long => maps.sized(seed, test, FIELD_SIZE, Some(&FIELD)),
            7 if may_be_long => stretched(maps, seed, test),
            _ => breeder.next(seed, test),
        }
    })
}

/// Ways that nearly tie in a small map still do when it is stretched, but far from the goal.
fn stretched(maps: Maps<'_>, seed: u64, test: u64) -> Option<Case> {
    let case = maps.sized(seed, test, UNSTRETCHED_SIZE, None)?;
    let legend = maps.spec().legend();
    let columns = case.map.transposed();
    let more = maps.limits.long_side - columns.height();
    // Sometimes at the edge too, or a way that wraps round would stay short.
    let at_edge = if rng_for(!seed, test).bool() { more / 2 } else { 0 };
    let longer = legend.stretched(&columns, columns.height() - 1, at_edge);
    let longer = legend.stretched(&longer, columns.height() / 2, more - at_edge);
    maps.fitted(&case.with_map(longer.transposed()))
}

/// Changes a small map a little at a time. A change stays unless it lowers the score.
struct Breeder<'a> {
    maps: Maps<'a>,
    /// With its score.
    parent: Option<(Case, usize)>,
    /// The last map that was given out.
    child: Option<Case>,
    generations: u32,
}

impl Breeder<'_> {
    /// Those of the first map of a line.
    const SIDE: usize = 4;
    /// How many changes are tried before a new line starts.
    const GENERATIONS: u32 = 400;

    fn side(&self) -> usize {
        Self::SIDE.min(self.maps.limits.side)
    }

    fn next(&mut self, seed: u64, test: u64) -> Option<Case> {
        self.generations += 1;
        self.child = match &self.parent {
            Some((parent, _)) if self.generations < Self::GENERATIONS => {
                let mut child = parent.clone();
                edit(self.maps.spec().legend(), &mut child, &mut rng_for(seed, test));
                self.maps.fitted(&child)
            }
            _ => {
                self.generations = 0;
                self.parent = None;
                self.maps.sized(seed, test, (self.side(), self.side()), None)
            }
        };
        self.child.clone()
    }

    /// Scoring runs the user's rules, so it waits until the child has been tested, under the watchdog.
    fn select(&mut self) {
        if let Some(child) = self.child.take()
            && child.map.area() <= 2 * self.side().pow(2)
            && let Some(score) = self.score(&child)
            && self.parent.as_ref().is_none_or(|&(_, best)| score >= best)
        {
            self.parent = Some((child, score));
        }
    }

    /// How often the best way treads on a tile with a rule of its own. To do that again and again it
    /// needs a state that changes, which tests what a solver remembers. With no rules there is no way
    /// to go by, and each map is drawn afresh.
    fn score(&self, case: &Case) -> Option<usize> {
        let legend = self.maps.spec().legend();
        Some(
            self.maps
                .spec()
                .best_way(case)?
                .iter()
                .filter(|&&at| legend.is_thing(case.map[at]))
                .count(),
        )
    }
}
