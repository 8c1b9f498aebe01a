//! What a maze costs the plain searches that solutions are made of.

use maze_diff::grid::{Case, Goal, Legend, Matrix, Start};
use std::collections::VecDeque;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    /// The most states that wait at once in a breadth-first search. Only a maze with a way counts,
    /// as a queue that loses states still rightly finds none.
    Queue,
    /// How many states that search meets.
    States,
    /// How many moves it goes from the start, to the goal if there is one.
    Distance,
    /// How deep the calls of a depth-first search are nested.
    Recursion,
}

impl Measure {
    pub fn of(self, legend: &Legend, case: &Case) -> usize {
        let space = StateSpace::new(legend, case);
        match self {
            Self::Queue => {
                Some(space.breadth_first()).filter(|it| it.has_way).map_or(0, |it| it.queue)
            }
            Self::States => space.breadth_first().states,
            Self::Distance => {
                Some(space.breadth_first()).filter(|it| it.has_way).map_or(0, |it| it.distance)
            }
            Self::Recursion => space.depth(),
        }
    }

    pub fn words(self, value: usize) -> String {
        match self {
            Self::Queue => format!("{value} states in the queue at once"),
            Self::States => format!("{value} states in all"),
            Self::Distance => format!("{value} moves from the start"),
            Self::Recursion => format!("a recursion {value} calls deep"),
        }
    }
}

/// A cell's index, and the keys held or the walls broken.
type State = (usize, usize);

struct StateSpace<'a> {
    legend: &'a Legend,
    /// With a ring of zeros round them.
    cells: Vec<u8>,
    width: usize,
    layers: usize,
    start: usize,
    far_corner: usize,
    all_keys: usize,
}

#[derive(Default)]
struct Effort {
    queue: usize,
    states: usize,
    distance: usize,
    has_way: bool,
}

impl<'a> StateSpace<'a> {
    fn new(legend: &'a Legend, case: &Case) -> Self {
        let ringed = |map: &Matrix, cell| map.padded(cell, (1, 1), (1, 1));
        let map = match legend.start {
            Start::Outside => ringed(&ringed(&case.map, legend.floor), 0),
            _ => ringed(&case.map, 0),
        };
        let width = map.width();
        let cells = map.rows.concat();
        let start = cells.iter().position(|&cell| Some(cell) == legend.start_cell());
        let keys = cells.iter().filter(|cell| cell.is_ascii_lowercase());
        let all_keys = keys.fold(0, |keys, key| keys | 1 << (key - b'a'));
        let layers = match legend.start {
            // A thief's keys only ever open more, so they are no part of the state.
            Start::Outside => 1,
            Start::Corner => 1 + case.breaks() as usize,
            Start::Marked(..) => 1 + all_keys,
        };
        let far_corner = cells.len() - width - 2;
        Self {
            legend,
            width,
            layers,
            start: start.unwrap_or(width + 1),
            far_corner,
            all_keys,
            cells,
        }
    }

    /// The ways are up, down, left and right. A thief stays before every door.
    fn step(&self, (at, layer): State, way: usize) -> Option<State> {
        let to = [at - self.width, at + self.width, at - 1, at + 1][way];
        let layer = match self.cells[to] {
            0 => return None,
            wall if wall == self.legend.wall && self.legend.breaks_walls() => layer + 1,
            wall if wall == self.legend.wall => return None,
            door @ b'A'..=b'Z' if layer >> (door - b'A') & 1 == 0 => return None,
            key @ b'a'..=b'z' if self.layers > 1 => layer | 1 << (key - b'a'),
            _ => layer,
        };
        (layer < self.layers).then_some((to, layer))
    }

    fn is_goal(&self, (at, layer): State) -> bool {
        match self.legend.goal {
            Goal::Exit(exit) => self.cells[at] == exit,
            Goal::EveryKey => layer == self.all_keys,
            Goal::FarCorner => at == self.far_corner,
            Goal::MostPrizes(_) | Goal::Unmarked => false,
        }
    }

    /// Tells of each state whether it is met for the first time. The start has been met.
    fn first_visits(&self) -> impl FnMut(State) -> bool {
        let mut is_seen = vec![false; self.cells.len() * self.layers];
        is_seen[self.start * self.layers] = true;
        move |(at, layer)| !std::mem::replace(&mut is_seen[at * self.layers + layer], true)
    }

    fn breadth_first(&self) -> Effort {
        let mut is_new = self.first_visits();
        let mut effort =
            Effort { has_way: self.legend.start == Start::Outside, ..Effort::default() };
        let mut queue = VecDeque::from([((self.start, 0), 0)]);
        while let Some((state, distance)) = queue.pop_front() {
            effort.states += 1;
            effort.distance = distance;
            if self.is_goal(state) {
                return Effort { has_way: true, states: effort.states + queue.len(), ..effort };
            }
            for way in 0..4 {
                if let Some(next) = self.step(state, way).filter(|&next| is_new(next)) {
                    queue.push_back((next, distance + 1));
                }
            }
            effort.queue = effort.queue.max(queue.len());
        }
        effort
    }

    fn depth(&self) -> usize {
        let mut is_new = self.first_visits();
        let mut deepest = 0;
        let mut calls = vec![((self.start, 0), 0..4)];
        while let Some((state, ways)) = calls.last_mut() {
            let next = ways.find_map(|way| self.step(*state, way).filter(|&next| is_new(next)));
            let next = next.filter(|_| !self.is_goal(*state));
            deepest = deepest.max(calls.len());
            match next {
                Some(next) => calls.push((next, 0..4)),
                None => drop(calls.pop()),
            }
        }
        deepest
    }
}
