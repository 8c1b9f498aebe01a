//! Opens a file of the corpus, whose target is told by its header or its folder.

use super::{FuzzInput, Target, regression};
use maze_diff::store::{Regression, Stored};
use maze_diff::{BadLine, grid::entry};
use std::{fs, io, path::Path};

/// Why a file can't be checked at all.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it can't be read: {0}")]
    Io(#[from] io::Error),
    #[error(transparent)]
    BadMaze(#[from] maze_core::InputError),
    #[error(transparent)]
    BadLine(#[from] BadLine),
    #[error("its folder is not named after a fuzz target; say which with --target")]
    NoTarget,
    #[error(
        "it is text with no header; if it is a puzzle's input, add --text, or start it with the line `tuning: all`"
    )]
    IsText,
}

/// An entry belongs to `target`, or else to the target that names its folder. ClusterFuzzLite has
/// `crashes-` before that name, and a folder for the sanitizer below.
pub fn open(path: &Path, target: Option<Target>) -> Result<Stored<FuzzInput>, Unreadable> {
    let bytes = fs::read(path)?;
    let absolute = std::path::absolute(path)?;
    let mut folders = absolute.ancestors().skip(1).filter_map(Path::file_name);
    let folder = folders.find(|&name| name != "address").unwrap_or_default().to_string_lossy();
    let target = target.or_else(|| Target::named(folder.trim_start_matches("crashes-")));
    let is_regression = path.extension().is_some_and(|it| it == Regression::EXTENSION)
        || folder == "regressions"
        || target.is_none() && bytes.starts_with(Regression::MAGIC.as_bytes());
    if is_regression {
        return Ok(regression::parse(&bytes)?);
    }
    if let Some(Target::Solve(puzzle)) = target
        && !entry::has_header(&bytes)
        && !is_named_by_hash(path)
        && (is_text(&bytes) || puzzle.parse(&bytes, maze_core::Rules::Lenient).is_ok())
    {
        return Err(Unreadable::IsText);
    }
    Ok(Stored { input: target.ok_or(Unreadable::NoTarget)?.decode(&bytes)?, regression: None })
}

/// As libFuzzer names what it saves. Such bytes are a raw entry, whatever else they could be.
fn is_named_by_hash(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.last_chunk::<40>().is_some_and(|hash| hash.iter().all(u8::is_ascii_hexdigit))
}

fn is_text(bytes: &[u8]) -> bool {
    let is_typed = |mark: char| mark.is_whitespace() || !mark.is_control();
    bytes.contains(&b'\n') && str::from_utf8(bytes).is_ok_and(|text| text.chars().all(is_typed))
}
