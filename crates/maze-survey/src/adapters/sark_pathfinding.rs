//! `astar` on the built-in `PathMap2d`, whose heuristics are admissible. Terrain takes a `PathMap`
//! of the caller's own.

use crate::rules::{MoveKind, WALL, weight};
use crate::trial::{Adapter, Steps, Trial, filled};
use glam::UVec2;
use maze_harness::{Map, Position};
use sark_pathfinding::pathmap::{Adjacency, DEFAULT_CARDINAL_COST, DEFAULT_DIAGONAL_COST};
use sark_pathfinding::{GridPoint, PathMap, PathMap2d, Pathfinder, SizedGrid};

const EIGHT_WAY: MoveKind = MoveKind::EightWay {
    straight: DEFAULT_CARDINAL_COST as u8,
    diagonal: DEFAULT_DIAGONAL_COST as u8,
};

pub fn trials() -> Vec<Trial> {
    Trial::each(&[MoveKind::FourWay, EIGHT_WAY, MoveKind::Terrain], new)
}

struct Level {
    map: Weighted,
    /// Its buffers are used again for each query.
    pathfinder: Pathfinder,
    has_terrain: bool,
}

fn new(map: &Map, rules: MoveKind) -> Box<dyn Adapter> {
    let mut grid = PathMap2d::new([map.width(), map.height()]);
    if !rules.has_diagonals() {
        grid.adjacency = Adjacency::Cardinal;
    }
    let has_terrain = matches!(rules, MoveKind::Terrain);
    let weighted = Weighted { grid, tiles: map.rows().to_vec() };
    filled(Level { map: weighted, pathfinder: Pathfinder::new(), has_terrain }, map)
}

impl Adapter for Level {
    fn set(&mut self, at: Position, tile: char) {
        self.map.tiles[at.0][at.1] = tile;
        self.map.grid.set_obstacle(point(at), tile == WALL);
    }

    fn path(&mut self, from: Position, to: Position) -> Option<Steps> {
        // The crate finds no way from a cell to itself, which would hide any other fault.
        if from == to {
            return Some(vec![to]);
        }
        let path = match self.has_terrain {
            true => self.pathfinder.astar(&self.map, point(from), point(to)),
            false => self.pathfinder.astar(&self.map.grid, point(from), point(to)),
        };
        Some(path?.iter().copied().map(position).collect())
    }
}

fn point((row, column): Position) -> [i32; 2] {
    [column as i32, row as i32]
}

fn position(at: impl GridPoint) -> Position {
    (at.y() as usize, at.x() as usize)
}

struct Weighted {
    grid: PathMap2d,
    tiles: Vec<Vec<char>>,
}

impl SizedGrid for Weighted {
    fn size(&self) -> UVec2 {
        self.grid.size()
    }
}

impl PathMap for Weighted {
    type ExitIterator = <PathMap2d as PathMap>::ExitIterator;

    fn exits(&self, at: impl GridPoint) -> Self::ExitIterator {
        self.grid.exits(at)
    }

    fn cost(&self, _from: impl GridPoint, to: impl GridPoint) -> i32 {
        let (row, column) = position(to);
        weight(self.tiles[row][column]).into()
    }

    fn distance(&self, from: impl GridPoint, to: impl GridPoint) -> i32 {
        self.grid.distance(from, to)
    }

    fn is_obstacle(&self, at: impl GridPoint) -> bool {
        self.grid.is_obstacle(at)
    }
}
