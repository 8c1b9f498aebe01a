//! What a user is told when their solver fails.

use crate::corpus::{Entry, Regression, files};
use crate::experiment::Experiment;
use crate::files::write_numbered;
use crate::{Case, Outcome, Puzzle, contrast::Twin, judge_answer};
use std::path::{Path, PathBuf};
use std::{fmt, io};

/// Why a run of a [`Harness`](crate::Harness) failed. As a rule that is a shrunk maze, and both
/// `Display` and `Debug` show it with the two answers and its contrasts: near twins that pass.
pub struct Failure(pub(super) Box<Fault>);

pub enum Fault {
    Wrong(Wrong),
    /// The run itself is at fault, as when a regression can't be read.
    Unusable(String),
}

pub struct Wrong {
    pub puzzle: &'static Puzzle,
    pub case: Case,
    pub expected: Option<u64>,
    pub got: Outcome,
    pub evidence: Evidence,
    pub contrasts: Vec<Twin>,
    /// Where the maze came from, before it was shrunk.
    pub origin: String,
}

/// What backs our answer, where the solver gave another.
#[derive(Clone, Copy)]
pub enum Evidence {
    /// A reference, or our route.
    Confirmed,
    /// A reference gives this answer, so ours is wrong.
    Refuted(Option<u64>),
    Nothing,
}

impl Failure {
    /// The maze in its puzzle's format, unless the run failed for another reason.
    pub fn maze(&self) -> Option<String> {
        let Fault::Wrong(Wrong { puzzle, case, .. }) = &*self.0 else { return None };
        Some(puzzle.text(std::slice::from_ref(case)))
    }

    /// Keeps the maze as a regression in `folder`, unless it is there already, and returns its path.
    /// No file is replaced.
    ///
    /// # Errors
    /// If the file can't be written, or there is no maze to keep.
    pub fn keep(&self, folder: impl AsRef<Path>) -> io::Result<PathBuf> {
        let Fault::Wrong(Wrong { puzzle, case, expected, got, .. }) = &*self.0 else {
            return Err(io::Error::other("there is no maze to keep"));
        };
        let entry = Entry::Mazes(Experiment { puzzle, cases: vec![case.clone()], setup: None });
        let regression = Regression::new(entry, &format!("{got}, not {}", judge_answer(*expected)));
        let folder = folder.as_ref();
        let is_kept = |path: &PathBuf| {
            let kept = std::fs::read(path).ok().and_then(|bytes| Regression::parse(&bytes).ok());
            kept.is_some_and(|kept| kept.entry == regression.entry)
        };
        if let Some(path) = files(folder).into_iter().find(|path| path.is_file() && is_kept(path)) {
            return Ok(path);
        }
        write_numbered(folder, |number| {
            let name = format!("{}-{number}.{}", puzzle.name, Regression::EXTENSION);
            vec![(name, regression.to_string())]
        })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Wrong { expected, got, evidence, contrasts, origin, .. } = match &*self.0 {
            Fault::Wrong(wrong) => wrong,
            Fault::Unusable(problem) => return f.write_str(problem),
        };
        let headline = match evidence {
            Evidence::Confirmed => "the solver fails",
            Evidence::Refuted(_) => "maze's own solvers disagree, which is our bug,",
            Evidence::Nothing => "the solver and ours disagree, and nothing could settle it,",
        };
        writeln!(f, "{headline} on this maze, shrunk from {origin}:\n")?;
        self.maze()
            .iter()
            .flat_map(|maze| maze.lines())
            .try_for_each(|line| writeln!(f, "    {line}"))?;
        let label = if matches!(evidence, Evidence::Confirmed) { "expected:" } else { "ours:" };
        write!(f, "\n{label:10}{}\ngot:      {got}", judge_answer(*expected))?;
        if let Evidence::Refuted(answer) = evidence {
            write!(f, "\noracle:   {}", judge_answer(*answer))?;
        }
        for (index, twin) in contrasts.iter().enumerate() {
            write!(f, "\n{:10}{twin}", if index == 0 { "but:" } else { "" })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}
