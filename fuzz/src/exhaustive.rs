//! Every maze of every shape up to some number of cells, over two letters.

use crate::configuration::{Configuration, any_tuning, choose};
use crate::{Checked, Checker, Tally};
use maze_diff::grid::{Case, Matrix, Parameters};
use maze_puzzles::Puzzle;
use std::{cell::LazyCell, ops::Range};

/// The most cells whose drawings can be numbered. Time runs out long before.
pub const MOST_CELLS: usize = 20;
const LETTERS: usize = 2;
const DRAWINGS_PER_BATCH: u64 = 1 << 12;

/// Some of the drawings of one shape: a share of the work for one thread.
pub struct Batch {
    height: usize,
    width: usize,
    /// Each number spells a drawing, with a digit for each cell.
    drawings: Range<u64>,
}

/// The batches for up to `cells` cells, smallest mazes first.
pub fn batches(puzzle: &Puzzle, cells: usize) -> impl Iterator<Item = Batch> + use<> {
    let base = puzzle.legend.cells(LETTERS).len() as u64;
    let shapes = (1..=cells).flat_map(|area| {
        (1..=area).filter(move |height| area % height == 0).map(move |height| (height, area))
    });
    shapes.flat_map(move |(height, area)| {
        let count = base.pow(area as u32);
        (0..count).step_by(DRAWINGS_PER_BATCH as usize).map(move |first| Batch {
            height,
            width: area / height,
            drawings: first..count.min(first + DRAWINGS_PER_BATCH),
        })
    })
}

impl Batch {
    /// Checks each valid drawing, with each set of held keys or each number of breaks that matters.
    /// Each gets the default tuning and a random one.
    pub fn check(self, checker: &Checker, puzzle: &'static Puzzle) -> Checked {
        let mut tally = Tally::default();
        let legend = &puzzle.legend;
        let symbols = puzzle.legend.cells(LETTERS);
        let mut case = Case {
            map: Matrix::filled(self.height, self.width, 0),
            parameters: Parameters::Nothing,
        };
        let all_parameters = match legend.parameters {
            Parameters::Nothing => vec![Parameters::Nothing],
            Parameters::Keys(_) => {
                ["", "a", "b", "ab"].map(|held| Parameters::Keys(held.into())).into()
            }
            Parameters::Breaks(_) => {
                (0..=case.map.area().saturating_sub(2) as u64).map(Parameters::Breaks).collect()
            }
        };
        for mut drawing in self.drawings {
            let other =
                LazyCell::new(move || choose(drawing, |choices| any_tuning(puzzle, choices)));
            for cell in case.map.rows.iter_mut().flatten() {
                *cell = symbols[(drawing % symbols.len() as u64) as usize];
                drawing /= symbols.len() as u64;
            }
            if !legend.is_valid(&case.map) {
                continue;
            }
            for parameters in &all_parameters {
                case.parameters = parameters.clone();
                let mut configurations = vec![Configuration::default(), (*other).into()];
                configurations.dedup();
                tally +=
                    &checker.check_under(puzzle, std::slice::from_ref(&case), &configurations)?;
            }
        }
        Ok(tally)
    }
}
