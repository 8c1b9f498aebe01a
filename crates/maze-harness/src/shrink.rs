//! Makes a failing input small: drops maps, rows, columns and letters, and simplifies cells, until
//! nothing more can go. Every input that it tries is valid.

use crate::{Case, Kit, Matrix, Mechanics, cells};
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// Above this size, trying each cell on its own costs more than it is likely to give.
const MOST_CELLS_SINGLY: usize = 400;

/// The smallest input found that `still_fails`. That may answer `None` to end the search early.
pub fn shrink(
    mechanics: &Mechanics,
    cases: Vec<Case>,
    still_fails: impl FnMut(&[Case]) -> Option<bool>,
) -> Vec<Case> {
    let mut shrinker = Shrinker { mechanics, cases, still_fails, tried: HashSet::new() };
    let _ended_early = shrinker.run();
    shrinker.cases
}

/// Like [`shrink`], for a test that is best given many candidates at once. `pick` gets up to so
/// many as `width` says for the smallest input so far, and names one that fails, if any does.
pub fn shrink_in_rounds(
    mechanics: &Mechanics,
    mut start: Vec<Case>,
    width: impl Fn(&[Case]) -> usize,
    mut pick: impl FnMut(&[Vec<Case>]) -> Option<Option<usize>>,
) {
    // Each round replays the search from `start` with what is known, and guesses that the rest
    // will pass. `start` moves up now and then, or the replays would cost more than the tests.
    const MOST_REPLAYED: usize = 400;
    let mut fails = HashMap::new();
    loop {
        let (mut round, mut replayed, width) = (Vec::new(), 0, width(&start));
        let smallest = shrink(mechanics, start.clone(), |cases| {
            if let Some(&known) = fails.get(&hash(cases)) {
                replayed += 1;
                return Some(known);
            }
            round.push(cases.to_vec());
            (round.len() < width).then_some(false)
        });
        let Some(picked) = (!round.is_empty()).then(|| pick(&round)).flatten() else { return };
        let judged = round.iter().enumerate().take(picked.map_or(usize::MAX, |picked| picked + 1));
        fails.extend(judged.map(|(index, cases)| (hash(cases), Some(index) == picked)));
        if replayed > MOST_REPLAYED || 2 * cells(&smallest) <= cells(&start) {
            start = picked.map_or(smallest, |picked| round.swap_remove(picked));
        }
    }
}

fn hash(cases: &[Case]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(cases)
}

/// The shortest list found that `still_fails`, by dropping runs of items, the longest first.
pub fn drop_runs<T: Clone>(
    mut items: Vec<T>,
    mut still_fails: impl FnMut(&[T]) -> Option<bool>,
) -> Vec<T> {
    let mut run = items.len().div_ceil(2);
    while run > 0 {
        let mut end = items.len();
        while end > 0 {
            let start = end.saturating_sub(run);
            let rest = [&items[..start], &items[end..]].concat();
            match if rest.is_empty() { Some(false) } else { still_fails(&rest) } {
                Some(true) => items = rest,
                Some(false) => {}
                None => return items,
            }
            end = start;
        }
        run = if run == 1 { 0 } else { run.div_ceil(2) };
    }
    items
}

struct Shrinker<'a, F> {
    mechanics: &'a Mechanics,
    cases: Vec<Case>,
    still_fails: F,
    /// Hashes of the inputs tried. None is tried twice, which also makes the search end.
    tried: HashSet<u64>,
}

/// `None` once the search has been told to end.
type Step<T = ()> = Option<T>;

impl<F: FnMut(&[Case]) -> Option<bool>> Shrinker<'_, F> {
    fn run(&mut self) -> Step {
        // A later pass is tried only when the earlier ones, which give more, are stuck.
        let passes: [fn(&mut Self, usize) -> Step; 6] = [
            Self::drop_lines,
            Self::drop_letters,
            Self::lighten_kit,
            Self::carve,
            Self::simplify_cells,
            Self::slide_things,
        ];
        'again: loop {
            drop_runs(self.cases.clone(), |fewer| self.attempt(fewer.into()));
            for pass in passes {
                let before = self.cases.clone();
                (0..before.len()).try_for_each(|index| pass(self, index))?;
                if self.cases != before {
                    continue 'again;
                }
            }
            return Some(());
        }
    }

    fn attempt(&mut self, cases: Vec<Case>) -> Step<bool> {
        let is_valid = || cases.iter().all(|case| self.mechanics.is_valid(&case.map));
        let fails = self.tried.insert(hash(&cases)) && is_valid() && (self.still_fails)(&cases)?;
        if fails {
            self.cases = cases;
        }
        Some(fails)
    }

    fn attempt_one(&mut self, index: usize, case: Case) -> Step<bool> {
        if self.cases[index] == case {
            return Some(false);
        }
        let mut cases = self.cases.clone();
        cases[index] = case;
        self.attempt(cases)
    }

    fn attempt_map(&mut self, index: usize, map: Matrix) -> Step<bool> {
        self.attempt_one(index, self.cases[index].with_map(map))
    }

    fn drop_lines(&mut self, index: usize) -> Step {
        for turn in [0, 1] {
            drop_runs(self.cases[index].map.oriented(turn).rows, |rows| {
                self.attempt_map(index, Matrix { rows: rows.into() }.oriented(turn))
            });
        }
        Some(())
    }

    /// Takes away a letter's keys and doors together, then either alone.
    fn drop_letters(&mut self, index: usize) -> Step {
        let floor = self.mechanics.floor;
        for key in b'a'..=b'z' {
            let door = key.to_ascii_uppercase();
            for gone in [[key, door], [key, key], [door, door]] {
                let case = self.cases[index]
                    .mapped(|cell| if gone.contains(&cell) { floor } else { cell });
                self.attempt_one(index, case)?;
            }
        }
        Some(())
    }

    fn lighten_kit(&mut self, index: usize) -> Step {
        let Case { map, kit } = self.cases[index].clone();
        let mut attempt = |kit| self.attempt_one(index, Case { map: map.clone(), kit });
        match kit {
            Kit::Nothing => {}
            Kit::Keys(mut held) => {
                for position in (0..held.len()).rev() {
                    let key = held.remove(position);
                    if !attempt(Kit::Keys(held.clone()))? {
                        held.insert(position, key);
                    }
                }
            }
            Kit::Breaks(breaks) => {
                for fewer in [0, 1, breaks / 2, breaks.saturating_sub(1)] {
                    if fewer < breaks && attempt(Kit::Breaks(fewer))? {
                        break;
                    }
                }
            }
        }
        Some(())
    }

    /// Drops a crooked line: one plain cell from each row, as near to some column as can be.
    fn carve(&mut self, index: usize) -> Step {
        let plain = [self.mechanics.floor, self.mechanics.wall];
        for turn in [0, 1] {
            let map = self.cases[index].map.oriented(turn);
            for column in (0..map.width()).filter(|_| map.area() <= MOST_CELLS_SINGLY) {
                let mut carved = map.clone();
                for row in &mut carved.rows {
                    let cost = |at: &usize| (!plain.contains(&row[*at]), at.abs_diff(column));
                    row.remove((0..row.len()).min_by_key(cost).unwrap_or(0));
                }
                if carved.width() > 0 && self.attempt_map(index, carved.oriented(turn))? {
                    return Some(());
                }
            }
        }
        Some(())
    }

    /// Turns things into floor and floor into wall, in runs of cells, the longest first.
    fn simplify_cells(&mut self, index: usize) -> Step {
        let Mechanics { floor, wall, .. } = *self.mechanics;
        let start = self.mechanics.start_cell();
        for simpler in [floor, wall] {
            let places = self.cases[index].map.find(|cell| cell != wall && cell != simpler);
            let (least, mut run) = (places.len() / MOST_CELLS_SINGLY + 1, places.len());
            while run >= least {
                for places in places.chunks(run) {
                    let mut map = self.cases[index].map.clone();
                    for &place in places {
                        map[place] =
                            if run > 1 && Some(map[place]) == start { map[place] } else { simpler };
                    }
                    self.attempt_map(index, map)?;
                }
                run /= 2;
            }
        }
        Some(())
    }

    /// Moves a thing to the cell beside it, where that lets an outer row or column go.
    fn slide_things(&mut self, index: usize) -> Step {
        let Mechanics { floor, wall, .. } = *self.mechanics;
        let map = self.cases[index].map.clone();
        for turn in
            (0..4).filter(|_| map.area() <= MOST_CELLS_SINGLY && map.height().min(map.width()) > 0)
        {
            let mut cropped = map.oriented(turn);
            let outer = cropped.rows.remove(0);
            let things = outer.iter().enumerate().filter(|(_, cell)| ![floor, wall].contains(cell));
            let Some((column, &thing)) = things.into_iter().next().filter(|_| cropped.height() > 0)
            else {
                continue;
            };
            for place in [(0, column)].into_iter().chain(cropped.neighbours((0, column))) {
                let mut moved = cropped.clone();
                moved[place] = thing;
                // These four orientations undo themselves.
                if self.attempt_map(index, moved.oriented(turn))? {
                    return Some(());
                }
            }
        }
        Some(())
    }
}
