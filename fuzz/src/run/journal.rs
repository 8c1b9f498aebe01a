//! What a fuzzer leaves in files for its supervisor. libFuzzer may end at any moment, and runs no
//! destructor when it does.

use crate::Tally;
use maze_diff::store::replace;
use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

/// Names the folder of a worker that has a supervisor.
pub const FOLDER_VARIABLE: &str = "MAZE_WORKER";

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct WorkerProgress {
    pub inputs: u64,
    pub tally: Tally,
    /// The report of its finding.
    pub finding: Option<String>,
}

pub struct Journal {
    folder: PathBuf,
    /// The input that is under way, after its number and its length.
    input: File,
    inputs: Cell<usize>,
}

impl Journal {
    pub fn create(folder: PathBuf) -> io::Result<Self> {
        Ok(Self { input: File::create(folder.join("input"))?, inputs: Cell::new(0), folder })
    }

    /// The supervisor times each input, and saves one that hangs or overflows the stack.
    pub fn note_input(&self, bytes: &[u8]) -> io::Result<()> {
        (&self.input).rewind()?;
        self.inputs.update(|inputs| inputs + 1);
        let [number, length] = [self.inputs.get(), bytes.len()].map(usize::to_le_bytes);
        (&self.input).write_all(&[&number[..], &length, bytes].concat())
    }

    pub fn note_progress(&self, progress: &WorkerProgress) -> io::Result<()> {
        replace(&self.folder.join("progress"), &serde_json::to_string(progress)?)
    }
}

/// With its number, from 1.
pub fn last_input(folder: &Path) -> Option<(usize, Vec<u8>)> {
    let file = fs::read(folder.join("input")).ok()?;
    let (number, rest) = file.split_first_chunk()?;
    let (length, rest) = rest.split_first_chunk()?;
    Some((usize::from_le_bytes(*number), rest.get(..usize::from_le_bytes(*length))?.into()))
}

/// Empty until the worker has noted any.
pub fn progress(folder: &Path) -> WorkerProgress {
    let text = fs::read(folder.join("progress")).unwrap_or_default();
    serde_json::from_slice(&text).unwrap_or_default()
}
