//! What there is to show, whatever it is drawn on.

use maze_core::{Maze, MemoryLimit, Options, Reach, Route};
use maze_diff::grid::{Case, Goal, Matrix, Position, Start};
use maze_puzzles::{Problem, Puzzle};
use std::collections::{BTreeSet, HashSet};

const OUTSIDE: u8 = b' ';
/// A thief's walk is only one of many, so what it reaches matters more than the order of its steps.
const MOST_HEIST_PANELS: usize = 3;

pub struct Picture {
    pub puzzle: &'static Puzzle,
    /// The answer as the judge wants it, and what that counts.
    pub unit: &'static str,
    pub answer: Option<u64>,
    /// The maze, inside a ring of outside if the walker comes from there.
    pub map: Matrix,
    pub case: Case,
    /// At least one. A new one starts after each key that matters, so a route never hides itself.
    pub panels: Vec<Panel>,
    pub reach: Reach,
    /// The letters that the route picks up and opens, in order.
    pub keys: Vec<char>,
    pub doors: Vec<char>,
}

#[derive(Default)]
pub struct Panel {
    pub steps: Vec<(Position, Position)>,
    /// Where those end.
    pub stepped_on: HashSet<Position>,
    /// Where the walkers stand at its start.
    pub walkers: Vec<Position>,
    /// The keys held at its start, and the prizes taken before it.
    pub held: BTreeSet<u8>,
    pub taken: BTreeSet<Position>,
}

/// What a cell is at the start of a panel.
#[derive(Clone, Copy, PartialEq)]
pub enum Thing {
    Outside,
    Wall,
    Floor,
    Walker,
    Prize(char),
    Key(char),
    Door { letter: char, is_open: bool },
}

impl Picture {
    pub fn of(problem: Problem, maze: &dyn Maze, options: &Options) -> Result<Self, MemoryLimit> {
        Ok(Self::of_solved(problem, maze, maze.solve_with_route(options)?))
    }

    /// `solved` is the maze's answer with its route, if it has a way.
    pub fn of_solved(problem: Problem, maze: &dyn Maze, solved: Option<(u64, Route)>) -> Self {
        let puzzle = problem.puzzle;
        let margin = usize::from(puzzle.legend.start == Start::Outside);
        let case = puzzle.case_of(maze);
        let map = case.map.padded(OUTSIDE, (margin, margin), (margin, margin));
        let starts =
            puzzle.legend.start_cell().map_or(vec![(0, 0)], |start| map.find(|cell| cell == start));
        let mut steps = Vec::new();
        let (answer, route) = solved.unzip();
        for leg in route.iter().flat_map(Route::legs) {
            let shifted = |at| (at + margin as i64) as usize;
            let places: Vec<_> =
                leg.positions().map(|(row, column)| (shifted(row), shifted(column))).collect();
            steps.extend(places.windows(2).map(|pair| (pair[0], pair[1])));
        }
        let walkers =
            if margin > 0 { steps.iter().take(1).map(|step| step.0).collect() } else { starts };
        let panels = panels(puzzle, &case, &map, walkers, &steps);
        let mut panels = if margin > 0 { merged(panels, MOST_HEIST_PANELS) } else { panels };
        for panel in &mut panels {
            panel.stepped_on = panel.steps.iter().map(|&(_, to)| to).collect();
        }
        let answer = problem.answer(answer);
        let unit = problem.unit();
        let reach = maze.reach();
        let (keys, doors) = route
            .map(|route| (route.keys(maze.grid()), route.doors(maze.grid())))
            .unwrap_or_default();
        Self { puzzle, unit, answer, map, case, panels, reach, keys, doors }
    }

    /// Puts the whole route into at most so many panels.
    pub fn merge_panels(&mut self, most: usize) {
        self.panels = merged(std::mem::take(&mut self.panels), most);
    }

    /// The number of a row or column as the input counts it, unless it is one of the outside.
    pub fn number(&self, line: usize, lines: usize) -> Option<usize> {
        let margin = (self.map.height() - self.case.map.height()) / 2;
        line.checked_sub(margin).filter(|_| line + margin < lines)
    }

    pub fn is_in_reach(&self, place: Position) -> bool {
        let position =
            self.number(place.0, self.map.height()).zip(self.number(place.1, self.map.width()));
        position.is_none_or(|position| self.reach.contains(position))
    }

    pub fn thing(&self, panel: &Panel, place: Position) -> Thing {
        match self.map[place] {
            _ if panel.walkers.contains(&place) => Thing::Walker,
            OUTSIDE => Thing::Outside,
            cell if cell == self.puzzle.legend.wall => Thing::Wall,
            key @ b'a'..=b'z' => Thing::Key(key.into()),
            door @ b'A'..=b'Z' => Thing::Door {
                letter: door.into(),
                is_open: panel.held.contains(&door.to_ascii_lowercase())
                    || panel.stepped_on.contains(&place),
            },
            cell if Some(cell) == self.puzzle.legend.prize() && !panel.taken.contains(&place) => {
                Thing::Prize(cell.into())
            }
            _ if self.puzzle.legend.goal == Goal::FarCorner
                && place == (self.map.height() - 1, self.map.width() - 1) =>
            {
                Thing::Prize('*')
            }
            _ => Thing::Floor,
        }
    }
}

fn panels(
    puzzle: &Puzzle,
    case: &Case,
    map: &Matrix,
    mut walkers: Vec<Position>,
    steps: &[(Position, Position)],
) -> Vec<Panel> {
    let doors: BTreeSet<u8> =
        steps.iter().map(|step| map[step.1]).filter(u8::is_ascii_uppercase).collect();
    let matters =
        |key: u8| puzzle.legend.goal == Goal::EveryKey || doors.contains(&key.to_ascii_uppercase());
    let mut held = BTreeSet::from_iter(case.held().iter().copied());
    let mut taken = BTreeSet::new();
    let mut panels = Vec::new();
    let mut panel = Panel { walkers: walkers.clone(), held: held.clone(), ..Panel::default() };
    for &(from, to) in steps {
        panel.steps.push((from, to));
        if let Some(walker) = walkers.iter_mut().find(|walker| **walker == from) {
            *walker = to;
        }
        if Some(map[to]) == puzzle.legend.prize() {
            taken.insert(to);
        }
        if map[to].is_ascii_lowercase() && matters(map[to]) && held.insert(map[to]) {
            let next = Panel {
                walkers: walkers.clone(),
                held: held.clone(),
                taken: taken.clone(),
                ..Panel::default()
            };
            panels.push(std::mem::replace(&mut panel, next));
        }
    }
    if panels.is_empty() || !panel.steps.is_empty() {
        panels.push(panel);
    }
    panels
}

fn merged(panels: Vec<Panel>, most: usize) -> Vec<Panel> {
    let each = panels.len().div_ceil(most);
    let mut merged = Vec::<Panel>::new();
    for (index, panel) in panels.into_iter().enumerate() {
        match merged.last_mut().filter(|_| index % each > 0) {
            Some(last) => {
                last.steps.extend(panel.steps);
                last.stepped_on.extend(panel.stepped_on);
            }
            None => merged.push(panel),
        }
    }
    merged
}
