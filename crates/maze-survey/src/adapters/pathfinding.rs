//! The control: `astar` on the crate's own `Grid`, whose `distance` is admissible.

use crate::edits::Build;
use crate::rules::{MoveKind, WALL, weight};
use crate::trial::{Steps, Trial};
use maze_harness::Map;
use pathfinding::prelude::{Grid, astar};

pub fn trials() -> Vec<Trial> {
    Trial::each(&[MoveKind::FourWay, MoveKind::KING, MoveKind::Terrain], &Build::BOTH, solve)
}

fn solve(map: &Map, rules: MoveKind, build: Build) -> Option<Steps> {
    // With x as the row, no position needs converting.
    let mut grid = Grid::new(map.height(), map.width());
    if rules.has_diagonals() {
        grid.enable_diagonal_mode();
    }
    for (at, tile) in build.tiles(map).chain(build.edits(map)) {
        if tile == WALL {
            grid.remove_vertex(at);
        } else {
            grid.add_vertex(at);
        }
    }

    let (path, _cost) = astar(
        &map.start(),
        |&at| grid.neighbours(at).into_iter().map(|to| (to, usize::from(weight(map[to])))),
        |&at| grid.distance(at, map.goal()),
        |&at| at == map.goal(),
    )?;
    Some(path)
}
