//! Pathfinders with search loops of their own.

use super::grid::{Cost, Frontier, Grid, Path, UNREACHED};
use super::{Movement, Pathfinder, Position};
use std::cmp::Reverse;

/// Never clears its costs: one counts only if it bears the current search's stamp.
struct Stamped {
    grid: Grid,
    costs: Vec<Cost>,
    parents: Vec<usize>,
    stamps: Vec<u8>,
    stamp: u8,
    has_bug: bool,
}

pub fn stamped(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    let grid = Grid::new(rows, Movement::EightWayUncut);
    let size = grid.size();
    let (costs, parents, stamps) = (vec![0; size], vec![0; size], vec![0; size]);
    Box::new(Stamped { grid, costs, parents, stamps, stamp: 0, has_bug })
}

impl Pathfinder for Stamped {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        let (start, goal) = self.grid.ends(from, to)?;
        // Bug: old stamps survive the wrap, so costs from 255 searches ago look current.
        if self.stamp == u8::MAX && !self.has_bug {
            self.stamps.fill(0);
        }
        self.stamp = self.stamp.checked_add(1).unwrap_or(1);
        (self.stamps[start], self.costs[start]) = (self.stamp, 0);
        let mut frontier = Frontier::from([Reverse((0, start))]);
        while let Some(Reverse((_, cell))) = frontier.pop() {
            if cell == goal {
                return Some(self.grid.retrace(&self.parents, start, goal));
            }
            for next in self.grid.moves(cell) {
                let cost = self.costs[cell] + self.grid.step_cost(cell, next);
                if self.stamps[next] != self.stamp || cost < self.costs[next] {
                    self.stamps[next] = self.stamp;
                    (self.costs[next], self.parents[next]) = (cost, cell);
                    frontier.push(Reverse((cost, next)));
                }
            }
        }
        None
    }

    fn set(&mut self, at: Position, tile: char) {
        self.grid.set(at, tile);
    }
}

/// Breadth-first search that reuses its marks, wiping afterwards only those it made.
struct Pooled {
    grid: Grid,
    is_seen: Vec<bool>,
    parents: Vec<usize>,
    has_bug: bool,
}

pub fn pooled(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    let grid = Grid::new(rows, Movement::FourWay);
    let (is_seen, parents) = (vec![false; grid.size()], vec![0; grid.size()]);
    Box::new(Pooled { grid, is_seen, parents, has_bug })
}

impl Pathfinder for Pooled {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        let (start, goal) = self.grid.ends(from, to)?;
        let (mut queue, mut head) = (vec![start], 0);
        self.is_seen[start] = true;
        while head < queue.len() && queue[head] != goal {
            for next in self.grid.moves(queue[head]) {
                if !std::mem::replace(&mut self.is_seen[next], true) {
                    self.parents[next] = queue[head];
                    queue.push(next);
                }
            }
            head += 1;
        }
        let is_found = head < queue.len();
        // Bug: a failed search returns before its marks are wiped.
        if self.has_bug && !is_found {
            return None;
        }
        queue.into_iter().for_each(|cell| self.is_seen[cell] = false);
        is_found.then(|| self.grid.retrace(&self.parents, start, goal))
    }

    fn set(&mut self, at: Position, tile: char) {
        self.grid.set(at, tile);
    }
}

/// Dijkstra from both ends by turns; side 0 grows from the start and side 1 from the goal.
struct TwoWay {
    grid: Grid,
    has_bug: bool,
}

pub fn two_way(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder> {
    Box::new(TwoWay { grid: Grid::new(rows, Movement::FourWayWithSwamps), has_bug })
}

impl Pathfinder for TwoWay {
    fn path(&mut self, from: Position, to: Position) -> Option<Path> {
        let grid = &self.grid;
        let (start, goal) = grid.ends(from, to)?;
        let mut costs = [(); 2].map(|()| vec![UNREACHED; grid.size()]);
        let mut links = [(); 2].map(|()| vec![0; grid.size()]);
        let mut frontiers = [start, goal].map(|end| Frontier::from([Reverse((0, end))]));
        (costs[0][start], costs[1][goal]) = (0, 0);
        let (mut best, mut meeting) =
            if start == goal { (0, Some(goal)) } else { (UNREACHED, None) };
        while let [Some(&Reverse(a)), Some(&Reverse(b))] = frontiers.each_ref().map(|f| f.peek()) {
            // Bug: the first cell that both sides reach need not lie on a cheapest path.
            if a.0 + b.0 >= best || (self.has_bug && meeting.is_some()) {
                break;
            }
            let side = usize::from(b.0 < a.0);
            let Reverse((_, cell)) = frontiers[side].pop()?;
            for next in grid.moves(cell) {
                let step = [grid.step_cost(cell, next), grid.step_cost(next, cell)][side];
                let cost = costs[side][cell] + step;
                if cost < costs[side][next] {
                    (costs[side][next], links[side][next]) = (cost, cell);
                    frontiers[side].push(Reverse((cost, next)));
                    let total = cost.saturating_add(costs[1 - side][next]);
                    if total < best {
                        (best, meeting) = (total, Some(next));
                    }
                }
            }
        }
        let mut path = grid.retrace(&links[0], start, meeting?);
        path.extend(&grid.follow(&links[1], meeting?, goal)[1..]);
        Some(path)
    }

    fn set(&mut self, at: Position, tile: char) {
        self.grid.set(at, tile);
    }
}
