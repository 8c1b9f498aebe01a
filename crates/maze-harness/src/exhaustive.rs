//! Every maze of every shape up to some number of cells, over two letters.

use crate::checks::{Checker, Tally};
use crate::puzzles::{Kit, Start};
use crate::{Case, Puzzle};
use std::ops::Range;

/// The most cells whose drawings can be numbered. Time runs out long before.
pub const MOST_CELLS: usize = 20;
const DRAWINGS_PER_BATCH: u64 = 1 << 12;

/// Some of the drawings of one shape: a share of the work for one thread.
pub struct Batch {
    height: usize,
    width: usize,
    /// Each number spells a drawing, with a digit for each cell.
    drawings: Range<u64>,
}

fn symbols(puzzle: &Puzzle) -> Vec<u8> {
    puzzle.cells(2).into_iter().chain(puzzle.start_cell()).collect()
}

/// The batches for up to `cells` cells, smallest mazes first.
pub fn batches(puzzle: &Puzzle, cells: usize) -> impl Iterator<Item = Batch> + use<> {
    let base = symbols(puzzle).len() as u64;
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
    fn area(&self) -> usize {
        self.height * self.width
    }

    /// Checks each valid drawing, with each set of held keys or each number of breaks that matters.
    /// The error is the first maze that fails.
    pub fn check(self, checker: &Checker, puzzle: &'static Puzzle) -> Result<Tally, Case> {
        let mut tally = Tally::default();
        let (symbols, mut case) = (symbols(puzzle), Case::filled(self.height, self.width, 0));
        let kits: Vec<(&[u8], u64)> = match puzzle.kit {
            Kit::Nothing => vec![(b"", 0)],
            Kit::Keys => vec![(b"", 0), (b"a", 0), (b"b", 0), (b"ab", 0)],
            Kit::Breaks => (0..=self.area().saturating_sub(2) as u64)
                .map(|breaks| (&b""[..], breaks))
                .collect(),
        };
        for mut drawing in self.drawings {
            for cell in case.rows.iter_mut().flatten() {
                *cell = symbols[(drawing % symbols.len() as u64) as usize];
                drawing /= symbols.len() as u64;
            }
            if is_valid(puzzle, &case) {
                for &(held, breaks) in &kits {
                    (case.held, case.breaks) = (held.into(), breaks);
                    tally += checker
                        .check(puzzle, std::slice::from_ref(&case))
                        .map_err(|_| case.clone())?;
                }
            }
        }
        Ok(tally)
    }
}

/// Decided here and not by the reader, so that a reader that refuses too much is caught.
fn is_valid(puzzle: &Puzzle, case: &Case) -> bool {
    match puzzle.start {
        Start::Outside => true,
        Start::Corner => [(0, 0), (case.height() - 1, case.width() - 1)]
            .iter()
            .all(|&at| case[at] == puzzle.floor),
        Start::Marked { cell: start, most } => {
            (1..=most).contains(&case.rows.iter().flatten().filter(|&&cell| cell == start).count())
        }
    }
}
