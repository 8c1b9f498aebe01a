//! What came of reviewing one file.

use maze_harness::checks::Tally;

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
