//! The usual grids, as a [`Game`] like any other.

use crate::{Cost, Game, Map, TileSet};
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

/// How the hexes of a map lie in its rows and columns. Each has six neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hex {
    /// Rows 1, 3 and so on lie half a cell to the right.
    OddRows,
    /// Rows 0, 2 and so on do.
    EvenRows,
    /// Columns 1, 3 and so on lie half a cell lower.
    OddColumns,
    /// Columns 0, 2 and so on do.
    EvenColumns,
    /// Each row lies half a cell to the right of the one above, so a position is `(r, q)`.
    Axial,
}

#[derive(Clone, Copy, Debug)]
enum Neighbours {
    Four,
    Eight(Corners),
    Six(Hex),
}

/// So many rows down, and columns right.
type Direction = (isize, isize);

const STRAIGHT: [Direction; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Neighbours {
    /// Those besides the straight ones, which every grid has.
    fn diagonal(self, (row, column): Position) -> &'static [Direction] {
        let is_even = |line: usize| line.is_multiple_of(2);
        match self {
            Self::Four => &[],
            Self::Eight(_) => &[(-1, -1), (-1, 1), (1, -1), (1, 1)],
            Self::Six(Hex::Axial) => &[(-1, 1), (1, -1)],
            Self::Six(hex @ (Hex::OddRows | Hex::EvenRows)) => {
                if is_even(row) == (hex == Hex::EvenRows) {
                    &[(-1, 1), (1, 1)]
                } else {
                    &[(-1, -1), (1, -1)]
                }
            }
            Self::Six(hex @ (Hex::OddColumns | Hex::EvenColumns)) => {
                if is_even(column) == (hex == Hex::EvenColumns) {
                    &[(1, -1), (1, 1)]
                } else {
                    &[(-1, -1), (-1, 1)]
                }
            }
        }
    }
}

/// Ready-made rules on the tiles of [`TileSet::new`]. A step costs 1, and a diagonal one the square
/// root of 2 times as much, unless you say. They go wherever a [`Game`] does.
///
/// ```
/// # use maze_games as maze_harness;
/// use maze_harness::{Corners, Game, Moves};
///
/// let game = Game::from(Moves::eight_way(Corners::Uncut).diagonal(1.5).terrain('~', 3));
/// assert_eq!(game.best(&game.tiles().parse("S~~\n.~G")?)?.unwrap().0, 4.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Moves {
    neighbours: Neighbours,
    straight: f64,
    diagonal: Option<f64>,
    terrain: Vec<(char, f64)>,
    wraps: bool,
    unit: usize,
}

impl Moves {
    /// Up, down, left and right.
    pub fn four_way() -> Self {
        Self {
            neighbours: Neighbours::Four,
            straight: 1.0,
            diagonal: None,
            terrain: Vec::new(),
            wraps: false,
            unit: 1,
        }
    }

    /// The diagonals too.
    pub fn eight_way(corners: Corners) -> Self {
        Self { neighbours: Neighbours::Eight(corners), ..Self::four_way() }
    }

    /// To the six hexes round a hex. Each step is a straight one.
    pub fn hex(layout: Hex) -> Self {
        Self { neighbours: Neighbours::Six(layout), ..Self::four_way() }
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

    /// The walker covers a square with this side, all of which must be on the map and clear of walls.
    /// Its position, and the tile that a step costs by, are those of its top left cell.
    #[must_use]
    pub fn unit(self, side: usize) -> Self {
        Self { unit: side.max(1), ..self }
    }

    /// Where a step ends, unless the walker can't stand there.
    fn open(&self, map: &Map, from: Position, direction: Direction) -> Option<Position> {
        let wrapped = |at: usize, by, side: usize| (at + side).strict_add_signed(by) % side;
        let to = match self.wraps {
            true => (
                wrapped(from.0, direction.0, map.height()),
                wrapped(from.1, direction.1, map.width()),
            ),
            false => map.step(from, direction)?,
        };
        let is_open = if self.unit == 1 { map[to] != '#' } else { self.has_room(map, to) };
        if is_open { Some(to) } else { None }
    }

    fn has_room(&self, map: &Map, (top, left): Position) -> bool {
        let is_clear =
            |row: &Vec<char>| row.get(left..left + self.unit).is_some_and(|it| !it.contains(&'#'));
        map.rows().get(top..top + self.unit).is_some_and(|rows| rows.iter().all(is_clear))
    }

    /// What a diagonal step costs on floor, unless the walls beside it forbid it.
    fn diagonal_cost(&self, map: &Map, from: Position, (down, right): Direction) -> Option<f64> {
        let Neighbours::Eight(corners) = self.neighbours else { return Some(self.straight) };
        let is_open = |side| self.open(map, from, side).is_some();
        let is_allowed = match corners {
            Corners::Uncut => is_open((down, 0)) && is_open((0, right)),
            Corners::Cut => is_open((down, 0)) || is_open((0, right)),
            Corners::Squeezed => true,
        };
        is_allowed.then_some(self.diagonal.unwrap_or(std::f64::consts::SQRT_2 * self.straight))
    }

    fn steps(&self, map: &Map, from: Position) -> Vec<(Position, (), f64)> {
        let mut steps = Vec::with_capacity(8);
        for &direction in &STRAIGHT {
            if let Some(to) = self.open(map, from, direction) {
                steps.push((to, (), self.straight));
            }
        }
        for &direction in self.neighbours.diagonal(from) {
            if let Some(to) = self.open(map, from, direction)
                && let Some(cost) = self.diagonal_cost(map, from, direction)
            {
                steps.push((to, (), cost));
            }
        }
        for &(tile, times) in &self.terrain {
            for (to, (), cost) in &mut steps {
                if map[*to] == tile {
                    *cost *= times;
                }
            }
        }
        steps
    }
}

impl From<Moves> for Game {
    fn from(moves: Moves) -> Self {
        let terrain: String = moves.terrain.iter().map(|(tile, _)| tile).collect();
        let unit = moves.unit;
        let steps = Box::new(move |map: &Map, at, (): &()| moves.steps(map, at));
        Self::of_boxes(TileSet::new().any(&terrain), Box::new(|_| ()), steps, unit)
    }
}
