//! Jump point search, documented as optimal with the default `heuristic_factor`.

use crate::rules::{MoveKind, WALL};
use crate::trial::{Adapter, Promise, Steps, Trial};
use grid_pathfinding::PathingGrid;
use grid_util::{ValueGrid, point::Point};
use maze_harness::{Map, Position};

/// The costs by which the crate's `heuristic` measures a step.
const EIGHT_WAY: MoveKind = MoveKind::EightWay { straight: 70, diagonal: 99 };

pub fn trials() -> Vec<Trial> {
    let mut trials = Trial::each(&[MoveKind::FourWay, EIGHT_WAY], new);
    // A detour would hide any fault in the regions that it keeps.
    trials.push(Trial { rules: EIGHT_WAY, variant: None, promise: Promise::AnyPath, new });
    trials
}

fn new(map: &Map, rules: MoveKind) -> Box<dyn Adapter> {
    let mut grid = PathingGrid::new(map.width(), map.height(), false);
    grid.allow_diagonal_move = rules.has_diagonals();
    for at in map.find(WALL) {
        grid.set_point(point(at), true);
    }
    grid.generate_components();
    Box::new(grid)
}

impl Adapter for PathingGrid {
    fn set(&mut self, at: Position, tile: char) {
        self.set_point(point(at), tile == WALL);
        self.update();
    }

    fn path(&mut self, from: Position, to: Position) -> Option<Steps> {
        let path = self.get_path_single_goal(point(from), point(to), false)?;
        Some(path.into_iter().map(|at| (at.y as usize, at.x as usize)).collect())
    }
}

fn point((row, column): Position) -> Point {
    Point::new(column as i32, row as i32)
}
