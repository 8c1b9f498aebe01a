//! The mazes in a user's folder of regressions.

use super::limits::MazeLimits;
use maze_diff::grid::{BadLine, Case};
use maze_diff::store::{Entry, Regression, inputs};
use maze_puzzles::Puzzle;
use std::{error::Error, fs, path::Path};

/// How the names of libFuzzer's artifacts start.
const ARTIFACTS: [&str; 5] = ["crash-", "timeout-", "oom-", "slow-unit-", "minimized-from-"];

/// Each maze with its file's name, or what is wrong with a file.
pub fn read_folder(folder: &Path, limits: &MazeLimits) -> Result<Vec<(Case, String)>, String> {
    let mut kept = Vec::new();
    for path in inputs(folder) {
        if path.extension().is_none_or(|extension| extension != "md") {
            let cases = read(&path, limits).map_err(|problem| format!("{path:?}: {problem}"))?;
            kept.extend(cases.into_iter().map(|case| (case, format!("{path:?}"))));
        }
    }
    Ok(kept)
}

fn read(path: &Path, limits: &MazeLimits) -> Result<Vec<Case>, Box<dyn Error>> {
    let spec = limits.spec();
    let bytes = fs::read(path)?;
    if path.extension().is_some_and(|extension| extension == Regression::EXTENSION) {
        let regression = Regression::parse(&bytes)?;
        return match &*regression.target {
            target if target == spec.name() => Ok(regression.entry(spec)?.cases),
            target if ["read", "game"].contains(&target) || Puzzle::named(target).is_some() => {
                Ok(Vec::new())
            }
            target => Err(BadLine::new(2, format!("there is no target {target:?}")).into()),
        };
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if ARTIFACTS.iter().any(|start| name.starts_with(start)) {
        // The fuzzer gave the solver only what was left of it within the limits.
        let entry = Entry::decode_any(spec, &bytes);
        return Ok(entry.cases.iter().filter_map(|case| limits.fitted(case)).collect());
    }
    let cases = match limits.ours() {
        Some(puzzle) => puzzle.parse(&bytes, maze_core::Rules::Lenient)?,
        None => spec.parse_text(&encoding_rs::UTF_8.decode(&bytes).0)?,
    };
    if cases.is_empty() && limits.ours().is_none() {
        return Err("there is no map".into());
    }
    Ok(cases)
}
