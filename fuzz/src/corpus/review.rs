//! Reviews one file.

use super::{FuzzInput, Stored};
use crate::{Checked, Checker, Tally, report};
use maze_harness::diff::Deadline;

/// In the order that they are listed, so that the worst come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub enum Mark {
    Agreed,
    Unchecked,
    Unreadable,
    Failed,
}

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Reviewed {
    pub mark: Mark,
    pub details: String,
    pub tally: Tally,
    pub target: Option<String>,
}

impl Reviewed {
    pub fn bare(mark: Mark, details: String) -> Self {
        Self { mark, details, tally: Tally::default(), target: None }
    }
}

impl Stored {
    /// Checks as the fuzz targets do, so that their findings come again; then with every reference,
    /// and with ever higher caps, up to `most`, while none can answer. Returns the last checker too.
    pub fn check_fully(&self, most: Checker) -> (Checker, Checked) {
        let by = |checker| {
            let checker = Checker { mistake: most.mistake, ..checker };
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
        let mut details = String::new();
        if let Self::Regression(kept) = self {
            details = format!("kept because: {}\n\n", kept.cause);
        }
        let (checker, checked) = self.check_fully(most);
        let (mark, tally) = match checked {
            Ok(tally) => {
                details =
                    if is_shown { details + &input.survey(&checker) + "\n" } else { String::new() };
                (if tally.unchecked > 0 { Mark::Unchecked } else { Mark::Agreed }, tally)
            }
            Err(mut finding) => {
                checker.explain(&mut finding, deadline);
                details += &format!("{target}: {}\n", report(&finding));
                if finding.cases.is_empty() {
                    details += &(input.text() + "\n");
                }
                (Mark::Failed, Tally::default())
            }
        };
        if let FuzzInput::Mazes(input) = input
            && !input.unknown_switches.is_empty()
        {
            let words = input.unknown_switches.join(" ");
            details += &format!("tried without {words}, as there is no such engine or rule\n");
        }
        Reviewed { mark, details, tally, target: Some(target.into()) }
    }
}
