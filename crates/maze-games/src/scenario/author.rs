//! Writes the steps of a round, and aims them at what kept state gets wrong.
//!
//! It finds its way by a plain flood, and runs none of a user's code.

use super::steps::{Action, Round, Step};
use crate::spec::GameSpec;
use crate::tile_set::{FLOOR, WALL};
use maze_diff::Rng;
use maze_diff::grid::mutate::{any_place, pick};
use maze_diff::grid::{Matrix, Position};

/// A counter of one byte wraps after so many steps.
const BYTE: u32 = 256;

pub struct Author<'a> {
    spec: &'a GameSpec,
    rng: &'a mut Rng,
    pub round: Round,
    /// As it stands after the steps.
    map: Matrix,
    /// The cells that may be set. With none there are no edits.
    settable: Vec<u8>,
    /// A pathfinder may rightly refuse an end on a wall, which ends its round. So few rounds have any.
    tries_walls: bool,
    queries: Vec<(Position, Position)>,
    /// Each edited cell, and what it was before.
    edits: Vec<(Position, u8)>,
}

impl<'a> Author<'a> {
    /// It goes on from the `round`'s last step.
    pub fn new(spec: &'a GameSpec, has_edits: bool, round: Round, rng: &'a mut Rng) -> Self {
        let mut settable = if has_edits { spec.tiles.settable() } else { Vec::new() };
        // What a new wall sets right again can then go wrong for long.
        if settable.len() > 2 && rng.u8(..3) == 0 {
            settable.retain(|&cell| cell != WALL);
        }
        let mut author = Self {
            spec,
            tries_walls: rng.u8(..5) == 0,
            rng,
            map: round.map.clone(),
            round: Round { map: round.map, steps: Vec::new() },
            settable,
            queries: Vec::new(),
            edits: Vec::new(),
        };
        for step in round.steps {
            author.push(step);
        }
        author
    }

    /// Adds one query, and often some edits before it.
    pub fn add_query(&mut self) {
        let Some(&(from, to)) = self.queries.last() else {
            let [from, to] = [self.anywhere(), self.anywhere()];
            return self.find(from, to);
        };
        if !self.settable.is_empty() && self.rng.bool() {
            // A long burst may overflow a queue of changes that waits for the next query.
            let counts: &[u8] =
                if self.rng.u8(..40) == 0 { &[20, 40, 70] } else { &[1, 1, 1, 1, 2, 2, 3, 6] };
            for _ in 0..pick(self.rng, counts) {
                self.edit(from, to);
            }
            if self.rng.bool() {
                return self.find(from, to);
            }
        }
        let (from, to) = match self.rng.u8(..16) {
            0 => (from, to),
            1 | 2 => (to, from),
            3 | 4 => (self.anywhere(), to),
            5 => (from, self.anywhere()),
            6 | 7 => pick(self.rng, &self.queries),
            8 => (self.on_the_way(from, to), to),
            9 => (self.beside(from), self.beside(to)),
            10 if let Some(&(edited, _)) = self.edits.last() => {
                pick(self.rng, &[(from, edited), (edited, to)])
            }
            11 if self.rng.bool() => (to, to),
            _ => (self.anywhere(), self.anywhere()),
        };
        self.find(from, to);
    }

    /// Asks the last query again just when a byte that counts searches or edits has wrapped. What
    /// comes between keeps to one spot, so that the old marks elsewhere are still there.
    pub fn add_wrap(&mut self) {
        let [near, far] = [self.anywhere(), self.anywhere()];
        let (from, to) = self.queries.last().copied().unwrap_or((near, far));
        let next = self.map.neighbours(near).find(|&at| self.spec.fits(&self.map, at));
        let next = next.unwrap_or(near);
        let [there, back] = [Action::Find(near, next), Action::Find(next, near)];
        let old = self.map[far];
        let can_edit = self.settable.contains(&old) && self.settable.contains(&WALL);
        let [change, undo] = [opposite(old), old].map(|cell| Action::Set(far, cell));
        let (actions, each) = match self.rng.u8(..6) {
            0 | 1 if can_edit => (vec![change, undo], 2),
            2 if can_edit => (vec![change, undo, there], 1),
            3 => (vec![there, back], 2),
            _ => (vec![there], 1),
        };
        let has_edits = actions.contains(&undo);
        // Some counters skip 0, and some have counted a step or two already.
        let due = BYTE - pick(self.rng, &[0, 1, 1, 1, 2, 2, 3]);
        self.push(Step { actions, times: due / each });
        for _ in 0..due % each {
            self.push(if has_edits { undo } else { there }.into());
        }
        if has_edits && each == 2 {
            let at = self.on_the_way(from, to);
            self.set(at, WALL);
        }
        self.find(from, to);
    }

    fn edit(&mut self, from: Position, to: Position) {
        match self.rng.u8(..12) {
            0..3 => {
                let at = self.on_the_way(from, to);
                self.change(at);
            }
            3..5 => {
                let at = self.on_the_way(from, to);
                let at = self.beside(at);
                self.change(at);
            }
            5 => self.part(from, to),
            6 | 7 => self.join(from),
            8 | 9 if let Some(&(at, old)) = self.edits.last() => self.set(at, old),
            _ => {
                let at = any_place(&self.map, self.rng);
                self.change(at);
            }
        }
    }

    /// Blocks way after way, which soon leaves none on a small map.
    fn part(&mut self, from: Position, to: Position) {
        for _ in 0..4 {
            if let Some(at) = self.rng.choice(self.way(from, to)) {
                self.set(at, WALL);
            }
        }
    }

    /// Opens a wall at the edge of a region, and if it can, one with another region behind it.
    fn join(&mut self, within: Position) {
        let map = &self.map;
        let mut is_within = Matrix::filled(map.height(), map.width(), false);
        let mut walls = Vec::new();
        for (at, _) in map.flood(&[within], |cell| cell != WALL) {
            is_within[at] = true;
            walls.extend(map.neighbours(at).filter(|&at| map[at] == WALL));
        }
        let joins = |at: &Position| map.neighbours(*at).any(|at| map[at] != WALL && !is_within[at]);
        let joining: Vec<_> = walls.iter().copied().filter(joins).collect();
        if let Some(at) = self.rng.choice(joining).or_else(|| self.rng.choice(walls)) {
            self.change(at);
        }
    }

    /// As a rule a wall becomes floor, and anything else a wall.
    fn change(&mut self, at: Position) {
        let opposite = opposite(self.map[at]);
        let is_any = !self.settable.contains(&opposite)
            || self.rng.u8(..8) < if self.settable.len() > 2 { 5 } else { 1 };
        let cell = if is_any { pick(self.rng, &self.settable) } else { opposite };
        self.set(at, cell);
    }

    fn set(&mut self, at: Position, cell: u8) {
        if self.settable.contains(&self.map[at]) && self.settable.contains(&cell) {
            self.push(Action::Set(at, cell).into());
        }
    }

    fn find(&mut self, from: Position, to: Position) {
        let [from, to] = [from, to].map(|at| {
            if self.tries_walls || self.spec.fits(&self.map, at) { at } else { self.anywhere() }
        });
        self.push(Action::Find(from, to).into());
    }

    fn push(&mut self, step: Step) {
        for &action in &step.actions {
            match action {
                Action::Find(from, to) => self.queries.push((from, to)),
                Action::Set(at, cell) => {
                    self.edits.push((at, std::mem::replace(&mut self.map[at], cell)));
                }
            }
        }
        self.round.steps.push(step);
    }

    /// The cells between the ends of a shortest way. There are none if there is no way.
    fn way(&self, from: Position, to: Position) -> Vec<Position> {
        let reached = self.map.flood(&[from], |cell| cell != WALL);
        let end = reached.iter().position(|&(at, _)| at == to).unwrap_or(0);
        let mut way = Vec::new();
        let mut before = reached[end].1;
        while before > 0 {
            way.push(reached[before].0);
            before = reached[before].1;
        }
        way
    }

    fn on_the_way(&mut self, from: Position, to: Position) -> Position {
        let way = self.way(from, to);
        self.rng.choice(way).unwrap_or_else(|| self.beside(from))
    }

    /// Or the very cell.
    fn beside(&mut self, (row, column): Position) -> Position {
        let mut near = |at: usize, side: usize| self.rng.usize(at.max(1) - 1..side.min(at + 2));
        (near(row, self.map.height()), near(column, self.map.width()))
    }

    /// Nearly always where a walker can stand.
    fn anywhere(&mut self) -> Position {
        let tries = if self.tries_walls && self.rng.u8(..3) == 0 { 0 } else { 100 };
        let mut at = any_place(&self.map, self.rng);
        for _ in 0..tries {
            if self.spec.fits(&self.map, at) {
                break;
            }
            at = any_place(&self.map, self.rng);
        }
        at
    }
}

fn opposite(cell: u8) -> u8 {
    if cell == WALL { FLOOR } else { WALL }
}
