//! Pathfinders that search with data derived from the map.

use super::grid::{Field, Grid, Path, UNREACHED};
use super::{Movement, Pathfinder, Position};
use std::collections::VecDeque;

/// A* guided by exact costs to the first and last open cells, baked on demand.
struct Landmarks {
    grid: Grid,
    tables: Vec<Field>,
    has_bug: bool,
}

pub fn landmarks(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    let grid = Grid::new(rows, Movement::FourWayWithSwamps);
    Box::new(Landmarks { grid, tables: Vec::new(), has_bug })
}

impl Pathfinder for Landmarks {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        let grid = &self.grid;
        let (_, goal) = grid.ends(from, to)?;
        if self.tables.is_empty() {
            let mut open = (0..grid.size()).filter(|&cell| grid.is_open(cell));
            let marks = [open.next(), open.next_back()].into_iter().flatten();
            self.tables = marks.map(|mark| Field::new(grid, mark)).collect();
        }
        grid.a_star(from, to, |cell| {
            let usable = self.tables.iter().filter(|table| table.costs[cell] != UNREACHED);
            let bounds = usable.map(|table| table.costs[cell].saturating_sub(table.costs[goal]));
            Some(bounds.max().unwrap_or(0))
        })
    }

    fn set(&mut self, at: Position, tile: char) {
        let old = self.grid.set(at, tile);
        // Bug: only wall edits rebake, so the tables overestimate once a swamp is drained.
        if old != tile && (!self.has_bug || old == '#' || tile == '#') {
            self.tables.clear();
        }
    }
}

/// Counts each cell's open sides, so that the search can keep out of dead ends.
struct DeadEnds {
    grid: Grid,
    exits: Vec<u8>,
    has_bug: bool,
}

pub fn dead_ends(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    let grid = Grid::new(rows, Movement::FourWay);
    let exits = (0..grid.size()).map(|cell| grid.moves(cell).len() as u8).collect();
    Box::new(DeadEnds { grid, exits, has_bug })
}

impl Pathfinder for DeadEnds {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        let goal = self.grid.cell(to);
        self.grid.a_star(from, to, |cell| (cell == goal || self.exits[cell] > 1).then_some(0))
    }

    fn set(&mut self, at: Position, tile: char) {
        let was_wall = self.grid.set(at, tile) == '#';
        for side in self.grid.sides(self.grid.cell(at)) {
            // Bug: a wall placed on a wall takes an exit from its neighbours a second time.
            if tile == '#' && (self.has_bug || !was_wall) {
                self.exits[side] = self.exits[side].saturating_sub(1);
            } else if tile != '#' && was_wall {
                self.exits[side] += 1;
            }
        }
    }
}

const QUEUED_EDITS: usize = 16;

/// Searches its own copy of the world, brought up to date from a bounded queue of edits.
struct QueuedEdits {
    world: Grid,
    copy: Grid,
    queue: VecDeque<(Position, char)>,
    has_overflowed: bool,
    has_bug: bool,
}

pub fn queued_edits(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    let world = Grid::new(rows, Movement::FourWayWithSwamps);
    let (copy, queue) = (world.clone(), VecDeque::new());
    Box::new(QueuedEdits { world, copy, queue, has_overflowed: false, has_bug })
}

impl Pathfinder for QueuedEdits {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        for (at, tile) in self.queue.drain(..) {
            self.copy.set(at, tile);
        }
        if std::mem::take(&mut self.has_overflowed) {
            self.copy = self.world.clone();
        }
        self.copy.dijkstra(from, to)
    }

    fn set(&mut self, at: Position, tile: char) {
        if self.world.set(at, tile) != tile {
            if self.queue.len() == QUEUED_EDITS {
                self.queue.pop_front();
                // Bug: the oldest edit is dropped without asking for a fresh copy.
                self.has_overflowed = !self.has_bug;
            }
            self.queue.push_back((at, tile));
        }
    }
}
