//! All that a user may set.

use maze_games::reply::Standard;
use std::{path::PathBuf, time::Duration};

#[derive(Clone)]
pub struct Settings {
    pub limits: MazeLimits,
    pub seed: u64,
    pub standard: Standard,
    pub timeout: Duration,
    pub regressions: Option<PathBuf>,
    pub levels: Option<PathBuf>,
    pub keeps_failures: bool,
}

/// The mazes that a solver is meant for.
#[derive(Clone, Copy)]
pub struct MazeLimits {
    /// How many to generate.
    pub count: u64,
    /// The most rows or columns of most mazes.
    pub side: usize,
    /// The most of any.
    pub long_side: usize,
    pub letters: usize,
    pub breaks: u64,
    pub robots: usize,
    /// Whether a maze must also be one that the judge could send.
    pub is_strict: bool,
}

impl MazeLimits {
    pub fn new(count: u64, letters: usize) -> Self {
        Self { count, side: 20, long_side: 20, letters, breaks: 10, robots: 1, is_strict: false }
    }

    pub fn with_max_side(self, side: usize) -> Self {
        Self { side: side.max(1), long_side: side.max(1), ..self }
    }
}

impl Settings {
    pub fn new(limits: MazeLimits) -> Self {
        Self {
            limits,
            seed: 0,
            standard: Standard::default(),
            timeout: Duration::from_secs(20),
            regressions: None,
            levels: None,
            keeps_failures: false,
        }
    }

    /// Where failures are kept, if they are.
    pub fn keeping(&self) -> Option<&PathBuf> {
        self.regressions.as_ref().filter(|_| self.keeps_failures)
    }
}
