//! `a_star_search`, which takes its moves and its heuristic from the caller, and keeps nothing.

use crate::rules::{MoveKind, WALL, weight};
use crate::trial::{Adapter, Steps, Trial};
use bracket_pathfinding::prelude::{BaseMap, SmallVec, a_star_search};
use maze_harness::Position;

const STRAIGHT: [(isize, isize); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];
const DIAGONAL: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub fn trials() -> Vec<Trial> {
    Trial::each(&[MoveKind::FourWay, MoveKind::KING, MoveKind::Terrain], |map, rules| {
        Box::new(Level { tiles: map.rows().to_vec(), rules })
    })
}

struct Level {
    tiles: Vec<Vec<char>>,
    rules: MoveKind,
}

impl Adapter for Level {
    fn set(&mut self, (row, column): Position, tile: char) {
        self.tiles[row][column] = tile;
    }

    fn path(&mut self, from: Position, to: Position) -> Option<Steps> {
        let path = a_star_search(self.index(from), self.index(to), self);
        path.success.then(|| path.steps.into_iter().map(|index| self.position(index)).collect())
    }
}

impl Level {
    fn index(&self, (row, column): Position) -> usize {
        row * self.tiles[0].len() + column
    }

    fn position(&self, index: usize) -> Position {
        (index / self.tiles[0].len(), index % self.tiles[0].len())
    }

    fn exit(&self, from: Position, (down, right): (isize, isize)) -> Option<(usize, f32)> {
        let to = (from.0.checked_add_signed(down)?, from.1.checked_add_signed(right)?);
        let tile = *self.tiles.get(to.0)?.get(to.1)?;
        (tile != WALL).then(|| (self.index(to), weight(tile).into()))
    }
}

impl BaseMap for Level {
    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let diagonal = DIAGONAL.into_iter().filter(|_| self.rules.has_diagonals());
        let ways = STRAIGHT.into_iter().chain(diagonal);
        ways.filter_map(|way| self.exit(self.position(index), way)).collect()
    }

    /// The steps on an empty map, which is both admissible and consistent.
    fn get_pathing_distance(&self, from: usize, to: usize) -> f32 {
        let from = self.position(from);
        let to = self.position(to);
        let rows = from.0.abs_diff(to.0);
        let columns = from.1.abs_diff(to.1);
        let steps = if self.rules.has_diagonals() { rows.max(columns) } else { rows + columns };
        steps as f32
    }
}
