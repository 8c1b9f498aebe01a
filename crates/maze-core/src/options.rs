//! The choice of solver, and the memory that it may use.

use crate::tuning::{Trick, Tuning};
use std::{fmt, sync::Arc};

/// Which algorithm answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    max_memory: u64,
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// How far a long search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The states that it has met.
    pub states: u64,
    /// The memory that it holds or is about to take, in bytes.
    pub memory: u64,
}

/// A search stopped because it would have passed its memory budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search needs more than its memory budget of {budget} bytes")]
#[non_exhaustive]
pub struct MemoryLimit {
    /// The budget, in bytes.
    pub budget: u64,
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

    pub(crate) fn uses(&self, trick: Trick, by_default: bool) -> bool {
        self.tuning.uses(trick, by_default)
    }

    /// Asks leave to hold `bytes` in all.
    pub(crate) fn allow(&self, bytes: usize) -> Result<(), MemoryLimit> {
        if bytes as u64 > self.max_memory {
            return Err(MemoryLimit { budget: self.max_memory });
        }
        Ok(())
    }

    pub(crate) fn most_bytes(&self) -> usize {
        self.max_memory.try_into().unwrap_or(usize::MAX)
    }

    pub(crate) fn meter(&self) -> Meter<'_> {
        Meter { options: self, reported: 0 }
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

/// Holds a growing search to its budget, and reports its progress.
pub(crate) struct Meter<'a> {
    options: &'a Options,
    reported: usize,
}

impl Meter<'_> {
    const STATES_PER_REPORT: usize = 1 << 16;

    #[inline]
    pub fn check(&mut self, states: usize, bytes: usize) -> Result<(), MemoryLimit> {
        if states - self.reported >= Self::STATES_PER_REPORT {
            self.reported = states;
            if let Some(report) = &self.options.on_progress {
                report(Progress { states: states as u64, memory: bytes as u64 });
            }
        }
        self.options.allow(bytes)
    }
}

/// The most bytes that `table` holds while it takes `more` entries. A table that grows has its
/// old buckets and twice as many new ones at once.
pub(crate) fn table_bytes<K, V>(table: &rustc_hash::FxHashMap<K, V>, more: usize) -> usize {
    let needed = table.len() + more;
    let slots = if needed > table.capacity() { 3 * needed } else { table.capacity() };
    slots * (size_of::<(K, V)>() + 1) * 8 / 7
}
