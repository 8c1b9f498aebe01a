//! Every check, written once. The fuzz targets, quickcheck, the exhaustive sweep, corpus replay and
//! `maze verify` only differ in what they feed it.

mod agreement;
mod finding;
mod laws;
mod reading;

use crate::mistakes::Mistake;
use crate::{Case, Outcome, Puzzle};
pub use finding::{Finding, Opinions};
use maze_core::Options;
use std::ops::AddAssign;

#[derive(Clone, Copy)]
pub struct Checker {
    /// A wrong solver to take for one of ours.
    pub mistake: Option<&'static Mistake>,
    /// Whether each maze gets every tuning and the laws, or just one tuning that it picks itself.
    pub is_thorough: bool,
    /// Past these caps a solver has no opinion, and the others are held against each other.
    pub oracle_states: usize,
    pub solver_memory: u64,
}

/// What a run of checks covered.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub mazes: u64,
    /// Mazes beyond the oracle's cap, and those of them that no solver could answer.
    pub oracle_skips: u64,
    pub unanswered: u64,
    pub answers: u64,
    pub routes: u64,
    pub laws: u64,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.mazes += other.mazes;
        self.oracle_skips += other.oracle_skips;
        self.unanswered += other.unanswered;
        self.answers += other.answers;
        self.routes += other.routes;
        self.laws += other.laws;
    }
}

impl Checker {
    /// The environment variable that names a mistake to plant.
    pub const MISTAKE_VARIABLE: &str = "MAZE_MISTAKE";
    /// The oracle's cap wherever its answer is asked for by name.
    pub const ORACLE_STATES: usize = 2_000_000;

    /// Every check, with caps that keep any one maze quick.
    pub const THOROUGH: Self =
        Self { mistake: None, is_thorough: true, oracle_states: 20_000, solver_memory: 1 << 20 };
    pub const QUICK: Self = Self { is_thorough: false, ..Self::THOROUGH };
    /// Every check, with room for any maze within the judges' limits on letters.
    pub const PATIENT: Self =
        Self { oracle_states: 200_000, solver_memory: 8 << 20, ..Self::THOROUGH };

    /// Checks the mazes of one file.
    pub fn check(&self, puzzle: &'static Puzzle, cases: &[Case]) -> Result<Tally, Box<Finding>> {
        let mut tally = Tally::default();
        let found = |cause, opinions| {
            Box::new(Finding {
                puzzle: puzzle.name,
                input: puzzle.text(cases).into(),
                cause,
                opinions,
            })
        };
        for (index, (case, planted)) in cases.iter().zip(self.planted(puzzle, cases)).enumerate() {
            let numbered = |cause| {
                if cases.len() > 1 { format!("maze {}: {cause}", index + 1) } else { cause }
            };
            let opinions = self.opinions(puzzle, case, planted);
            let verdict =
                agreement::verdict(&opinions, &mut tally).and_then(|answer| match answer {
                    Some(answer) if self.is_thorough => {
                        laws::check(self, puzzle, case, answer, &mut tally)
                    }
                    _ => Ok(()),
                });
            verdict.map_err(|cause| found(numbered(cause), opinions))?;
        }
        if self.is_thorough {
            reading::check_round_trip(puzzle, cases)
                .map_err(|cause| found(cause, Opinions::default()))?;
        }
        Ok(tally)
    }

    /// What every solver says of each maze.
    pub fn survey(&self, puzzle: &Puzzle, cases: &[Case]) -> Vec<Opinions> {
        let cases = cases.iter().zip(self.planted(puzzle, cases));
        cases.map(|(case, planted)| self.opinions(puzzle, case, planted)).collect()
    }

    /// The planted mistake's outcome for each maze, if it belongs to this puzzle.
    fn planted(&self, puzzle: &Puzzle, cases: &[Case]) -> Vec<Option<(&'static str, Outcome)>> {
        let is_own =
            |mistake: &&Mistake| puzzle.mistakes.iter().any(|own| own.name == mistake.name);
        let Some(mistake) = self.mistake.filter(is_own) else { return vec![None; cases.len()] };
        (mistake.solve)(cases).into_iter().map(|outcome| Some((mistake.name, outcome))).collect()
    }

    fn options(&self) -> Options {
        Options::new().max_memory(self.solver_memory)
    }
}
