//! Mazes with a tuning and a law, as the engine's input.

use crate::MazeInput;
use crate::configuration::Configuration;
use maze_core::scope::Scope;
use maze_diff::grid::near::{self, Contrast};
use maze_diff::grid::{Case, cells, entry, mutate::overlay, shrink};
use maze_diff::{BadLine, Domain, Near, Pass, Rng};
use maze_puzzles::Puzzle;

#[derive(Clone, Copy)]
pub struct TunedMazes {
    pub puzzle: &'static Puzzle,
    /// Whether shrinking leaves the mazes as they are, as in a review.
    pub keeps_mazes: bool,
}

impl TunedMazes {
    pub fn of(puzzle: &'static Puzzle) -> Self {
        Self { puzzle, keeps_mazes: false }
    }
}

impl Domain for TunedMazes {
    type Input = MazeInput;
    type Contrast = Contrast;

    fn name(&self) -> &str {
        self.puzzle.name
    }

    /// Every other one is from the usual mix; for the rest, all the families take turns.
    fn generate(&self, seed: u64) -> impl Iterator<Item = MazeInput> {
        let puzzle = self.puzzle;
        (0..).map(move |test| {
            let family = &puzzle.families[test as usize / 2 % puzzle.families.len()];
            let family = Some(family).filter(|_| test % 2 == 1);
            MazeInput::new(puzzle, puzzle.generate(family, Scope::WIDE, seed, test), None)
        })
    }

    fn mutate(&self, input: &mut MazeInput, rng: &mut Rng) {
        input.mutate(rng);
    }

    fn cross(&self, input: &mut MazeInput, other: &MazeInput, rng: &mut Rng) {
        overlay(&self.puzzle.legend, &mut input.cases[0], &other.cases[0], rng);
        let parent = other.configuration.filter(|_| rng.bool()).or(input.configuration);
        // The law may not suit the new maze.
        input.configuration = parent.map(|parent| parent.tuning.into());
    }

    fn shrink<'a>(&'a self, input: &'a MazeInput) -> Vec<Pass<'a, MazeInput>> {
        let simpler = || input.configuration.map(Configuration::simpler).unwrap_or_default();
        let mut passes = vec![Pass::new(simpler, |&simpler| input.under(simpler))];
        if !self.keeps_mazes {
            let of_mazes = shrink::passes(&self.puzzle.legend, &input.cases).into_iter();
            passes.extend(of_mazes.map(|pass| pass.and_then(|cases| input.with_cases(cases))));
            passes.push(Pass::new(|| Vec::from_iter(input.changed()), |it| spelled_out(input, it)));
        }
        passes
    }

    /// A maze that fails as it stands is easier to follow than one with a law, even if it is larger.
    fn size(&self, input: &MazeInput) -> usize {
        cells(&input.cases) * if input.relation().is_some() { 2 } else { 1 }
    }

    fn near(&self, failing: &MazeInput, culprit: Option<usize>) -> Vec<Near<MazeInput, Contrast>> {
        let all = near::inputs(&self.puzzle.legend, &failing.cases, culprit).into_iter();
        let tuned =
            |Near { input, contrast }| Some(Near { input: failing.with_cases(input)?, contrast });
        all.filter_map(tuned).collect()
    }

    fn most_telling(
        &self,
        failing: &MazeInput,
        passed: Vec<Near<MazeInput, Contrast>>,
    ) -> Vec<Near<MazeInput, Contrast>> {
        near::most_telling(self.puzzle, &failing.cases, passed)
    }

    fn text(&self, input: &MazeInput) -> String {
        input.to_string()
    }

    fn parse(&self, text: &str) -> Result<MazeInput, BadLine> {
        MazeInput::from_entry(self.puzzle, entry::parse(self.puzzle, text)?)
    }

    fn decode(&self, bytes: &[u8]) -> Result<MazeInput, BadLine> {
        MazeInput::decode(self.puzzle, bytes)
    }
}

/// The maze that the input's law makes, in place of the two.
fn spelled_out(input: &MazeInput, changed: &Case) -> Option<MazeInput> {
    let tuning = input.configuration?.tuning;
    Some(MazeInput::new(input.puzzle, vec![changed.clone()], Some(tuning.into())))
}
