//! Metamorphic relations: changes to a maze whose effect on the answer is known. An entry's header
//! calls one a `law`. Some build a maze of any size from a small one, so an answer that an oracle
//! gave holds the tuned solver to account far beyond the oracle.

use crate::construction::{self, stairs_length, unused_keys};
use maze_diff::grid::{Case, Goal, Legend, Parameters, Position};
use maze_diff::judge_answer;
use std::{fmt, str::FromStr};
use strum::{Display, EnumString, VariantArray};

/// What each does with its numbers. Stored entries rely on this, so none may change its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Transform {
    /// Turns or mirrors it into one of its orientations.
    Turn,
    /// Adds rows above, columns to the left, and both below and to the right.
    Pad,
    /// Moves each letter so far on in the alphabet, after reversing it if the second number is odd.
    Rename,
    /// Adds so many doors in a walled-off room, ahead of the maze.
    Annex,
    /// Moves the start to the end of a new corridor of this length, whose first so many cells are
    /// unused keys and their doors, with so many more copies of each key. Where walls are broken, the
    /// corridor is straight, and has so many walls for which there are as many more breaks.
    Approach,
    /// Turns the wall of this number, counted row by row, into floor.
    Open,
    /// Puts on the floor cell of this number the key of the letter cell of the second.
    AddKey,
    AddBreak,
    /// Lays so many rows and columns of copies side by side. Only the last has its starts.
    Repeat,
    /// Moves the start to the top of so many stairs, each with an unused key that can be passed by.
    Stairs,
    /// Adds lines after the row or column of this number, and so many of them.
    Stretch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relation {
    pub change: Transform,
    pub numbers: [usize; 3],
}

/// How the changed maze's answer stands to the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Plus(u64),
    Times(u64),
    NoWorse,
    /// The references have to be asked again.
    Unknown,
}

impl Effect {
    /// What the new answer must be, in words.
    pub fn describe(self, old: Option<u64>) -> String {
        match self {
            Self::Plus(more) => judge_answer(old.map(|old| old + more)),
            Self::Times(copies) => judge_answer(old.map(|old| old * copies)),
            Self::Unknown => "anything".into(),
            Self::NoWorse => format!("{} or better", judge_answer(old)),
        }
    }

    pub fn holds(self, goal: Goal, old: Option<u64>, new: Option<u64>) -> bool {
        match (self, goal) {
            (Self::Plus(more), _) => new == old.map(|old| old + more),
            (Self::Times(copies), _) => new == old.map(|old| old * copies),
            (Self::Unknown, _) => true,
            (Self::NoWorse, Goal::MostPrizes(_)) => new >= old,
            (Self::NoWorse, _) => new.unwrap_or(u64::MAX) <= old.unwrap_or(u64::MAX),
        }
    }
}

/// That keeps a changed maze to megabytes.
pub const MOST_CELLS: usize = 1 << 22;

impl Transform {
    /// The most that each of its numbers may be.
    fn limits(self) -> &'static [usize] {
        match self {
            Self::AddBreak => &[],
            Self::Turn => &[7],
            Self::Rename => &[25, 1],
            Self::Annex | Self::Open => &[MOST_CELLS],
            Self::AddKey | Self::Repeat | Self::Stretch => &[MOST_CELLS; 2],
            Self::Stairs => &[26],
            Self::Approach => &[MOST_CELLS, MOST_CELLS, 1000],
            Self::Pad => &[1000; 3],
        }
    }
}

impl Relation {
    pub fn suits(&self, legend: &Legend, case: &Case) -> bool {
        let has = |is_wanted: &dyn Fn(u8) -> bool| {
            case.map.rows.iter().flatten().any(|&cell| is_wanted(cell))
        };
        let [first, second, _] = self.numbers;
        let map = &case.map;
        let fits = |sides: &[usize]| {
            sides
                .iter()
                .try_fold(1, |cells: usize, side| cells.checked_mul(*side))
                .is_some_and(|cells| cells <= MOST_CELLS)
        };
        // With no key to fetch, or with another robot, a new corridor might never be walked.
        let can_be_approached = || {
            matches!(map.find(|cell| Some(cell) == legend.start_cell())[..], [(0, _)])
                && (legend.goal != Goal::EveryKey || has(&|cell| cell.is_ascii_lowercase()))
        };
        match self.change {
            Transform::Turn => first < legend.orientations(),
            Transform::Pad => legend.padding().is_some(),
            Transform::Rename => legend.alphabet > 0,
            Transform::Annex => legend.start_cell().is_some(),
            Transform::Approach if legend.breaks_walls() => {
                second < first && fits(&[first, map.height()])
            }
            Transform::Approach => can_be_approached(),
            Transform::Stairs => can_be_approached() && first <= unused_keys(case).len(),
            Transform::Repeat => {
                let copy = (map.height() + 1) * (map.width() + 1);
                legend.padding().is_some() && first.min(second) > 0 && fits(&[first, second, copy])
            }
            Transform::Stretch => fits(&[second, map.height().max(map.width())]),
            Transform::Open => has(&|cell| cell == legend.wall),
            Transform::AddKey => {
                has(&|cell| cell == legend.floor) && has(&|cell| may_get_a_key(legend, cell))
            }
            Transform::AddBreak => legend.breaks_walls(),
        }
    }

    pub fn apply(&self, legend: &Legend, case: &Case) -> Option<(Case, Effect)> {
        if !self.suits(legend, case) {
            return None;
        }
        let [first, second, third] = self.numbers;
        let map = &case.map;
        let nth = |n: usize, is_wanted: &dyn Fn(u8) -> bool| {
            let places = map.find(is_wanted);
            places[n % places.len()]
        };
        let painted = |place: Position, cell| {
            let mut changed = case.clone();
            changed.map[place] = cell;
            (changed, Effect::NoWorse)
        };
        let same = |changed| (changed, Effect::Plus(0));
        Some(match self.change {
            Transform::Turn => same(case.oriented(first)),
            Transform::Pad => {
                same(case.with_map(map.padded(legend.padding()?, (first, second), (third, third))))
            }
            Transform::Rename => {
                let mut keys: Vec<u8> = (b'a'..=b'z').collect();
                keys[..second * 26].reverse();
                keys.rotate_left(first);
                same(case.renamed(&keys))
            }
            Transform::Annex => same(case.with_map(construction::annexed(legend, map, first))),
            Transform::Approach if legend.breaks_walls() => (
                construction::with_causeway(legend, case, first, second),
                Effect::Plus(first as u64),
            ),
            Transform::Approach => {
                let longer = construction::approached(legend, case, self.numbers);
                (case.with_map(longer), Effect::Plus(first as u64))
            }
            Transform::Stairs => {
                let higher = construction::with_stairs(legend, case, first);
                (case.with_map(higher), Effect::Plus(stairs_length(first) as u64))
            }
            Transform::Repeat => {
                let all = construction::repeated(legend, map, legend.padding()?, first, second);
                let copies = if legend.start_cell().is_none() { first * second } else { 1 };
                (case.with_map(all), Effect::Times(copies as u64))
            }
            Transform::Stretch => (
                case.with_map(construction::stretched(legend, map, first, second)),
                Effect::Unknown,
            ),
            Transform::Open => painted(nth(first, &|cell| cell == legend.wall), legend.floor),
            Transform::AddKey => {
                let letter = map[nth(second, &|cell| may_get_a_key(legend, cell))];
                painted(nth(first, &|cell| cell == legend.floor), letter.to_ascii_lowercase())
            }
            Transform::AddBreak => {
                let parameters = Parameters::Breaks(case.breaks().saturating_add(1));
                (Case { parameters, ..case.clone() }, Effect::NoWorse)
            }
        })
    }
}

/// Where the keys are the goal, a new letter would be one more to fetch.
fn may_get_a_key(legend: &Legend, cell: u8) -> bool {
    cell.is_ascii_lowercase() || legend.goal != Goal::EveryKey && cell.is_ascii_uppercase()
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.change)?;
        self.numbers[..self.change.limits().len()]
            .iter()
            .try_for_each(|number| write!(f, " {number}"))
    }
}

impl FromStr for Relation {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut words = text.split_whitespace();
        let name = words.next().unwrap_or_default();
        let change: Transform = name.parse().map_err(|_| format!("there is no law {name:?}"))?;
        let bad = || format!("the numbers of {change} go up to {:?}", change.limits());
        let mut numbers = [0; 3];
        for (number, most) in numbers.iter_mut().zip(change.limits()) {
            *number = words
                .next()
                .and_then(|word| word.parse().ok())
                .filter(|n| n <= most)
                .ok_or_else(bad)?;
        }
        if words.next().is_some() {
            return Err(bad());
        }
        Ok(Self { change, numbers })
    }
}
