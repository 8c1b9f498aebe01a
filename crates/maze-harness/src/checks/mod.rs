//! Every check, written once. The fuzz targets, quickcheck, the exhaustive sweep, corpus review and
//! `maze verify` only differ in what they feed it, and in how long they let each solver work.

mod agreement;
mod cliff;
mod finding;
mod narrow;
mod parts;
mod reading;
mod tally;

use crate::experiment::{Experiment, Setup};
use crate::{Case, Outcome, Puzzle, mistakes::Mistake};
use agreement::Examination;
pub use finding::{Finding, Kind, Opinions};
pub use reading::{read_and_drop, reading_allowance};
use std::time::Instant;
pub use tally::{Reference, Tally};

pub type Checked = Result<Tally, Box<Finding>>;

#[derive(Clone, Copy)]
pub struct Checker {
    /// A wrong solver to take for one of ours.
    pub mistake: Option<&'static Mistake>,
    /// Whether every reference is asked and every vector level tried, or only as few as will do.
    pub is_thorough: bool,
    /// The states that the oracle may meet. The others' caps grow with it, so that each takes about
    /// as long. Past its cap a solver has no opinion.
    pub cap: usize,
    /// When to leave out the checks that are still to come.
    pub deadline: Option<Instant>,
}

impl Checker {
    /// The environment variable that names a mistake to plant.
    pub const MISTAKE_VARIABLE: &str = "MAZE_MISTAKE";

    /// A fraction of a millisecond for each solver.
    pub const FUZZ: Self = Self { mistake: None, is_thorough: false, cap: 200, deadline: None };
    /// Milliseconds.
    pub const THOROUGH: Self = Self { is_thorough: true, cap: 10_000, ..Self::FUZZ };
    /// Room for any maze within the judges' limits on letters.
    pub const PATIENT: Self = Self { cap: 200_000, ..Self::THOROUGH };
    /// Seconds: for reporting a finding, and wherever the oracle is asked for by name.
    pub const FULL: Self = Self { cap: 2_000_000, ..Self::THOROUGH };

    pub fn check(&self, experiment: &Experiment) -> Checked {
        self.check_under(experiment.puzzle, &experiment.cases, &self.setups(experiment))
    }

    /// Checks the mazes of one file under the suite of setups that follows from `seed`.
    pub fn check_suite(&self, puzzle: &'static Puzzle, cases: &[Case], seed: u64) -> Checked {
        self.check_under(puzzle, cases, &Setup::suite(puzzle, &cases[0], seed))
    }

    pub fn check_under(
        &self,
        puzzle: &'static Puzzle,
        cases: &[Case],
        setups: &[Setup],
    ) -> Checked {
        let mut tally = Tally::default();
        for (index, (examination, result)) in self.examine(puzzle, cases, setups).enumerate() {
            if let Err((setup, (kind, cause))) = result {
                let cause =
                    if cases.len() > 1 { format!("maze {}: {cause}", index + 1) } else { cause };
                let experiment =
                    Some(Experiment { puzzle, cases: cases.into(), setup: Some(setup) });
                return Err(Box::new(Finding {
                    kind,
                    cause,
                    experiment,
                    opinions: examination.opinions,
                }));
            }
            tally += &examination.tally;
        }
        if self.is_thorough && setups.len() > 2 && !self.is_late() {
            reading::check_round_trip(puzzle, cases)
                .map_err(|cause| Finding::of_text(Kind::Reading, cause))?;
        }
        Ok(tally)
    }

    /// What every solver says of each maze.
    pub fn survey(&self, experiment: &Experiment) -> Vec<Opinions> {
        let setups = self.setups(experiment);
        let examined = self.examine(experiment.puzzle, &experiment.cases, &setups);
        examined.map(|(examination, _)| examination.opinions).collect()
    }

    /// The answer of the first reference that has one, leaving out the blog's method.
    pub fn reference_answer(&self, puzzle: &Puzzle, case: &Case) -> Outcome {
        let key_to_key =
            puzzle.key_to_key.map(|start| start(&case.map.rows, self.key_to_key_cap()).answer());
        Outcome::of(|| {
            key_to_key.filter(Result::is_ok).unwrap_or_else(|| (puzzle.oracle)(case, self.cap))
        })
    }

    fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    fn key_to_key_cap(&self) -> usize {
        8 * self.cap
    }

    fn setups(&self, experiment: &Experiment) -> Vec<Setup> {
        match experiment.setup {
            None => Setup::suite(experiment.puzzle, &experiment.cases[0], 0),
            Some(setup) if self.is_thorough => setup.at_every_level(),
            Some(setup) => vec![setup],
        }
    }

    fn examine<'a>(
        &'a self,
        puzzle: &'a Puzzle,
        cases: &'a [Case],
        setups: &'a [Setup],
    ) -> impl Iterator<Item = (Examination<'a>, agreement::Examined)> {
        let planted = self.mistake.filter(|mistake| puzzle.has(mistake));
        let mut outcomes = planted.map(|mistake| (mistake.solve)(cases)).into_iter().flatten();
        cases.iter().enumerate().map(move |(index, case)| {
            let mut examination = Examination::new(self, puzzle, case);
            let planted = planted.map(|mistake| mistake.name).zip(outcomes.next());
            let result = examination.run(setups, index == 0, planted);
            (examination, result)
        })
    }
}
