//! A maze being drawn, in symbols that suit every puzzle, and the ways to furnish it.

use super::Shape;
use super::terrain::{FLOOR, WALL};
use crate::grid::{Case, Count, Goal, Legend, Matrix, Position, Start, TileKind};
use fastrand::Rng;

pub const START: u8 = b'@';
pub const PRIZE: u8 = b'$';

/// Raw corpus entries replay a flood for each key. On a map of more cells that would take seconds.
const MOST_CELLS_FLOODED_ANEW: usize = 500_000;

pub struct Sketch<'a> {
    pub map: Matrix,
    pub held: Vec<u8>,
    pub rng: &'a mut Rng,
    pub shape: Shape,
    pub legend: &'a Legend,
    /// Whether the map lies inside a wall that is added at the end, with a gap by the start.
    is_framed: bool,
}

impl<'a> Sketch<'a> {
    pub fn new(legend: &'a Legend, shape: Shape, rng: &'a mut Rng) -> Self {
        let map = Matrix::filled(shape.height, shape.width, FLOOR);
        Self { map, held: Vec::new(), rng, shape, legend, is_framed: false }
    }

    /// Leaves room for a wall round the map, if the walker could otherwise come in anywhere.
    pub fn shut_in(&mut self) {
        let Shape { height, width, .. } = self.shape;
        if self.legend.start == Start::Outside && height.min(width) > 2 {
            self.map = Matrix::filled(height - 2, width - 2, FLOOR);
            self.is_framed = true;
        }
    }

    pub fn keys(&self) -> Vec<u8> {
        (b'a'..=b'z').take(self.shape.letters).collect()
    }

    pub fn any_key(&mut self) -> u8 {
        b'a' + self.rng.u8(..self.shape.letters.max(1) as u8)
    }

    pub fn any_place(&mut self) -> Position {
        (self.rng.usize(..self.map.height()), self.rng.usize(..self.map.width()))
    }

    /// Puts the start on the first of `places` that can have it.
    pub fn start_at(&mut self, places: impl IntoIterator<Item = Position>) -> Position {
        let mut places = places.into_iter();
        let start = places.find(|&at| !self.is_framed || self.map.is_border(at)).unwrap_or((0, 0));
        self.map[start] = START;
        start
    }

    pub fn start_anywhere(&mut self) -> Position {
        let mut floor = self.map.find(|cell| cell == FLOOR);
        self.rng.shuffle(&mut floor);
        self.start_at(floor)
    }

    /// Puts `cell` on some floor, if any turns up.
    pub fn scatter(&mut self, cell: u8) {
        for _ in 0..20 {
            let place = self.any_place();
            if self.map[place] == FLOOR {
                self.map[place] = cell;
                return;
            }
        }
    }

    /// Strews keys and doors of any letter over about these shares of the cells.
    pub fn strew(&mut self, keys: f64, doors: f64) {
        for (share, first) in [(keys, b'a'), (doors, b'A')] {
            for _ in 0..(self.map.area() as f64 * share + self.rng.f64()) as usize {
                let letter = self.any_key() - b'a';
                self.scatter(first + letter);
            }
        }
    }

    /// The floor that can be reached from `start` with `held`, nearest first.
    pub fn floor_in_reach(&self, start: Position, held: &[u8]) -> Vec<Position> {
        let reached = self.map.flood_holding(&[start], WALL, held).into_iter();
        reached.map(|(place, _)| place).filter(|&place| self.map[place] == FLOOR).collect()
    }

    /// Puts a prize as far from `start` as can be, and doors along the shortest way there. Each key
    /// goes where the earlier ones lead: with chance `depth`, behind the last door.
    pub fn lock(&mut self, start: Position, depth: f64) {
        let order = self.map.flood(&[start], |cell| cell != WALL);
        let positions = std::iter::successors(Some(order.len() - 1), |&at| Some(order[at].1));
        let mut way: Vec<Position> =
            positions.take_while(|&at| at > 0).map(|at| order[at].0).collect();
        way.reverse();
        let Some(far_end) = way.pop() else { return };
        self.map[far_end] = PRIZE;
        let keys: Vec<u8> = self.keys().into_iter().take(way.len().div_ceil(2)).collect();
        for (position, key) in keys.iter().enumerate() {
            let from = position * way.len() / keys.len();
            let to = (position + 1) * way.len() / keys.len();
            self.map[way[self.rng.usize((from + 1).min(to - 1)..to)]] = key.to_ascii_uppercase();
        }
        if self.map.area() > MOST_CELLS_FLOODED_ANEW {
            return self.lay_keys_in_one_flood(start, &keys, depth);
        }
        let width = self.map.width();
        let index = |(row, column): Position| row * width + column;
        let mut beaten = vec![false; self.map.area()];
        for &place in way.iter() {
            beaten[index(place)] = true;
        }
        let mut known = vec![false; self.map.area()];
        for (position, &key) in keys.iter().enumerate() {
            let spots = self.floor_in_reach(start, &keys[..position]);
            let is_deep = self.rng.f64() < depth;
            // They are ranked while they are still in order, as a large map is slow to jump about in.
            let mut ranked = Vec::with_capacity(spots.len());
            for (number, &spot) in (0_u32..).zip(&spots) {
                let is_known = std::mem::replace(&mut known[index(spot)], true);
                // A key off the beaten way calls for a detour.
                ranked.push(((is_deep && is_known, beaten[index(spot)]), number));
            }
            self.rng.shuffle(&mut ranked);
            if let Some(&(_, number)) = ranked.iter().min_by_key(|(rank, _)| rank) {
                self.map[spots[number as usize]] = key;
            }
        }
    }

    /// The flood goes on through each door once its key has been laid.
    fn lay_keys_in_one_flood(&mut self, start: Position, keys: &[u8], depth: f64) {
        let width = self.map.width();
        let mut seen = vec![false; self.map.area()];
        let mut spots = Vec::new();
        let mut todo = vec![start];
        let mut doors = Vec::new();
        for &key in keys {
            let known = spots.len();
            while let Some(at) = todo.pop() {
                match self.map[at] {
                    WALL => {}
                    door @ b'A'..=b'Z' if door.to_ascii_lowercase() >= key => doors.push(at),
                    _ if std::mem::replace(&mut seen[at.0 * width + at.1], true) => {}
                    cell => {
                        spots.extend((cell == FLOOR).then_some(at));
                        todo.extend(self.map.neighbours(at));
                    }
                }
            }
            let first = if self.rng.f64() < depth && known < spots.len() { known } else { 0 };
            if let Some(index) = self.rng.choice(first..spots.len()) {
                self.map[spots.swap_remove(index)] = key;
            }
            todo.append(&mut doors);
        }
    }

    /// Now and then adds what only some puzzles have: more prizes, more robots, held keys.
    pub fn garnish(&mut self) {
        let prizes = match self.legend.goal {
            Goal::MostPrizes(_) => self.rng.usize(..=self.map.area() / 12 + 1),
            _ => usize::from(self.rng.usize(..8) == 0),
        };
        for _ in 0..prizes {
            self.scatter(PRIZE);
        }
        if let most @ 2.. = self.legend.most_walkers()
            && self.rng.usize(..3) == 0
        {
            for _ in 0..self.rng.usize(1..most) {
                // A robot in place of a wall joins parts of the maze; a new wall splits them.
                let robot = self.any_place();
                let wall = self.any_place();
                self.map[robot] = START;
                self.map[wall] = if self.map[wall] == FLOOR { WALL } else { self.map[wall] };
            }
        }
        if self.legend.holds_keys() && self.rng.usize(..3) == 0 {
            let mut keys = self.keys();
            self.rng.shuffle(&mut keys);
            keys.truncate(self.rng.usize(..=keys.len()));
            self.held = keys;
        }
    }

    /// Paints the rectangle between two corners, where it is floor.
    pub fn fill(&mut self, one: Position, other: Position, cell: u8) {
        for row in one.0.min(other.0)..=one.0.max(other.0) {
            for column in one.1.min(other.1)..=one.1.max(other.1) {
                if self.map[(row, column)] == FLOOR {
                    self.map[(row, column)] = cell;
                }
            }
        }
    }

    /// Adds a user's other tiles. What they do is unknown, so each gets a chance to matter in every
    /// way: rare, common, in patches, or as a gap in a wall.
    pub fn furnish(&mut self) {
        let tiles: Vec<_> =
            self.legend.tiles.iter().filter(|tile| tile.cell >= TileKind::FIRST).collect();
        for &&TileKind { cell, count, .. } in &tiles {
            let is_left_out = self.rng.usize(..4) == 0;
            let most = match count {
                Count::One => 1,
                _ if is_left_out => 0,
                Count::Pair => 2,
                Count::UpTo(most) => most,
            };
            let is_plentiful = most > self.map.area();
            if is_plentiful && self.rng.usize(..4) == 0 {
                for _ in 0..self.rng.usize(1..=2) {
                    let one = self.any_place();
                    let other = self.any_place();
                    self.fill(one, other, cell);
                }
                continue;
            }
            let share = if self.rng.bool() { 0.0 } else { self.rng.f64() / tiles.len() as f64 };
            let wanted = self.rng.usize(1..=3) + (share * self.map.area() as f64) as usize;
            let opens_walls = self.rng.usize(..4) == 0;
            let mut spots = self.map.find(|under| under == FLOOR || opens_walls && under == WALL);
            self.rng.shuffle(&mut spots);
            spots.truncate(if count == Count::Pair { most } else { wanted.min(most) });
            for spot in spots {
                self.map[spot] = cell;
            }
        }
    }

    /// The sketch in its puzzle's symbols, with whatever it lacks to be valid.
    pub fn finish(mut self) -> Case {
        let legend = self.legend;
        let mut starts = self.map.find(|cell| cell == START);
        if self.is_framed {
            let (row, column) = starts.first().copied().unwrap_or_default();
            let mut framed = self.map.padded(WALL, (1, 1), (1, 1));
            let gap = framed.neighbours((row + 1, column + 1)).find(|&at| framed.is_border(at));
            if let Some(gap) = gap {
                framed[gap] = FLOOR;
            }
            self.map = framed;
        }
        if legend.start == Start::Corner {
            for corner in [(0, 0), (self.map.height() - 1, self.map.width() - 1)] {
                self.map[corner] = FLOOR;
            }
        }
        if legend.start_cell().is_some() && starts.is_empty() {
            starts.push(self.any_place());
            self.map[starts[0]] = START;
        }
        // A judge's maze has an exit.
        if matches!(legend.goal, Goal::Exit(_)) && self.map.find(|cell| cell == PRIZE).is_empty() {
            let spot = self.rng.choice(self.map.find(|cell| cell != START));
            if let Some(spot) = spot {
                self.map[spot] = PRIZE;
            }
        }
        self.furnish();
        // Where the keys are the goal, one more stands in for the prize, if there is a letter to spare.
        let spare_key = (b'a'..=b'z').take(self.shape.alphabet).nth(self.shape.letters);
        let spare_key = spare_key.filter(|_| legend.goal == Goal::EveryKey);
        legend.case(self.map, self.held, self.shape.breaks).mapped(|cell| match cell {
            WALL => legend.wall,
            FLOOR => legend.floor,
            START => legend.start_cell().unwrap_or(legend.floor),
            PRIZE => legend.prize().or(spare_key).unwrap_or(legend.floor),
            letter => letter,
        })
    }
}
