//! A* for the shortest 4-way path.

use crate::edits::Build;
use crate::rules::{MoveKind, WALL};
use crate::trial::{Steps, Trial};
use maze_harness::{Map, Position};
use seastar::{Grid, Point, astar};

pub fn trials() -> Vec<Trial> {
    Trial::each(&[MoveKind::FourWay], &Build::BOTH, solve)
}

fn solve(map: &Map, _: MoveKind, build: Build) -> Option<Steps> {
    let mut grid = Grid::new(map.width(), map.height());
    for (at, tile) in build.tiles(map).chain(build.edits(map)) {
        let Point { x, y } = point(at);
        grid.set(x, y, tile == WALL);
    }

    let path = astar(&grid, point(map.start()), point(map.goal()))?;
    Some(path.into_iter().map(|at| (at.y as usize, at.x as usize)).collect())
}

fn point((row, column): Position) -> Point {
    Point::new(column as isize, row as isize)
}
