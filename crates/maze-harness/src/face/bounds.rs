//! The mazes that a user's solver is meant for.

use crate::generate::{Family, Shape, rng_for};
use crate::{Case, Kit, Problem};
use maze_core::scope::Scope;

#[derive(Clone, Copy)]
pub struct Bounds {
    pub problem: Problem,
    pub side: usize,
    pub letters: usize,
    pub breaks: u64,
    pub robots: usize,
    /// Whether a maze must also be one that the judge could send.
    pub is_strict: bool,
}

impl Bounds {
    /// The nearest maze within them, if there is one.
    pub fn fitted(&self, case: &Case) -> Option<Case> {
        let mechanics = &self.problem.puzzle.mechanics;
        let mut case = match self.letters {
            0 => {
                case.mapped(|cell| if cell.is_ascii_alphabetic() { mechanics.floor } else { cell })
            }
            letters => case.renamed(&Vec::from_iter((b'a'..b'a' + letters as u8).cycle().take(26))),
        };
        case.map.rows.truncate(self.side);
        case.map.rows.iter_mut().for_each(|row| row.truncate(self.side));
        mechanics.make_valid(&mut case.map);
        for extra in
            case.map.find(|cell| Some(cell) == mechanics.start_cell()).into_iter().skip(self.robots)
        {
            case.map[extra] = mechanics.floor;
        }
        if let Kit::Breaks(breaks) = &mut case.kit {
            *breaks = self.breaks.min(*breaks);
        }
        if self.is_strict { self.problem.fitted([case])?.pop() } else { Some(case) }
    }

    pub fn contain(&self, case: &Case) -> bool {
        self.fitted(case).as_ref() == Some(case)
    }

    /// Every other one is from the usual mix; for the rest, all the families take turns.
    pub fn generate(&self, seed: u64, test: u64) -> Option<Case> {
        let (puzzle, rng) = (self.problem.puzzle, &mut rng_for(seed, test));
        // The families need a letter to draw with, and breaks beyond the sides are all alike.
        let (letters, breaks) = (self.letters.max(1), self.breaks.min(2 * self.side as u64));
        let scope = Scope { mazes: 1, sides: (1, self.side), letters, breaks: (0, breaks) };
        let in_turn = puzzle.families.get(test as usize % (2 * puzzle.families.len()));
        let family = in_turn.unwrap_or_else(|| Family::any(puzzle.families, rng));
        self.fitted(&family.generate(&puzzle.mechanics, Shape::any(scope, rng), rng))
    }
}
