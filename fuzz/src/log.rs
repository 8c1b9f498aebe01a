//! What a finding in our own solvers has besides its mazes, and its report.

use crate::MazeInput;
use crate::tally::Reference;
use maze_core::tuning::{Switch, Tuning};
use maze_diff::grid::{Spec, near::Contrast};
use maze_diff::{Finding, Near, Outcome, Report, Verdict, judge_answer};
use std::fmt;

/// What a relation makes of a maze is shown up to this size.
const MOST_CELLS_SHOWN: usize = 900;

pub type SolverFinding = Finding<MazeInput, Option<u64>, Log>;
pub type SolverVerdict = Verdict<MazeInput, Option<u64>, Log>;

#[derive(Clone, Debug, Default)]
pub struct Log {
    /// The last of them is the one that failed.
    pub answers: Answers,
    /// The engines and rules of the last solve, and those without which it passes.
    pub used: Vec<Switch>,
    /// Whether it passed only as far as the solver got within its cap.
    pub has_gaps: bool,
    pub blame: Vec<Switch>,
    pub passing: Vec<Near<MazeInput, Contrast>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolverName {
    Reference(Reference),
    Tuned(Tuning),
    Route(Tuning),
    Mistake(&'static str),
    Reader,
}

/// What each solver said of one maze, the most trusted first.
#[derive(Clone, Debug, Default)]
pub struct Answers(pub Vec<(SolverName, Outcome)>);

impl Log {
    /// The `cause`, and then the blame.
    pub fn blamed(&self, cause: String) -> String {
        let names: Vec<_> = self.blame.iter().map(Switch::to_string).collect();
        if names.is_empty() {
            return cause;
        }
        format!("{cause}; it passes without {}", names.join(" or "))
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

    /// What is wrong with the last one.
    pub fn cause(&self) -> String {
        match (self.0.last(), self.trusted()) {
            (Some((solver, got @ Outcome::Answer(_))), Some((first, expected))) => {
                format!("{solver} gives {got}, but {first} gives {}", judge_answer(expected))
            }
            (Some((solver, fault)), _) => format!("{solver}: {fault}"),
            (None, _) => String::new(),
        }
    }
}

/// What went wrong, on one line.
pub fn cause(finding: &SolverFinding) -> String {
    let cause = finding.log.answers.cause();
    if finding.input.cases.len() == 1 {
        return cause;
    }
    format!("maze {}: {cause}", finding.culprit + 1)
}

pub fn report(finding: &SolverFinding) -> String {
    let Finding { input, log, .. } = finding;
    let mut notes = Vec::new();
    notes.extend(input.configuration.map(|it| ("tuning", it.tuning.to_string())));
    if let Some(relation) = input.relation() {
        let shown = input.changed().filter(|case| case.map.area() <= MOST_CELLS_SHOWN);
        let text = shown.map_or(String::new(), |case| input.puzzle.text(&[case]));
        notes.push(("law", format!("{relation}\n{text}")));
    }
    notes.push(("answers", log.answers.to_string()));
    let cut_short = if finding.is_cut_short { " (shrinking was cut short)" } else { "" };
    let input = Some(input.puzzle.text(&input.cases));
    // Beside what a law made, the answer from before it would mislead.
    let mut shown = finding.clone();
    shown.expected.retain(|_| finding.input.relation().is_none());
    let report = Report { finding: &shown, passing: &log.passing, input, notes };
    format!("{}{cut_short}\n{report}", log.blamed(cause(finding)))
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
            Self::Reader => "reader".into(),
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
