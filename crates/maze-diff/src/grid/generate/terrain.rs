//! Walls and floor, with nothing on them yet.

use crate::grid::{Matrix, Position};
use fastrand::Rng;

pub const WALL: u8 = b'#';
pub const FLOOR: u8 = b'.';

pub fn noise(map: &mut Matrix, rng: &mut Rng, walls: f64) {
    for place in map.places() {
        map[place] = if rng.f64() < walls { WALL } else { FLOOR };
    }
}

/// A depth-first maze with its rooms on even coordinates: one way between any two cells.
pub fn maze(map: &mut Matrix, rng: &mut Rng) {
    *map = Matrix::filled(map.height(), map.width(), WALL);
    map[(0, 0)] = FLOOR;
    let rooms = Matrix::filled(map.height().div_ceil(2), map.width().div_ceil(2), WALL);
    let mut trail = vec![(0, 0)];
    while let Some(&room) = trail.last() {
        let unvisited = rooms.neighbours(room).filter(|next| map[(2 * next.0, 2 * next.1)] == WALL);
        match rng.choice(unvisited.collect::<Vec<_>>()) {
            Some(next) => {
                map[(room.0 + next.0, room.1 + next.1)] = FLOOR;
                map[(2 * next.0, 2 * next.1)] = FLOOR;
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
}

/// A maze with a `share` of the walls between its rooms knocked out.
pub fn loops(map: &mut Matrix, rng: &mut Rng, share: f64) {
    maze(map, rng);
    for place in map.places() {
        if (place.0 + place.1) % 2 == 1 && rng.f64() < share {
            map[place] = FLOOR;
        }
    }
}

/// One corridor that winds from side to side. Returns its cells in order.
pub fn snake(map: &mut Matrix) -> Vec<Position> {
    for (row, column) in map.places() {
        let turn = if row % 4 == 1 { map.width() - 1 } else { 0 };
        map[(row, column)] = if row % 2 == 0 || column == turn { FLOOR } else { WALL };
    }
    map.flood(&[(0, 0)], |cell| cell == FLOOR).into_iter().map(|(place, _)| place).collect()
}

/// Four mazes that meet only in an open centre, inside a wall, as in Advent of Code. Returns the
/// centre. Sides of 4k + 1 fill the map; where one is under 9, there is no room.
pub fn vault(map: &mut Matrix, rng: &mut Rng) -> Option<Position> {
    let half = |side: usize| (side >= 9).then_some((side - 1) / 4 * 2);
    let centre = (half(map.height())?, half(map.width())?);
    *map = Matrix::filled(map.height(), map.width(), WALL);
    let mut quadrant = Matrix::filled(centre.0 - 1, centre.1 - 1, WALL);
    for (top, left) in [(0, 0), (0, centre.1), (centre.0, 0), centre] {
        maze(&mut quadrant, rng);
        for at in quadrant.places() {
            map[(top + 1 + at.0, left + 1 + at.1)] = quadrant[at];
        }
    }
    for row in &mut map.rows[centre.0 - 1..=centre.0 + 1] {
        row[centre.1 - 1..=centre.1 + 1].fill(FLOOR);
    }
    Some(centre)
}
