//! Reviews one file.

use super::{FuzzInput, Kept, Stored};
use crate::{Checked, Checker, Log, MazeInput, Tally, report};
use maze_core::tuning::Tuning;
use maze_diff::grid::Case;
use maze_diff::{Deadline, Finding};
use maze_puzzles::{Mistake, Puzzle};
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
    #[serde(skip)]
    pub subject: Option<MazeToDraw>,
}

/// What a regression has on file.
#[derive(Serialize, Deserialize)]
pub struct Record {
    /// In a person's words if there are any, and else in a check's.
    pub cause: String,
    pub answer: String,
}

#[derive(Serialize, Deserialize)]
pub struct FailureDetails {
    pub cause: String,
    pub blame: Vec<String>,
    pub near_inputs: Vec<String>,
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

impl Reviewed {
    pub fn bare(mark: Mark, details: String) -> Self {
        let cause = details.lines().next().unwrap_or_default().into();
        let failure = FailureDetails { cause, blame: Vec::new(), near_inputs: Vec::new() };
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
        self.details += &format!("{}\n", report(finding));
        if finding.cases.is_empty() {
            self.details += &format!("{}\n", self.input);
        }
        self.failure = Some(FailureDetails {
            cause: cause.clone(),
            blame: blame.iter().map(ToString::to_string).collect(),
            near_inputs: finding.near_inputs.iter().map(ToString::to_string).collect(),
        });
        self.subject = puzzle.zip(answers.trusted()).map(|(puzzle, (_, answer))| MazeToDraw {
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
        self.raise_caps(self.check_quickly(most.mistake), most)
    }

    /// With caps so low that whatever takes long is at fault.
    fn check_quickly(&self, mistake: Option<&'static Mistake>) -> (Checker, Checked) {
        match self.check_by(Checker { mistake, tries_every_level: true, ..Checker::FUZZ }) {
            failed @ (_, Err(_)) => failed,
            _ => self.check_by(Checker { mistake, tries_every_level: false, ..Checker::THOROUGH }),
        }
    }

    /// A cap counts states and not time, so this may take minutes though nothing is wrong.
    fn raise_caps(&self, mut last: (Checker, Checked), most: Checker) -> (Checker, Checked) {
        for cap in [Checker::PATIENT.cap, Checker::FULL.cap] {
            if cap <= most.cap && last.1.as_ref().is_ok_and(|tally| tally.unchecked > 0) {
                last = self.check_by(Checker { cap, ..last.0 });
            }
        }
        last
    }

    fn check_by(&self, checker: Checker) -> (Checker, Checked) {
        (checker, self.check(&checker))
    }

    /// A file that passes has details only if it `is_shown`. Before each step that may rightly take
    /// long, `so_far` gets the review that stands if the step is never finished.
    pub fn review(
        &self,
        most: Checker,
        is_shown: bool,
        deadline: Deadline<'_>,
        mut so_far: impl FnMut(Reviewed),
    ) -> Reviewed {
        let mut last = self.check_quickly(most.mistake);
        if last.1.is_ok() {
            so_far(self.headed(Mark::Unchecked, is_shown));
            last = self.raise_caps(last, most);
        }
        let (checker, mut checked) = last;
        if let Self::Regression(kept) = self {
            checked = checked.and_then(|tally| kept.check_record().map(|()| tally));
        }
        let mut reviewed = match checked {
            Ok(tally) => self.passed(&checker, tally, is_shown),
            Err(mut finding) => {
                so_far(self.failed(&finding));
                checker.explain(&mut finding, deadline);
                self.failed(&finding)
            }
        };
        if let FuzzInput::Mazes(input) = self.input()
            && !input.unknown_switches.is_empty()
        {
            let words = input.unknown_switches.join(" ");
            reviewed.details +=
                &format!("tried without {words}, as there is no such engine or rule\n");
        }
        reviewed
    }

    /// What the file says of itself.
    fn headed(&self, mark: Mark, is_shown: bool) -> Reviewed {
        let mut reviewed = Reviewed::bare(mark, String::new());
        reviewed.target = Some(self.input().target().name().into());
        reviewed.input = self.input().text();
        if let Self::Regression(Kept { cause, found, answer, .. }) = self {
            let cause = if cause.is_empty() { found } else { cause };
            reviewed.record = Some(Record { cause: cause.clone(), answer: answer.clone() });
            if is_shown {
                reviewed.details = format!("kept because: {cause}\n\n");
            }
        }
        reviewed
    }

    fn passed(&self, checker: &Checker, tally: Tally, is_shown: bool) -> Reviewed {
        let mark = if tally.unchecked > 0 { Mark::Unchecked } else { Mark::Agreed };
        let mut reviewed = Reviewed { tally, ..self.headed(mark, is_shown) };
        if is_shown {
            reviewed.details += &format!("{}\n", self.input().survey(checker));
        }
        if let (Mark::Agreed, FuzzInput::Mazes(MazeInput { puzzle, cases, .. })) =
            (mark, self.input())
        {
            let case = cases[0].clone();
            reviewed.subject =
                Some(MazeToDraw { puzzle, case, tuning: Tuning::default(), answer: None });
        }
        reviewed
    }

    fn failed(&self, finding: &Finding<Log>) -> Reviewed {
        let mut reviewed = self.headed(Mark::Failed, true);
        reviewed.details += &format!("{}: ", self.input().target().name());
        reviewed.add_finding(finding);
        reviewed
    }
}
