//! HPA*. It promises a path just when there is one, and the best one only with `perfect_paths`.

use crate::rules::{MoveKind, WALL, weight};
use crate::trial::{Adapter, Promise, Steps, Trial};
use hierarchical_pathfinding::prelude::*;
use maze_harness::{Map, Position};
use std::iter;

/// As in the crate's examples. A small map would fit in one chunk of the default size.
const CHUNK_SIZE: usize = 3;

pub fn trials() -> Vec<Trial> {
    let each = |new| Trial::each(&[MoveKind::FourWay, MoveKind::KING, MoveKind::Terrain], new);
    let rough = each(new::<false>).into_iter();
    let perfect = each(new::<true>).into_iter();
    rough
        .map(|trial| Trial { promise: Promise::AnyPath, ..trial })
        .chain(perfect.map(|trial| Trial { variant: Some("perfect_paths"), ..trial }))
        .collect()
}

fn new<const PERFECT: bool>(map: &Map, rules: MoveKind) -> Box<dyn Adapter> {
    let config =
        PathCacheConfig { perfect_paths: PERFECT, ..PathCacheConfig::with_chunk_size(CHUNK_SIZE) };
    if rules.has_diagonals() {
        level(map, MooreNeighborhood::new(map.width(), map.height()), config)
    } else {
        level(map, ManhattanNeighborhood::new(map.width(), map.height()), config)
    }
}

struct Level<N: Neighborhood> {
    cache: PathCache<N>,
    tiles: Vec<Vec<char>>,
}

fn level(
    map: &Map,
    neighborhood: impl Neighborhood + Sync + 'static,
    config: PathCacheConfig,
) -> Box<dyn Adapter> {
    let tiles = map.rows().to_vec();
    let cache = PathCache::new(
        (map.width(), map.height()),
        |(x, y)| cost(tiles[y][x]),
        neighborhood,
        config,
    );
    Box::new(Level { cache, tiles })
}

impl<N: Neighborhood + Sync> Adapter for Level<N> {
    fn set(&mut self, at: Position, tile: char) {
        self.tiles[at.0][at.1] = tile;
        self.cache.tiles_changed(&[swap(at)], |(x, y)| cost(self.tiles[y][x]));
    }

    fn path(&mut self, from: Position, to: Position) -> Option<Steps> {
        let steps = self.cache.find_path(swap(from), swap(to), |(x, y)| cost(self.tiles[y][x]))?;
        let mut path: Steps = iter::once(from).chain(steps.map(swap)).collect();
        // To stay put is one step onto the same cell here.
        path.dedup();
        Some(path)
    }
}

/// The crate charges for leaving a tile, and the harness for entering it. Between the same two ends the
/// totals differ by a constant, so the same paths are the cheapest.
fn cost(tile: char) -> isize {
    if tile == WALL { -1 } else { weight(tile).into() }
}

fn swap((a, b): Position) -> Position {
    (b, a)
}
