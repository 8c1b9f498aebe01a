//! The generated mazes of one run.
//!
//! The families know our puzzles, but not what makes a user's rules bite. So a game also gets long maps,
//! over which a slight error in a cost or an estimate adds up, and small maps that are bred to be hard.

use super::limits::MazeLimits;
use maze_diff::grid::generate::{rng_for, with_tiles::FIELD};
use maze_diff::grid::mutate::{choose, edit};
use maze_diff::grid::{Case, Position};

/// The first of so many parts of a game's run grows from tiny maps, as a hang can't be shrunk.
const PARTS: u64 = 20;
/// The height and width of a field, which leave room for ways to part.
const FIELD_SIZE: (usize, usize) = (12, 100);
/// Those of a map before it is stretched.
const UNSTRETCHED_SIZE: (usize, usize) = (5, 8);

/// [`Spec::best_way`](maze_diff::grid::Spec::best_way) under the watchdog, as it runs a user's rules.
type BestWay<'a> = &'a dyn Fn(&Case) -> Option<Vec<Position>>;

pub fn mazes<'a>(
    limits: &'a MazeLimits,
    seed: u64,
    count: u64,
    best_way: BestWay<'a>,
) -> impl Iterator<Item = Case> {
    let mut breeder = Breeder { limits, best_way, parent: None, generations: 0 };
    (0..count).filter_map(move |test| {
        let side = limits.side;
        if limits.ours().is_some() {
            return limits.generate(seed, test, side);
        }
        if test < count / PARTS {
            let grown = 3 + side as u64 * test / (count / PARTS);
            return limits.generate(seed, test, side.min(grown as usize));
        }
        // Keys give a long map too many states.
        let may_be_long = limits.letters == 0;
        match test % 40 {
            turn @ 0..5 => limits.generate(seed, count + 5 * (test / 40) + turn, side),
            5 | 6 if may_be_long => limits.generate_sized(seed, test, FIELD_SIZE, Some(&FIELD)),
            7 if may_be_long => stretched(limits, seed, test),
            _ => breeder.next(seed, test),
        }
    })
}

/// Ways that nearly tie in a small map still do when it is stretched, but far from the goal.
fn stretched(limits: &MazeLimits, seed: u64, test: u64) -> Option<Case> {
    let case = limits.generate_sized(seed, test, UNSTRETCHED_SIZE, None)?;
    let legend = limits.spec().legend();
    let columns = case.map.transposed();
    let more = limits.long_side - columns.height();
    // Sometimes at the edge too, or a way that wraps round would stay short.
    let at_edge = if rng_for(!seed, test).bool() { more / 2 } else { 0 };
    let longer = legend.stretched(&columns, columns.height() - 1, at_edge);
    let longer = legend.stretched(&longer, columns.height() / 2, more - at_edge);
    limits.fitted(&case.with_map(longer.transposed()))
}

/// Changes a small map a little at a time. A change stays unless it lowers the score.
struct Breeder<'a> {
    limits: &'a MazeLimits,
    best_way: BestWay<'a>,
    /// With its score.
    parent: Option<(Case, usize)>,
    generations: u32,
}

impl Breeder<'_> {
    /// Those of the first map of a line.
    const SIDE: usize = 4;
    /// How many changes are tried before a new line starts.
    const GENERATIONS: u32 = 400;

    fn next(&mut self, seed: u64, test: u64) -> Option<Case> {
        let side = Self::SIDE.min(self.limits.side);
        self.generations += 1;
        let parent = self.parent.as_ref().filter(|_| self.generations < Self::GENERATIONS);
        let Some((parent, best)) = parent else {
            let case = self.limits.generate_sized(seed, test, (side, side), None)?;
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

    /// How often the best way treads on a tile with a rule of its own. To do that again and again it
    /// needs a state that changes, which tests what a solver remembers. With no rules there is no way
    /// to go by, and each map is drawn afresh.
    fn score(&self, case: &Case) -> Option<usize> {
        let legend = self.limits.spec().legend();
        Some((self.best_way)(case)?.iter().filter(|&&at| legend.is_thing(case.map[at])).count())
    }
}
