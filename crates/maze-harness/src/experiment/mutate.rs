//! A fuzzer's edits: each makes a small change to the grid or the tuning, and leaves a valid maze.

use super::setup::{any_law, any_tuning, retuned};
use super::{Change, Experiment, Setup};
use crate::generate::Shape;
use crate::{Case, Kit, Matrix, Mechanics, Place, Puzzle};
use arbitrary::{Result, Unstructured};
use fastrand::Rng;
use maze_core::tuning::{Engine, Tuning};

/// Larger mazes are slower and no more telling, so from here on the edits lean to dropping lines.
const ROOMY: usize = 150;

/// Edits `experiment` until its text has at most `most_bytes`, if that can be done.
pub fn mutate(
    experiment: &mut Experiment,
    most_bytes: usize,
    choices: &mut Unstructured<'_>,
) -> Result<Option<String>> {
    let Experiment { puzzle, cases, setup } = experiment;
    let (mechanics, mut tuning) = (&puzzle.mechanics, setup.unwrap_or_default().tuning);
    for _ in 0..*choices.choose(&[1, 1, 2, 3])? {
        let index = choices.choose_index(cases.len())?;
        match choices.int_in_range(0..=39)? {
            0 | 1 => {
                (*cases, tuning) = (vec![afresh(puzzle, choices)?], any_tuning(puzzle, choices)?)
            }
            2 if cases.len() < puzzle.most_mazes => cases.push(cases[index].clone()),
            3 | 4 if cases.len() > 1 => drop(cases.remove(index)),
            5 => tuning = Tuning::default(),
            6..8 => tuning = any_tuning(puzzle, choices)?,
            8..12 => tuning = retuned(puzzle, tuning, choices)?,
            _ => edit(mechanics, &mut cases[index], choices)?,
        }
    }
    *setup = Some(with_any_law(mechanics, &mut cases[0], tuning, choices)?);
    fit(experiment, most_bytes, choices)
}

/// Lays a patch of `other` over `experiment`, or takes its tuning.
pub fn cross(
    experiment: &mut Experiment,
    other: &Experiment,
    most_bytes: usize,
    choices: &mut Unstructured<'_>,
) -> Result<Option<String>> {
    let (map, patch) = (&mut experiment.cases[0].map, &other.cases[0].map);
    let (from, to) = (any_place(patch, choices)?, any_place(map, choices)?);
    for (row, patch) in map.rows[to.0..].iter_mut().zip(&patch.rows[from.0..]) {
        row[to.1..].iter_mut().zip(&patch[from.1..]).for_each(|(cell, new)| *cell = *new);
    }
    experiment.puzzle.mechanics.make_valid(map);
    let parent = if choices.arbitrary()? { other.setup } else { experiment.setup };
    experiment.setup = Some(parent.unwrap_or_default().tuning.into());
    fit(experiment, most_bytes, choices)
}

/// A law can make a maze a thousand times as costly, so none is inherited: each is drawn anew.
fn with_any_law(
    mechanics: &Mechanics,
    case: &mut Case,
    mut tuning: Tuning,
    choices: &mut Unstructured<'_>,
) -> Result<Setup> {
    use Change::*;
    if choices.ratio(2, 3)? {
        return Ok(tuning.into());
    }
    let change = *choices.choose(&[
        Pad, Pad, Pad, Pad, Approach, Approach, Turn, Rename, Annex, Open, AddKey, AddBreak,
    ])?;
    let law = any_law(change, case, choices)?;
    if change == Approach && mechanics.start_cell().is_some() {
        // It needs the start in the top row, and its letters are there for the key graph.
        let mut turned =
            (0..mechanics.orientations()).map(|orientation| case.oriented(orientation));
        *case = turned.find(|turned| law.suits(mechanics, turned)).unwrap_or_else(|| case.clone());
        tuning = if choices.ratio(3, 4)? { tuning.force(Engine::KeyGraph, true) } else { tuning };
    }
    Ok(Setup { tuning, law: law.suits(mechanics, case).then_some(law) })
}

/// Takes things away at random. This is how `cargo fuzz tmin`, which asks for ever less, gets on.
fn fit(
    experiment: &mut Experiment,
    most_bytes: usize,
    choices: &mut Unstructured<'_>,
) -> Result<Option<String>> {
    while !choices.is_empty() {
        let text = experiment.to_string();
        if text.len() <= most_bytes {
            return Ok(Some(text));
        }
        let Experiment { puzzle, cases, setup } = experiment;
        let (index, setup) = (choices.choose_index(cases.len())?, setup.get_or_insert_default());
        match choices.int_in_range(0..=7)? {
            0 => setup.tuning = setup.tuning.force(*choices.choose(puzzle.switches)?, None),
            1 => setup.tuning = setup.tuning.at(None).halved(setup.tuning.halvings / 2),
            2 if cases.len() > 1 => drop(cases.remove(index)),
            _ => drop_line(&mut cases[index].map, choices)?,
        }
        cases.iter_mut().for_each(|case| puzzle.mechanics.make_valid(&mut case.map));
        setup.law.take_if(|law| !law.suits(&puzzle.mechanics, &cases[0]));
    }
    Ok(None)
}

fn afresh(puzzle: &Puzzle, choices: &mut Unstructured<'_>) -> Result<Case> {
    let (short, long) =
        *choices.choose(&[(4, 6), (7, 9), (7, 9), (9, 13), (9, 13), (5, 30), (5, 70), (22, 22)])?;
    let (height, width) =
        (choices.int_in_range(short / 2..=short)?, choices.int_in_range(long / 2..=long)?);
    let (height, width) = match choices.int_in_range(0..=7)? {
        0 => (choices.int_in_range(1..=3)?, at_an_edge(&[64, 128, 128, 256], choices)?),
        1 => (at_an_edge(&[8, 8, 16], choices)?, at_an_edge(&[8, 16, 32, 64, 64, 72], choices)?),
        _ => (height, width),
    };
    let (least, most) =
        *choices.choose(&[(1, 3), (2, 6), (2, 6), (5, 9), (8, 12), (13, 17), (7, 26)])?;
    let (letters, breaks) = (choices.int_in_range(least..=most)?, any_breaks(choices)?);
    let shape = Shape { height, width, letters, alphabet: 26, breaks };
    let rng = &mut Rng::with_seed(choices.arbitrary()?);
    Ok(choices.choose(puzzle.families)?.generate(&puzzle.mechanics, shape, rng))
}

/// A side that is about what a vector, a word or a byte holds.
fn at_an_edge(edges: &[usize], choices: &mut Unstructured<'_>) -> Result<usize> {
    Ok(choices.choose(edges)? + choices.choose(&[0, 1, 1, 2, 3, 4])? - 1)
}

/// The last few straddle what a byte can count.
fn any_breaks(choices: &mut Unstructured<'_>) -> Result<u64> {
    choices.choose(&[0, 1, 1, 1, 2, 2, 3, 4, 6, 10, 126, 127, 128, 255, 256]).copied()
}

fn edit(mechanics: &Mechanics, case: &mut Case, choices: &mut Unstructured<'_>) -> Result<()> {
    let Case { map, kit } = case;
    let (one, other) = (any_place(map, choices)?, any_place(map, choices)?);
    let plain = *choices.choose(&[mechanics.floor, mechanics.wall])?;
    let letters = map.find(|cell| cell.is_ascii_alphabetic());
    let new_key = choices.int_in_range(b'a'..=b'z')?;
    let old_key =
        choices.choose(&letters).map_or(new_key, |&place| map[place].to_ascii_lowercase());
    let is_large = choices.choose_index(map.area())? > ROOMY;
    match (choices.int_in_range(0..=15)?, kit) {
        (0..8, _) if is_large => drop_line(map, choices)?,
        (0, _) => drop_line(map, choices)?,
        (1 | 2, _) => add_line(map, plain, choices)?,
        (3 | 4, _) => (map[one], map[other]) = (map[other], map[one]),
        (5, _) => *map = map.oriented(choices.choose_index(mechanics.orientations())?),
        (6, _) if choices.arbitrary()? => {
            map.rows[one.0][one.1.min(other.1)..=one.1.max(other.1)].fill(plain)
        }
        (6, _) => map.rows[one.0.min(other.0)..=one.0.max(other.0)]
            .iter_mut()
            .for_each(|row| row[one.1] = plain),
        (7, Kit::Breaks(breaks)) => *breaks = any_breaks(choices)?,
        (7, Kit::Keys(held)) if held.contains(&old_key) => held.retain(|&key| key != old_key),
        (7, Kit::Keys(held)) => held.push(old_key),
        (8, _) => map[one] = *choices.choose(&mechanics.cells(0))?,
        (9, _) if mechanics.alphabet > 0 => {
            (map[one], map[other]) = (new_key, new_key.to_ascii_uppercase())
        }
        (10, _) if mechanics.alphabet > 0 => {
            map[one] = *choices.choose(&[old_key, old_key, new_key])?
        }
        (11, _) if mechanics.alphabet > 0 => map[one] = old_key.to_ascii_uppercase(),
        (12, _) if !letters.is_empty() => {
            let letter = *choices.choose(&letters)?;
            (map[one], map[letter]) = (map[letter], map[one]);
        }
        _ => map[one] = plain,
    }
    mechanics.make_valid(map);
    Ok(())
}

fn any_place(map: &Matrix, choices: &mut Unstructured<'_>) -> Result<Place> {
    Ok((choices.choose_index(map.height())?, choices.choose_index(map.width())?))
}

fn drop_line(map: &mut Matrix, choices: &mut Unstructured<'_>) -> Result<()> {
    let (row, column) = any_place(map, choices)?;
    if map.height() > 1 && (map.width() == 1 || choices.arbitrary()?) {
        map.rows.remove(row);
    } else if map.width() > 1 {
        map.rows.iter_mut().for_each(|row| _ = row.remove(column));
    }
    Ok(())
}

/// A copy of a row or a column, or one of `plain` cells.
fn add_line(map: &mut Matrix, plain: u8, choices: &mut Unstructured<'_>) -> Result<()> {
    let turn = choices.choose_index(2)?;
    let mut turned = map.oriented(turn);
    let row = choices.choose_index(turned.height() + 1)?;
    let copy = turned.rows.get(row).filter(|_| choices.ratio(2, 3).unwrap_or(true)).cloned();
    turned.rows.insert(row, copy.unwrap_or_else(|| vec![plain; turned.width()]));
    *map = turned.oriented(turn);
    Ok(())
}
