//! The mazes that a user's solver is meant for.

use crate::grid::generate::{Family, Shape, rng_for};
use crate::grid::{Case, Parameters};
use crate::puzzles::Problem;
use maze_core::scope::Scope;

#[derive(Clone, Copy)]
pub struct MazeLimits {
    pub problem: Problem,
    pub side: usize,
    pub letters: usize,
    pub breaks: u64,
    pub robots: usize,
    /// Whether a maze must also be one that the judge could send.
    pub is_strict: bool,
}

impl MazeLimits {
    /// The nearest maze within them, if there is one.
    pub fn fitted(&self, case: &Case) -> Option<Case> {
        let legend = &self.problem.puzzle.legend;
        let mut case = match self.letters {
            0 => case.mapped(|cell| if cell.is_ascii_alphabetic() { legend.floor } else { cell }),
            letters => case.renamed(&Vec::from_iter((b'a'..b'a' + letters as u8).cycle().take(26))),
        };
        case.map.rows.truncate(self.side);
        for row in case.map.rows.iter_mut() {
            row.truncate(self.side);
        }
        legend.make_valid(&mut case.map);
        for extra in
            case.map.find(|cell| Some(cell) == legend.start_cell()).into_iter().skip(self.robots)
        {
            case.map[extra] = legend.floor;
        }
        if let Parameters::Breaks(breaks) = &mut case.parameters {
            *breaks = self.breaks.min(*breaks);
        }
        if self.is_strict { self.problem.fitted([case])?.pop() } else { Some(case) }
    }

    pub fn contain(&self, case: &Case) -> bool {
        self.fitted(case).as_ref() == Some(case)
    }

    /// Every other one is from the usual mix; for the rest, all the families take turns.
    pub fn generate(&self, seed: u64, test: u64) -> Option<Case> {
        let puzzle = self.problem.puzzle;
        let rng = &mut rng_for(seed, test);
        // The families need a letter to draw with, and breaks beyond the sides are all alike.
        let letters = self.letters.max(1);
        let breaks = self.breaks.min(2 * self.side as u64);
        let scope = Scope { mazes: 1, sides: (1, self.side), letters, breaks: (0, breaks) };
        let in_turn = puzzle.families.get(test as usize % (2 * puzzle.families.len()));
        let family = in_turn.unwrap_or_else(|| Family::any(puzzle.families, rng));
        self.fitted(&family.generate(&puzzle.legend, Shape::any(scope, rng), rng))
    }
}
