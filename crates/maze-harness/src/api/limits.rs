//! The mazes that a user's solver is meant for.

use crate::game::GameSpec;
use fastrand::Rng;
use maze_diff::grid::generate::{Family, Shape, Shapes, rng_for};
use maze_diff::grid::{Case, Parameters, Spec};
use maze_puzzles::{Problem, Puzzle};

/// A game's keys are drawn as if there were so many letters, so that one key has several doors.
const LEAST_LETTERS_DRAWN: usize = 4;

pub enum Whose {
    Ours(&'static Puzzle),
    Theirs(GameSpec),
}

pub struct MazeLimits {
    pub puzzle: Whose,
    /// The most rows or columns of most mazes.
    pub side: usize,
    /// The most of any.
    pub long_side: usize,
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
        Self { long_side: 250, ..Self::new(Whose::Theirs(spec), letters) }
    }

    fn new(puzzle: Whose, letters: usize) -> Self {
        Self { puzzle, side: 20, long_side: 20, letters, breaks: 10, robots: 1, is_strict: false }
    }

    pub fn with_max_side(self, side: usize) -> Self {
        Self { side: side.max(1), long_side: side.max(1), ..self }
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
        case.map.rows.truncate(self.long_side);
        for row in &mut case.map.rows {
            row.truncate(self.long_side);
        }
        legend.make_valid(&mut case.map);
        if case.map.width() > self.long_side {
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

    /// A maze with sides of at most `side`. Every other one is from the usual mix; for the rest, all the
    /// families take turns.
    pub fn generate(&self, seed: u64, test: u64, side: usize) -> Option<Case> {
        let rng = &mut rng_for(seed, test);
        let shape = self.shapes(side).any(rng);
        let families = self.spec().families();
        self.draw(families.get(test as usize % (2 * families.len())), shape, rng)
    }

    /// A maze of this height and width, or as near as is allowed, and from this `family` if one is given.
    pub fn generate_sized(
        &self,
        seed: u64,
        test: u64,
        (height, width): (usize, usize),
        family: Option<&Family>,
    ) -> Option<Case> {
        let rng = &mut rng_for(seed, test);
        let height = height.min(self.side);
        let width = width.min(self.long_side);
        let shape = Shape { height, width, ..self.shapes(width).any(rng) };
        self.draw(family, shape, rng)
    }

    fn shapes(&self, side: usize) -> Shapes {
        // The families need a letter to draw with, and breaks beyond the sides are all alike.
        let letters = self.letters.max(if self.ours().is_some() { 1 } else { LEAST_LETTERS_DRAWN });
        Shapes { sides: (1, side), letters, breaks: (0, self.breaks.min(2 * side as u64)) }
    }

    fn draw(&self, family: Option<&Family>, shape: Shape, rng: &mut Rng) -> Option<Case> {
        let spec = self.spec();
        let family = family.unwrap_or_else(|| Family::any(spec.families(), rng));
        self.fitted(&family.generate(spec.legend(), shape, rng))
    }
}
