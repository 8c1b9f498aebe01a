//! Writes files so that each is whole or absent, however the process ends.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, path};
use tempfile::{Builder, TempPath};

/// Writes `text` under a hidden name beside `path`.
fn draft(path: &Path, text: &str) -> io::Result<TempPath> {
    let path = path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    // Made as any other file is, since a temporary one would be private.
    let mut file = Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    Ok(file.into_temp_path())
}

/// Writes a new file, and never replaces one.
pub fn write_new(path: &Path, text: &str) -> io::Result<()> {
    Ok(draft(path, text)?.persist_noclobber(path)?)
}

/// Takes the place of a file that this process wrote.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    Ok(draft(path, text)?.persist(path)?)
}

/// Writes all of these new files into `folder`, or none. They appear in order, and in one step if
/// the folder is new too.
pub fn write_all_new(folder: &Path, files: &[(String, String)]) -> io::Result<()> {
    let folder = path::absolute(folder)?;
    if let Some(parent) = folder.parent().filter(|_| !folder.exists()) {
        fs::create_dir_all(parent)?;
        let drafts = Builder::new().tempdir_in(parent)?;
        for (name, text) in files {
            fs::write(drafts.path().join(name), text)?;
        }
        return fs::rename(&drafts, folder);
    }
    let mut drafts = Vec::new();
    for (name, text) in files {
        let path = folder.join(name);
        drafts.push((draft(&path, text)?, path));
    }
    // Until the last one is in place, dropping these takes the others away again.
    let mut placed = Vec::new();
    for (draft, path) in drafts {
        draft.persist_noclobber(&path)?;
        placed.push(TempPath::try_from_path(path)?);
    }
    for path in placed {
        path.keep()?;
    }
    Ok(())
}

/// Writes the `files` for the first number from 1 whose names are free, unless they are there
/// already under an earlier one. Returns the path of the last of them.
pub fn write_numbered(
    folder: &Path,
    files: impl Fn(u64) -> Vec<(String, String)>,
) -> io::Result<PathBuf> {
    let is_taken = |(name, _): &(String, String)| folder.join(name).symlink_metadata().is_ok();
    let is_there = |(name, text): &(String, String)| {
        let path = folder.join(name);
        path.is_file() && fs::read(path).is_ok_and(|saved| saved == text.as_bytes())
    };
    let mut number = 0;
    loop {
        number += 1;
        let files = files(number);
        let last = folder.join(files.last().map_or("", |(name, _)| name));
        if files.iter().all(is_there) {
            return Ok(last);
        }
        if !files.iter().any(is_taken) {
            fs::create_dir_all(folder)?;
            match write_all_new(folder, &files) {
                // Another process got there first.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                written => return written.map(|()| last),
            }
        }
    }
}
