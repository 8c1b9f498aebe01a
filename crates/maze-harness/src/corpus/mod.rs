//! What the fuzzers find and what we keep of it: entries, which their target decodes, and
//! regressions, which also have a cause and the right answer.

mod entry;
mod regression;

pub use entry::{Entry, Target};
pub use regression::Regression;

use crate::checks::{Checked, Checker};
use crate::experiment::{BadLine, Experiment};
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::{DirEntry, WalkDir};

/// Why a file can't be checked at all.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it can't be read: {0}")]
    Io(#[from] io::Error),
    #[error(transparent)]
    BadMaze(#[from] maze_core::InputError),
    #[error("line {line}: {problem}")]
    BadLine { line: u64, problem: String },
    #[error("its folder is not named after a fuzz target; say which with --target")]
    NoTarget,
    #[error("it reads as a puzzle's input, with no header; add --text")]
    IsText,
}

impl From<BadLine> for Unreadable {
    fn from((line, problem): BadLine) -> Self {
        Self::BadLine { line, problem }
    }
}

/// A file of either kind.
pub enum Stored {
    Plain(Entry),
    Kept(Regression),
}

impl Stored {
    /// Opens a file. An entry belongs to `target`, or else to the target that names its folder.
    pub fn open(path: &Path, target: Option<Target>) -> Result<Self, Unreadable> {
        let bytes = fs::read(path)?;
        let absolute = std::path::absolute(path)?;
        let folder = absolute.parent().and_then(Path::file_name).unwrap_or_default();
        if let Some(Target::Solve(puzzle)) = target
            && folder != puzzle.name
            && Experiment::parse(puzzle, &bytes).is_none()
            && bytes.contains(&b'\n')
            && puzzle.parse(&bytes, maze_core::Rules::Lenient).is_ok()
        {
            return Err(Unreadable::IsText);
        }
        let target = target.or_else(|| Target::named(folder.to_str()?));
        let is_kept = path.extension().is_some_and(|extension| extension == Regression::EXTENSION)
            || folder == "regressions"
            || target.is_none() && bytes.starts_with(Regression::MAGIC.as_bytes());
        if is_kept {
            return Ok(Self::Kept(Regression::parse(&bytes)?));
        }
        Ok(Self::Plain(target.ok_or(Unreadable::NoTarget)?.decode(&bytes)?))
    }

    pub fn entry(&self) -> &Entry {
        match self {
            Self::Plain(entry) | Self::Kept(Regression { entry, .. }) => entry,
        }
    }

    pub fn check(&self, checker: &Checker) -> Checked {
        match self {
            Self::Plain(entry) => entry.check(checker),
            Self::Kept(regression) => regression.check(checker),
        }
    }
}

/// The files at or under `path` in order, without hidden ones. A folder that can't be listed stands
/// for itself, so that opening it reports the problem.
pub fn files(path: &Path) -> Vec<PathBuf> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let file = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => (!entry.file_type().is_dir()).then(|| entry.into_path()),
        Err(error) => error.path().map(Path::to_owned),
    };
    WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
        .filter_map(file)
        .collect()
}
