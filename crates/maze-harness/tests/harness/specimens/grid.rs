//! The map, its moves and plain searches. A cell is a row-major index.

use super::{Movement, Position};
use std::{cmp::Reverse, collections::BinaryHeap};

pub type Cost = u64;
pub type Path = Vec<Position>;
pub type Frontier = BinaryHeap<Reverse<(Cost, usize)>>;

pub const UNREACHED: Cost = Cost::MAX;
const STRAIGHT: Cost = 1_000_000_000;
const DIAGONAL: Cost = 1_414_213_562;

#[derive(Clone)]
pub struct Grid {
    pub height: usize,
    pub width: usize,
    pub tiles: Vec<char>,
    movement: Movement,
}

impl Grid {
    pub fn new(rows: &[Vec<char>], movement: Movement) -> Self {
        let width = rows.first().map_or(0, Vec::len);
        Self { height: rows.len(), width, tiles: rows.concat(), movement }
    }

    pub fn size(&self) -> usize {
        self.tiles.len()
    }

    pub fn cell(&self, (row, column): Position) -> usize {
        row * self.width + column
    }

    pub fn position(&self, cell: usize) -> Position {
        (cell / self.width, cell % self.width)
    }

    pub fn is_open(&self, cell: usize) -> bool {
        self.tiles[cell] != '#'
    }

    /// Writes a tile and returns the one it replaced.
    pub fn set(&mut self, at: Position, tile: char) -> char {
        let cell = self.cell(at);
        std::mem::replace(&mut self.tiles[cell], tile)
    }

    /// The cells of a query, unless either is a wall.
    pub fn ends(&self, from: Position, to: Position) -> Option<(usize, usize)> {
        let (start, goal) = (self.cell(from), self.cell(to));
        (self.is_open(start) && self.is_open(goal)).then_some((start, goal))
    }

    fn offset(&self, cell: usize, down: isize, right: isize) -> Option<usize> {
        let (row, column) = self.position(cell);
        let at = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (at.0 < self.height && at.1 < self.width).then(|| self.cell(at))
    }

    /// The orthogonal neighbours, walls included.
    pub fn sides(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let offsets = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        offsets.map(|(down, right)| self.offset(cell, down, right)).into_iter().flatten()
    }

    /// The cells one legal step away.
    pub fn moves(&self, cell: usize) -> Vec<usize> {
        let mut moves: Vec<_> = self.sides(cell).filter(|&side| self.is_open(side)).collect();
        if self.movement == Movement::EightWayUncut {
            let open = |down, right| self.offset(cell, down, right).filter(|&c| self.is_open(c));
            for (down, right) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
                moves.extend(open(down, 0).and(open(0, right)).and(open(down, right)));
            }
        }
        moves
    }

    pub fn step_cost(&self, from: usize, onto: usize) -> Cost {
        let (a, b) = (self.position(from), self.position(onto));
        match self.movement {
            Movement::FourWayWithSwamps if self.tiles[onto] == '~' => 3 * STRAIGHT,
            _ if a.0 != b.0 && a.1 != b.1 => DIAGONAL,
            _ => STRAIGHT,
        }
    }

    /// Follows links from `first` until `last`.
    pub fn follow(&self, links: &[usize], first: usize, last: usize) -> Path {
        let cells = std::iter::successors(Some(first), |&cell| (cell != last).then(|| links[cell]));
        cells.map(|cell| self.position(cell)).collect()
    }

    /// The path from `start` to `goal`, given each cell's parent.
    pub fn retrace(&self, parents: &[usize], start: usize, goal: usize) -> Path {
        self.follow(parents, goal, start).into_iter().rev().collect()
    }

    pub fn dijkstra(&self, from: Position, to: Position) -> Option<Path> {
        self.a_star(from, to, |_| Some(0))
    }

    /// `estimate` gives the cost left from a cell, or `None` to keep out of it.
    pub fn a_star(
        &self,
        from: Position,
        to: Position,
        estimate: impl Fn(usize) -> Option<Cost>,
    ) -> Option<Path> {
        let (start, goal) = self.ends(from, to)?;
        let (mut costs, mut parents) = (vec![UNREACHED; self.size()], vec![0; self.size()]);
        let mut frontier = Frontier::from([Reverse((0, start))]);
        costs[start] = 0;
        while let Some(Reverse((_, cell))) = frontier.pop() {
            if cell == goal {
                return Some(self.retrace(&parents, start, goal));
            }
            for next in self.moves(cell) {
                let cost = costs[cell] + self.step_cost(cell, next);
                let Some(left) = estimate(next) else { continue };
                if cost < costs[next] {
                    (costs[next], parents[next]) = (cost, cell);
                    frontier.push(Reverse((cost + left, next)));
                }
            }
        }
        None
    }
}

/// Every cell's cost to one goal, and its next step there.
pub struct Field {
    pub goal: usize,
    pub costs: Vec<Cost>,
    next: Vec<usize>,
}

impl Field {
    pub fn new(grid: &Grid, goal: usize) -> Self {
        let (costs, next) = (vec![UNREACHED; grid.size()], vec![goal; grid.size()]);
        let mut field = Self { goal, costs, next };
        field.costs[goal] = 0;
        field.spread(grid, goal);
        field
    }

    /// Routes `cell` through `via` if that is cheaper, and says whether it was.
    pub fn relax(&mut self, grid: &Grid, cell: usize, via: usize) -> bool {
        let cost = self.costs[via].saturating_add(grid.step_cost(cell, via));
        let is_cheaper = cost < self.costs[cell];
        if is_cheaper {
            (self.costs[cell], self.next[cell]) = (cost, via);
        }
        is_cheaper
    }

    /// Carries savings outwards from `seed`.
    pub fn spread(&mut self, grid: &Grid, seed: usize) {
        let mut frontier = Frontier::from([Reverse((self.costs[seed], seed))]);
        while let Some(Reverse((_, via))) = frontier.pop() {
            for cell in grid.moves(via) {
                if self.relax(grid, cell, via) {
                    frontier.push(Reverse((self.costs[cell], cell)));
                }
            }
        }
    }

    pub fn path(&self, grid: &Grid, start: usize) -> Option<Path> {
        (self.costs[start] != UNREACHED).then(|| grid.follow(&self.next, start, self.goal))
    }
}
