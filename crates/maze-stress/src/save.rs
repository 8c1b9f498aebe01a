//! Keeps a failure as NAME.in and NAME.out, the layout that online-judge-tools reads.

use crate::failure::Failure;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Saves it under the first free name, unless it is there already, and returns the input's path.
pub fn save(folder: &Path, problem: &str, failure: &Failure) -> io::Result<PathBuf> {
    let verdict = failure.symptom.verdict().0.to_ascii_lowercase();
    let doubtful = failure.trial.style.doubt().map_or("", |_| "doubtful-");
    let texts = [failure.trial.input.clone(), failure.trial.expected_text()];
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let paths = ["in", "out"].map(|extension| {
            folder.join(format!("{problem}-{doubtful}{verdict}-{number}.{extension}"))
        });
        let mut files = paths.iter().zip(&texts);
        if paths.iter().all(|path| path.symlink_metadata().is_err()) {
            files
                .try_for_each(|(path, text)| File::create_new(path)?.write_all(text.as_bytes()))?;
        } else if !files.all(|(path, text)| {
            path.is_file() && fs::read(path).is_ok_and(|saved| saved == text.as_bytes())
        }) {
            continue;
        }
        let [input, _] = paths;
        return Ok(input);
    }
}
