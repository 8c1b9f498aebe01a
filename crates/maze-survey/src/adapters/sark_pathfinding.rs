//! `astar` on the built-in `PathMap2d`, whose heuristics are admissible. Terrain takes a `PathMap`
//! of the caller's own.

use crate::edits::Build;
use crate::rules::{MoveKind, WALL, weight};
use crate::trial::{Steps, Trial};
use glam::UVec2;
use maze_harness::{Map, Position};
use sark_pathfinding::pathmap::{Adjacency, DEFAULT_CARDINAL_COST, DEFAULT_DIAGONAL_COST};
use sark_pathfinding::{GridPoint, PathMap, PathMap2d, Pathfinder, SizedGrid};

const EIGHT_WAY: MoveKind = MoveKind::EightWay {
    straight: DEFAULT_CARDINAL_COST as u8,
    diagonal: DEFAULT_DIAGONAL_COST as u8,
};

pub fn trials() -> Vec<Trial> {
    Trial::each(&[MoveKind::FourWay, EIGHT_WAY, MoveKind::Terrain], &Build::BOTH, solve)
}

fn solve(map: &Map, rules: MoveKind, build: Build) -> Option<Steps> {
    let mut grid = PathMap2d::new([map.width(), map.height()]);
    if !rules.has_diagonals() {
        grid.adjacency = Adjacency::Cardinal;
    }
    for (at, tile) in build.tiles(map).chain(build.edits(map)) {
        grid.set_obstacle(point(at), tile == WALL);
    }
    match rules {
        MoveKind::Terrain => search(map, &Weighted { grid, map }),
        _ => search(map, &grid),
    }
}

fn search(map: &Map, grid: &impl PathMap) -> Option<Steps> {
    let mut pathfinder = Pathfinder::new();
    let path = pathfinder.astar(grid, point(map.start()), point(map.goal()))?;
    Some(path.iter().copied().map(position).collect())
}

fn point((row, column): Position) -> [i32; 2] {
    [column as i32, row as i32]
}

fn position(at: impl GridPoint) -> Position {
    (at.y() as usize, at.x() as usize)
}

struct Weighted<'a> {
    grid: PathMap2d,
    map: &'a Map,
}

impl SizedGrid for Weighted<'_> {
    fn size(&self) -> UVec2 {
        self.grid.size()
    }
}

impl PathMap for Weighted<'_> {
    type ExitIterator = <PathMap2d as PathMap>::ExitIterator;

    fn exits(&self, at: impl GridPoint) -> Self::ExitIterator {
        self.grid.exits(at)
    }

    fn cost(&self, _from: impl GridPoint, to: impl GridPoint) -> i32 {
        weight(self.map[position(to)]).into()
    }

    fn distance(&self, from: impl GridPoint, to: impl GridPoint) -> i32 {
        self.grid.distance(from, to)
    }

    fn is_obstacle(&self, at: impl GridPoint) -> bool {
        self.grid.is_obstacle(at)
    }
}
