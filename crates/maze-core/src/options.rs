//! The choice of solver, and the memory that it may use.

use crate::{Route, tuning::Tuning};
use std::{fmt, sync::Arc};

/// Which algorithm answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// The fast one.
    #[default]
    Tuned,
    /// The textbook queue search of the blog posts, one cell at a time.
    Blog,
}

/// How to solve.
///
/// ```
/// use maze_core::{Escape, Maze, Options, Solver};
///
/// let maze = Escape::from_rows(["a0A1"])?;
/// assert_eq!(maze.solve_with(&Options::new().solver(Solver::Blog))?, Some(4));
/// assert_eq!(maze.solve_with(&Options::new().max_memory(8)).unwrap_err().budget, 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Options {
    pub(crate) solver: Solver,
    pub(crate) tuning: Tuning,
    pub(crate) max_memory: u64,
    pub(crate) max_work: u64,
    pub(crate) lists_claims: bool,
    pub(crate) keeps_best: bool,
    pub(crate) on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// How far a long search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The states that it has met, or their worth in other work.
    pub states: u64,
    /// The memory that it holds or is about to take, in bytes.
    pub memory: u64,
}

/// A search stopped because it would have passed its memory budget, or the system had no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MemoryLimit {
    /// The budget, in bytes.
    pub budget: u64,
    /// Whether the system refused memory before the budget was reached.
    pub is_refused: bool,
}

impl fmt::Display for MemoryLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_refused {
            return f.write_str("the search needs more memory than the system gives it");
        }
        write!(f, "the search needs more than its memory budget of {} bytes", self.budget)
    }
}

impl std::error::Error for MemoryLimit {}

/// Why a search that can be cancelled has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// It ran out of memory.
    #[error(transparent)]
    Memory(#[from] MemoryLimit),
    /// It was told to stop.
    #[error("the search was cancelled")]
    Cancelled,
}

/// What a search had learnt of the answer when it had to stop.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct Unfinished {
    /// Why it stopped.
    pub cause: SearchError,
    /// It has proved that the answer, if there is a way, is no less.
    pub at_least: u64,
    /// It has found a way of so many moves. With `None`, there may be no way.
    pub at_most: Option<u64>,
    /// That way, if a route was asked for.
    pub route: Option<Route>,
}

impl Options {
    /// The memory budget unless another is set: 2 GiB.
    pub const DEFAULT_MAX_MEMORY: u64 = 2 << 30;

    /// The tuned solver with the default budget.
    pub fn new() -> Self {
        Self {
            solver: Solver::Tuned,
            tuning: Tuning::default(),
            max_memory: Self::DEFAULT_MAX_MEMORY,
            max_work: u64::MAX,
            lists_claims: false,
            keeps_best: false,
            on_progress: None,
        }
    }

    /// Picks the solver.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Sets the most bytes that one search may hold, besides the maze itself.
    #[must_use]
    pub fn max_memory(self, max_memory: u64) -> Self {
        Self { max_memory, ..self }
    }

    /// Has a long search call `report` now and then. A short one never does.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(report)), ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn tuning(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    /// Stops a search past this much counted work, as if it were out of memory.
    #[doc(hidden)]
    #[must_use]
    pub fn max_work(self, max_work: u64) -> Self {
        Self { max_work, ..self }
    }

    /// Has the report list what the search's parts claimed.
    #[doc(hidden)]
    #[must_use]
    pub fn lists_claims(self, lists_claims: bool) -> Self {
        Self { lists_claims, ..self }
    }

    /// Has a search that is stopped leave its best solution in the report.
    #[doc(hidden)]
    #[must_use]
    pub fn keeps_best(self, keeps_best: bool) -> Self {
        Self { keeps_best, ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("solver", &self.solver)
            .field("max_memory", &self.max_memory)
            .finish_non_exhaustive()
    }
}
