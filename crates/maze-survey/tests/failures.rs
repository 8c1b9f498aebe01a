//! Each failure of the table, without the harness or the adapters: what the crate returns, and
//! a legal path that costs less. A point is `(x, y)`.

use bracket_pathfinding::prelude::{BaseMap, SmallVec, a_star_search};
use grid_pathfinding::PathingGrid;
use grid_search_cardinal_point_to_point::{CanEnter, Context, ICoord, UCoord, expand::JumpPoint};
use grid_util::{ValueGrid, point::Point as GridPoint};
use hierarchical_pathfinding::prelude::*;
use std::{iter, sync::mpsc, thread, time::Duration};

type Point = (usize, usize);

#[test]
fn bracket_takes_a_detour_with_four_way_moves() {
    let level = Level::new(".S/../../#./G.", None);
    assert_eq!(level.cost(&level.bracket()), 7);
    assert_eq!(level.cost(&[(1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (0, 4)]), 5);
}

#[test]
fn bracket_takes_a_detour_with_eight_way_moves() {
    let level = Level::new("G./../.S", Some(1));
    assert_eq!(level.cost(&level.bracket()), 3);
    assert_eq!(level.cost(&[(1, 2), (1, 1), (0, 0)]), 2);
}

#[test]
fn bracket_crosses_more_swamp_than_it_must() {
    let level = Level::new(".S/~~/G#", None);
    assert_eq!(level.cost(&level.bracket()), 7);
    assert_eq!(level.cost(&[(1, 0), (0, 0), (0, 1), (0, 2)]), 5);
}

#[test]
fn grid_pathfinding_takes_a_detour_with_eight_way_moves() {
    let level = Level { straight: 70, ..Level::new("G..../.#.../....S", Some(99)) };
    let mut grid = PathingGrid::new(5, 3, false);
    for (x, y) in level.find(b'#') {
        grid.set(x as i32, y as i32, true);
    }
    grid.generate_components();
    let path = grid.get_path_single_goal(GridPoint::new(4, 2), GridPoint::new(0, 0), false);
    let path: Vec<_> = path.unwrap().iter().map(|at| (at.x as usize, at.y as usize)).collect();
    assert_eq!(level.cost(&path), 379);
    assert_eq!(level.cost(&[(4, 2), (3, 1), (2, 0), (1, 0), (0, 0)]), 338);
}

/// The start keeps its cost from the search before, so it is visited again, and the path has no end.
#[test]
fn jump_point_search_hangs_on_the_way_back() {
    let (ended, has_ended) = mpsc::channel();
    thread::spawn(move || {
        let level = Level::new(".#../..#./..#./#...", None);
        let [there, back] = [ICoord::new(3, 0), ICoord::new(1, 1)];
        let [mut fresh, mut used] = [(); 2].map(|()| Context::new(UCoord::new(4, 4)));
        let search = |context: &mut Context, from, to| {
            ended
                .send(context.point_to_point_search_first(JumpPoint, &level, from, to).is_ok())
                .unwrap();
        };
        search(&mut fresh, back, there);
        search(&mut used, there, back);
        search(&mut used, back, there);
    });
    assert!(has_ended.recv().unwrap() && has_ended.recv().unwrap());
    assert_eq!(
        has_ended.recv_timeout(Duration::from_secs(1)),
        Err(mpsc::RecvTimeoutError::Timeout)
    );
}

#[test]
fn sark_finds_no_way_from_a_cell_to_itself() {
    let map = sark_pathfinding::PathMap2d::new([1, 1]);
    assert_eq!(sark_pathfinding::Pathfinder::new().astar(&map, [0, 0], [0, 0]), None);
}

#[test]
fn hierarchical_misses_a_diagonal_step_between_chunks() {
    let level = Level::new("##/##/S#/#G", Some(1));
    let search = |config| level.hierarchical(MooreNeighborhood::new(2, 4), config);
    assert_eq!(search(PathCacheConfig::with_chunk_size(3)), None);
    assert_eq!(search(perfect_paths()), None);
    // The step is legal by the crate's own rules, as it is taken within a chunk.
    assert_eq!(level.cost(&search(PathCacheConfig::with_chunk_size(4)).unwrap()), 1);
}

#[test]
fn hierarchical_takes_a_detour_with_perfect_paths() {
    let search = |level: &Level| {
        level.hierarchical(ManhattanNeighborhood::new(4, 4), perfect_paths()).unwrap()
    };
    let level = Level::new("..../S##./..../##G#", None);
    assert_eq!(level.cost(&search(&level)), 8);
    assert_eq!(level.cost(&[(0, 1), (0, 2), (1, 2), (2, 2), (2, 3)]), 4);

    let level = Level::new("...#/S#../..#G/#~..", None);
    assert_eq!(level.cost(&search(&level)), 8);
    assert_eq!(level.cost(&[(0, 1), (0, 0), (1, 0), (2, 0), (2, 1), (3, 1), (3, 2)]), 6);

    let level = Level::new("S.../.##./..#./#.G.", None);
    assert_eq!(level.cost(&search(&level)), 7);
    assert_eq!(level.cost(&[(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (2, 3)]), 5);
}

#[test]
fn hierarchical_does_both_with_the_default_chunk_size() {
    let level = Level::new("##/##/##/##/##/##/S#/#./G#", Some(1));
    assert_eq!(level.hierarchical(MooreNeighborhood::new(2, 9), PathCacheConfig::default()), None);
    assert_eq!(level.cost(&[(0, 6), (1, 7), (0, 8)]), 2);

    let level = Level::new("##......./S..#####./...####../G#.......", None);
    let config = PathCacheConfig { perfect_paths: true, ..PathCacheConfig::default() };
    let path = level.hierarchical(ManhattanNeighborhood::new(9, 4), config).unwrap();
    assert_eq!(level.cost(&path), 22);
    assert_eq!(level.cost(&[(0, 1), (0, 2), (0, 3)]), 2);
}

fn perfect_paths() -> PathCacheConfig {
    PathCacheConfig { perfect_paths: true, ..PathCacheConfig::with_chunk_size(3) }
}

/// A map, and what its steps cost.
struct Level {
    tiles: Vec<u8>,
    width: usize,
    straight: usize,
    diagonal: Option<usize>,
}

impl Level {
    fn new(rows: &str, diagonal: Option<usize>) -> Self {
        let tiles = rows.replace('/', "").into_bytes();
        Self { tiles, width: rows.find('/').unwrap(), straight: 1, diagonal }
    }

    fn index(&self, (x, y): Point) -> usize {
        y * self.width + x
    }

    fn point(&self, index: usize) -> Point {
        (index % self.width, index / self.width)
    }

    fn find(&self, tile: u8) -> impl Iterator<Item = Point> {
        (0..self.tiles.len()).filter(move |&at| self.tiles[at] == tile).map(|at| self.point(at))
    }

    fn ends(&self) -> [Point; 2] {
        [b'S', b'G'].map(|tile| self.find(tile).next().unwrap())
    }

    fn weight(&self, at: Point) -> Option<usize> {
        match self.tiles[self.index(at)] {
            b'#' => None,
            b'~' => Some(3),
            _ => Some(1),
        }
    }

    /// The cost of a step, if it is legal.
    fn step(&self, from: Point, to: Point) -> Option<usize> {
        let cost = match (from.0.abs_diff(to.0), from.1.abs_diff(to.1)) {
            (0, 1) | (1, 0) => self.straight,
            (1, 1) => self.diagonal?,
            _ => return None,
        };
        Some(cost * self.weight(to)?)
    }

    /// Panics unless the path leads from the start to the goal by legal steps.
    fn cost(&self, path: &[Point]) -> usize {
        assert_eq!([path[0], path[path.len() - 1]], self.ends());
        path.windows(2).map(|pair| self.step(pair[0], pair[1]).expect("a legal step")).sum()
    }

    fn bracket(&self) -> Vec<Point> {
        let [start, goal] = self.ends().map(|at| self.index(at));
        a_star_search(start, goal, self).steps.into_iter().map(|at| self.point(at)).collect()
    }

    fn hierarchical(
        &self,
        neighborhood: impl Neighborhood + Sync,
        config: PathCacheConfig,
    ) -> Option<Vec<Point>> {
        let [start, goal] = self.ends();
        let cost = |at| self.weight(at).map_or(-1, |weight| weight as isize);
        let size = (self.width, self.tiles.len() / self.width);
        let steps =
            PathCache::new(size, cost, neighborhood, config).find_path(start, goal, cost)?;
        Some(iter::once(start).chain(steps).collect())
    }
}

impl BaseMap for Level {
    /// The order breaks ties, so it is the survey's: left, right, up, down, and then the diagonals.
    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let from = self.point(index);
        let exit = |to| Some((to, self.step(from, self.point(to))? as f32));
        let mut exits: SmallVec<_> = (0..self.tiles.len()).filter_map(exit).collect();
        exits.sort_by_key(|&(to, _)| {
            let (x, y) = self.point(to);
            (y != from.1, x != from.0)
        });
        exits
    }

    fn get_pathing_distance(&self, from: usize, to: usize) -> f32 {
        let from = self.point(from);
        let to = self.point(to);
        let across = from.0.abs_diff(to.0);
        let down = from.1.abs_diff(to.1);
        let steps = if self.diagonal.is_some() { across.max(down) } else { across + down };
        steps as f32
    }
}

/// For a map of 4 by 4.
impl CanEnter for Level {
    fn can_enter(&self, ICoord { x, y }: ICoord) -> bool {
        (0..4).contains(&x)
            && (0..4).contains(&y)
            && self.weight((x as usize, y as usize)).is_some()
    }
}
