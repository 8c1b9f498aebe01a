//! What a search comes back with.

use crate::{Route, context::Stop};

/// An answer, with its route if one was asked for.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Solution {
    pub answer: u64,
    pub route: Option<Route>,
}

impl Solution {
    pub(crate) fn with_route(self) -> Option<(u64, Route)> {
        Some((self.answer, self.route?))
    }
}

impl From<u64> for Solution {
    fn from(answer: u64) -> Self {
        Self { answer, route: None }
    }
}

/// `None` if there is no way.
pub type Searched = Result<Option<Solution>, Stop>;
