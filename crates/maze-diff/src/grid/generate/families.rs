//! The kinds of maze.

use super::sketch::{PRIZE, START, Sketch};
use super::terrain::{self, FLOOR, WALL};
use super::{Family, Strain};
use crate::grid::Position;

pub const fn family(
    name: &'static str,
    weight: usize,
    draw: fn(&mut Sketch<'_>),
    about: &'static str,
) -> Family {
    Family { name, about, strain: Strain::Light, weight, draw }
}

const fn heavy(family: Family) -> Family {
    Family { strain: Strain::Heavy, ..family }
}

const fn heaviest(family: Family) -> Family {
    Family { strain: Strain::Heaviest, ..family }
}

/// What a first attempt at a generator looks like, kept as a yardstick.
pub const UNIFORM: Family = family("uniform", 1, uniform, "each cell drawn on its own");

#[rustfmt::skip]
pub const WITH_LETTERS: &[Family] = &[
    UNIFORM,
    family("noise", 4, noise, "random walls, with letters strewn over them"),
    family("crowded", 2, crowded, "a third of the cells are keys and doors"),
    family("border", 4, border, "keys, doors and prizes on the border"),
    family("detours", 10, detours, "a maze where the keys call for going back"),
    family("loops", 6, loops, "a maze with loops, whose short way is locked"),
    family("copies", 6, copies, "repeated keys, useless keys, and doors without one"),
    family("sealed", 5, sealed, "a chain with one key behind its own door"),
    family("open", 7, open, "few walls, and the prize behind a door of every letter"),
    family("vault", 2, vault, "four mazes round an open centre, as in Advent of Code"),
    heavy(family("chain", 12, chain, "a maze where each key lies behind the door before")),
    heaviest(family("corridor", 5, corridor, "one winding corridor, walked anew for each key")),
    heaviest(family("states", 2, states, "every key set on every cell, and the way out last")),
    heavy(family("aisles", 1, aisles, "aisles between doors, then a hall of their keys")),
    heavy(family("prizes", 1, |sketch| heap(sketch, PRIZE), "nothing but prizes")),
    heavy(family("doors", 1, |sketch| heap(sketch, b'A'), "nothing but doors, and their key")),
    heavy(family("keys", 1, |sketch| heap(sketch, b'a'), "nothing but copies of one key")),
    family("empty", 1, |sketch| heap(sketch, FLOOR), "nothing but floor"),
    family("keyring", 0, keyring, "few walls, and as many different keys as fit"),
    family("robots", 0, robots, "as many robots as may be, who need each other's keys"),
    heavy(family("room", 0, room, "a walled room of open doors, and a prize in its far corner")),
];

#[rustfmt::skip]
pub const WITH_BREAKS: &[Family] = &[
    UNIFORM,
    family("noise", 4, |sketch| random_walls(sketch, 0.25, 0.7), "random walls"),
    family("moat", 4, moat, "a goal walled in so thickly that few breaks can be spared"),
    heavy(family("open", 1, |sketch| random_walls(sketch, 0.0, 0.1), "few walls")),
    heavy(family("maze", 3, |sketch| terrain::maze(&mut sketch.map, sketch.rng), "no loops")),
    heaviest(family("corridor", 2, corridor_to_break, "one winding corridor, with walls across it")),
    heaviest(family("states", 1, thick_moat, "every count of breaks on every cell, and no way")),
];

fn random_walls(sketch: &mut Sketch<'_>, least: f64, most: f64) {
    let walls = least + (most - least) * sketch.rng.f64();
    terrain::noise(&mut sketch.map, sketch.rng, walls);
}

fn any_cell(sketch: &mut Sketch<'_>) -> u8 {
    match sketch.rng.usize(..if sketch.legend.alphabet > 0 { 10 } else { 6 }) {
        0..3 => WALL,
        3..7 => FLOOR,
        7 => sketch.any_key(),
        8 => sketch.any_key().to_ascii_uppercase(),
        _ => PRIZE,
    }
}

fn uniform(sketch: &mut Sketch<'_>) {
    for place in sketch.map.places() {
        sketch.map[place] = any_cell(sketch);
    }
    if sketch.legend.holds_keys() {
        sketch.held = sketch.keys().into_iter().filter(|_| sketch.rng.usize(..4) == 0).collect();
    }
}

fn noise(sketch: &mut Sketch<'_>) {
    random_walls(sketch, 0.15, 0.45);
    let start = sketch.start_anywhere();
    sketch.lock(start, 0.5);
    sketch.strew(0.02, 0.06);
    sketch.garnish();
}

fn crowded(sketch: &mut Sketch<'_>) {
    random_walls(sketch, 0.1, 0.3);
    sketch.scatter(PRIZE);
    sketch.start_anywhere();
    sketch.strew(0.08, 0.26);
    sketch.garnish();
}

fn border(sketch: &mut Sketch<'_>) {
    let walls = 0.3 + 0.6 * sketch.rng.f64();
    for place in sketch.map.places() {
        sketch.map[place] = match sketch.rng.usize(..6) {
            pick if !sketch.map.is_border(place) => [WALL, WALL, WALL, PRIZE, PRIZE, FLOOR][pick],
            _ if sketch.rng.f64() < walls => WALL,
            0 | 1 => sketch.any_key(),
            2..5 => sketch.any_key().to_ascii_uppercase(),
            _ => [FLOOR, PRIZE][sketch.rng.usize(..2)],
        };
    }
    sketch.garnish();
}

fn locked_maze(sketch: &mut Sketch<'_>, loops: f64, depth: f64) {
    sketch.shut_in();
    terrain::loops(&mut sketch.map, sketch.rng, loops);
    let start = sketch.start_anywhere();
    sketch.lock(start, depth);
}

fn chain(sketch: &mut Sketch<'_>) {
    locked_maze(sketch, 0.0, 1.0);
}

fn detours(sketch: &mut Sketch<'_>) {
    locked_maze(sketch, 0.0, 0.3);
    sketch.garnish();
}

fn loops(sketch: &mut Sketch<'_>) {
    locked_maze(sketch, 0.15, 0.3);
    sketch.strew(0.0, 0.02);
    sketch.garnish();
}

fn copies(sketch: &mut Sketch<'_>) {
    locked_maze(sketch, 0.03, 0.5);
    sketch.shape.letters = sketch.shape.alphabet.min(sketch.shape.letters + 2);
    sketch.strew(0.08, 0.03);
    sketch.garnish();
}

fn sealed(sketch: &mut Sketch<'_>) {
    chain(sketch);
    let Some(key) = sketch.rng.choice(sketch.map.find(|cell| cell.is_ascii_lowercase())) else {
        return;
    };
    let letter = sketch.map[key];
    for door in sketch.map.find(|cell| cell == letter.to_ascii_uppercase()) {
        let start = sketch.map.find(|cell| cell == START)[0];
        let others: Vec<u8> = sketch.keys().into_iter().filter(|&other| other != letter).collect();
        let near = sketch.floor_in_reach(start, &others);
        let behind =
            sketch.map.neighbours(door).find(|at| sketch.map[*at] == FLOOR && !near.contains(at));
        sketch.map[key] = FLOOR;
        if let Some(behind) = behind {
            sketch.map[behind] = letter;
        }
    }
}

fn corridor(sketch: &mut Sketch<'_>) {
    sketch.shut_in();
    let cells = terrain::snake(&mut sketch.map);
    let start = sketch.start_at(cells[cells.len() / 2..].iter().copied());
    let middle = cells.iter().position(|&place| place == start).unwrap_or(0);
    // From the start outwards, on alternate sides: a, A b, B c, and so on, near the two ends.
    let mut things = vec![vec![], vec![]];
    let keys: Vec<u8> = sketch.keys().into_iter().take(cells.len().saturating_sub(3) / 2).collect();
    for (position, &key) in keys.iter().enumerate() {
        things[position % 2].push(key);
        things[1 - position % 2].push(key.to_ascii_uppercase());
    }
    things[keys.len() % 2].push(PRIZE);
    let sides: [Vec<Position>; 2] =
        [cells[..middle].into(), cells[middle + 1..].iter().rev().copied().collect()];
    for (side, things) in sides.iter().zip(things) {
        for (&place, &thing) in side.iter().zip(things.iter().rev()) {
            sketch.map[place] = thing;
        }
    }
}

/// Makes the last row a passage through a door of each letter to the prize, and returns the keys.
fn gauntlet(sketch: &mut Sketch<'_>) -> Vec<u8> {
    let height = sketch.map.height();
    let width = sketch.map.width();
    let keys: Vec<u8> = sketch.keys().into_iter().take(width - 1).collect();
    let rows = &mut sketch.map.rows;
    rows[height - 1][..keys.len()].copy_from_slice(&keys.to_ascii_uppercase());
    rows[height - 1][keys.len()..].fill(WALL);
    rows[height - 1][keys.len()] = PRIZE;
    if height > 1 {
        rows[height - 2].fill(WALL);
        for row in rows[height.saturating_sub(5)..height - 1].iter_mut() {
            row[0] = FLOOR;
        }
    }
    keys
}

fn open(sketch: &mut Sketch<'_>) {
    sketch.shut_in();
    random_walls(sketch, 0.0, 0.2);
    let keys = gauntlet(sketch);
    let mouth = (sketch.map.height().saturating_sub(2), 0);
    let mut floor = sketch.floor_in_reach(mouth, &[]);
    sketch.rng.shuffle(&mut floor);
    let start = sketch.start_at(floor.iter().copied());
    floor.retain(|&place| place != start);
    for (place, key) in floor.into_iter().zip(keys) {
        sketch.map[place] = key;
    }
}

fn keyring(sketch: &mut Sketch<'_>) {
    sketch.shut_in();
    let style = sketch.rng.usize(..3);
    let loops = 0.3 * sketch.rng.f64();
    match style {
        0 => random_walls(sketch, 0.0, 0.25),
        1 => terrain::loops(&mut sketch.map, sketch.rng, loops),
        _ => terrain::maze(&mut sketch.map, sketch.rng),
    }
    // A key that opens nothing is of no account unless the keys are the goal.
    let needs_doors = sketch.legend.prize().is_some();
    let keys = if needs_doors { gauntlet(sketch) } else { sketch.keys() };
    let start = sketch.start_anywhere();
    let floor = sketch.floor_in_reach(start, &[]);
    let spots = sketch.rng.choose_multiple(floor, keys.len());
    for (place, key) in spots.into_iter().zip(keys) {
        sketch.map[place] = key;
    }
    if sketch.rng.bool() {
        sketch.strew(0.0, 0.06);
    }
}

fn robots(sketch: &mut Sketch<'_>) {
    random_walls(sketch, 0.2, 0.5);
    let most = sketch.legend.most_walkers();
    for _ in 0..sketch.rng.usize(1..=most).max(most.min(2)) {
        sketch.scatter(START);
    }
    let starts = sketch.map.find(|cell| cell == START);
    // Each door's key is down before the door is, so no door takes any floor out of reach.
    let floors = Vec::from_iter(starts.iter().map(|&robot| sketch.floor_in_reach(robot, &[])));
    for key in sketch.keys() {
        let Some(floor) = sketch.rng.choice(&floors) else { return };
        let first = sketch.rng.usize(..floor.len().max(1));
        let (before, after) = floor.split_at(first);
        if let Some(&spot) = after.iter().chain(before).find(|&&at| sketch.map[at] == FLOOR) {
            sketch.map[spot] = key;
        }
        // Its door is put down before the next key, which may so come to lie behind it.
        sketch.scatter(key.to_ascii_uppercase());
    }
}

fn states(sketch: &mut Sketch<'_>) {
    sketch.shut_in();
    let keys = gauntlet(sketch);
    let start = sketch.start_at([(0, sketch.map.width() - 1)]);
    // Keys an even number of steps away can be picked up in any order.
    let spots = sketch
        .floor_in_reach(start, &[])
        .into_iter()
        .filter(|at| (at.0 + at.1) % 2 == (start.1 % 2));
    for (place, key) in spots.skip(2).zip(keys) {
        sketch.map[place] = key;
    }
    if sketch.rng.bool() && sketch.map.height() > 2 {
        let mouth = (sketch.map.height() - 2, 0);
        sketch.map[mouth] = WALL;
    }
}

fn aisles(sketch: &mut Sketch<'_>) {
    sketch.shut_in();
    let height = sketch.map.height();
    let width = sketch.map.width();
    for (row, column) in sketch.map.places() {
        let turn = if row % 6 < 3 { width - 1 } else { 0 };
        sketch.map[(row, column)] = match row % 3 {
            _ if row >= height / 2 => b'a',
            1 | 2 if column != turn => b'A',
            _ => FLOOR,
        };
    }
    sketch.start_at([(0, 0)]);
}

fn heap(sketch: &mut Sketch<'_>, cell: u8) {
    for row in sketch.map.rows.iter_mut() {
        row.fill(cell);
    }
    if cell == b'A' && sketch.legend.holds_keys() {
        sketch.held = vec![b'a'];
    } else if cell == b'A' {
        let beside = sketch.map.neighbours((0, 0)).next();
        if let Some(place) = beside {
            sketch.map[place] = b'a';
        }
        sketch.start_at([(0, 0)]);
    }
}

fn room(sketch: &mut Sketch<'_>) {
    sketch.shut_in();
    heap(sketch, b'A');
    let far_corner = (sketch.map.height() - 1, sketch.map.width() - 1);
    if far_corner > (0, 0) && sketch.map[far_corner] == b'A' {
        sketch.map[far_corner] = PRIZE;
    }
}

fn vault(sketch: &mut Sketch<'_>) {
    let is_open_air = sketch.legend.start_cell().is_none();
    let centre = if is_open_air { None } else { terrain::vault(&mut sketch.map, sketch.rng) };
    let Some(centre) = centre else { return detours(sketch) };
    let mut floor = sketch.floor_in_reach(centre, &[]);
    floor.retain(|at| at.0.abs_diff(centre.0).max(at.1.abs_diff(centre.1)) > 1);
    sketch.start_at([centre]);
    // Each key lies nearer the centre than its door, and than all later doors.
    let mut spots = sketch.rng.choose_multiple(0..floor.len(), 2 * sketch.shape.letters);
    spots.sort_unstable();
    for (spot, letter) in spots
        .into_iter()
        .zip(sketch.keys().into_iter().flat_map(|key| [key, key.to_ascii_uppercase()]))
    {
        sketch.map[floor[spot]] = letter;
    }
}

fn corridor_to_break(sketch: &mut Sketch<'_>) {
    terrain::snake(&mut sketch.map);
    // Long before that many, all the floor is wall.
    for _ in 0..sketch.rng.u64(..=sketch.shape.breaks).min(sketch.map.area() as u64 + 1000) {
        sketch.scatter(WALL);
    }
}

fn wall_in_goal(sketch: &mut Sketch<'_>, thickness: usize) {
    let far = sketch.map.height() + sketch.map.width() - 2;
    for (row, column) in sketch.map.places().filter(|(row, column)| far - row - column <= thickness)
    {
        sketch.map[(row, column)] = WALL;
    }
}

fn moat(sketch: &mut Sketch<'_>) {
    let loops = 0.3 * sketch.rng.f64();
    terrain::loops(&mut sketch.map, sketch.rng, loops);
    let spare = sketch.rng.usize(..3);
    wall_in_goal(sketch, (sketch.shape.breaks as usize).saturating_sub(spare));
}

fn thick_moat(sketch: &mut Sketch<'_>) {
    terrain::loops(&mut sketch.map, sketch.rng, 0.2);
    wall_in_goal(sketch, sketch.shape.breaks as usize + 1);
}
