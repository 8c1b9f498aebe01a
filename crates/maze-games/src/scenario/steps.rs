//! A scenario, as plain data.

use crate::{Map, spec::GameSpec};
use maze_diff::grid::{Matrix, Position};

/// As a rule it has one round. More show what outlives a pathfinder.
pub type Scenario = Vec<Round>;

/// The life of one pathfinder. Its map has no start and no goal, as each query has its own.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Round {
    pub map: Matrix,
    pub steps: Vec<Step>,
}

/// Some actions, so many times over. A long series then stays one line, whose number can shrink.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Step {
    pub actions: Vec<Action>,
    pub times: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Action {
    Find(Position, Position),
    Set(Position, u8),
}

impl From<Action> for Step {
    fn from(action: Action) -> Self {
        Self { actions: vec![action], times: 1 }
    }
}

impl Step {
    pub fn unrolled(&self) -> impl Iterator<Item = Action> {
        (0..self.times).flat_map(|_| &self.actions).copied()
    }
}

impl Round {
    /// The one that its pathfinder is built on.
    pub fn first_map(&self, spec: &GameSpec) -> Map {
        let ends =
            |action| if let Action::Find(from, to) = action { Some((from, to)) } else { None };
        let (start, goal) = self.actions().find_map(ends).unwrap_or_default();
        Map { rows: spec.tiles.rows(&self.map), start, goal: Some(goal) }
    }

    /// Each as it is written, and so only once.
    pub fn actions(&self) -> impl DoubleEndedIterator<Item = Action> {
        self.steps.iter().flat_map(|step| &step.actions).copied()
    }

    pub fn last_map(&self) -> Matrix {
        let mut map = self.map.clone();
        for action in self.actions() {
            if let Action::Set(at, cell) = action {
                map[at] = cell;
            }
        }
        map
    }

    /// The last query, for a pathfinder that is built on the map as it then stands.
    pub fn afresh(&self) -> Option<Self> {
        let last @ Action::Find(..) = self.actions().next_back()? else { return None };
        Some(Self { map: self.last_map(), steps: vec![last.into()] })
    }

    pub fn move_positions(&mut self, mut moved: impl FnMut(Position) -> Position) {
        for action in self.steps.iter_mut().flat_map(|step| &mut step.actions) {
            *action = match *action {
                Action::Find(from, to) => Action::Find(moved(from), moved(to)),
                Action::Set(at, cell) => Action::Set(moved(at), cell),
            };
        }
    }
}
