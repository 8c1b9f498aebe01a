//! The mazes that a user's solver is meant for.

use crate::game::GameSpec;
use crate::grid::generate::{Family, Shape, rng_for};
use crate::grid::{Case, Parameters, Spec};
use crate::puzzles::{Problem, Puzzle};
use maze_core::scope::Scope;

/// A game's maps start small and grow by a cell a side in so many tests, as a hang can't be shrunk.
const TESTS_FOR_EACH_SIDE: u64 = 50;
/// A game's keys are drawn as if there were so many letters, so that one key has several doors.
const LEAST_LETTERS_DRAWN: usize = 4;

pub enum Whose {
    Ours(&'static Puzzle),
    Theirs(GameSpec),
}

pub struct MazeLimits {
    pub puzzle: Whose,
    pub side: usize,
    pub letters: usize,
    pub breaks: u64,
    pub robots: usize,
    /// Whether a maze must also be one that the judge could send.
    pub is_strict: bool,
}

impl MazeLimits {
    pub fn of_puzzle(puzzle: &'static Puzzle) -> Self {
        Self::new(Whose::Ours(puzzle), puzzle.judges[0].scope.letters)
    }

    pub fn of_game(spec: GameSpec) -> Self {
        let letters = spec.legend().alphabet;
        Self::new(Whose::Theirs(spec), letters)
    }

    fn new(puzzle: Whose, letters: usize) -> Self {
        Self { puzzle, side: 20, letters, breaks: 10, robots: 1, is_strict: false }
    }

    pub fn spec(&self) -> &dyn Spec {
        match &self.puzzle {
            Whose::Ours(puzzle) => *puzzle,
            Whose::Theirs(spec) => spec,
        }
    }

    pub fn ours(&self) -> Option<&'static Puzzle> {
        if let Whose::Ours(puzzle) = self.puzzle { Some(puzzle) } else { None }
    }

    /// The nearest maze within them, if there is one.
    pub fn fitted(&self, case: &Case) -> Option<Case> {
        let legend = self.spec().legend();
        let mut case = case.mapped(|cell| legend.among_letters(self.letters, cell));
        case.map.rows.truncate(self.side);
        for row in &mut case.map.rows {
            row.truncate(self.side);
        }
        legend.make_valid(&mut case.map);
        if case.map.width() > self.side {
            return None;
        }
        let starts = case.map.find(|cell| Some(cell) == legend.start_cell());
        for extra in starts.into_iter().skip(self.robots) {
            case.map[extra] = legend.floor;
        }
        if let Parameters::Breaks(breaks) = &mut case.parameters {
            *breaks = self.breaks.min(*breaks);
        }
        match self.ours() {
            Some(puzzle) if self.is_strict => Problem::of(puzzle).fitted([case])?.pop(),
            _ => Some(case),
        }
    }

    pub fn contain(&self, case: &Case) -> bool {
        self.fitted(case).as_ref() == Some(case)
    }

    /// Every other one is from the usual mix; for the rest, all the families take turns.
    pub fn generate(&self, seed: u64, test: u64) -> Option<Case> {
        let spec = self.spec();
        let rng = &mut rng_for(seed, test);
        let mut side = self.side;
        // The families need a letter to draw with.
        let mut letters = self.letters.max(1);
        if self.ours().is_none() {
            side = side.min(3 + (test / TESTS_FOR_EACH_SIDE).min(1000) as usize);
            letters = letters.max(LEAST_LETTERS_DRAWN);
        }
        // Breaks beyond the sides are all alike.
        let breaks = self.breaks.min(2 * side as u64);
        let scope = Scope { mazes: 1, sides: (1, side), letters, breaks: (0, breaks) };
        let in_turn = spec.families().get(test as usize % (2 * spec.families().len()));
        let family = in_turn.unwrap_or_else(|| Family::any(spec.families(), rng));
        self.fitted(&family.generate(spec.legend(), Shape::any(scope, rng), rng))
    }
}
