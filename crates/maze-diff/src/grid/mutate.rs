//! A fuzzer's edits: each makes a small change to a grid, and leaves a valid maze.

use super::generate::Shape;
use super::{Case, Count, Legend, Matrix, Parameters, Position, Spec};
use arbitrary::{Result, Unstructured};
use fastrand::Rng;

/// Larger mazes are slower and no more telling, so from here on the edits lean to dropping lines.
const ROOMY: usize = 150;

/// Runs `draw` on choices that follow from `seed` alone.
pub fn choose<T>(seed: u64, draw: impl FnOnce(&mut Unstructured<'_>) -> Result<T>) -> T {
    let mut bytes = [0; 512];
    Rng::with_seed(seed).fill(&mut bytes);
    draw(&mut Unstructured::new(&bytes)).expect("every choice has something to choose from")
}

/// Makes a few edits to the mazes of one file. Returns whether it started afresh from a family.
pub fn mutate(
    spec: &dyn Spec,
    cases: &mut Vec<Case>,
    choices: &mut Unstructured<'_>,
) -> Result<bool> {
    let mut is_fresh = false;
    for _ in 0..*choices.choose(&[1, 1, 2, 3])? {
        let index = choices.choose_index(cases.len())?;
        match choices.int_in_range(0..=32)? {
            0 | 1 => {
                *cases = vec![afresh(spec, choices)?];
                is_fresh = true;
            }
            2 if cases.len() < spec.most_mazes() => cases.push(cases[index].clone()),
            3 | 4 if cases.len() > 1 => drop(cases.remove(index)),
            _ => edit(spec.legend(), &mut cases[index], choices)?,
        }
    }
    Ok(is_fresh)
}

/// Drops a maze, a row or a column.
pub fn trim(legend: &Legend, cases: &mut Vec<Case>, choices: &mut Unstructured<'_>) -> Result<()> {
    let index = choices.choose_index(cases.len())?;
    if cases.len() > 1 && choices.ratio(1, 6)? {
        cases.remove(index);
    } else {
        drop_line(&mut cases[index].map, choices)?;
        legend.make_valid(&mut cases[index].map);
    }
    Ok(())
}

/// Lays a patch of `other` over `case`.
pub fn overlay(
    legend: &Legend,
    case: &mut Case,
    other: &Case,
    choices: &mut Unstructured<'_>,
) -> Result<()> {
    let from = any_place(&other.map, choices)?;
    let to = any_place(&case.map, choices)?;
    for (row, patch) in case.map.rows[to.0..].iter_mut().zip(&other.map.rows[from.0..]) {
        for (cell, new) in row[to.1..].iter_mut().zip(&patch[from.1..]) {
            *cell = *new;
        }
    }
    legend.make_valid(&mut case.map);
    Ok(())
}

/// A maze from any family, often with a side at the edge of a word.
pub fn afresh(spec: &dyn Spec, choices: &mut Unstructured<'_>) -> Result<Case> {
    let (short, long) =
        *choices.choose(&[(4, 6), (7, 9), (7, 9), (9, 13), (9, 13), (5, 30), (5, 70), (22, 22)])?;
    let height = choices.int_in_range(short / 2..=short)?;
    let width = choices.int_in_range(long / 2..=long)?;
    let (height, width) = match choices.int_in_range(0..=7)? {
        0 => (choices.int_in_range(1..=3)?, at_an_edge(&[64, 128, 128, 256], choices)?),
        1 => (at_an_edge(&[8, 8, 16], choices)?, at_an_edge(&[8, 16, 32, 64, 64, 72], choices)?),
        _ => (height, width),
    };
    let (least, most) =
        *choices.choose(&[(1, 3), (2, 6), (2, 6), (5, 9), (8, 12), (13, 17), (7, 26)])?;
    let letters = choices.int_in_range(least..=most)?;
    let breaks = any_breaks(choices)?;
    let shape = Shape { height, width, letters, alphabet: 26, breaks };
    let rng = &mut Rng::with_seed(choices.arbitrary()?);
    Ok(choices.choose(spec.families())?.generate(spec.legend(), shape, rng))
}

/// A side that is about what a vector, a word or a byte holds.
fn at_an_edge(edges: &[usize], choices: &mut Unstructured<'_>) -> Result<usize> {
    Ok(choices.choose(edges)? + choices.choose(&[0, 1, 1, 2, 3, 4])? - 1)
}

/// The last few straddle what a byte can count.
fn any_breaks(choices: &mut Unstructured<'_>) -> Result<u64> {
    choices.choose(&[0, 1, 1, 1, 2, 2, 3, 4, 6, 10, 126, 127, 128, 255, 256]).copied()
}

/// One small change.
pub fn edit(legend: &Legend, case: &mut Case, choices: &mut Unstructured<'_>) -> Result<()> {
    let Case { map, parameters } = case;
    let one = any_place(map, choices)?;
    let other = any_place(map, choices)?;
    let plain = *choices.choose(&[legend.floor, legend.wall])?;
    let letters = map.find(|cell| cell.is_ascii_alphabetic());
    let new_key = choices.int_in_range(b'a'..=b'z')?;
    let old_key =
        choices.choose(&letters).map_or(new_key, |&place| map[place].to_ascii_lowercase());
    let is_large = choices.choose_index(map.area())? > ROOMY;
    match (choices.int_in_range(0..=15)?, parameters) {
        (0..8, _) if is_large => drop_line(map, choices)?,
        (0, _) => drop_line(map, choices)?,
        (1 | 2, _) => add_line(map, plain, choices)?,
        (3 | 4, _) => map.swap(one, other),
        (5, _) => *map = map.oriented(choices.choose_index(legend.orientations())?),
        (6, _) if choices.arbitrary()? => {
            map.rows[one.0][one.1.min(other.1)..=one.1.max(other.1)].fill(plain)
        }
        (6, _) => {
            for row in one.0.min(other.0)..=one.0.max(other.0) {
                map[(row, one.1)] = plain;
            }
        }
        (7, Parameters::Breaks(breaks)) => *breaks = any_breaks(choices)?,
        (7, Parameters::Keys(held)) if held.contains(&old_key) => {
            held.retain(|&key| key != old_key)
        }
        (7, Parameters::Keys(held)) => held.push(old_key),
        (8, _) => map[one] = *choices.choose(&legend.cells(0))?,
        (9, _) if legend.alphabet > 0 => {
            map[one] = new_key;
            map[other] = new_key.to_ascii_uppercase();
        }
        (10, _) if legend.alphabet > 0 => {
            map[one] = *choices.choose(&[old_key, old_key, new_key])?
        }
        (11, _) if legend.alphabet > 0 => map[one] = old_key.to_ascii_uppercase(),
        (12, _) if !letters.is_empty() => map.swap(one, *choices.choose(&letters)?),
        (13 | 14, _) if !legend.tiles.is_empty() => {
            let tile = choices.choose(&legend.tiles)?;
            if !matches!(tile.count, Count::UpTo(_)) {
                *map = map.mapped(|cell| if cell == tile.cell { plain } else { cell });
            }
            map[one] = tile.cell;
            if tile.count == Count::Pair {
                map[other] = tile.cell;
            }
        }
        _ => map[one] = plain,
    }
    legend.make_valid(map);
    Ok(())
}

fn any_place(map: &Matrix, choices: &mut Unstructured<'_>) -> Result<Position> {
    Ok((choices.choose_index(map.height())?, choices.choose_index(map.width())?))
}

fn drop_line(map: &mut Matrix, choices: &mut Unstructured<'_>) -> Result<()> {
    let (row, column) = any_place(map, choices)?;
    if map.height() > 1 && (map.width() == 1 || choices.arbitrary()?) {
        map.rows.remove(row);
    } else if map.width() > 1 {
        for row in map.rows.iter_mut() {
            row.remove(column);
        }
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
