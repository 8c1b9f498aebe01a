//! The ways to make an input smaller: drop maps, rows, columns and letters, straighten a route, and simplify cells.

use super::{Case, Legend, Matrix, Parameters, Position, straighten::corridors};
use crate::{Pass, runs};
use std::ops::Range;

/// Above this size, trying each cell on its own costs more than it is likely to give.
const MOST_CELLS_SINGLY: usize = 400;

/// Each lists the edits of one kind, the boldest first. Those that give most come first.
const KINDS: [fn(&Legend, &Case) -> Vec<Edit>; 7] =
    [drop_lines, drop_kinds, lower_parameters, straighten, carve, simplify_cells, slide_things];

/// The passes for the mazes of one file.
pub fn passes<'a>(legend: &'a Legend, cases: &'a [Case]) -> Vec<Pass<'a, Vec<Case>>> {
    let mut passes = vec![Pass::drop_runs(cases)];
    for kind in KINDS {
        let list = move || {
            let mut edits = Vec::new();
            for (index, case) in cases.iter().enumerate() {
                edits.extend(kind(legend, case).into_iter().map(|edit| (index, edit)));
            }
            edits
        };
        passes.push(Pass::new(list, |&(index, ref edit)| {
            let edited = edit.apply(legend, cases[index].clone());
            let is_new = edited != cases[index] && legend.is_valid(&edited.map);
            is_new.then(|| [&cases[..index], &[edited], &cases[index + 1..]].concat())
        }));
    }
    passes
}

/// A change to one map. A `turn` is an orientation that undoes itself, in which the change is made.
enum Edit {
    DropRows(Range<usize>),
    DropColumns(Range<usize>),
    /// These two cells become floor, wherever they are.
    Erase([u8; 2]),
    SetParameters(Parameters),
    /// Takes the place of the map.
    Redraw(Matrix),
    /// Drops a crooked line: one plain cell from each row, as near to this column as can be.
    Carve {
        turn: usize,
        column: usize,
    },
    /// Paints some of the cells that are neither wall nor `simpler` already, counted row by row.
    Simplify {
        simpler: u8,
        among: Range<usize>,
    },
    /// Drops the top row, and puts the thing that was in it on another cell.
    Slide {
        turn: usize,
        thing: u8,
        to: Position,
    },
}

impl Edit {
    fn apply(&self, legend: &Legend, mut case: Case) -> Case {
        match *self {
            Self::DropRows(ref gone) => {
                case.map.rows.drain(gone.clone());
            }
            Self::DropColumns(ref gone) => {
                for row in &mut case.map.rows {
                    row.drain(gone.clone());
                }
            }
            Self::Erase(gone) => {
                case = case.mapped(|cell| if gone.contains(&cell) { legend.floor } else { cell });
            }
            Self::SetParameters(ref parameters) => case.parameters = parameters.clone(),
            Self::Redraw(ref map) => case.map = map.clone(),
            Self::Carve { turn, column } => {
                let mut map = case.map.oriented(turn);
                for row in &mut map.rows {
                    let cost = |at: &usize| (legend.is_thing(row[*at]), at.abs_diff(column));
                    row.remove((0..row.len()).min_by_key(cost).unwrap_or(0));
                }
                case.map = map.oriented(turn);
            }
            Self::Simplify { simpler, ref among } => {
                for &place in &not_yet(simpler, legend, &case.map)[among.clone()] {
                    // Without its start or its goal the map would be invalid, whatever else was painted.
                    if among.len() == 1 || !legend.is_needed(case.map[place]) {
                        case.map[place] = simpler;
                    }
                }
            }
            Self::Slide { turn, thing, to } => {
                let mut map = case.map.oriented(turn);
                map.rows.remove(0);
                map[to] = thing;
                case.map = map.oriented(turn);
            }
        }
        case
    }
}

fn drop_lines(_: &Legend, case: &Case) -> Vec<Edit> {
    let rows = runs(case.map.height()).into_iter().map(Edit::DropRows);
    let columns = runs(case.map.width()).into_iter().map(Edit::DropColumns);
    rows.chain(columns).collect()
}

/// All of a user's tile; and a letter's keys and doors together, then either alone.
fn drop_kinds(legend: &Legend, case: &Case) -> Vec<Edit> {
    let mut edits: Vec<_> = legend.tiles.iter().map(|tile| Edit::Erase([tile.cell; 2])).collect();
    for key in case.letters() {
        let door = key.to_ascii_uppercase();
        edits.extend([[key, door], [key, key], [door, door]].map(Edit::Erase));
    }
    edits
}

fn lower_parameters(_: &Legend, case: &Case) -> Vec<Edit> {
    let lower: Vec<Parameters> = match case.parameters {
        Parameters::Nothing => Vec::new(),
        Parameters::Keys(ref held) => {
            let without = |gone: usize| [&held[..gone], &held[gone + 1..]].concat();
            (0..held.len()).rev().map(without).map(Parameters::Keys).collect()
        }
        Parameters::Breaks(breaks) => {
            let fewer = [0, 1, breaks / 2, breaks.saturating_sub(1)].into_iter();
            fewer.filter(|&fewer| fewer < breaks).map(Parameters::Breaks).collect()
        }
    };
    lower.into_iter().map(Edit::SetParameters).collect()
}

fn straighten(legend: &Legend, case: &Case) -> Vec<Edit> {
    let smaller = |map: &Matrix| map.area() < case.map.area();
    corridors(legend, case).into_iter().filter(smaller).map(Edit::Redraw).collect()
}

fn carve(_: &Legend, case: &Case) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (turn, width) in [(0, case.map.width()), (1, case.map.height())] {
        if width > 1 && case.map.area() <= MOST_CELLS_SINGLY {
            edits.extend((0..width).map(|column| Edit::Carve { turn, column }));
        }
    }
    edits
}

/// Things become floor, and floor becomes wall.
fn simplify_cells(legend: &Legend, case: &Case) -> Vec<Edit> {
    let mut edits = Vec::new();
    for simpler in [legend.floor, legend.wall] {
        let count = not_yet(simpler, legend, &case.map).len();
        let mut run = count;
        while run > count / MOST_CELLS_SINGLY {
            let runs = (0..count).step_by(run).map(|first| first..count.min(first + run));
            edits.extend(runs.map(|among| Edit::Simplify { simpler, among }));
            run /= 2;
        }
    }
    edits
}

fn not_yet(simpler: u8, legend: &Legend, map: &Matrix) -> Vec<Position> {
    map.find(|cell| cell != legend.wall && cell != simpler)
}

/// Moves a thing inwards, where that lets an outer row or column go.
fn slide_things(legend: &Legend, case: &Case) -> Vec<Edit> {
    let mut edits = Vec::new();
    if case.map.area() > MOST_CELLS_SINGLY {
        return edits;
    }
    for turn in 0..4 {
        let mut rest = case.map.oriented(turn);
        let top = rest.rows.remove(0);
        if let Some(column) = top.iter().position(|&cell| legend.is_thing(cell))
            && rest.height() > 0
        {
            let places = [(0, column)].into_iter().chain(rest.neighbours((0, column)));
            edits.extend(places.map(|to| Edit::Slide { turn, thing: top[column], to }));
        }
    }
    edits
}
