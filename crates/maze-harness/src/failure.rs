//! What a user is told when their solver fails.

use maze_diff::store::Regression;
use std::path::{Path, PathBuf};
use std::{fmt, io};

/// Why a run of a [`Harness`](crate::Harness) failed. As a rule that is a shrunk maze, and both
/// `Display` and `Debug` show it with the two answers and the near inputs that pass.
pub struct Failure {
    report: String,
    /// `None` if the run itself is at fault, as when a regression can't be read.
    maze: Option<String>,
    pub(crate) regression: Option<Box<Regression>>,
}

impl Failure {
    pub(crate) fn new(report: String, maze: String, regression: Regression) -> Self {
        Self { regression: Some(Box::new(regression)), ..Self::unsteady(report, maze) }
    }

    /// A regression of a failure that doesn't recur would pass with the bug still there.
    pub(crate) fn unsteady(report: String, maze: String) -> Self {
        Self { report: report.trim_end().into(), maze: Some(maze), regression: None }
    }

    pub(crate) fn unusable(problem: String) -> Self {
        Self { report: problem, maze: None, regression: None }
    }

    /// The maze in its puzzle's format, or a scenario's script, unless the run failed for another reason.
    pub fn maze(&self) -> Option<String> {
        self.maze.clone()
    }

    /// Keeps the maze as a regression in `folder`, unless it is there already, and returns its path.
    /// No file is replaced.
    ///
    /// # Errors
    /// If the file can't be written, or there is no maze that shows the failure on its own.
    pub fn keep(&self, folder: impl AsRef<Path>) -> io::Result<PathBuf> {
        match self.regression.as_deref() {
            Some(regression) => regression.keep(folder.as_ref()),
            None => Err(io::Error::other("there is no maze that shows the failure on its own")),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}
