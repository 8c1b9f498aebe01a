//! Edits that aim at what the pruning rules and the bounds ask of a maze: what lies on every way between two
//! marks, whether a door can be walked round, who can fetch which key, and which ways tie.

use maze_core::scope::{ADVENT_OF_CODE, Scope};
use maze_diff::Rng;
use maze_diff::grid::generate::Shape;
use maze_diff::grid::mutate::{any_place, pick};
use maze_diff::grid::{Case, Legend, Matrix, Position};
use maze_puzzles::Puzzle;

/// An entry holds no larger maze.
const MOST_SIDE: usize = 120;

/// A maze of any family, at a size that one of its judges sends, or that Advent of Code does.
pub fn at_real_size(puzzle: &Puzzle, rng: &mut Rng) -> Case {
    let judges = Vec::from_iter(puzzle.judges.iter().map(|judge| judge.scope));
    let scope = if rng.u8(..3) == 0 {
        Scope { breaks: (0, 20), ..ADVENT_OF_CODE }
    } else {
        pick(rng, &judges)
    };
    let most = scope.sides.1.min(MOST_SIDE);
    let (height, width) = if rng.bool() {
        (most, most)
    } else {
        (rng.usize(most / 3..=most), rng.usize(most / 3..=most))
    };
    let letters = if rng.bool() { scope.letters } else { rng.usize(1..=16) };
    let breaks = rng.u64(scope.breaks.0..=scope.breaks.1.min(20));
    let shape = Shape { height, width, letters, alphabet: 26, breaks };
    let mut case = pick(rng, puzzle.families).generate(&puzzle.legend, shape, rng);
    if rng.bool() {
        crowd(&puzzle.legend, &mut case.map, rng);
    }
    case
}

pub fn edit(legend: &Legend, map: &mut Matrix, rng: &mut Rng) {
    let edits = [
        put_on_a_way,
        put_on_a_way,
        open_round,
        open_round,
        wall_across,
        shut_in,
        add_robot,
        mirror,
        crowd,
    ];
    pick(rng, &edits)(legend, map, rng);
    legend.make_valid(map);
}

fn marks(legend: &Legend, map: &Matrix) -> Vec<Position> {
    map.find(|cell| cell != legend.floor && cell != legend.wall)
}

fn any_mark(legend: &Legend, map: &Matrix, rng: &mut Rng) -> Position {
    rng.choice(marks(legend, map)).unwrap_or_else(|| any_place(map, rng))
}

/// Its key is as a rule one that the maze has, and is otherwise put down. Where there are no letters, a wall stands in for a door.
fn door_with_a_key(legend: &Legend, map: &mut Matrix, rng: &mut Rng) -> u8 {
    if legend.alphabet == 0 {
        return legend.wall;
    }
    match rng.choice(map.find(|cell| cell.is_ascii_lowercase())) {
        Some(key) if rng.u8(..3) > 0 => map[key].to_ascii_uppercase(),
        _ => {
            let key = rng.u8(b'a'..=b'z');
            if let Some(floor) = rng.choice(map.find(|cell| cell == legend.floor)) {
                map[floor] = key;
            }
            key.to_ascii_uppercase()
        }
    }
}

/// A door or a key, on a shortest way between two marks.
fn put_on_a_way(legend: &Legend, map: &mut Matrix, rng: &mut Rng) {
    let door = door_with_a_key(legend, map, rng);
    let order = map.flood(&[any_mark(legend, map, rng)], |cell| cell != legend.wall);
    let ends = (0..order.len()).filter(|&index| map[order[index].0] != legend.floor);
    let end = rng.choice(Vec::from_iter(ends)).unwrap_or(order.len() - 1);
    let way = std::iter::successors(Some(end), |&index| (index > 0).then(|| order[index].1));
    let floor = way.map(|index| order[index].0).filter(|&at| map[at] == legend.floor);
    if let Some(at) = rng.choice(Vec::from_iter(floor)) {
        map[at] = pick(rng, &[door, door, door.to_ascii_lowercase()]);
    }
}

/// The edge of a small rectangle round a place, as far as it is on the map.
fn ring(map: &Matrix, (row, column): Position, sides: [usize; 4]) -> Vec<Position> {
    let rows = row.saturating_sub(sides[0])..=(row + sides[1]).min(map.height() - 1);
    let columns = column.saturating_sub(sides[2])..=(column + sides[3]).min(map.width() - 1);
    let is_on_the_edge = |at: &Position| {
        [
            at.0 + sides[0] == row,
            at.0 == row + sides[1],
            at.1 + sides[2] == column,
            at.1 == column + sides[3],
        ]
        .contains(&true)
    };
    rows.flat_map(|row| columns.clone().map(move |column| (row, column)))
        .filter(is_on_the_edge)
        .collect()
}

fn repaint(map: &mut Matrix, places: &[Position], old: u8, new: u8) {
    for &at in places {
        if map[at] == old {
            map[at] = new;
        }
    }
}

/// A way round a mark, which is longer than the way through it.
fn open_round(legend: &Legend, map: &mut Matrix, rng: &mut Rng) {
    let door = rng.choice(map.find(|cell| cell.is_ascii_uppercase())).filter(|_| rng.u8(..4) > 0);
    let at = door.unwrap_or_else(|| any_mark(legend, map, rng));
    let sides = [(); 4].map(|()| pick(rng, &[0, 1, 1, 2, 2, 4]));
    repaint(map, &ring(map, at, sides), legend.wall, legend.floor);
}

/// A wall with a door in it, and often another gap.
fn add_wall(legend: &Legend, map: &mut Matrix, places: &[Position], rng: &mut Rng) {
    repaint(map, places, legend.floor, legend.wall);
    for gap in 0..pick(rng, &[0, 1, 1, 2, 2, 3]) {
        let cell =
            if gap == 1 && rng.bool() { legend.floor } else { door_with_a_key(legend, map, rng) };
        repaint(map, rng.choice(places).copied().as_slice(), legend.wall, cell);
    }
}

fn wall_across(legend: &Legend, map: &mut Matrix, rng: &mut Rng) {
    let (row, column) = any_place(map, rng);
    let is_level = rng.bool();
    let line = map.places().filter(|at| if is_level { at.0 == row } else { at.1 == column });
    add_wall(legend, map, &Vec::from_iter(line), rng);
}

fn shut_in(legend: &Legend, map: &mut Matrix, rng: &mut Rng) {
    let sides = [(); 4].map(|()| rng.usize(1..=2));
    let ring = ring(map, any_mark(legend, map, rng), sides);
    add_wall(legend, map, &ring, rng);
}

/// Where there can be no more, a start moves.
fn add_robot(legend: &Legend, map: &mut Matrix, rng: &mut Rng) {
    if let Some(start) = legend.start_cell()
        && let Some(at) = rng.choice(map.find(|cell| cell == legend.floor))
    {
        map[at] = start;
    }
}

/// One half becomes the other's image, so that ways tie. Its letters are copies, or the next ones.
fn mirror(legend: &Legend, map: &mut Matrix, rng: &mut Rng) {
    let step = rng.u8(..2);
    let image = |cell: u8| match cell {
        b'a'..=b'y' | b'A'..=b'Y' => cell + step,
        _ => cell,
    };
    for row in &mut map.rows {
        for column in 0..row.len() / 2 {
            let far = row.len() - 1 - column;
            if Some(row[far]) != legend.start_cell() {
                row[far] = image(row[column]);
            }
        }
    }
}

/// Copies of the keys, of the doors or of all marks, on anything from a few cells to half of them.
fn crowd(legend: &Legend, map: &mut Matrix, rng: &mut Rng) {
    let kinds: [fn(&u8) -> bool; 4] =
        [u8::is_ascii_lowercase, u8::is_ascii_lowercase, u8::is_ascii_uppercase, |_| true];
    let is_copied = pick(rng, &kinds);
    let cells = marks(legend, map).into_iter().map(|at| map[at]);
    let cells: Vec<u8> =
        cells.filter(|&cell| is_copied(&cell) && Some(cell) != legend.start_cell()).collect();
    for _ in 0..(map.area() >> rng.u32(1..=7)).max(2) {
        if let Some(&cell) = rng.choice(&cells) {
            repaint(map, &[any_place(map, rng)], legend.floor, cell);
        }
    }
}
