//! Pathfinders that remember paths or flow fields.

use super::grid::{Field, Grid, Path};
use super::{Movement, Pathfinder, Position};
use std::collections::HashMap;

/// Keeps paths; a new wall evicts those it blocks, and an opening evicts all.
struct RouteCache {
    grid: Grid,
    routes: HashMap<(Position, Position), Option<Path>>,
    has_bug: bool,
}

pub fn route_cache(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    let grid = Grid::new(rows, Movement::EightWayUncut);
    Box::new(RouteCache { grid, routes: HashMap::new(), has_bug })
}

impl Pathfinder for RouteCache {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        self.routes.entry((from, to)).or_insert_with(|| self.grid.dijkstra(from, to)).clone()
    }

    fn set(&mut self, at: Position, tile: char) {
        let old = self.grid.set(at, tile);
        if tile == '#' {
            let clips = |s: &[Position]| at == (s[0].0, s[1].1) || at == (s[1].0, s[0].1);
            // Bug: a wall beside a diagonal step blocks it too, but only walls on the path count.
            let blocks = |p: &Path| p.contains(&at) || (!self.has_bug && p.windows(2).any(clips));
            self.routes.retain(|_, route| !route.as_ref().is_some_and(blocks));
        } else if old == '#' {
            self.routes.clear();
        }
    }
}

/// Keeps answers under a packed key until the map changes.
struct KeyedCache {
    grid: Grid,
    answers: HashMap<u64, Option<Path>>,
    has_bug: bool,
}

pub fn keyed_cache(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    let grid = Grid::new(rows, Movement::FourWay);
    Box::new(KeyedCache { grid, answers: HashMap::new(), has_bug })
}

impl Pathfinder for KeyedCache {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        self.grid.ends(from, to)?;
        // Bug: rows are strided by the height, so cells of a wide map share keys.
        let stride = if self.has_bug { self.grid.height } else { self.grid.width };
        let pack = |(row, column): Position| (row * stride + column) as u64;
        let key = (pack(from) << 32) | pack(to);
        self.answers.entry(key).or_insert_with(|| self.grid.dijkstra(from, to)).clone()
    }

    fn set(&mut self, at: Position, tile: char) {
        if self.grid.set(at, tile) != tile {
            self.answers.clear();
        }
    }
}

const KEPT_FIELDS: usize = 4;

/// Keeps flow fields for the latest goals, least recently used first.
struct FlowFields {
    grid: Grid,
    fields: Vec<Field>,
    is_dirty: bool,
    has_bug: bool,
}

pub fn flow_fields(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    let grid = Grid::new(rows, Movement::FourWayWithSwamps);
    Box::new(FlowFields { grid, fields: Vec::new(), is_dirty: false, has_bug })
}

impl Pathfinder for FlowFields {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        let (start, goal) = self.grid.ends(from, to)?;
        if std::mem::take(&mut self.is_dirty) {
            // Bug: the flag stands for every field, but only this goal's field is dropped.
            self.fields.retain(|field| self.has_bug && field.goal != goal);
        }
        let field = match self.fields.iter().position(|field| field.goal == goal) {
            Some(slot) => self.fields.remove(slot),
            None => Field::new(&self.grid, goal),
        };
        let path = field.path(&self.grid, start);
        if self.fields.len() == KEPT_FIELDS {
            self.fields.remove(0);
        }
        self.fields.push(field);
        path
    }

    fn set(&mut self, at: Position, tile: char) {
        self.is_dirty |= self.grid.set(at, tile) != tile;
    }
}

/// Keeps the last goal's field, and repairs it in place when a wall is dug out.
struct RepairedField {
    grid: Grid,
    field: Option<Field>,
    has_bug: bool,
}

pub fn repaired_field(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    let grid = Grid::new(rows, Movement::EightWayUncut);
    Box::new(RepairedField { grid, field: None, has_bug })
}

impl Pathfinder for RepairedField {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        let (start, goal) = self.grid.ends(from, to)?;
        self.field.take_if(|field| field.goal != goal);
        self.field.get_or_insert_with(|| Field::new(&self.grid, goal)).path(&self.grid, start)
    }

    fn set(&mut self, at: Position, tile: char) {
        let was_wall = self.grid.set(at, tile) == '#';
        let (grid, cell) = (&self.grid, self.grid.cell(at));
        match (&mut self.field, was_wall, tile == '#') {
            (Some(_), false, true) => self.field = None,
            (Some(field), true, false) => {
                for via in grid.moves(cell) {
                    field.relax(grid, cell, via);
                }
                field.spread(grid, cell);
                // Bug: the diagonals freed between the dug cell's neighbours are never tried.
                if !self.has_bug {
                    grid.moves(cell).into_iter().for_each(|seed| field.spread(grid, seed));
                }
            }
            _ => {}
        }
    }
}
