//! Jump point search, documented as optimal with the default `heuristic_factor`.

use crate::edits::Build;
use crate::rules::{MoveKind, WALL};
use crate::trial::{Steps, Trial};
use grid_pathfinding::PathingGrid;
use grid_util::{ValueGrid, point::Point};
use maze_harness::{Map, Position};

/// The costs by which the crate's `heuristic` measures a step.
const EIGHT_WAY: MoveKind = MoveKind::EightWay { straight: 70, diagonal: 99 };

pub fn trials() -> Vec<Trial> {
    Trial::each(&[MoveKind::FourWay, EIGHT_WAY], &Build::BOTH, solve)
}

fn solve(map: &Map, rules: MoveKind, build: Build) -> Option<Steps> {
    let mut grid = PathingGrid::new(map.width(), map.height(), false);
    grid.allow_diagonal_move = rules.has_diagonals();
    for (at, _) in build.tiles(map).filter(|&(_, tile)| tile == WALL) {
        grid.set_point(point(at), true);
    }
    grid.generate_components();
    for (at, tile) in build.edits(map) {
        grid.set_point(point(at), tile == WALL);
        grid.update();
    }

    let path = grid.get_path_single_goal(point(map.start()), point(map.goal()), false)?;
    Some(path.into_iter().map(|at| (at.y as usize, at.x as usize)).collect())
}

fn point((row, column): Position) -> Point {
    Point::new(column as i32, row as i32)
}
