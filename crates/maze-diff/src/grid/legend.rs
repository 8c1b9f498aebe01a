//! A puzzle's cells, start, goal and parameters: all that it takes to draw, change or picture its mazes.

use super::{Case, Count, Matrix, Parameters, Position, TileKind};

#[derive(Clone, Debug)]
pub struct Legend {
    pub wall: u8,
    pub floor: u8,
    pub start: Start,
    pub goal: Goal,
    /// The kind of parameters that its mazes have, empty.
    pub parameters: Parameters,
    /// How many letters its keys and doors may have.
    pub alphabet: usize,
    /// The cells that a user has added, their keys and their goal among them.
    pub tiles: Vec<TileKind>,
    /// Whether the moves are a user's, so that nothing is known of what a change does to the answer.
    pub has_own_rules: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Outside,
    /// The top left.
    Corner,
    /// Such a cell, of which there may be so many.
    Marked(u8, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// As many such cells as can be reached. The other goals ask for a shortest way.
    MostPrizes(u8),
    /// Any such cell.
    Exit(u8),
    EveryKey,
    FarCorner,
    /// Only the rules know it.
    Unmarked,
}

impl Legend {
    /// A case with as much of `held` and `breaks` as the parameters has room for.
    pub fn case(&self, map: Matrix, held: Vec<u8>, breaks: u64) -> Case {
        let parameters = match self.parameters {
            Parameters::Nothing => Parameters::Nothing,
            Parameters::Keys(_) => Parameters::Keys(held),
            Parameters::Breaks(_) => Parameters::Breaks(breaks),
        };
        Case { map, parameters }
    }

    pub fn holds_keys(&self) -> bool {
        matches!(self.parameters, Parameters::Keys(_))
    }

    pub fn breaks_walls(&self) -> bool {
        matches!(self.parameters, Parameters::Breaks(_))
    }

    /// The cell of a document or an exit.
    pub fn prize(&self) -> Option<u8> {
        if let Goal::MostPrizes(cell) | Goal::Exit(cell) = self.goal { Some(cell) } else { None }
    }

    /// Whether the cell is anything but floor or wall.
    pub fn is_thing(&self, cell: u8) -> bool {
        cell != self.floor && cell != self.wall
    }

    /// As in "key a" or "wall".
    pub fn name(&self, cell: u8) -> String {
        if let Some(tile) = self.tile(cell) {
            return tile.name.clone();
        }
        match cell {
            b'a'..=b'z' => format!("key {}", char::from(cell)),
            b'A'..=b'Z' => format!("door {}", char::from(cell)),
            _ if cell == self.floor => "floor".into(),
            _ if cell == self.wall => "wall".into(),
            _ if Some(cell) == self.start_cell() => "start".into(),
            _ if self.start == Start::Outside => "document".into(),
            _ => "exit".into(),
        }
    }

    pub fn tile(&self, cell: u8) -> Option<&TileKind> {
        self.tiles.iter().find(|tile| tile.cell == cell)
    }

    /// Whether a map would be invalid with none of this cell.
    pub fn is_needed(&self, cell: u8) -> bool {
        Some(cell) == self.start_cell()
            || self.tile(cell).is_some_and(|tile| tile.count == Count::One)
    }

    /// A key or a door as one of the first few `letters`, or with none as floor. Other cells stay.
    pub fn among_letters(&self, letters: usize, cell: u8) -> u8 {
        let first = if cell.is_ascii_lowercase() { b'a' } else { b'A' };
        match letters.min(self.alphabet) {
            _ if !cell.is_ascii_alphabetic() => cell,
            0 => self.floor,
            letters => first + (cell - first) % letters as u8,
        }
    }

    pub fn start_cell(&self) -> Option<u8> {
        if let Start::Marked(cell, _) = self.start { Some(cell) } else { None }
    }

    pub fn most_walkers(&self) -> usize {
        if let Start::Marked(_, most) = self.start { most } else { 1 }
    }

    /// How many of [`Matrix::oriented`]'s orientations keep the answer.
    pub fn orientations(&self) -> usize {
        if self.start == Start::Corner { 4 } else { 8 }
    }

    /// The cell that can be put round a maze without changing its answer.
    pub fn padding(&self) -> Option<u8> {
        match self.start {
            Start::Outside => Some(self.floor),
            Start::Corner => None,
            Start::Marked(..) => Some(self.wall),
        }
    }

    /// Every cell, with the first few letters.
    pub fn cells(&self, letters: usize) -> Vec<u8> {
        let keys = (b'a'..=b'z').take(letters.min(self.alphabet));
        let letters = keys.flat_map(|key| [key, key.to_ascii_uppercase()]);
        let plain = [self.floor, self.wall].into_iter().chain(self.prize());
        let others =
            self.tiles.iter().map(|tile| tile.cell).filter(|&cell| cell >= TileKind::FIRST);
        plain.chain(letters).chain(self.start_cell()).chain(others).collect()
    }

    /// Decided here and not by the reader, so that a reader that refuses too much is caught.
    pub fn is_valid(&self, map: &Matrix) -> bool {
        let is_counted_right =
            |tile: &TileKind| tile.count.allows(map.find(|cell| cell == tile.cell).len());
        match self.start {
            _ if map.area() == 0 || !self.tiles.iter().all(is_counted_right) => false,
            Start::Outside => true,
            Start::Corner => corners(map).iter().all(|&corner| map[corner] == self.floor),
            Start::Marked(start, most) => {
                (1..=most).contains(&map.find(|cell| cell == start).len())
            }
        }
    }

    /// With so many rows added below this one. They carry on each way that crosses there.
    ///
    /// ```text
    /// a#.      a#.
    /// 0.#  ->  .##
    ///          0.#
    /// ```
    pub fn stretched(&self, map: &Matrix, row: usize, rows: usize) -> Matrix {
        let above = &map.rows[row];
        let below = map.rows.get(row + 1).unwrap_or(above);
        let between = |(&above, &below): (&u8, &u8)| {
            if above == self.wall || below == self.wall { self.wall } else { self.floor }
        };
        let filler: Vec<u8> = above.iter().zip(below).map(between).collect();
        let mut longer = map.clone();
        longer.rows.splice(row + 1..row + 1, std::iter::repeat_n(filler, rows));
        longer
    }

    pub fn make_valid(&self, map: &mut Matrix) {
        match self.start {
            Start::Outside => {}
            Start::Corner => {
                for corner in corners(map) {
                    map[corner] = self.floor;
                }
            }
            Start::Marked(start, most) => {
                let starts = map.find(|cell| cell == start);
                for &extra in starts.iter().skip(most) {
                    map[extra] = self.floor;
                }
                map[starts.first().copied().unwrap_or_default()] = start;
            }
        }
        if self.has_own_rules {
            *map = map.mapped(|cell| self.among_letters(self.alphabet, cell));
        }
        for tile in &self.tiles {
            let places = map.find(|cell| cell == tile.cell);
            for &extra in places.iter().skip(tile.count.kept(places.len())) {
                map[extra] = self.floor;
            }
            if places.is_empty() && tile.count == Count::One {
                let place = self.make_room(map);
                map[place] = tile.cell;
            }
        }
    }

    /// The last cell that can be spared, for which the map may have to grow.
    fn make_room(&self, map: &mut Matrix) -> Position {
        let can_go = |cell| {
            !self.is_needed(cell) && self.tile(cell).is_none_or(|tile| tile.count != Count::Pair)
        };
        map.find(can_go).pop().unwrap_or_else(|| {
            *map = map.padded(self.floor, (0, 0), (0, 1));
            (0, map.width() - 1)
        })
    }
}

fn corners(map: &Matrix) -> [Position; 2] {
    [(0, 0), (map.height() - 1, map.width() - 1)]
}
