//! A user's folders of regressions and of levels.

use maze_diff::Domain;
use maze_diff::store::{OpenError, Stored, inputs};
use std::path::{Path, PathBuf};

/// The names that regressions are kept under. One folder may hold those of several.
const TARGETS: [&str; 7] = ["game", "scenario", "heist", "escape", "breach", "collect", "read"];

/// Not its notes, nor the queries that come with Moving AI's maps.
pub fn maps_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_a_map = |path: &PathBuf| path.extension().is_none_or(|it| it != "md" && it != "scen");
    inputs(folder).into_iter().filter(is_a_map)
}

/// `None` for a regression that is kept for another kind of solver.
///
/// # Errors
/// If the file can't be read as an input.
pub fn open_kept<D: Domain>(domain: &D, path: &Path) -> Result<Option<D::Input>, OpenError> {
    match Stored::open(domain, path) {
        Ok(stored) => Ok(Some(stored.input)),
        Err(OpenError::OtherTarget(target)) if TARGETS.contains(&&*target) => Ok(None),
        Err(problem) => Err(problem),
    }
}
