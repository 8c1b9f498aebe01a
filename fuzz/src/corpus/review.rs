//! Reviews one file.

use super::{FuzzInput, Kept, Stored};
use crate::{Checked, Checker, Log, MazeInput, Tally, report};
use maze_core::tuning::Tuning;
use maze_harness::diff::{Deadline, Finding};
use maze_harness::grid::Case;
use maze_harness::puzzles::Puzzle;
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
    pub failure: Option<Failure>,
    #[serde(skip)]
    pub subject: Option<Subject>,
}

/// What a regression has on file.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub cause: String,
    pub answer: String,
}

#[derive(Serialize, Deserialize)]
pub struct Failure {
    pub cause: String,
    pub blame: Vec<String>,
    pub near_inputs: Vec<String>,
}

/// The maze that a review is about, for a picture.
pub struct Subject {
    pub puzzle: &'static Puzzle,
    pub case: Case,
    /// With whatever is to blame turned off.
    pub tuning: Tuning,
    /// The answer that a picture must bear out, if that is in doubt.
    pub answer: Option<Option<u64>>,
}

impl Reviewed {
    pub fn bare(mark: Mark, details: String) -> Self {
        let cause = details.lines().next().unwrap_or_default().into();
        let failure = Failure { cause, blame: Vec::new(), near_inputs: Vec::new() };
        Self {
            mark,
            details,
            tally: Tally::default(),
            target: None,
            input: String::new(),
            record: None,
            failure: (mark >= Mark::Unreadable).then_some(failure),
            subject: None,
        }
    }

    fn add_finding(&mut self, finding: &Finding<Log>) {
        let Log { cause, puzzle, answers, blame, .. } = &finding.log;
        self.mark = Mark::Failed;
        self.details += &format!("{}\n", report(finding));
        if finding.cases.is_empty() {
            self.details += &format!("{}\n", self.input);
        }
        self.failure = Some(Failure {
            cause: cause.clone(),
            blame: blame.iter().map(ToString::to_string).collect(),
            near_inputs: finding.near_inputs.iter().map(ToString::to_string).collect(),
        });
        self.subject = puzzle.zip(answers.trusted()).map(|(puzzle, (_, answer))| Subject {
            puzzle,
            case: finding.cases[finding.culprit].clone(),
            tuning: blame.iter().fold(Tuning::default(), |all, &switch| all.force(switch, false)),
            answer: Some(answer),
        });
    }
}

impl Stored {
    /// Checks as the fuzz targets do, at every vector level, so that their findings come again on any
    /// machine. Then it asks every reference, with ever higher caps, up to `most`, while none can
    /// answer. Returns the last checker too.
    pub fn check_fully(&self, most: Checker) -> (Checker, Checked) {
        let by = |checker: Checker| {
            let tries_every_level = checker.cap == Checker::FUZZ.cap;
            let checker = Checker { mistake: most.mistake, tries_every_level, ..checker };
            (checker, self.check(&checker))
        };
        if let failed @ (_, Err(_)) = by(Checker::FUZZ) {
            return failed;
        }
        let is_settled =
            |(_, checked): &(Checker, Checked)| !checked.as_ref().is_ok_and(|it| it.unchecked > 0);
        let cheaper = [Checker::THOROUGH, Checker::PATIENT].into_iter();
        let settled = cheaper.filter(|it| it.cap < most.cap).map(by).find(is_settled);
        settled.unwrap_or_else(|| by(most))
    }

    /// A file that passes has details only if it `is_shown`.
    pub fn review(&self, most: Checker, is_shown: bool, deadline: Deadline<'_>) -> Reviewed {
        let input = self.input();
        let target = input.target().name();
        let mut reviewed = Reviewed::bare(Mark::Agreed, String::new());
        reviewed.target = Some(target.into());
        reviewed.input = input.text();
        let (checker, checked) = self.check_fully(most);
        if let Self::Regression(Kept { cause, answer, .. }) = self {
            reviewed.record = Some(Record { cause: cause.clone(), answer: answer.clone() });
            if is_shown || checked.is_err() {
                reviewed.details = format!("kept because: {cause}\n\n");
            }
        }
        match checked {
            Ok(tally) => {
                if is_shown {
                    reviewed.details += &format!("{}\n", input.survey(&checker));
                }
                if tally.unchecked > 0 {
                    reviewed.mark = Mark::Unchecked;
                } else if let FuzzInput::Mazes(MazeInput { puzzle, cases, .. }) = input {
                    let case = cases[0].clone();
                    let tuning = Tuning::default();
                    reviewed.subject = Some(Subject { puzzle, case, tuning, answer: None });
                }
                reviewed.tally = tally;
            }
            Err(mut finding) => {
                checker.explain(&mut finding, deadline);
                reviewed.details += &format!("{target}: ");
                reviewed.add_finding(&finding);
            }
        }
        if let FuzzInput::Mazes(input) = input
            && !input.unknown_switches.is_empty()
        {
            let words = input.unknown_switches.join(" ");
            reviewed.details +=
                &format!("tried without {words}, as there is no such engine or rule\n");
        }
        reviewed
    }
}
