//! How one maze is tried: under a tuning, and perhaps changed by a metamorphic relation.

use crate::construction::MOST_STAIRS;
use crate::relation::{MOST_CELLS, Relation, Transform};
use arbitrary::{Result, Unstructured};
use maze_core::tuning::{Limit, Switch, Tuning, Vectors};
use maze_diff::Rng;
use maze_diff::grid::{Case, Legend, Parameters};
use maze_puzzles::Puzzle;
use std::{ops::RangeInclusive, sync::LazyLock};
use strum::VariantArray;

const PAST_16_BITS: RangeInclusive<usize> = 65_500..=66_000;

static VECTORS: LazyLock<Vec<Vectors>> = LazyLock::new(|| Vectors::available().collect());

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Configuration {
    pub tuning: Tuning,
    pub relation: Option<Relation>,
}

impl From<Tuning> for Configuration {
    fn from(tuning: Tuning) -> Self {
        Self { tuning, relation: None }
    }
}

impl Configuration {
    /// The default; everything on, at each vector level; each switch off alone; and each relation, under
    /// mixtures that follow from `seed`. Since bounds combine by their maximum, "all on" is the
    /// hardest test of each.
    pub fn suite(puzzle: &Puzzle, case: &Case, seed: u64) -> Vec<Self> {
        let all_on = all_on(puzzle);
        let mut suite = vec![Self::default()];
        suite.extend(VECTORS.iter().map(|&vectors| Self::from(all_on.at(vectors))));
        suite.extend(
            Switch::forceable(puzzle.name)
                .into_iter()
                .map(|switch| Self::from(all_on.force(switch, false))),
        );
        suite.extend(Transform::VARIANTS.iter().zip(0..).map(|(&change, turn)| {
            choose(seed.rotate_left(8) ^ turn, |choices| {
                let relation = Some(any_relation(change, case, Scale::Modest, choices)?)
                    .filter(|relation| relation.suits(&puzzle.legend, case));
                Ok(Self { tuning: any_tuning(puzzle, choices)?, relation })
            })
        }));
        suite
    }

    pub fn suits(&self, legend: &Legend, case: &Case) -> bool {
        self.relation.is_none_or(|relation| relation.suits(legend, case))
    }

    /// This, and then the same at each vector level, so that no replay depends on the machine.
    pub fn at_every_level(self) -> Vec<Self> {
        let at = |&vectors: &Vectors| Self { tuning: self.tuning.at(vectors), ..self };
        [self].into_iter().chain(VECTORS.iter().map(at)).collect()
    }

    /// Those that lack one thing of this one, or have a smaller number in its relation.
    pub fn simpler(self) -> Vec<Self> {
        let Self { tuning, relation } = self;
        let mut tunings = vec![Tuning::default(), tuning.at(None), tuning.limited(None)];
        tunings.extend((0..tuning.halvings).map(|halvings| tuning.halved(halvings)));
        tunings.extend(Switch::all().map(|switch| tuning.force(switch, None)));
        let mut all = vec![tuning.into()];
        all.extend(tunings.into_iter().map(|tuning| Self { tuning, relation }));
        if let Some(relation) = relation {
            for (index, number) in relation.numbers.into_iter().enumerate() {
                for shift in 0..usize::BITS - number.leading_zeros() {
                    let mut smaller = relation;
                    smaller.numbers[index] -= number >> shift;
                    all.push(Self { tuning, relation: Some(smaller) });
                }
            }
        }
        all.retain(|simpler| *simpler != self);
        all
    }
}

/// Runs `draw` on choices that follow from `seed` alone.
pub fn choose<T>(seed: u64, draw: impl FnOnce(&mut Unstructured<'_>) -> Result<T>) -> T {
    let mut bytes = [0; 512];
    Rng::with_seed(seed).fill(&mut bytes);
    draw(&mut Unstructured::new(&bytes)).expect("every choice has something to choose from")
}

fn all_on(puzzle: &Puzzle) -> Tuning {
    Switch::forceable(puzzle.name)
        .into_iter()
        .fold(Tuning::default(), |all, switch| all.force(switch, true))
}

/// A few steps from the default, or from everything on.
pub fn any_tuning(puzzle: &Puzzle, choices: &mut Unstructured<'_>) -> Result<Tuning> {
    let mut tuning = if choices.arbitrary()? { all_on(puzzle) } else { Tuning::default() };
    for _ in 0..choices.int_in_range(0..=5)? {
        tuning = retuned(puzzle, tuning, choices)?;
    }
    Ok(tuning)
}

/// The tuning with one thing in it drawn anew.
pub fn retuned(puzzle: &Puzzle, tuning: Tuning, choices: &mut Unstructured<'_>) -> Result<Tuning> {
    let switches = Switch::forceable(puzzle.name);
    // Most switches only come into play in the key graph.
    let has_key_graph = switches.contains(&Switch::KeyGraph);
    Ok(match choices.int_in_range(0..=8)? {
        8 => tuning.limited(any_limit(choices)?),
        0 => tuning.at(VECTORS.get(choices.choose_index(VECTORS.len() + 1)?).copied()),
        1 if choices.arbitrary()? => tuning.halved(0),
        1 => tuning.halved(choices.int_in_range(1..=Tuning::MOST_HALVINGS)?),
        2 if has_key_graph => tuning.force(Switch::KeyGraph, choices.ratio(3, 4)?),
        _ => tuning
            .force(*choices.choose(&switches)?, *choices.choose(&[None, Some(true), Some(false)])?),
    })
}

/// A small maze takes a few dozen allocations, and some thousands of bytes and of visits.
pub fn any_limit(choices: &mut Unstructured<'_>) -> Result<Option<Limit>> {
    let limits = [
        Limit::Refusal(up_to_bits(3, 8, choices)? as u32),
        Limit::Refusal(up_to_bits(3, 8, choices)? as u32),
        Limit::Memory(up_to_bits(8, 16, choices)? as u32),
        Limit::Cancel(up_to_bits(5, 12, choices)? as u32),
    ];
    Ok(limits.get(choices.choose_index(limits.len() + 1)?).copied())
}

/// How large a construction is to be.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    /// Some counts outgrow 8 bits.
    Modest,
    /// Some outgrow 16, which costs as much as a thousand other inputs.
    Huge,
}

/// Numbers for `change` that lie near the edges of the solvers' integers.
pub fn any_relation(
    change: Transform,
    case: &Case,
    scale: Scale,
    choices: &mut Unstructured<'_>,
) -> Result<Relation> {
    let is_huge = scale == Scale::Huge;
    let marked = case.map.find(|cell| cell.is_ascii_alphabetic() || cell == b'1');
    let marks = marked.len();
    let numbers = match change {
        Transform::Pad => {
            let any =
                (choices.choose_index(case.map.height())?, choices.choose_index(case.map.width())?);
            let (row, column) = *marked.get(choices.choose_index(2 * marks + 1)?).unwrap_or(&any);
            [
                onto_a_seam(row, choices)?,
                onto_a_seam(column, choices)?,
                choices.int_in_range(0..=2)?,
            ]
        }
        Transform::Turn => [choices.int_in_range(1..=7)?, 0, 0],
        Transform::Rename => [choices.int_in_range(0..=25)?, choices.int_in_range(0..=1)?, 0],
        Transform::Annex => [many_letters(choices)?.saturating_sub(marks), 0, 0],
        Transform::Approach if matches!(case.parameters, Parameters::Breaks(_)) => {
            let length = if is_huge {
                choices.int_in_range(PAST_16_BITS)?
            } else {
                up_to_bits(4, 9, choices)? + 1
            };
            let walls = choices.int_in_range(0..=length - 1)?;
            [length, *choices.choose(&[0, 0, walls])?, 0]
        }
        Transform::Repeat => {
            let cells = if is_huge { MOST_CELLS } else { up_to_bits(8, 13, choices)? };
            let copies = (cells / ((case.map.height() + 1) * (case.map.width() + 1))).max(2);
            let down = (copies >> choices.int_in_range(0..=copies.ilog2())?).max(1);
            [down, copies / down, 0]
        }
        Transform::Stairs if is_huge => [MOST_STAIRS, 0, 0],
        Transform::Stairs => [choices.int_in_range(3..=12)?, 0, 0],
        Transform::Stretch => {
            let line = choices.choose_index(case.map.height() + case.map.width())?;
            [line, up_to_bits(5, 9, choices)?, 0]
        }
        Transform::Approach if is_huge => {
            [choices.int_in_range(PAST_16_BITS)?, choices.int_in_range(0..=4)?, 0]
        }
        Transform::Approach => match choices.int_in_range(1..=29)? {
            1 => [
                choices.int_in_range(520..=600)?,
                many_letters(choices)?.saturating_sub(marks),
                *choices.choose(&[0, 4, 40])?,
            ],
            2..8 => [choices.int_in_range(230..=300)?, choices.int_in_range(0..=70)?, 0],
            _ => [
                choices.int_in_range(1..=60)?,
                choices.int_in_range(0..=30)?,
                choices.int_in_range(0..=1)?,
            ],
        },
        Transform::Open => [choices.choose_index(case.map.area())?, 0, 0],
        Transform::AddKey => {
            [choices.choose_index(case.map.area())?, choices.choose_index(marks + 1)?, 0]
        }
        Transform::AddBreak => [0; 3],
    };
    Ok(Relation { change, numbers })
}

/// A number up to a power of two, each of which is as likely.
fn up_to_bits(least: u32, most: u32, choices: &mut Unstructured<'_>) -> Result<usize> {
    let bits = choices.int_in_range(least..=most)?;
    choices.int_in_range(0..=1 << bits)
}

/// The padding that puts the line at `offset` just before or after the edge of a vector or a word.
fn onto_a_seam(offset: usize, choices: &mut Unstructured<'_>) -> Result<usize> {
    let seam = choices.choose(&[0, 0, 8, 16, 32, 64, 64, 64, 64, 128])?
        + choices.int_in_range(0..=1_usize)?;
    Ok(seam.saturating_sub(offset + 1))
}

/// About as many letters as 8 or 9 bits can number.
fn many_letters(choices: &mut Unstructured<'_>) -> Result<usize> {
    Ok(choices.choose(&[252, 505])? + choices.int_in_range(0..=8)?)
}
