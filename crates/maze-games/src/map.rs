//! A map of a user's tiles.

use maze_diff::grid::Position;
use std::{fmt, ops::Index};

/// A rectangle of the tiles of a [`TileSet`](crate::TileSet). A position is a row and a column, both
/// from 0, and `map[position]` is the tile there. `Display` writes a line for each row.
///
/// The map that a scenario's pathfinder is built on has no tile for a start or a goal. Its
/// [`start`](Self::start) and [`goal`](Self::goal) are those of the first query.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Map {
    pub(crate) rows: Vec<Vec<char>>,
    pub(crate) start: Position,
    pub(crate) goal: Option<Position>,
}

impl Map {
    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    /// The tiles, row by row.
    pub fn rows(&self) -> &[Vec<char>] {
        &self.rows
    }

    /// Where the start is.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where the goal is.
    ///
    /// # Panics
    /// If the tile set has no goal.
    pub fn goal(&self) -> Position {
        self.goal.expect("the tile set has no goal; say where a walk ends with `Game::goal`")
    }

    /// The positions of this tile, row by row.
    pub fn find(&self, tile: char) -> impl Iterator<Item = Position> {
        let width = self.width();
        let cells = self.rows.iter().flatten().enumerate();
        cells.filter(move |(_, cell)| **cell == tile).map(move |(at, _)| (at / width, at % width))
    }

    /// The position so many rows down and columns right of `from`, if that is on the map.
    pub fn step(&self, from: Position, (down, right): (isize, isize)) -> Option<Position> {
        // Below 0 a number wraps round, to far off the map.
        let to = (from.0.wrapping_add(down as usize), from.1.wrapping_add(right as usize));
        if to.0 < self.height() && to.1 < self.width() { Some(to) } else { None }
    }

    /// The positions above, below, left and right that are on the map, walls too.
    pub fn neighbours(&self, of: Position) -> impl Iterator<Item = Position> {
        [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(move |way| self.step(of, way))
    }
}

impl Index<Position> for Map {
    type Output = char;

    #[track_caller]
    fn index(&self, (row, column): Position) -> &char {
        &self.rows[row][column]
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.rows {
            writeln!(f, "{}", String::from_iter(row))?;
        }
        Ok(())
    }
}

/// The rows, from a new line.
impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
