//! `a_star_search`, which takes its moves and its heuristic from the caller, and keeps nothing.

use crate::edits::Build;
use crate::rules::{MoveKind, WALL, weight};
use crate::trial::{Steps, Trial};
use bracket_pathfinding::prelude::{BaseMap, SmallVec, a_star_search};
use maze_harness::{Map, Position};

const STRAIGHT: [(isize, isize); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];
const DIAGONAL: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub fn trials() -> Vec<Trial> {
    Trial::each(&[MoveKind::FourWay, MoveKind::KING, MoveKind::Terrain], &[Build::Fresh], solve)
}

fn solve(map: &Map, rules: MoveKind, _: Build) -> Option<Steps> {
    let level = Level { map, rules };
    let path = a_star_search(level.index(map.start()), level.index(map.goal()), &level);
    path.success.then(|| path.steps.into_iter().map(|index| level.position(index)).collect())
}

struct Level<'a> {
    map: &'a Map,
    rules: MoveKind,
}

impl Level<'_> {
    fn index(&self, (row, column): Position) -> usize {
        row * self.map.width() + column
    }

    fn position(&self, index: usize) -> Position {
        (index / self.map.width(), index % self.map.width())
    }
}

impl BaseMap for Level<'_> {
    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let diagonal = DIAGONAL.into_iter().filter(|_| self.rules.has_diagonals());
        let ways = STRAIGHT.into_iter().chain(diagonal);
        ways.filter_map(|way| self.map.step(self.position(index), way))
            .filter(|&to| self.map[to] != WALL)
            .map(|to| (self.index(to), weight(self.map[to]).into()))
            .collect()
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
