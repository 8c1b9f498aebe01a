//! The usual grids, as a [`Game`] like any other.

use super::{Cost, Game, Map, TileSet};
use maze_diff::grid::Position;

/// Which diagonal steps the walls beside them allow.
///
/// ```text
/// S.     S#     S#
/// .G     .G     #G
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corners {
    /// Only the first: no corner is cut.
    Uncut,
    /// The first two: a step may pass one wall.
    Cut,
    /// All three: a step may squeeze between two walls.
    Squeezed,
}

/// Ready-made rules on the tiles of [`TileSet::new`]. A step costs 1, and a diagonal one the square
/// root of 2 times as much, unless you say. They go wherever a [`Game`] does.
///
/// ```
/// use maze_harness::{Corners, Game, Moves};
///
/// let game = Game::from(Moves::eight_way(Corners::Uncut).diagonal(1.5).terrain('~', 3));
/// assert_eq!(game.best(&game.tiles().parse("S~~\n.~G")?)?.unwrap().0, 4.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Moves {
    corners: Option<Corners>,
    straight: f64,
    diagonal: Option<f64>,
    terrain: Vec<(char, f64)>,
    wraps: bool,
}

impl Moves {
    /// Up, down, left and right.
    pub fn four_way() -> Self {
        Self { corners: None, straight: 1.0, diagonal: None, terrain: Vec::new(), wraps: false }
    }

    /// The diagonals too.
    pub fn eight_way(corners: Corners) -> Self {
        Self { corners: Some(corners), ..Self::four_way() }
    }

    /// What a step up, down, left or right costs.
    #[must_use]
    pub fn straight(self, cost: impl Cost) -> Self {
        Self { straight: cost.to_f64(), ..self }
    }

    /// What a diagonal step costs.
    #[must_use]
    pub fn diagonal(self, cost: impl Cost) -> Self {
        Self { diagonal: Some(cost.to_f64()), ..self }
    }

    /// Adds a tile, and a step onto it costs so many `times` what it would onto floor. The start and
    /// the goal are floor.
    #[must_use]
    pub fn terrain(mut self, tile: char, times: impl Cost) -> Self {
        self.terrain.push((tile, times.to_f64()));
        self
    }

    /// Joins each edge of the map to the opposite one.
    #[must_use]
    pub fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }

    /// Where a step ends, unless that is a wall or off the map.
    fn open(&self, map: &Map, from: Position, (down, right): (isize, isize)) -> Option<Position> {
        let wrapped = |at: usize, by, side: usize| (at + side).strict_add_signed(by) % side;
        let to = match self.wraps {
            true => (wrapped(from.0, down, map.height()), wrapped(from.1, right, map.width())),
            false => map.step(from, (down, right))?,
        };
        (map[to] != '#').then_some(to)
    }

    fn step(&self, map: &Map, from: Position, way: (isize, isize)) -> Option<(Position, (), f64)> {
        let to = self.open(map, from, way)?;
        let mut cost = self.straight;
        if way.0 != 0 && way.1 != 0 {
            let beside = [(way.0, 0), (0, way.1)].into_iter();
            let walls = beside.filter(|&side| self.open(map, from, side).is_none()).count();
            let most_walls = match self.corners? {
                Corners::Uncut => 0,
                Corners::Cut => 1,
                Corners::Squeezed => 2,
            };
            if walls > most_walls {
                return None;
            }
            cost = self.diagonal.unwrap_or(std::f64::consts::SQRT_2 * self.straight);
        }
        let terrain = self.terrain.iter().find(|(tile, _)| *tile == map[to]);
        Some((to, (), cost * terrain.map_or(1.0, |(_, times)| *times)))
    }
}

impl From<Moves> for Game {
    fn from(moves: Moves) -> Self {
        const WAYS: [(isize, isize); 8] =
            [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        let terrain: String = moves.terrain.iter().map(|(tile, _)| tile).collect();
        let steps = move |map: &Map, at, (): &()| {
            WAYS.into_iter().filter_map(|way| moves.step(map, at, way)).collect()
        };
        Self::new(TileSet::new().any(&terrain), |_| (), steps)
    }
}
