//! Finds the solutions to test, and the inputs to replay.

use crate::exit::{CommandError, note, usage};
use maze_harness::puzzles::Problem;
use maze_harness::store::files;
use maze_judge::Language;
use maze_stress::{Replay, load};
use std::fs;
use std::path::{Path, PathBuf};

/// Each path that is a file, and the wanted files in each that is a folder.
fn expand(
    paths: &[PathBuf],
    wanted: &str,
    is_wanted: fn(&Path) -> bool,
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

pub fn sources(paths: &[PathBuf]) -> Result<Vec<PathBuf>, CommandError> {
    expand(paths, "source file", |file| Language::of(file).is_some())
}

fn is_input(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "in")
}

pub fn to_replay(paths: &[PathBuf]) -> Result<Vec<PathBuf>, CommandError> {
    expand(paths, ".in file", is_input)
}

/// The problem that a file was saved for, going by its name.
fn saved_for(file: &Path) -> Option<Problem> {
    Problem::named(file.file_name()?.to_str()?.split_once('-')?.0)
}

/// The counterexamples of this puzzle in `folder` that its judge could send.
pub fn saved(problem: Problem, folder: &Path, doubtful: bool) -> Vec<Replay> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_ours =
        |file: &PathBuf| saved_for(file).is_some_and(|saved| saved.puzzle == problem.puzzle);
    let mut paths: Vec<_> =
        paths.filter(|file| is_ours(file) && is_input(file) && file.is_file()).collect();
    paths.sort();
    let replays =
        paths.iter().filter_map(|file| load(problem, file, &fs::read(file).ok()?).ok()).flatten();
    replays
        .filter(|replay| problem.allows(&replay.cases) && (doubtful || !replay.is_doubtful()))
        .collect()
}

/// Nobody is accused on an input that the judge couldn't send, so those are left out, with a note.
pub fn load_all(problem: Problem, paths: &[PathBuf]) -> Result<Vec<Replay>, CommandError> {
    let mut all = Vec::new();
    for path in paths {
        let file = path.display().to_string();
        if let Some(other) = saved_for(path).filter(|saved| saved.puzzle != problem.puzzle) {
            note(&format!("{file}: left out, as it is named for {}", other.name()));
            continue;
        }
        let bytes = fs::read(path).map_err(|error| CommandError::file(path, error))?;
        for replay in load(problem, path, &bytes)
            .map_err(|error| CommandError::Input { file: file.clone(), error })?
        {
            match problem.objection(&replay.cases) {
                Some(rule) => note(&format!("{file}: left out, as it is {rule}")),
                None => all.push(replay),
            }
        }
    }
    if all.is_empty() {
        return usage("there is nothing to replay");
    }
    // LeetCode runs all the tests in one process, so a class meets the small ones together too.
    let small = all.iter().flat_map(|replay| &replay.cases).filter(|case| case.map.area() <= 100);
    let cases: Vec<_> = small.take(problem.most_mazes()).cloned().collect();
    if problem.method.is_some() && all.len() > 1 && cases.len() > 1 {
        all.push(Replay { cases, file: None, ..all[0].clone() });
    }
    Ok(all)
}
