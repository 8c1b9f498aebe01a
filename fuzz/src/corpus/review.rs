//! Reviews one file.

use super::FuzzInput;
use super::failure::{self, FailureDetails, MazeToDraw, ShownMaze};
use super::regression::{check_record, has_a_written_cause};
use crate::patience::Patience;
use crate::{Checker, FuzzFinding, MazeInput, Tally};
use maze_core::tuning::Tuning;
use maze_diff::Deadline;
use maze_diff::store::{Regression, Stored};
use maze_puzzles::Mistake;
use serde::{Deserialize, Serialize};

/// From the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Agreed,
    Unchecked,
    Unreadable,
    Failed,
}

#[derive(Serialize, Deserialize)]
pub struct Reviewed {
    pub mark: Mark,
    /// For people, and empty if there is nothing to tell.
    pub details: String,
    pub tally: Tally,
    pub target: Option<String>,
    /// The input as text.
    pub input: String,
    /// Only a regression has one.
    pub record: Option<Record>,
    pub failure: Option<FailureDetails>,
    /// For a page, unless the input is bytes.
    pub maze: Option<ShownMaze>,
    #[serde(skip)]
    pub subject: Option<MazeToDraw>,
}

/// What a regression has on file.
#[derive(Serialize, Deserialize)]
pub struct Record {
    /// In a person's words if there are any, and else in a check's.
    pub cause: String,
    pub is_written: bool,
    pub answer: String,
}

impl Reviewed {
    pub fn bare(mark: Mark, details: String) -> Self {
        let cause = String::from(details.lines().next().unwrap_or_default());
        let kind = cause.split(": ").next().unwrap_or_default().into();
        let failure = FailureDetails { cause, kind, ..FailureDetails::default() };
        Self {
            mark,
            details,
            tally: Tally::default(),
            target: None,
            input: String::new(),
            record: None,
            failure: (mark >= Mark::Unreadable).then_some(failure),
            maze: None,
            subject: None,
        }
    }

    /// A file that passes has details only if it `is_shown`. Before each step that may rightly take
    /// long, `so_far` gets the review that stands if the step is never finished.
    pub fn of(
        stored: &Stored<FuzzInput>,
        most: Checker,
        is_shown: bool,
        deadline: Deadline<'_>,
        mut so_far: impl FnMut(Self),
    ) -> Self {
        let mut last = check_quickly(stored, most.mistake);
        if last.1.is_ok() {
            so_far(Self::headed(stored, Mark::Unchecked, is_shown));
            last = raise_caps(stored, last, most);
        }
        let mut reviewed = match last {
            (_, Ok(_)) if let Err(cause) = check_record(stored) => {
                Self::failed(stored, &format!("{cause}\n\n{}", stored.input.text()))
            }
            (checker, Ok(tally)) => Self::passed(stored, &checker, tally, is_shown),
            (checker, Err(mut finding)) => {
                so_far(Self::of_finding(stored, &finding));
                if let FuzzFinding::Mazes(finding) = &mut finding {
                    checker.explain(finding, deadline);
                }
                Self::of_finding(stored, &finding)
            }
        };
        if let FuzzInput::Mazes(input) = &stored.input
            && !input.unknown_switches.is_empty()
        {
            let words = input.unknown_switches.join(" ");
            reviewed.details +=
                &format!("tried without {words}, as there is no such engine or rule\n");
        }
        reviewed
    }

    /// What the file says of itself.
    fn headed(stored: &Stored<FuzzInput>, mark: Mark, is_shown: bool) -> Self {
        let mut reviewed = Self::bare(mark, String::new());
        reviewed.target = Some(stored.input.target().name().into());
        reviewed.input = stored.input.text();
        if let FuzzInput::Mazes(input) = &stored.input {
            reviewed.maze = Some(ShownMaze::all_of(input));
        }
        if let Some(regression @ Regression { cause, found, answer, .. }) = &stored.regression {
            let is_written = has_a_written_cause(regression);
            let cause = if cause.is_empty() { found } else { cause };
            reviewed.record =
                Some(Record { cause: cause.clone(), is_written, answer: answer.clone() });
            if is_shown {
                reviewed.details = format!("kept because: {cause}\n\n");
            }
        }
        reviewed
    }

    fn passed(stored: &Stored<FuzzInput>, checker: &Checker, tally: Tally, is_shown: bool) -> Self {
        let mark = if tally.unchecked > 0 { Mark::Unchecked } else { Mark::Agreed };
        let mut reviewed = Self { tally, ..Self::headed(stored, mark, is_shown) };
        if is_shown {
            reviewed.details += &format!("{}\n", stored.input.survey(checker));
        }
        if let (Mark::Agreed, FuzzInput::Mazes(MazeInput { puzzle, cases, .. })) =
            (mark, &stored.input)
        {
            let case = cases[0].clone();
            reviewed.subject =
                Some(MazeToDraw { puzzle, case, tuning: Tuning::default(), answer: None });
        }
        reviewed
    }

    /// The first line of the `report` is its cause.
    fn failed(stored: &Stored<FuzzInput>, report: &str) -> Self {
        let mut reviewed = Self::headed(stored, Mark::Failed, true);
        reviewed.details += &format!("{}: {report}\n", stored.input.target().name());
        Self { failure: Self::bare(Mark::Failed, report.into()).failure, ..reviewed }
    }

    fn of_finding(stored: &Stored<FuzzInput>, finding: &FuzzFinding) -> Self {
        let reviewed = Self::failed(stored, &finding.to_string());
        let FuzzFinding::Mazes(finding) = finding else { return reviewed };
        let (failure, maze, subject) = failure::describe(finding);
        Self { failure: Some(failure), maze: Some(maze), subject, ..reviewed }
    }
}

/// What a checker made of a file.
type Attempt = (Checker, Result<Tally, FuzzFinding>);

/// Checks as the fuzz targets do, at every vector level, so that their findings come again on any
/// machine. Then it asks every reference, with ever higher caps, up to `most`, while none can answer.
pub fn check_fully(input: &FuzzInput, most: Checker) -> Attempt {
    let stored = Stored { input: input.clone(), regression: None };
    raise_caps(&stored, check_quickly(&stored, most.mistake), most)
}

/// With caps so low that whatever takes long is at fault.
fn check_quickly(stored: &Stored<FuzzInput>, mistake: Option<&'static Mistake>) -> Attempt {
    match attempt(stored, Checker { mistake, tries_every_level: true, ..Checker::FUZZ }) {
        failed @ (_, Err(_)) => failed,
        _ => attempt(stored, Checker { mistake, tries_every_level: false, ..Checker::THOROUGH }),
    }
}

/// A cap counts states and not time, so this may take minutes though nothing is wrong.
fn raise_caps(stored: &Stored<FuzzInput>, mut last: Attempt, most: Checker) -> Attempt {
    // A fuzzer's finding may show only under one of its own caps.
    let hasty = Checker { mistake: most.mistake, ..Checker::FUZZ };
    if last.1.is_ok()
        && let Err((finding, checker)) =
            Patience::default().check(hasty, |it| it.check_stored(stored))
    {
        return (checker, Err(finding));
    }
    for cap in [Checker::PATIENT.cap, Checker::FULL.cap] {
        if cap <= most.cap && last.1.as_ref().is_ok_and(|tally| tally.unchecked > 0) {
            last = attempt(stored, Checker { cap, ..last.0 });
        }
    }
    last
}

fn attempt(stored: &Stored<FuzzInput>, checker: Checker) -> Attempt {
    (checker, checker.check_stored(stored))
}
