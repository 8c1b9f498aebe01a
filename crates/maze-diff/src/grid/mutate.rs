//! A fuzzer's edits: each makes a small change to a grid, and leaves a valid maze.

use super::generate::Shape;
use super::{Case, Count, Legend, Matrix, Parameters, Position, Spec};
use fastrand::Rng;

/// Larger mazes are slower and no more telling, so from here on the edits lean to dropping lines.
const ROOMY: usize = 150;

/// One of some `items`, of which there must be at least one.
pub fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())].clone()
}

/// Makes a few edits to the mazes of one file. Returns whether it started afresh from a family.
pub fn mutate(spec: &dyn Spec, cases: &mut Vec<Case>, rng: &mut Rng) -> bool {
    let mut is_fresh = false;
    for _ in 0..pick(rng, &[1, 1, 2, 3]) {
        let Some(index) = rng.choice(0..cases.len()).filter(|_| rng.u8(..16) > 0) else {
            *cases = vec![afresh(spec, rng)];
            is_fresh = true;
            continue;
        };
        match rng.u8(..31) {
            0 if cases.len() < spec.most_mazes() => cases.push(cases[index].clone()),
            1 | 2 if cases.len() > 1 => drop(cases.remove(index)),
            _ => edit(spec.legend(), &mut cases[index], rng),
        }
    }
    is_fresh
}

/// Lays a patch of `other` over `case`.
pub fn overlay(legend: &Legend, case: &mut Case, other: &Case, rng: &mut Rng) {
    let from = any_place(&other.map, rng);
    let to = any_place(&case.map, rng);
    for (row, patch) in case.map.rows[to.0..].iter_mut().zip(&other.map.rows[from.0..]) {
        for (cell, new) in row[to.1..].iter_mut().zip(&patch[from.1..]) {
            *cell = *new;
        }
    }
    legend.make_valid(&mut case.map);
}

/// A maze from any family, often with a side at the edge of a word.
pub fn afresh(spec: &dyn Spec, rng: &mut Rng) -> Case {
    let (short, long) =
        pick(rng, &[(4, 6), (7, 9), (7, 9), (9, 13), (9, 13), (5, 30), (5, 70), (22, 22)]);
    let (height, width) = match rng.u8(..8) {
        0 => (rng.usize(1..=3), at_an_edge(&[64, 128, 128, 256], rng)),
        1 => (at_an_edge(&[8, 8, 16], rng), at_an_edge(&[8, 16, 32, 64, 64, 72], rng)),
        _ => (rng.usize(short / 2..=short), rng.usize(long / 2..=long)),
    };
    let (least, most) = pick(rng, &[(1, 3), (2, 6), (2, 6), (5, 9), (8, 12), (13, 17), (7, 26)]);
    let letters = rng.usize(least..=most);
    let shape = Shape { height, width, letters, alphabet: 26, breaks: any_breaks(rng) };
    pick(rng, spec.families()).generate(spec.legend(), shape, rng)
}

/// A side that is about what a vector, a word or a byte holds.
fn at_an_edge(edges: &[usize], rng: &mut Rng) -> usize {
    pick(rng, edges) + pick(rng, &[0, 1, 1, 2, 3, 4]) - 1
}

/// The last few straddle what a byte can count.
fn any_breaks(rng: &mut Rng) -> u64 {
    pick(rng, &[0, 1, 1, 1, 2, 2, 3, 4, 6, 10, 126, 127, 128, 255, 256])
}

/// One small change.
pub fn edit(legend: &Legend, case: &mut Case, rng: &mut Rng) {
    let Case { map, parameters } = case;
    let one = any_place(map, rng);
    let other = any_place(map, rng);
    let plain = pick(rng, &[legend.floor, legend.wall]);
    let letters = map.find(|cell| cell.is_ascii_alphabetic());
    let new_key = rng.u8(b'a'..=b'z');
    let old_key = rng.choice(&letters).map_or(new_key, |&place| map[place].to_ascii_lowercase());
    let is_large = rng.usize(..map.area()) > ROOMY;
    match (rng.u8(..16), parameters) {
        (0..8, _) if is_large => drop_line(map, rng),
        (0, _) => drop_line(map, rng),
        (1 | 2, _) => add_line(map, plain, rng),
        (3 | 4, _) => map.swap(one, other),
        (5, _) => *map = map.oriented(rng.usize(..legend.orientations())),
        (6, _) if rng.bool() => {
            map.rows[one.0][one.1.min(other.1)..=one.1.max(other.1)].fill(plain)
        }
        (6, _) => {
            for row in one.0.min(other.0)..=one.0.max(other.0) {
                map[(row, one.1)] = plain;
            }
        }
        (7, Parameters::Breaks(breaks)) => *breaks = any_breaks(rng),
        (7, Parameters::Keys(held)) if held.contains(&old_key) => {
            held.retain(|&key| key != old_key)
        }
        (7, Parameters::Keys(held)) => held.push(old_key),
        (8, _) => map[one] = pick(rng, &legend.cells(0)),
        (9, _) if legend.alphabet > 0 => {
            map[one] = new_key;
            map[other] = new_key.to_ascii_uppercase();
        }
        (10, _) if legend.alphabet > 0 => map[one] = pick(rng, &[old_key, old_key, new_key]),
        (11, _) if legend.alphabet > 0 => map[one] = old_key.to_ascii_uppercase(),
        (12, _) if !letters.is_empty() => map.swap(one, pick(rng, &letters)),
        (13 | 14, _) if let Some(tile) = rng.choice(&legend.tiles) => {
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
}

pub fn any_place(map: &Matrix, rng: &mut Rng) -> Position {
    (rng.usize(..map.height()), rng.usize(..map.width()))
}

fn drop_line(map: &mut Matrix, rng: &mut Rng) {
    let (row, column) = any_place(map, rng);
    if map.height() > 1 && (map.width() == 1 || rng.bool()) {
        map.rows.remove(row);
    } else if map.width() > 1 {
        for row in map.rows.iter_mut() {
            row.remove(column);
        }
    }
}

/// A copy of a row or a column, or one of `plain` cells.
fn add_line(map: &mut Matrix, plain: u8, rng: &mut Rng) {
    let turn = rng.usize(..2);
    let mut turned = map.oriented(turn);
    let row = rng.usize(..=turned.height());
    let copy = turned.rows.get(row).filter(|_| rng.u8(..3) > 0).cloned();
    turned.rows.insert(row, copy.unwrap_or_else(|| vec![plain; turned.width()]));
    *map = turned.oriented(turn);
}
