//! All that is asked about one maze: the steps of a [`Comparison`], and what they have shown so far.
//!
//! Every search has a cap on its work, past which it gives up.

use crate::configuration::Configuration;
use crate::log::{Answers, Log, SolverFinding, SolverName};
use crate::relation::Relation;
use crate::tally::{Reference, Tally};
use crate::{Checker, MazeInput, engine};
use maze_core::tuning::{Switch, Tuning};
use maze_core::{Options, SearchReport};
use maze_diff::grid::Case;
use maze_diff::{Evidence, Outcome, Symptom, Verdict};
use maze_oracle::KeyToKey;
use maze_puzzles::Puzzle;
use std::array;
use strum::VariantArray;

/// Room for the largest key graph.
pub const MEMORY: u64 = 256 << 20;

pub type Examined = Result<(), Box<SolverFinding>>;

/// What the tuned solver is compared with, and in what.
#[derive(Clone, Copy)]
pub struct Comparison {
    /// They are asked in order, and the first answer is the expected one.
    pub references: &'static [fn(&mut Examination<'_>) -> Examined],
    /// They must hold under each tuning.
    pub properties: &'static [fn(&mut Examination<'_>, &Solved) -> Examined],
}

/// What the tuned solver made of the maze under one configuration.
pub struct Solved {
    pub(crate) tuning: Tuning,
    pub(crate) relation: Option<Relation>,
    pub(crate) outcome: Outcome,
    pub(crate) report: SearchReport,
}

pub struct Examination<'a> {
    pub(crate) checker: &'a Checker,
    pub(crate) puzzle: &'static Puzzle,
    pub(crate) case: &'a Case,
    /// The one that is being tried.
    pub(crate) configuration: Configuration,
    /// Kept for the audits, if it could answer.
    pub(crate) key_to_key: Option<KeyToKey<'a>>,
    /// Whether the tuned solver and a reference have got that verdict.
    has_agreed: bool,
    /// For each engine and rule, whether the last solve used it.
    pub(crate) used: [bool; Switch::COUNT],
    pub(crate) answers: Answers,
    pub(crate) tally: Tally,
}

impl<'a> Examination<'a> {
    pub(crate) fn new(checker: &'a Checker, puzzle: &'static Puzzle, case: &'a Case) -> Self {
        Self {
            checker,
            puzzle,
            case,
            configuration: Configuration::default(),
            key_to_key: None,
            has_agreed: false,
            used: [false; Switch::COUNT],
            answers: Answers::default(),
            tally: Tally::default(),
        }
    }

    pub(crate) fn run(&mut self, configurations: impl Iterator<Item = Configuration>) -> Examined {
        let checker = self.checker;
        for ask in checker.comparison.references.iter().take_while(|_| !checker.is_late()) {
            ask(self)?;
        }
        for configuration in configurations.take_while(|_| !checker.is_late()) {
            let has_answered = self.try_configuration(configuration)?;
            if !has_answered && configuration.tuning.limit.is_some() {
                // To give up was right, but that leaves the maze to be checked.
                self.try_configuration(configuration.tuning.limited(None).into())?;
            }
        }
        self.configuration = Configuration::default();
        if self.has_agreed {
            self.tally.agreed += 1;
        } else {
            self.tally.unchecked += 1;
        }
        Ok(())
    }

    /// Returns whether the tuned solver had an answer within its cap.
    fn try_configuration(
        &mut self,
        Configuration { tuning, relation }: Configuration,
    ) -> Result<bool, Box<SolverFinding>> {
        let Self { checker, case, .. } = *self;
        self.configuration = tuning.into();
        let (outcome, report) =
            self.solve(case, &self.options(case, tuning).lists_claims(true), false);
        self.tally.add_solve(&outcome, &report, self.answers.reference());
        self.note_any_gap(&outcome);
        let solved = Solved { tuning, relation, outcome, report };
        for holds in checker.comparison.properties {
            holds(self, &solved)?;
            if checker.is_late() {
                break;
            }
        }
        Ok(!solved.outcome.has_given_up())
    }

    /// Notes a solver's outcome, and holds it against the first answer that was given.
    pub(crate) fn compare(&mut self, solver: SolverName, outcome: Outcome) -> Examined {
        let expected = self.answers.trusted().map_or(Outcome::GaveUp, |it| Outcome::Answer(it.1));
        let evidence = match self.answers.reference() {
            Some(Reference::Blog) => Evidence::SecondSolver,
            Some(_) => Evidence::Reference,
            None => Evidence::Nothing,
        };
        if matches!(solver, SolverName::Reference(Reference::Oracle | Reference::KeyToKey))
            && outcome.has_given_up()
        {
            // They count no visits, but at their caps they take about as long as the tuned solver at its own.
            self.tally.work += self.checker.tuned_work(self.case);
        }
        self.answers.0.push((solver, outcome.clone()));
        let mut finding = match Verdict::of(&(), &[expected], &[outcome], evidence, ()) {
            Verdict::Agreed(()) => {
                let is_tuned = matches!(solver, SolverName::Tuned(_));
                self.has_agreed |= is_tuned && self.answers.reference().is_some();
                return Ok(());
            }
            Verdict::Unchecked => return Ok(()),
            Verdict::Failed(finding) => finding,
        };
        if let (SolverName::Reference(_), Symptom::Crash) = (solver, finding.symptom) {
            finding.symptom = Symptom::BadReference;
        }
        let input = MazeInput::new(self.puzzle, vec![self.case.clone()], Some(self.configuration));
        let used = Switch::all().filter(|&switch| self.used[switch as usize]).collect();
        let log = Log { answers: self.answers.clone(), used, ..Log::default() };
        Err(Box::new(finding.with(input, log)))
    }

    /// Under a limit it is right to give up.
    pub(crate) fn note_any_gap(&mut self, outcome: &Outcome) {
        self.tally.gaps +=
            u64::from(outcome.has_given_up() && self.configuration.tuning.limit.is_none());
    }

    /// The tuned solver is at fault, whatever its answer.
    pub(crate) fn fail(&mut self, (symptom, text): (Symptom, String)) -> Examined {
        self.compare(SolverName::Tuned(self.configuration.tuning), Outcome::Fault(symptom, text))
    }

    pub(crate) fn options(&self, case: &Case, tuning: Tuning) -> Options {
        let options = Options::new().tuning(tuning).keeps_best(true);
        options.max_memory(MEMORY).max_work(self.checker.tuned_work(case))
    }

    pub(crate) fn solve(
        &mut self,
        case: &Case,
        options: &Options,
        by_route: bool,
    ) -> (Outcome, SearchReport) {
        let (outcome, report) = engine::solve(self.puzzle, case, options, by_route);
        self.tally.work += report.work;
        self.used = array::from_fn(|switch| report.used(Switch::VARIANTS[switch]));
        (outcome, report)
    }
}
