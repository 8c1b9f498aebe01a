//! Lists files, and writes them so that each is whole or absent, however the process ends.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, path};
use tempfile::{Builder, TempPath};
use walkdir::{DirEntry, WalkDir};

/// The files at or under `path` in order, without hidden ones. A folder that can't be listed stands
/// for itself, so that opening it reports the problem.
pub fn files(path: &Path) -> Vec<PathBuf> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let is_linked_top = |entry: &DirEntry| entry.depth() == 0 && entry.path().is_dir();
    let file = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => {
            (!entry.file_type().is_dir() && !is_linked_top(&entry)).then(|| entry.into_path())
        }
        Err(error) => error.path().map(Path::to_owned),
    };
    WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
        .filter_map(file)
        .collect()
}

/// The [`files`] that are inputs, and not the summary that ClusterFuzzLite puts beside one.
pub fn inputs(path: &Path) -> Vec<PathBuf> {
    let is_summary = |file: &Path| {
        file.extension().is_some_and(|it| it == "summary") && file.with_extension("").is_file()
    };
    files(path).into_iter().filter(|file| !is_summary(file)).collect()
}

/// Writes `text` under a hidden name beside `path`.
fn draft(path: &Path, text: impl AsRef<[u8]>) -> io::Result<TempPath> {
    let path = path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    // Made as any other file is, since a temporary one would be private.
    let mut file = Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(text.as_ref())?;
    Ok(file.into_temp_path())
}

/// Writes a new file, and never replaces one.
pub fn write_new(path: &Path, text: impl AsRef<[u8]>) -> io::Result<()> {
    Ok(draft(path, text)?.persist_noclobber(path)?)
}

/// Takes the place of a file, or of the one that a link leads to, with the same permissions.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or(path.into());
    let draft = draft(&path, text)?;
    if let Ok(old) = fs::metadata(&path) {
        fs::set_permissions(&draft, old.permissions())?;
    }
    Ok(draft.persist(path)?)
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

/// Saves a finding as `STEM-N`, with a file for each ending and its text. N is the first number from
/// 1 that is free, unless the files are there already under an earlier one. Returns the last path.
pub fn save(folder: &Path, stem: &str, endings: &[(&str, &str)]) -> io::Result<PathBuf> {
    let is_taken = |(name, _): &(String, String)| folder.join(name).symlink_metadata().is_ok();
    let is_there = |(name, text): &(String, String)| {
        let path = folder.join(name);
        path.is_file() && fs::read(path).is_ok_and(|saved| saved == text.as_bytes())
    };
    let mut number = 0;
    loop {
        number += 1;
        let file =
            |&(ending, text): &(&str, &str)| (format!("{stem}-{number}{ending}"), text.to_owned());
        let files: Vec<_> = endings.iter().map(file).collect();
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
