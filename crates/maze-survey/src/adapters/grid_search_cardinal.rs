//! Two searches for the shortest 4-way path. Neither keeps anything of the map.

use crate::edits::Build;
use crate::rules::{MoveKind, WALL};
use crate::trial::{Promise, Steps, Trial};
use grid_search_cardinal_point_to_point::expand::{Expand, JumpPoint, Sequential};
use grid_search_cardinal_point_to_point::{CanEnter, Context, ICoord, UCoord};
use maze_harness::{Map, Position};
use std::iter;

pub fn trials() -> Vec<Trial> {
    let trial = |variant, solve| Trial {
        rules: MoveKind::FourWay,
        build: Build::Fresh,
        variant: Some(variant),
        promise: Promise::Shortest,
        solve,
    };
    vec![
        trial("Sequential", |map, _, _| solve(map, Sequential)),
        trial("JumpPoint", |map, _, _| solve(map, JumpPoint)),
    ]
}

fn solve(map: &Map, expand: impl Expand) -> Option<Steps> {
    let mut context = Context::new(UCoord::new(map.width() as u32, map.height() as u32));
    let mut path = Default::default();
    let start = coord(map.start());
    let goal = coord(map.goal());
    context.point_to_point_search_path(expand, &Floor(map), start, goal, &mut path).ok()?;

    let steps = path.iter().map(|step| (step.to_coord.y as usize, step.to_coord.x as usize));
    Some(iter::once(map.start()).chain(steps).collect())
}

fn coord((row, column): Position) -> ICoord {
    ICoord::new(column as i32, row as i32)
}

struct Floor<'a>(&'a Map);

impl CanEnter for Floor<'_> {
    fn can_enter(&self, at: ICoord) -> bool {
        self.0.step((0, 0), (at.y as isize, at.x as isize)).is_some_and(|at| self.0[at] != WALL)
    }
}
