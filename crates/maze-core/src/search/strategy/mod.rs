//! The one place that picks engines and pruning rules, with a file for each question.
//!
//! Every engine is exact, so a choice here costs only time. Each has the form "unless the tuning
//! forces it, when it is expected to pay", and each threshold stands beside its reason.

mod breaking;
mod reach;
mod shortest;

use crate::Solver;
use crate::context::Context;
use crate::tuning::Switch;
pub use {breaking::cells_across, reach::documents, shortest::fewest_moves};

impl Context<'_> {
    fn forced(&self, switch: impl Into<Switch>) -> Option<bool> {
        self.options.tuning.forced(switch.into())
    }

    /// Whether to try `switch`, which may yet decline or find nothing to prune.
    fn tries(&self, switch: impl Into<Switch>, pays: bool) -> bool {
        self.forced(switch).unwrap_or(pays)
    }

    /// Whether to use `switch`, which then counts as used.
    fn picks(&self, switch: impl Into<Switch> + Copy, pays: bool) -> bool {
        self.tries(switch, pays).then(|| self.note(switch)).is_some()
    }

    fn wants_blog(&self) -> bool {
        self.options.solver == Solver::Blog && !self.wants_route
    }
}
