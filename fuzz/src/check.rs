//! Checks an input: examines each of its mazes, and reads it back.

use crate::configuration::Configuration;
use crate::examination::{Examination, Examined};
use crate::log::{Answers, Log, SolverName};
use crate::{Checker, MazeInput, Tally, reading};
use maze_diff::grid::Case;
use maze_diff::{Finding, Solver, catch};
use maze_puzzles::{PUZZLES, Puzzle};

pub type Checked = Result<Tally, Box<Finding<Log>>>;

impl Checker {
    pub fn check(&self, input: &MazeInput) -> Checked {
        match input.configuration {
            None => self.check_suite(input.puzzle, &input.cases, 0),
            Some(_) => self.check_under(input.puzzle, &input.cases, &self.configurations(input)),
        }
    }

    /// Checks the mazes of one file under the suite of configurations that follows from `seed`.
    pub fn check_suite(&self, puzzle: &'static Puzzle, cases: &[Case], seed: u64) -> Checked {
        let tally =
            self.check_under(puzzle, cases, &Configuration::suite(puzzle, &cases[0], seed))?;
        if self.is_thorough && !self.is_late() {
            reading::check_round_trip(puzzle, cases)
                .map_err(|cause| Log::of_text("reading", cause))?;
        }
        Ok(tally)
    }

    pub fn check_under(
        &self,
        puzzle: &'static Puzzle,
        cases: &[Case],
        configurations: &[Configuration],
    ) -> Checked {
        let mut tally = Tally::default();
        for (index, (examination, result)) in
            self.examine(puzzle, cases, configurations).enumerate()
        {
            if let Err(mut finding) = result {
                if cases.len() > 1 {
                    finding.log.cause.insert_str(0, &format!("maze {}: ", index + 1));
                    finding.cases = cases.into();
                    finding.culprit = index;
                }
                return Err(finding);
            }
            tally += &examination.tally;
        }
        Ok(tally)
    }

    /// Gives `bytes` to every puzzle's reader, and checks whatever mazes it accepts.
    pub fn check_bytes(&self, bytes: &[u8]) -> Checked {
        let mut tally = Tally::default();
        for puzzle in PUZZLES {
            let found = |cause| Log::of_text("reading", format!("{}: {cause}", puzzle.name));
            for rules in reading::forms(puzzle) {
                let read = catch(|| reading::read_every_way(puzzle, bytes, rules));
                let cases = read.flatten().map_err(found)?;
                if !cases.is_empty() {
                    reading::check_round_trip(puzzle, &cases).map_err(found)?;
                    tally += &self.check_under(puzzle, &cases, &[Configuration::default()])?;
                }
            }
        }
        Ok(tally)
    }

    /// What every solver says of each maze.
    pub fn survey(&self, input: &MazeInput) -> Vec<Answers> {
        let configurations = self.configurations(input);
        let examined = self.examine(input.puzzle, &input.cases, &configurations);
        examined.map(|(examination, _)| examination.answers).collect()
    }

    fn configurations(&self, input: &MazeInput) -> Vec<Configuration> {
        match input.configuration {
            None => Configuration::suite(input.puzzle, &input.cases[0], 0),
            Some(configuration) if self.tries_every_level => configuration.at_every_level(),
            Some(configuration) => vec![configuration],
        }
    }

    /// A relation changes only the first maze. A planted mistake gets the whole file at once.
    fn examine<'a>(
        &'a self,
        puzzle: &'static Puzzle,
        cases: &'a [Case],
        configurations: &'a [Configuration],
    ) -> impl Iterator<Item = (Examination<'a>, Examined)> {
        let mistake = self.mistake.filter(|mistake| puzzle.has(mistake));
        let planted = mistake.map(|it| (it.name, it.solve_one(cases, self.deadline).outcomes));
        cases.iter().enumerate().map(move |(index, case)| {
            let mut examination = Examination::new(self, puzzle, case);
            let own = |it: &Configuration| if index == 0 { *it } else { it.tuning.into() };
            let mut result = examination.run(configurations.iter().map(own));
            if let (Ok(()), Some((name, outcomes))) = (&result, &planted) {
                result = examination.compare(SolverName::Mistake(name), outcomes[index].clone());
            }
            (examination, result)
        })
    }
}
