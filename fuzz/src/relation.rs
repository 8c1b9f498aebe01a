//! Metamorphic relations: changes to a maze whose effect on the answer is known. An entry's header
//! calls one a `law`. Some build a maze of any size from a small one, so an answer that an oracle
//! gave holds the tuned solver to account far beyond the oracle.

use maze_harness::diff::judge_answer;
use maze_harness::grid::{Case, Goal, Legend, Matrix, Parameters, Place};
use std::{fmt, str::FromStr};
use strum::{Display, EnumString, VariantArray};

/// What each does with its numbers. Stored entries rely on this, so none may change its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Change {
    /// Turns or mirrors it into one of its orientations.
    Turn,
    /// Adds rows above, columns to the left, and both below and to the right.
    Pad,
    /// Moves each letter so far on in the alphabet, after reversing it if the second number is odd.
    Rename,
    /// Adds so many doors in a walled-off room, ahead of the maze.
    Annex,
    /// Moves the start to the end of a new corridor of this length, whose first so many cells are
    /// unused keys and their doors, with so many more copies of each key.
    Approach,
    /// Turns the wall of this number, counted row by row, into floor.
    Open,
    /// Puts on the floor cell of this number the key of the letter cell of the second.
    AddKey,
    AddBreak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relation {
    pub change: Change,
    pub numbers: [usize; 3],
}

/// How the changed maze's answer stands to the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Plus(u64),
    NoWorse,
}

impl Effect {
    /// What the new answer must be, in words.
    pub fn describe(self, old: Option<u64>) -> String {
        match self {
            Self::Plus(more) => judge_answer(old.map(|old| old + more)),
            Self::NoWorse => format!("{} or better", judge_answer(old)),
        }
    }

    pub fn holds(self, goal: Goal, old: Option<u64>, new: Option<u64>) -> bool {
        match (self, goal) {
            (Self::Plus(more), _) => new == old.map(|old| old + more),
            (Self::NoWorse, Goal::MostPrizes(_)) => new >= old,
            (Self::NoWorse, _) => new.unwrap_or(u64::MAX) <= old.unwrap_or(u64::MAX),
        }
    }
}

impl Change {
    /// The most that each of its numbers may be, which keeps a changed maze to megabytes.
    fn limits(self) -> &'static [usize] {
        const MOST: usize = 1 << 22;
        match self {
            Self::AddBreak => &[],
            Self::Turn => &[7],
            Self::Rename => &[25, 1],
            Self::Annex | Self::Open => &[MOST],
            Self::AddKey => &[MOST; 2],
            Self::Approach => &[MOST, MOST, 1000],
            Self::Pad => &[1000; 3],
        }
    }
}

impl Relation {
    pub fn suits(&self, legend: &Legend, case: &Case) -> bool {
        let has = |is_wanted: &dyn Fn(u8) -> bool| {
            case.map.rows.iter().flatten().any(|&cell| is_wanted(cell))
        };
        match self.change {
            Change::Turn => self.numbers[0] < legend.orientations(),
            Change::Pad => legend.padding().is_some(),
            Change::Rename => legend.alphabet > 0,
            Change::Annex => legend.start_cell().is_some(),
            // With no key to fetch, or with another robot, the corridor might never be walked.
            Change::Approach => {
                matches!(case.map.find(|cell| Some(cell) == legend.start_cell())[..], [(0, _)])
                    && (legend.goal != Goal::EveryKey || has(&|cell| cell.is_ascii_lowercase()))
            }
            Change::Open => has(&|cell| cell == legend.wall),
            Change::AddKey => {
                has(&|cell| cell == legend.floor) && has(&|cell| may_get_a_key(legend, cell))
            }
            Change::AddBreak => legend.breaks_walls(),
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
        let painted = |place: Place, cell| {
            let mut changed = case.clone();
            changed.map[place] = cell;
            (changed, Effect::NoWorse)
        };
        let same = |changed| (changed, Effect::Plus(0));
        Some(match self.change {
            Change::Turn => same(case.oriented(first)),
            Change::Pad => {
                same(case.with_map(map.padded(legend.padding()?, (first, second), (third, third))))
            }
            Change::Rename => {
                let mut keys: Vec<u8> = (b'a'..=b'z').collect();
                keys[..second * 26].reverse();
                keys.rotate_left(first);
                same(case.renamed(&keys))
            }
            Change::Annex => same(case.with_map(annexed(legend, map, first))),
            Change::Approach => {
                (case.with_map(approached(legend, map, self.numbers)), Effect::Plus(first as u64))
            }
            Change::Open => painted(nth(first, &|cell| cell == legend.wall), legend.floor),
            Change::AddKey => {
                let letter = map[nth(second, &|cell| may_get_a_key(legend, cell))];
                painted(nth(first, &|cell| cell == legend.floor), letter.to_ascii_lowercase())
            }
            Change::AddBreak => {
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

fn annexed(legend: &Legend, map: &Matrix, doors: usize) -> Matrix {
    let key = map.rows.iter().flatten().find(|cell| cell.is_ascii_lowercase()).unwrap_or(&b'a');
    let mut annexed = map.padded(legend.wall, (doors.div_ceil(map.width()) + 1, 0), (0, 0));
    for cell in annexed.rows.iter_mut().flatten().take(doors) {
        *cell = key.to_ascii_uppercase();
    }
    annexed
}

/// The corridor winds upwards from the old start, which is in the top row.
///
/// ```text
///           0aA...
/// .0.1  ->  #####.
///           #.....
///           #.####
///           ...1##
/// ```
fn approached(legend: &Legend, map: &Matrix, [length, letters, copies]: [usize; 3]) -> Matrix {
    let start = map.find(|cell| Some(cell) == legend.start_cell())[0];
    let width = map.width().max(2).max(length.isqrt());
    let top = 2 * (length / width + 3);
    let mut longer = map.padded(legend.wall, (top, 0), (0, width - map.width()));
    let mut corridor = vec![(top, start.1)];
    for (row, is_rightwards) in (0..top - 1).rev().step_by(2).zip([true, false].into_iter().cycle())
    {
        let column = corridor[corridor.len() - 1].1;
        corridor.push((row + 1, column));
        let across = if is_rightwards { width - column } else { column + 1 };
        corridor.extend(
            (0..across)
                .map(|step| (row, if is_rightwards { column + step } else { column - step })),
        );
    }
    let cells = map.rows.concat().to_ascii_lowercase();
    let unused = (b'a'..=b'z').filter(|key| !cells.contains(key));
    let paving: Vec<u8> = unused
        .flat_map(|key| [vec![key; 1 + copies], vec![key.to_ascii_uppercase()]].concat())
        .collect();
    let mut paving = [map[start]].into_iter().chain(paving.into_iter().cycle().take(letters));
    for &place in corridor[..=length].iter().rev() {
        longer[place] = paving.next().unwrap_or(legend.floor);
    }
    longer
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
        let change: Change = name.parse().map_err(|_| format!("there is no law {name:?}"))?;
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
