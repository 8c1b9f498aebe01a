//! What a finding in our own solvers has besides its mazes, and its report.

use crate::configuration::Configuration;
use crate::tally::Reference;
use maze_core::tuning::{Switch, Tuning};
use maze_diff::grid::Spec;
use maze_diff::{Finding, Outcome, Report, Symptom};
use maze_puzzles::Puzzle;
use std::fmt;

/// What a relation makes of a maze is shown up to this size.
const MOST_CELLS_SHOWN: usize = 900;

#[derive(Clone, Debug, Default)]
pub struct Log {
    /// What went wrong, on one line.
    pub cause: String,
    /// Whose mazes they are. A fault in reading has none.
    pub puzzle: Option<&'static Puzzle>,
    /// The one that failed.
    pub configuration: Configuration,
    pub answers: Answers,
    /// The engines and rules of the last solve, and those without which it passes.
    pub used: Vec<Switch>,
    pub blame: Vec<Switch>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolverName {
    Reference(Reference),
    Tuned(Tuning),
    Route(Tuning),
    Mistake(&'static str),
}

/// What each solver said of one maze, the most trusted first.
#[derive(Clone, Debug, Default)]
pub struct Answers(pub Vec<(SolverName, Outcome)>);

impl Log {
    pub fn blamed_cause(&self) -> String {
        let names: Vec<_> = self.blame.iter().map(Switch::to_string).collect();
        if names.is_empty() {
            return self.cause.clone();
        }
        format!("{}; it passes without {}", self.cause, names.join(" or "))
    }

    /// A finding that is about text, and has no mazes.
    pub(crate) fn of_text(audit: &'static str, cause: String) -> Box<Finding<Self>> {
        Box::new(Finding::new(Vec::new(), Symptom::Audit(audit), Self { cause, ..Self::default() }))
    }
}

impl Answers {
    /// The first answer, and who gave it.
    pub fn trusted(&self) -> Option<(SolverName, Option<u64>)> {
        self.0.iter().find_map(|(solver, outcome)| Some((*solver, outcome.answer()?)))
    }

    pub fn reference(&self) -> Option<Reference> {
        match self.trusted()? {
            (SolverName::Reference(reference), _) => Some(reference),
            _ => None,
        }
    }
}

/// The cause and, if there are mazes, all the rest.
pub fn report(finding: &Finding<Log>) -> String {
    let Log { cause, puzzle, configuration, answers, .. } = &finding.log;
    let Some(puzzle) = puzzle else { return format!("{cause}\n") };
    let mut notes = vec![("tuning", configuration.tuning.to_string())];
    if let Some(relation) = configuration.relation {
        let changed = relation.apply(&puzzle.legend, &finding.cases[0]).map(|(case, _)| case);
        let shown = changed.filter(|case| case.map.area() <= MOST_CELLS_SHOWN);
        let text = shown.map_or(String::new(), |case| puzzle.text(&[case]));
        notes.push(("law", format!("{relation}\n{text}")));
    }
    notes.push(("answers", answers.to_string()));
    let cut_short = if finding.is_cut_short { " (shrinking was cut short)" } else { "" };
    let report = Report { finding, input: Some(puzzle.text(&finding.cases)), notes };
    format!("{}{cut_short}\n{report}", finding.log.blamed_cause())
}

impl fmt::Display for SolverName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let under = |name: &str, tuning| {
            if tuning == Tuning::default() { name.into() } else { format!("{name} ({tuning})") }
        };
        f.pad(&match *self {
            Self::Reference(reference) => reference.to_string(),
            Self::Tuned(tuning) => under("tuned", tuning),
            Self::Route(tuning) => under("route", tuning),
            Self::Mistake(name) => format!("mistake {name}"),
        })
    }
}

impl fmt::Display for Answers {
    /// A line for each solver. After the first, tunings that side with the rest go without saying.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let trusted = self.trusted().map(|(_, answer)| Outcome::Answer(answer));
        let mut first_tuning = None;
        for (solver, outcome) in &self.0 {
            let is_routine = outcome.has_given_up() || Some(outcome) == trusted.as_ref();
            if let SolverName::Tuned(tuning) | SolverName::Route(tuning) = *solver
                && tuning != *first_tuning.get_or_insert(tuning)
                && is_routine
            {
                continue;
            }
            match outcome {
                Outcome::GaveUp => writeln!(f, "{solver:10}  over its limit")?,
                outcome => writeln!(f, "{solver:10}  {outcome}")?,
            }
        }
        Ok(())
    }
}
