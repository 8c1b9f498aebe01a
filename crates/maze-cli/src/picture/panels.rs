//! What there is to show, whatever it is drawn on.

use maze_core::{Maze, MemoryLimit, Options};
use maze_harness::{Case, Goal, Matrix, Place, Problem, Puzzle, Start};
use std::collections::{BTreeSet, VecDeque};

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
    is_in_reach: Matrix<bool>,
}

#[derive(Default)]
pub struct Panel {
    pub steps: Vec<(Place, Place)>,
    /// Where the walkers stand at its start.
    pub walkers: Vec<Place>,
    /// The keys held at its start, and the prizes taken before it.
    pub held: BTreeSet<u8>,
    pub taken: BTreeSet<Place>,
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
        let puzzle = problem.puzzle;
        let margin = usize::from(puzzle.mechanics.start == Start::Outside);
        let case = puzzle.mechanics.case_of(maze);
        let map = case.map.padded(OUTSIDE, (margin, margin), (margin, margin));
        let starts = puzzle
            .mechanics
            .start_cell()
            .map_or(vec![(0, 0)], |start| map.find(|cell| cell == start));
        let mut steps = Vec::new();
        for leg in maze.route(options)?.iter().flat_map(|route| route.legs()) {
            let shifted = |at| (at + margin as i64) as usize;
            let places: Vec<_> =
                leg.positions().map(|(row, column)| (shifted(row), shifted(column))).collect();
            steps.extend(places.windows(2).map(|pair| (pair[0], pair[1])));
        }
        let is_in_reach = reach(puzzle, &case, &map, &starts);
        let walkers =
            if margin > 0 { steps.iter().take(1).map(|step| step.0).collect() } else { starts };
        let panels = panels(puzzle, &case, &map, walkers, &steps);
        let (answer, unit) = (problem.answer(maze.solve_with(options)?), problem.unit());
        let panels = if margin > 0 { merged(panels, MOST_HEIST_PANELS) } else { panels };
        Ok(Self { puzzle, unit, answer, map, case, panels, is_in_reach })
    }

    /// The number of a row or column as the input counts it, unless it is one of the outside.
    pub fn number(&self, line: usize, lines: usize) -> Option<usize> {
        let margin = (self.map.height() - self.case.map.height()) / 2;
        line.checked_sub(margin).filter(|_| line + margin < lines)
    }

    pub fn is_in_reach(&self, place: Place) -> bool {
        self.is_in_reach[place]
    }

    /// Whether the walker can stand next to `place`.
    pub fn is_met(&self, place: Place) -> bool {
        self.map.neighbours(place).any(|next| self.is_in_reach(next))
    }

    pub fn thing(&self, panel: &Panel, place: Place) -> Thing {
        match self.map[place] {
            _ if panel.walkers.contains(&place) => Thing::Walker,
            OUTSIDE => Thing::Outside,
            cell if cell == self.puzzle.mechanics.wall => Thing::Wall,
            key @ b'a'..=b'z' => Thing::Key(key.into()),
            door @ b'A'..=b'Z' => Thing::Door {
                letter: door.into(),
                is_open: panel.held.contains(&door.to_ascii_lowercase())
                    || panel.steps.iter().any(|step| step.1 == place),
            },
            cell if Some(cell) == self.puzzle.mechanics.prize()
                && !panel.taken.contains(&place) =>
            {
                Thing::Prize(cell.into())
            }
            _ if self.puzzle.mechanics.goal == Goal::FarCorner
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
    mut walkers: Vec<Place>,
    steps: &[(Place, Place)],
) -> Vec<Panel> {
    let doors: BTreeSet<u8> =
        steps.iter().map(|step| map[step.1]).filter(u8::is_ascii_uppercase).collect();
    let matters = |key: u8| {
        puzzle.mechanics.goal == Goal::EveryKey || doors.contains(&key.to_ascii_uppercase())
    };
    let (mut held, mut taken) = (BTreeSet::from_iter(case.held().iter().copied()), BTreeSet::new());
    let (mut panels, mut panel) =
        (Vec::new(), Panel { walkers: walkers.clone(), held: held.clone(), ..Panel::default() });
    for &(from, to) in steps {
        panel.steps.push((from, to));
        walkers
            .iter_mut()
            .find(|walker| **walker == from)
            .into_iter()
            .for_each(|walker| *walker = to);
        taken.extend((Some(map[to]) == puzzle.mechanics.prize()).then_some(to));
        if map[to].is_ascii_lowercase() && matters(map[to]) && held.insert(map[to]) {
            let next = Panel {
                steps: Vec::new(),
                walkers: walkers.clone(),
                held: held.clone(),
                taken: taken.clone(),
            };
            panels.push(std::mem::replace(&mut panel, next));
        }
    }
    panels.extend((panels.is_empty() || !panel.steps.is_empty()).then_some(panel));
    panels
}

fn merged(panels: Vec<Panel>, most: usize) -> Vec<Panel> {
    let (each, mut merged) = (panels.len().div_ceil(most), Vec::<Panel>::new());
    for (index, panel) in panels.into_iter().enumerate() {
        match merged.last_mut().filter(|_| index % each > 0) {
            Some(last) => last.steps.extend(panel.steps),
            None => merged.push(panel),
        }
    }
    merged
}

/// The cells that some walk can stand on.
fn reach(puzzle: &Puzzle, case: &Case, map: &Matrix, starts: &[Place]) -> Matrix<bool> {
    let mut held = BTreeSet::from_iter(case.held().iter().copied());
    loop {
        let (mut reached, known) = (Matrix::filled(map.height(), map.width(), false), held.len());
        // Floor goes to the front, so each cell is first met with the fewest walls broken.
        let mut queue: VecDeque<_> = starts.iter().map(|&start| (start, 0)).collect();
        while let Some((place, broken)) = queue.pop_front() {
            if std::mem::replace(&mut reached[place], true) {
                continue;
            }
            held.extend(Some(map[place]).filter(u8::is_ascii_lowercase));
            for next in map.neighbours(place) {
                match map[next] {
                    door @ b'A'..=b'Z' if !held.contains(&door.to_ascii_lowercase()) => {}
                    cell if cell != puzzle.mechanics.wall => queue.push_front((next, broken)),
                    _ => queue.extend((broken < case.breaks()).then_some((next, broken + 1))),
                }
            }
        }
        if held.len() == known {
            return reached;
        }
    }
}
