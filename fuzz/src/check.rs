//! Checks an input: examines each of its mazes, and reads it back.

use crate::configuration::Configuration;
use crate::examination::{Examination, Examined};
use crate::log::{Answers, Log, SolverFinding, SolverName, SolverVerdict};
use crate::{Checker, MazeInput, Tally, reading};
use maze_core::tuning::Switch;
use maze_diff::grid::Case;
use maze_diff::{Check, Deadline, Finding, Outcome, Symptom, Verdict};
use maze_puzzles::Puzzle;

pub type Checked = Result<Tally, Box<SolverFinding>>;

impl Check<MazeInput> for Checker {
    type Answer = Option<u64>;
    type Log = Log;

    fn run(&self, batch: &[MazeInput], deadline: Deadline<'_>) -> Vec<SolverVerdict> {
        (|input: &MazeInput| verdict(self.check(input))).run(batch, deadline)
    }
}

pub fn verdict(checked: Checked) -> SolverVerdict {
    match checked {
        Ok(tally) if tally.unchecked == 0 => {
            let used = Switch::all().filter(|&switch| tally.confirmed(switch) > 0).collect();
            Verdict::Agreed(Log { used, has_gaps: tally.gaps > 0, ..Log::default() })
        }
        Ok(_) => Verdict::Unchecked,
        Err(finding) => Verdict::Failed(finding),
    }
}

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
        if self.is_thorough
            && !self.is_late()
            && let Err(fault) = reading::check_round_trip(puzzle, cases)
        {
            let symptom = Symptom::Audit("reading");
            let answers =
                Answers(vec![(SolverName::Reader, Outcome::Fault(symptom, fault.clone()))]);
            let input = MazeInput::new(puzzle, cases.into(), None);
            let log = Log { answers, ..Log::default() };
            return Err(Box::new(Finding::fault(input, symptom, fault, log)));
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
                finding.input.cases = cases.into();
                finding.culprit = index;
                return Err(finding);
            }
            tally += &examination.tally;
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
        let planted = mistake.map(|it| (it.name, it.outcomes(cases)));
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
