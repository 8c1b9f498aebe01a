//! The one place that picks engines and pruning rules, with a file for each question.
//!
//! Every engine is exact, so a choice here costs only time. Each has the form "unless the tuning
//! forces it, when it is expected to pay", and each threshold stands beside its reason.

mod breaking;
mod fallback;
mod hopeless;
mod key_graph;
mod race;
mod reach;
mod shortest;
mod turns;

use crate::Solver;
use crate::context::{Context, Stop};
use crate::solution::Searched;
use crate::tuning::Switch;
pub use {breaking::cells_across, reach::documents, shortest::fewest_moves};

impl Context<'_> {
    fn forced(&self, switch: Switch) -> Option<bool> {
        self.options.tuning.forced(switch)
    }

    /// Whether to try `switch`, which may yet decline or find nothing to prune.
    fn tries(&self, switch: Switch, pays: bool) -> bool {
        self.forced(switch).unwrap_or(pays)
    }

    /// Whether to use `switch`, which then counts as used.
    fn picks(&self, switch: Switch, pays: bool) -> bool {
        let is_picked = self.tries(switch, pays);
        if is_picked {
            self.note(switch);
        }
        is_picked
    }

    /// The blog's method answers if it was asked for, and wherever the tuned one doesn't fit.
    fn or_blog(
        &self,
        tuned: impl FnOnce() -> Searched,
        blog: impl FnOnce() -> Result<Option<u64>, Stop>,
    ) -> Searched {
        if self.wants_route || self.options.solver == Solver::Tuned {
            match tuned() {
                Err(stop) if stop.is_memory() && !self.wants_route => {}
                searched => return searched,
            }
        }
        Ok(blog()?.map(Into::into))
    }
}
