//! What a user is told when their solver fails.

use crate::corpus::{Entry, Regression};
use crate::experiment::Experiment;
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
    pub contrasts: Vec<Twin>,
    /// Where the maze came from, before it was shrunk.
    pub origin: String,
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
        std::fs::create_dir_all(&folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("{}-{number}", puzzle.name);
            match regression.save(folder.as_ref(), &name) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                saved => return saved,
            }
            let path = folder.as_ref().join(name).with_extension(Regression::EXTENSION);
            let kept = std::fs::read(&path).ok().and_then(|bytes| Regression::parse(&bytes).ok());
            if kept.is_some_and(|kept| kept.entry == regression.entry) {
                return Ok(path);
            }
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Wrong { expected, got, contrasts, origin, .. } = match &*self.0 {
            Fault::Wrong(wrong) => wrong,
            Fault::Unusable(problem) => return f.write_str(problem),
        };
        writeln!(f, "the solver fails on this maze, shrunk from {origin}:\n")?;
        self.maze()
            .iter()
            .flat_map(|maze| maze.lines())
            .try_for_each(|line| writeln!(f, "    {line}"))?;
        write!(f, "\nexpected: {}\ngot:      {got}", judge_answer(*expected))?;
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
