//! Mazes from a fuzzer's bytes. All bytes mean something, and a small change stays small.

use super::{Scope, Shape};
use crate::puzzles::{Kit, Start};
use crate::{Case, Puzzle};
use arbitrary::{Result, Unstructured};
use fastrand::Rng;

/// The valid mazes of one file.
pub fn from_bytes(puzzle: &Puzzle, bytes: &mut Unstructured<'_>) -> Result<Vec<Case>> {
    let count = bytes.int_in_range(1..=puzzle.most_mazes)?;
    (0..count).map(|_| case(puzzle, bytes)).collect()
}

/// A family's maze, or bare floor, with cells that the fuzzer paints over it.
fn case(puzzle: &Puzzle, bytes: &mut Unstructured<'_>) -> Result<Case> {
    let family = puzzle.families.get(bytes.int_in_range(0..=puzzle.families.len() * 3 / 2)?);
    let (short, long) = *bytes.choose(&[(4, 6), (8, 10), (8, 10), (20, 20), (5, 140), (40, 70)])?;
    let (height, width) = (bytes.int_in_range(1..=short)?, bytes.int_in_range(1..=long)?);
    let letters = bytes.int_in_range(1..=26)?.min(*bytes.choose(&[2, 4, 8, 26])?);
    // The last two straddle what a byte can count.
    let breaks = *bytes.choose(&[0, 1, 1, 2, 2, 3, 4, 6, Scope::WIDE.breaks.1, 126, 127])?;
    let shape = Shape { height, width, letters, alphabet: letters, breaks };
    let palette: Vec<u8> = puzzle.cells(letters).into_iter().chain(puzzle.start_cell()).collect();

    let mut case = Case::filled(height, width, puzzle.floor);
    if let Some(family) = family {
        case =
            family.generate(puzzle, shape, &mut Rng::with_seed(bytes.arbitrary::<u16>()?.into()));
        for _ in 0..bytes.int_in_range(0..=7)? {
            let place = (bytes.choose_index(height)?, bytes.choose_index(width)?);
            case[place] = *bytes.choose(&palette)?;
        }
    } else {
        for place in case.places() {
            let byte = usize::from(bytes.arbitrary::<u8>()?);
            case[place] = palette[if byte < 128 { byte % 2 } else { byte % palette.len() }];
        }
        match puzzle.kit {
            Kit::Keys => {
                let set: u8 = bytes.arbitrary()?;
                case.held =
                    (0..8).filter(|bit| set >> bit & 1 == 1).map(|bit| b'a' + bit).collect();
            }
            Kit::Breaks => case.breaks = breaks,
            Kit::Nothing => {}
        }
    }
    make_valid(puzzle, &mut case);
    let mut keys: Vec<u8> = (b'a'..=b'z').collect();
    keys.rotate_right(bytes.choose_index(26)?);
    Ok(case.renamed(&keys).oriented(bytes.choose_index(puzzle.orientations())?))
}

fn make_valid(puzzle: &Puzzle, case: &mut Case) {
    match puzzle.start {
        Start::Outside => {}
        Start::Corner => {
            for corner in [(0, 0), (case.height() - 1, case.width() - 1)] {
                case[corner] = puzzle.floor;
            }
        }
        Start::Marked { cell: start, most } => {
            let starts = case.find(|cell| cell == start);
            starts.iter().skip(most).for_each(|&extra| case[extra] = puzzle.floor);
            case[starts.first().copied().unwrap_or_default()] = start;
        }
    }
}
