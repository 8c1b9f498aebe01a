//! Finds the solutions to test, and the inputs to replay, among the paths that were given.

use crate::exit::{CommandError, note};
use maze_diff::store::files;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A folder's files with these extensions are no solutions. Any other might be one.
const NO_SOURCES: [&str; 16] = [
    "ans", "class", "csv", "exe", "h", "hpp", "in", "json", "log", "md", "o", "out", "pdf", "png",
    "pyc", "txt",
];

/// Each path that is a file, and the wanted files in each that is a folder.
fn expand(
    paths: &[PathBuf],
    wanted: &str,
    mut is_wanted: impl FnMut(&Path) -> bool,
) -> Result<Vec<PathBuf>, CommandError> {
    let mut all = Vec::new();
    for path in paths {
        let found: Vec<_> = if path.is_dir() {
            files(path).into_iter().filter(|file| is_wanted(file)).collect()
        } else {
            vec![path.clone()]
        };
        if found.is_empty() {
            return Err(CommandError::file(path, format!("there is no {wanted} in it")));
        }
        all.extend(found);
    }
    Ok(all)
}

/// One with no extension is as a rule a README or a build, unless it is a script.
fn may_be_a_source(file: &Path) -> bool {
    match file.extension() {
        Some(extension) => !NO_SOURCES.iter().any(|other| extension.eq_ignore_ascii_case(other)),
        None => file.is_file() && is_script(file),
    }
}

fn is_script(file: &Path) -> bool {
    let mut start = [0; 2];
    File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!"
}

pub fn sources(paths: &[PathBuf]) -> Result<Vec<PathBuf>, CommandError> {
    let mut others = Vec::new();
    let sources = expand(paths, "source file", |file| {
        let is_source = may_be_a_source(file);
        if !is_source {
            others.push(file.display().to_string());
        }
        is_source
    })?;
    if !others.is_empty() {
        note(&format!("not taken for solutions: {}", others.join(", ")));
    }
    Ok(sources)
}

/// What tells a `source` from `all` the others, as part of a file's name: its own, after as many of
/// its folders' as it takes.
pub fn owner(source: &Path, all: &[PathBuf]) -> String {
    let parts: Vec<_> =
        source.iter().filter(|part| Path::new(part).file_name().is_some()).collect();
    let is_unique = |start: &usize| {
        let ending = PathBuf::from_iter(&parts[*start..]);
        all.iter().all(|other| other == source || !other.ends_with(&ending))
    };
    let start = (0..parts.len()).rev().find(is_unique).unwrap_or(0);
    Vec::from_iter(parts[start..].iter().map(|part| part.to_string_lossy())).join("-")
}

pub fn is_input(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "in")
}

pub fn to_replay(paths: &[PathBuf]) -> Result<Vec<PathBuf>, CommandError> {
    expand(paths, ".in file", is_input)
}
