//! HPA*. It promises a path just when there is one, and the best one only with `perfect_paths`.

use crate::edits::Build;
use crate::rules::{MoveKind, WALL, weight};
use crate::trial::{Promise, Steps, Trial};
use hierarchical_pathfinding::prelude::*;
use maze_harness::{Map, Position};
use std::iter;

/// As in the crate's examples. A small map would fit in one chunk of the default size.
const CHUNK_SIZE: usize = 3;

pub fn trials() -> Vec<Trial> {
    let each = |solve| {
        Trial::each(&[MoveKind::FourWay, MoveKind::KING, MoveKind::Terrain], &Build::BOTH, solve)
    };
    let rough = each(solve::<false>).into_iter();
    let perfect = each(solve::<true>).into_iter();
    rough
        .map(|trial| Trial { promise: Promise::AnyPath, ..trial })
        .chain(perfect.map(|trial| Trial { variant: Some("perfect_paths"), ..trial }))
        .collect()
}

fn solve<const PERFECT: bool>(map: &Map, rules: MoveKind, build: Build) -> Option<Steps> {
    let config =
        PathCacheConfig { perfect_paths: PERFECT, ..PathCacheConfig::with_chunk_size(CHUNK_SIZE) };
    if rules.has_diagonals() {
        search(map, build, MooreNeighborhood::new(map.width(), map.height()), config)
    } else {
        search(map, build, ManhattanNeighborhood::new(map.width(), map.height()), config)
    }
}

fn search(
    map: &Map,
    build: Build,
    neighborhood: impl Neighborhood + Sync,
    config: PathCacheConfig,
) -> Option<Steps> {
    let width = map.width();
    let index = |(x, y)| y * width + x;
    let mut costs: Vec<_> = build.tiles(map).map(|(_, tile)| cost(tile)).collect();
    let size = (width, map.height());
    let mut cache = PathCache::new(size, |at| costs[index(at)], neighborhood, config);
    for (at, tile) in build.edits(map) {
        costs[index(swap(at))] = cost(tile);
        cache.tiles_changed(&[swap(at)], |at| costs[index(at)]);
    }

    let steps = cache.find_path(swap(map.start()), swap(map.goal()), |at| costs[index(at)])?;
    Some(iter::once(map.start()).chain(steps.map(swap)).collect())
}

/// The crate charges for leaving a tile, and the harness for entering it. Both ends of a path are
/// floor, so the totals agree.
fn cost(tile: char) -> isize {
    if tile == WALL { -1 } else { weight(tile).into() }
}

fn swap((a, b): Position) -> Position {
    (b, a)
}
