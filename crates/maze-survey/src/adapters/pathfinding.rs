//! The control: `astar` on the crate's own `Grid`, whose `distance` is admissible.

use crate::rules::{MoveKind, WALL, weight};
use crate::trial::{Adapter, Steps, Trial, filled};
use maze_harness::{Map, Position};
use pathfinding::prelude::{Grid, astar};

pub fn trials() -> Vec<Trial> {
    Trial::each(&[MoveKind::FourWay, MoveKind::KING, MoveKind::Terrain], new)
}

struct Level {
    grid: Grid,
    tiles: Vec<Vec<char>>,
}

fn new(map: &Map, rules: MoveKind) -> Box<dyn Adapter> {
    // With x as the row, no position needs converting.
    let mut grid = Grid::new(map.height(), map.width());
    if rules.has_diagonals() {
        grid.enable_diagonal_mode();
    }
    filled(Level { grid, tiles: map.rows().to_vec() }, map)
}

impl Adapter for Level {
    fn set(&mut self, at: Position, tile: char) {
        self.tiles[at.0][at.1] = tile;
        if tile == WALL {
            self.grid.remove_vertex(at);
        } else {
            self.grid.add_vertex(at);
        }
    }

    fn path(&mut self, from: Position, to: Position) -> Option<Steps> {
        let step = |at: Position| (at, usize::from(weight(self.tiles[at.0][at.1])));
        let (path, _cost) = astar(
            &from,
            |&at| self.grid.neighbours(at).into_iter().map(step),
            |&at| self.grid.distance(at, to),
            |&at| at == to,
        )?;
        Some(path)
    }
}
