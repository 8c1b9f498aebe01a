//! What every puzzle offers.

use crate::context::{Context, Ledger, Report, Stop};
use crate::solution::{Searched, Solution};
use crate::{Grid, KeySet, MemoryLimit, Options, Route};
use std::fmt::{Debug, Display};

/// A validated maze of any puzzle. `Display` writes it in its puzzle's format.
///
/// The trait is sealed, and can be used as `dyn Maze`.
pub trait Maze: Sealed + Debug + Display + Send + Sync {
    /// The cells.
    fn grid(&self) -> &Grid;

    /// The keys held at the start. Only a [`Heist`](crate::Heist) has any.
    fn held(&self) -> KeySet {
        KeySet::EMPTY
    }

    /// How many walls may be broken. Only a [`Breach`](crate::Breach) allows any.
    fn breaks(&self) -> u64 {
        0
    }

    /// The puzzle's answer, or `None` if there is no way, from the tuned solver.
    ///
    /// # Errors
    /// If the search needs more than [`Options::DEFAULT_MAX_MEMORY`].
    fn solve(&self) -> Result<Option<u64>, MemoryLimit> {
        self.solve_with(&Options::new())
    }

    /// Like [`solve`](Self::solve), with a choice of solver and memory budget.
    ///
    /// # Errors
    /// If the search would pass its budget.
    fn solve_with(&self, options: &Options) -> Result<Option<u64>, MemoryLimit> {
        Ok(self.solve_and_report(options, false).0?.map(|solution| solution.answer))
    }

    /// A walk that achieves the answer, or `None` if there is no way. It always comes from the
    /// tuned solver.
    ///
    /// # Errors
    /// If the search would pass its budget.
    fn route(&self, options: &Options) -> Result<Option<Route>, MemoryLimit> {
        Ok(self.solve_and_report(options, true).0?.and_then(|solution| solution.route))
    }

    /// The solution, and which engines and rules it took.
    #[doc(hidden)]
    fn solve_and_report(
        &self,
        options: &Options,
        wants_route: bool,
    ) -> (Result<Option<Solution>, MemoryLimit>, Report) {
        let ledger = Ledger::default();
        let limit =
            |stop| MemoryLimit { budget: options.max_memory, is_refused: stop == Stop::Refused };
        let searched = self.run_search(&Context::new(options, &ledger, wants_route));
        (searched.map_err(limit), ledger.into_report())
    }
}

pub trait Sealed {
    fn run_search(&self, context: &Context<'_>) -> Searched;
}
