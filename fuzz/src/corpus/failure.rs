//! What a review tells of a failure, and which maze it shows.

use super::regression::is_worth_showing;
use crate::configuration::Configuration;
use crate::log::{SolverFinding, SolverName};
use crate::{Checker, MazeInput, cause};
use maze_core::tuning::Tuning;
use maze_diff::grid::{Case, Spec};
use maze_diff::{Symptom, judge_answer};
use maze_puzzles::Puzzle;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct FailureDetails {
    pub cause: String,
    /// What went wrong, in words that the failures of one bug are likely to share.
    pub kind: String,
    /// For the maze that is shown, each with who gave it.
    pub expected: Option<String>,
    pub got: Option<String>,
    pub blame: Vec<String>,
    pub near_inputs: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct ShownMaze {
    /// Which one it is.
    pub label: String,
    /// As `maze solve` reads it.
    pub text: String,
    pub tried_under: String,
}

/// The maze that a review is about, for a picture.
pub struct MazeToDraw {
    pub puzzle: &'static Puzzle,
    pub case: Case,
    /// With whatever is to blame turned off.
    pub tuning: Tuning,
    /// The answer that a picture must bear out, if that is in doubt.
    pub answer: Option<Option<u64>>,
}

impl ShownMaze {
    pub fn all_of(input: &MazeInput) -> Self {
        let label = match input.cases.len() {
            0 | 1 => "The maze".into(),
            count => format!("All {count} mazes, of which the first is drawn"),
        };
        Self { label, text: input.puzzle.text(&input.cases), tried_under: tried_under(input) }
    }
}

fn tried_under(input: &MazeInput) -> String {
    match input.configuration {
        None => "tuning: all".into(),
        Some(Configuration { tuning, relation: None }) => format!("tuning: {tuning}"),
        Some(Configuration { tuning, relation: Some(law) }) => {
            format!("tuning: {tuning}; law: {law}")
        }
    }
}

/// A finding's input has a law only if the failure was on what that made.
pub fn describe(finding: &SolverFinding) -> (FailureDetails, ShownMaze, Option<MazeToDraw>) {
    let SolverFinding { input, log, culprit, .. } = finding;
    let puzzle = input.puzzle;
    let mut case = input.cases[*culprit].clone();
    let mut right =
        log.answers.trusted().filter(|_| log.answers.reference().is_some()).map(|it| it.1);
    let mut label = match input.cases.len() {
        1 => "The maze that fails".into(),
        count => format!("The maze that fails, number {} of {count}", culprit + 1),
    };
    match input.changed() {
        Some(changed) if is_worth_showing(&changed) => {
            label += ", as the law makes it";
            right = puzzle.reference_answer(&changed, Checker::PATIENT.cap).answer();
            case = changed;
        }
        Some(_) => label = "The maze that the law makes a large one from, which fails".into(),
        None => {}
    }
    let expected = right.map(|answer| format!("{}, by a naive reference", judge_answer(answer)));
    let failed = log.answers.0.last();
    let near = log.passing.iter().map(|near| &near.contrast).filter(|it| it.is_telling());
    let details = FailureDetails {
        cause: cause(finding),
        kind: log.blamed(failed.map_or(String::new(), |&(who, _)| kind(who, finding.symptom))),
        expected,
        got: failed.map(|(who, outcome)| format!("{outcome}, by {}", in_words(*who))),
        blame: log.blame.iter().map(ToString::to_string).collect(),
        near_inputs: near.map(ToString::to_string).collect(),
    };
    let text = puzzle.text(std::slice::from_ref(&case));
    let tuning = log.blame.iter().fold(Tuning::default(), |all, &switch| all.force(switch, false));
    let subject = right.map(|answer| MazeToDraw { puzzle, case, tuning, answer: Some(answer) });
    (details, ShownMaze { label, text, tried_under: tried_under(input) }, subject)
}

fn in_words(solver: SolverName) -> String {
    match solver {
        SolverName::Reference(reference) => format!("the reference ({reference})"),
        SolverName::Tuned(_) | SolverName::Route(_) => "the tuned solver".into(),
        SolverName::Mistake(name) => format!("the planted mistake {name}"),
        SolverName::Reader => "the reader".into(),
    }
}

fn kind(solver: SolverName, symptom: Symptom) -> String {
    let who = in_words(solver);
    match symptom {
        Symptom::WrongAnswer(_) => format!("{who} gives a wrong answer"),
        Symptom::BadRoute => format!("{who} gives a wrong route"),
        Symptom::Audit(part) => format!("{who} fails the check of its {part}"),
        _ => format!("{who} crashes"),
    }
}
