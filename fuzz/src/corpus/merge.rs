//! Takes into a corpus the few finds of a run that bring new edges.

use super::coverage::{Cover, Instrumented};
use super::{FuzzInput, Target};
use maze_diff::store::{files, write_new};
use std::path::{Path, PathBuf};
use std::{cmp::Reverse, collections::BinaryHeap, fs, io};

pub struct Merged {
    pub finds: usize,
    /// Each new file, with the edges that it was the first to bring.
    pub added: Vec<(PathBuf, usize)>,
    pub edges_before: usize,
    /// The edges that only the finds which weren't taken have.
    pub edges_left: usize,
    /// The finds on which the target fails.
    pub failed: Vec<PathBuf>,
}

/// Copies at `most` so many files `from` one folder `into` the other. It is always the one that brings
/// most that goes next, if it `is_fit`.
pub fn merge(
    target: Target,
    from: &Path,
    into: &Path,
    most: usize,
    mut is_fit: impl FnMut(&Path) -> io::Result<bool>,
) -> io::Result<Merged> {
    let program = Instrumented::build(target)?;
    fs::create_dir_all(into)?;
    let mut known = program.cover(&[], &files(into))?.needed;
    let finds = files(from);
    let Cover { needed, failed } = program.cover(&known, &finds)?;
    let edges_before = program.edges(&known)?;
    let all_edges = program.edges(&[&known[..], &needed].concat())?;

    let mut queue = BinaryHeap::new();
    for (path, edges) in needed.iter().zip(program.edges_with_each(&known, &needed)?) {
        let size = Reverse(fs::read(path)?.len());
        queue.push((edges.saturating_sub(edges_before), size, path.clone()));
    }
    let mut edges = edges_before;
    let mut added = Vec::new();
    // What a find brings can only fall, so it is measured again only while it seems the best.
    while added.len() < most
        && let Some((_, size, path)) = queue.pop()
    {
        let with_it = [&known[..], std::slice::from_ref(&path)].concat();
        let gain = program.edges(&with_it)?.saturating_sub(edges);
        if queue.peek().is_some_and(|&(most, its_size, _)| (most, its_size) > (gain, size)) {
            queue.push((gain, size, path));
        } else if gain > 0 && is_fit(&path)? {
            let bytes = fs::read(&path)?;
            let copy = into.join(name(target, &path, &bytes));
            write_new(&copy, bytes)?;
            added.push((copy, gain));
            edges += gain;
            known = with_it;
        }
    }
    let edges_left = all_edges.saturating_sub(edges);
    Ok(Merged { finds: finds.len(), added, edges_before, edges_left, failed })
}

/// Such as `7x9-stretch-1f3a9c`: the size, the law, and the start of the hash that libFuzzer named it by.
fn name(target: Target, path: &Path, bytes: &[u8]) -> String {
    let mut words = Vec::new();
    if let Ok(FuzzInput::Mazes(input)) = target.decode(bytes) {
        let map = &input.cases[0].map;
        words.push(format!("{}x{}", map.height(), map.width()));
        words.extend(input.relation().map(|relation| relation.change.to_string()));
    } else {
        words.push(format!("{}-bytes", bytes.len()));
    }
    let hash = path.file_name().unwrap_or_default().to_string_lossy();
    words.push(hash.chars().filter(char::is_ascii_alphanumeric).take(6).collect());
    words.join("-")
}
