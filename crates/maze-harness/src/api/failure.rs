//! What a user is told when their solver fails.

use crate::diff::{Evidence, Finding, Report};
use crate::grid::Spec;
use crate::puzzles::Puzzle;
use crate::store::{Entry, Regression, files, save};
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

/// Why a run of a [`Harness`](crate::Harness) failed. As a rule that is a shrunk maze, and both
/// `Display` and `Debug` show it with the two answers and the near inputs that pass.
pub struct Failure(pub(super) Box<Reason>);

pub enum Reason {
    /// With where the maze came from, before it was shrunk.
    Found { puzzle: &'static Puzzle, finding: Finding, origin: String },
    /// The run itself is at fault, as when a regression can't be read.
    Unusable(String),
}

impl Failure {
    /// The maze in its puzzle's format, unless the run failed for another reason.
    pub fn maze(&self) -> Option<String> {
        let Reason::Found { puzzle, finding, .. } = &*self.0 else { return None };
        Some(puzzle.text(&finding.cases))
    }

    /// Keeps the maze as a regression in `folder`, unless it is there already, and returns its path.
    /// No file is replaced.
    ///
    /// # Errors
    /// If the file can't be written, or there is no maze to keep.
    pub fn keep(&self, folder: impl AsRef<Path>) -> io::Result<PathBuf> {
        let Reason::Found { puzzle, ref finding, .. } = *self.0 else {
            return Err(io::Error::other("there is no maze to keep"));
        };
        let Finding { cases, expected, got, .. } = finding;
        let holds_it = |path: &PathBuf| {
            let bytes =
                if path.is_file() { fs::read(path).unwrap_or_default() } else { Vec::new() };
            Regression::parse(&bytes).is_ok_and(|kept| kept.holds(puzzle, cases))
        };
        if let Some(path) = files(folder.as_ref()).into_iter().find(holds_it) {
            return Ok(path);
        }
        let cause = format!("{}, not {}", got.join(" "), expected.join(" "));
        let body = Entry::new(cases.clone()).text(puzzle);
        let regression = Regression::new(puzzle.name, &cause, puzzle.answers_on_file(cases), body);
        let ending = format!(".{}", Regression::EXTENSION);
        save(folder.as_ref(), puzzle.name, &[(&ending, &regression.to_string())])
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (finding, origin) = match &*self.0 {
            Reason::Found { finding, origin, .. } => (finding, origin),
            Reason::Unusable(problem) => return f.write_str(problem),
        };
        let headline = match finding.evidence {
            Evidence::Confirmed => "the solver fails",
            Evidence::Refuted(_) => "maze's own solvers disagree, which is our bug,",
            Evidence::Nothing => "the solver and ours disagree, and nothing could settle it,",
        };
        let report = Report { finding, input: self.maze(), notes: Vec::new() }.to_string();
        write!(f, "{headline} on this maze, shrunk from {origin}:\n{}", report.trim_end())
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}
