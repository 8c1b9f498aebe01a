//! What a fuzzer leaves in files for its supervisor. libFuzzer may end at any moment, and runs no
//! destructor when it does.

use crate::Tally;
use maze_harness::store::replace;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

/// Names the folder of a worker that has a supervisor.
pub const FOLDER_VARIABLE: &str = "MAZE_WORKER";

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Progress {
    pub inputs: u64,
    pub tally: Tally,
    /// The report of its finding.
    pub finding: Option<String>,
}

pub struct Journal {
    folder: PathBuf,
    /// The input that is under way, after its length.
    input: File,
}

impl Journal {
    pub fn create(folder: PathBuf) -> io::Result<Self> {
        Ok(Self { input: File::create(folder.join("input"))?, folder })
    }

    /// With no sanitizer, libFuzzer can't save an input that overflows the stack.
    pub fn note_input(&self, bytes: &[u8]) -> io::Result<()> {
        (&self.input).rewind()?;
        (&self.input).write_all(&[&bytes.len().to_le_bytes()[..], bytes].concat())
    }

    pub fn note_progress(&self, progress: &Progress) -> io::Result<()> {
        replace(&self.folder.join("progress"), &serde_json::to_string(progress)?)
    }
}

pub fn last_input(folder: &Path) -> Option<Vec<u8>> {
    let file = fs::read(folder.join("input")).ok()?;
    let (length, rest) = file.split_first_chunk()?;
    Some(rest.get(..usize::from_le_bytes(*length))?.into())
}

/// Empty until the worker has noted any.
pub fn progress(folder: &Path) -> Progress {
    let text = fs::read(folder.join("progress")).unwrap_or_default();
    serde_json::from_slice(&text).unwrap_or_default()
}
