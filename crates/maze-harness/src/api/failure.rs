//! What a user is told when their solver fails.

use super::{limits::MazeLimits, path::Path};
use maze_diff::store::{Entry, Regression, files, save};
use maze_diff::{Evidence, Finding, Report, Symptom};
use maze_puzzles::PATIENT_CAP;
use std::path::{self, PathBuf};
use std::{fmt, fs, io};

/// Why a run of a [`Harness`](crate::Harness) failed. As a rule that is a shrunk maze, and both
/// `Display` and `Debug` show it with the two answers and the near inputs that pass.
pub struct Failure {
    report: String,
    /// `None` if the run itself is at fault, as when a regression can't be read.
    regression: Option<Box<Regression>>,
}

impl Failure {
    pub(super) fn unusable(problem: String) -> Self {
        Self { report: problem, regression: None }
    }

    /// The `origin` is where the maze came from, before it was shrunk.
    pub(super) fn new(limits: &MazeLimits, finding: &Finding<Option<Path>>, origin: &str) -> Self {
        let Finding { cases, expected, got, .. } = finding;
        let spec = limits.spec();
        let headline = match finding.evidence {
            _ if finding.symptom == Symptom::BadReference => "the rules or the reference crash",
            Evidence::Confirmed => "the solver fails",
            Evidence::Refuted(_) => "maze's own solvers disagree, which is our bug,",
            Evidence::Nothing => "the solver and ours disagree, and nothing could settle it,",
        };
        let notes = finding.log.as_ref().map_or(Vec::new(), |path| path.notes(spec, &cases[0]));
        let details = Report { finding, input: Some(spec.text(cases)), notes }.to_string();
        let report =
            format!("{headline} on this maze, shrunk from {origin}:\n{}", details.trim_end());

        let cause = format!("{}, not {}", got.join(" "), expected.join(" "));
        let answer = match limits.ours() {
            Some(puzzle) => puzzle.answers_on_file(cases, PATIENT_CAP),
            None => expected.join(" "),
        };
        let body = Entry::new(cases.clone()).text(spec);
        let regression = Regression::new(spec.name(), &cause, answer, body);
        Self { report, regression: Some(Box::new(regression)) }
    }

    /// The maze in its puzzle's format, unless the run failed for another reason.
    pub fn maze(&self) -> Option<String> {
        Some(self.regression.as_ref()?.mazes())
    }

    /// Keeps the maze as a regression in `folder`, unless it is there already, and returns its path.
    /// No file is replaced.
    ///
    /// # Errors
    /// If the file can't be written, or there is no maze to keep.
    pub fn keep(&self, folder: impl AsRef<path::Path>) -> io::Result<PathBuf> {
        let Some(regression) = &self.regression else {
            return Err(io::Error::other("there is no maze to keep"));
        };
        let is_the_same = |kept: Regression| {
            kept.target == regression.target && kept.mazes() == regression.mazes()
        };
        let holds_it = |path: &PathBuf| {
            path.is_file()
                && fs::read(path).is_ok_and(|it| Regression::parse(&it).is_ok_and(is_the_same))
        };
        if let Some(path) = files(folder.as_ref()).into_iter().find(holds_it) {
            return Ok(path);
        }
        let ending = format!(".{}", Regression::EXTENSION);
        save(folder.as_ref(), &regression.target, &[(&ending, &regression.to_string())])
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
