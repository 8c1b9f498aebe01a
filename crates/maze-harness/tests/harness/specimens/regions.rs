//! Pathfinders that rule out hopeless queries before searching.

use super::grid::{Grid, Path};
use super::{Movement, Pathfinder, Position};
use std::collections::{BTreeSet, HashSet};

/// Union-find over open cells. Sets never split; the search settles what they let through.
struct Islands {
    grid: Grid,
    parents: Vec<usize>,
    has_bug: bool,
}

pub fn islands(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    let grid = Grid::new(rows, Movement::FourWay);
    let mut islands = Islands { parents: (0..grid.size()).collect(), grid, has_bug };
    (0..islands.grid.size()).for_each(|cell| islands.join(cell));
    Box::new(islands)
}

impl Islands {
    fn root(&mut self, mut cell: usize) -> usize {
        while self.parents[cell] != cell {
            self.parents[cell] = self.parents[self.parents[cell]];
            cell = self.parents[cell];
        }
        cell
    }

    fn join(&mut self, cell: usize) {
        if self.grid.is_open(cell) {
            for next in self.grid.moves(cell) {
                let (a, b) = (self.root(cell), self.root(next));
                self.parents[a.max(b)] = a.min(b);
            }
        }
    }
}

impl Pathfinder for Islands {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        let (start, goal) = self.grid.ends(from, to)?;
        (self.root(start) == self.root(goal)).then(|| self.grid.dijkstra(from, to))?
    }

    fn set(&mut self, at: Position, tile: char) {
        self.grid.set(at, tile);
        let cell = self.grid.cell(at);
        // Bug: taking a walled cell out of its set also takes out the cells that point at it.
        if self.has_bug && tile == '#' {
            self.parents[cell] = cell;
        }
        self.join(cell);
    }
}

const CHUNK_SIDE: usize = 8;

/// Splits each chunk into rooms, named by their first cell, with doors into other chunks.
struct Chunks {
    grid: Grid,
    rooms: Vec<Option<usize>>,
    doors: Vec<Vec<usize>>,
    dirty: BTreeSet<Position>,
    has_bug: bool,
}

fn chunk_of(grid: &Grid, cell: usize) -> Position {
    let (row, column) = grid.position(cell);
    (row / CHUNK_SIDE, column / CHUNK_SIDE)
}

pub fn chunks(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    let grid = Grid::new(rows, Movement::EightWayUncut);
    let dirty = (0..grid.size()).map(|cell| chunk_of(&grid, cell)).collect();
    let (rooms, doors) = (vec![None; grid.size()], vec![Vec::new(); grid.size()]);
    Box::new(Chunks { grid, rooms, doors, dirty, has_bug })
}

impl Chunks {
    fn rebuild(&mut self, chunk: Position) {
        let grid = &self.grid;
        let cells: Vec<_> = (0..grid.size()).filter(|&c| chunk_of(grid, c) == chunk).collect();
        for &cell in &cells {
            (self.rooms[cell], self.doors[cell]) = (None, Vec::new());
        }
        for room in cells {
            let mut stack = vec![room];
            while let Some(cell) = stack.pop() {
                if grid.is_open(cell) && chunk_of(grid, cell) != chunk {
                    self.doors[room].push(cell);
                } else if grid.is_open(cell) && self.rooms[cell].is_none() {
                    self.rooms[cell] = Some(room);
                    stack.extend(grid.sides(cell));
                }
            }
        }
    }
}

impl Pathfinder for Chunks {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        let (start, goal) = self.grid.ends(from, to)?;
        while let Some(chunk) = self.dirty.pop_first() {
            self.rebuild(chunk);
        }
        let (mut seen, mut stack) = (HashSet::new(), vec![self.rooms[start]?]);
        while let Some(room) = stack.pop() {
            if seen.insert(room) {
                stack.extend(self.doors[room].iter().filter_map(|&door| self.rooms[door]));
            }
        }
        seen.contains(&self.rooms[goal]?).then(|| self.grid.dijkstra(from, to))?
    }

    fn set(&mut self, at: Position, tile: char) {
        if self.grid.set(at, tile) != tile {
            let (grid, cell) = (&self.grid, self.grid.cell(at));
            self.dirty.insert(chunk_of(grid, cell));
            // Bug: an edit on a border also changes the next chunk's doors, which stay as they were.
            if !self.has_bug {
                self.dirty.extend(grid.sides(cell).map(|side| chunk_of(grid, side)));
            }
        }
    }
}
