//! Two searches for the shortest 4-way path. Their `Context` is used again for each query.

use crate::rules::{MoveKind, WALL};
use crate::trial::{Adapter, Promise, Steps, Trial};
use grid_search_cardinal_point_to_point::expand::{Expand, JumpPoint, Sequential};
use grid_search_cardinal_point_to_point::{CanEnter, Context, ICoord, UCoord};
use maze_harness::{Map, Position};
use std::iter;

pub fn trials() -> Vec<Trial> {
    let trial = |variant, new| Trial {
        rules: MoveKind::FourWay,
        variant: Some(variant),
        promise: Promise::Shortest,
        new,
    };
    vec![
        trial("Sequential", |map, _| new(map, Sequential)),
        trial("JumpPoint", |map, _| new(map, JumpPoint)),
    ]
}

struct Search<E> {
    context: Context,
    expand: E,
    tiles: Tiles,
}

fn new(map: &Map, expand: impl Expand + Copy + 'static) -> Box<dyn Adapter> {
    let context = Context::new(UCoord::new(map.width() as u32, map.height() as u32));
    Box::new(Search { context, expand, tiles: Tiles(map.rows().to_vec()) })
}

impl<E: Expand + Copy> Adapter for Search<E> {
    fn set(&mut self, (row, column): Position, tile: char) {
        self.tiles.0[row][column] = tile;
    }

    fn path(&mut self, from: Position, to: Position) -> Option<Steps> {
        let Self { context, expand, tiles } = self;
        let mut path = Default::default();
        context
            .point_to_point_search_path(*expand, tiles, coord(from), coord(to), &mut path)
            .ok()?;
        let steps = path.iter().map(|step| (step.to_coord.y as usize, step.to_coord.x as usize));
        Some(iter::once(from).chain(steps).collect())
    }
}

fn coord((row, column): Position) -> ICoord {
    ICoord::new(column as i32, row as i32)
}

struct Tiles(Vec<Vec<char>>);

impl CanEnter for Tiles {
    fn can_enter(&self, at: ICoord) -> bool {
        let tile = self.0.get(at.y as usize).and_then(|row| row.get(at.x as usize));
        tile.is_some_and(|&tile| tile != WALL)
    }
}
