//! A* for the shortest 4-way path.

use crate::rules::{MoveKind, WALL};
use crate::trial::{Adapter, Steps, Trial, filled};
use maze_harness::Position;
use seastar::{Grid, Point, astar};

pub fn trials() -> Vec<Trial> {
    Trial::each(&[MoveKind::FourWay], |map, _| filled(Grid::new(map.width(), map.height()), map))
}

impl Adapter for Grid {
    fn set(&mut self, at: Position, tile: char) {
        let Point { x, y } = point(at);
        Grid::set(self, x, y, tile == WALL);
    }

    fn path(&mut self, from: Position, to: Position) -> Option<Steps> {
        let path = astar(self, point(from), point(to))?;
        Some(path.into_iter().map(|at| (at.y as usize, at.x as usize)).collect())
    }
}

fn point((row, column): Position) -> Point {
    Point::new(column as isize, row as isize)
}
