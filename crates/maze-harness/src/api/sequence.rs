//! The generated mazes of one run.
//!
//! The families know our puzzles, but not what makes a user's rules bite. So a game also gets long maps,
//! over which a slight error in a cost or an estimate adds up, and small maps that are bred to be hard.

use super::limits::MazeLimits;
use crate::grid::Case;
use crate::grid::generate::with_tiles::FIELD;
use crate::grid::mutate::{choose, edit};
use std::collections::HashSet;

/// The first of so many parts of a game's run grows from tiny maps, as a hang can't be shrunk.
const PARTS: u64 = 20;
/// The height of a long map, which leaves room for ways to part.
const LONG_MAP_ROWS: usize = 12;

pub fn mazes(limits: &MazeLimits, seed: u64, count: u64) -> impl Iterator<Item = Case> {
    let mut breeder = Breeder { limits, parent: None, generations: 0 };
    (0..count).filter_map(move |test| {
        let side = limits.side;
        if limits.ours().is_some() {
            return limits.generate(seed, test, side);
        }
        if test < count / PARTS {
            let grown = 3 + side as u64 * test / (count / PARTS);
            return limits.generate(seed, test, side.min(grown as usize));
        }
        match test % 10 {
            turn @ 0..3 => limits.generate(seed, count + 3 * (test / 10) + turn, side),
            // Keys give a large map too many states.
            3 if limits.letters == 0 => {
                let size = (LONG_MAP_ROWS.min(side), limits.long_side);
                limits.generate_exactly(seed, test, size, Some(&FIELD))
            }
            _ => breeder.next(seed, test),
        }
    })
}

/// Changes a small map a little at a time. A change stays if the best way winds no less for it.
struct Breeder<'a> {
    limits: &'a MazeLimits,
    /// With its score.
    parent: Option<(Case, usize)>,
    generations: u32,
}

impl Breeder<'_> {
    /// Those of the first map of a line.
    const SIDE: usize = 6;
    /// How many changes are tried before a new line starts.
    const GENERATIONS: u32 = 150;

    fn next(&mut self, seed: u64, test: u64) -> Option<Case> {
        let side = Self::SIDE.min(self.limits.side);
        self.generations += 1;
        let parent = self.parent.as_ref().filter(|_| self.generations < Self::GENERATIONS);
        let Some((parent, best)) = parent else {
            let case = self.limits.generate_exactly(seed, test, (side, side), None)?;
            self.generations = 0;
            self.parent = self.score(&case).map(|score| (case.clone(), score));
            return Some(case);
        };
        let mut child = parent.clone();
        let legend = self.limits.spec().legend();
        choose(seed.rotate_left(32) ^ test, |choices| edit(legend, &mut child, choices));
        let child = self.limits.fitted(&child)?;
        if let Some(score) = self.score(&child)
            && score >= *best
            && child.map.area() <= 2 * side * side
        {
            self.parent = Some((child.clone(), score));
        }
        Some(child)
    }

    /// A way that comes back to a cell needs a state that has changed, which tests what a solver
    /// remembers. With no rules there is no way to go by, and each map is drawn afresh.
    fn score(&self, case: &Case) -> Option<usize> {
        let way = self.limits.spec().best_way(case)?;
        let cells: HashSet<_> = way.iter().collect();
        Some(way.len() + 3 * (way.len() - cells.len()))
    }
}
