//! Takes into a corpus the few finds of a run that bring new edges.

use super::coverage::{Edges, Instrumented, union};
use super::{FuzzInput, Target};
use maze_diff::store::{files, write_new};
use std::path::{Path, PathBuf};
use std::{cmp::Reverse, fs, io};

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

struct Find {
    path: PathBuf,
    bytes: Vec<u8>,
    /// Those that the corpus still lacks.
    edges: Edges,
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
    let mut known = union(&program.edges(&files(into))?);
    let paths = files(from);
    let edges = program.edges(&paths)?;
    let found = union(&edges);
    let mut merged = Merged {
        finds: paths.len(),
        added: Vec::new(),
        edges_before: known.len(),
        edges_left: 0,
        failed: Vec::new(),
    };
    let mut finds = Vec::new();
    for (path, edges) in paths.into_iter().zip(edges) {
        match edges {
            Some(edges) => finds.push(Find { bytes: fs::read(&path)?, path, edges }),
            None => merged.failed.push(path),
        }
    }
    while merged.added.len() < most {
        let Some(best) = take_best(&mut finds, &known) else { break };
        if is_fit(&best.path)? {
            let path = into.join(name(target, &best));
            write_new(&path, &best.bytes)?;
            merged.added.push((path, best.edges.len()));
            known.extend(best.edges);
        }
    }
    merged.edges_left = found.difference(&known).count();
    Ok(merged)
}

fn take_best(finds: &mut Vec<Find>, known: &Edges) -> Option<Find> {
    finds.retain_mut(|find| {
        find.edges.retain(|edge| !known.contains(edge));
        !find.edges.is_empty()
    });
    let worth = |&index: &usize| (finds[index].edges.len(), Reverse(finds[index].bytes.len()));
    let best = (0..finds.len()).max_by_key(worth)?;
    Some(finds.remove(best))
}

/// Such as `7x9-stretch-1f3a9c`: the size, the law, and the start of the hash that libFuzzer named it by.
fn name(target: Target, find: &Find) -> String {
    let mut words = Vec::new();
    if let Ok(FuzzInput::Mazes(input)) = target.decode(&find.bytes) {
        let map = &input.cases[0].map;
        words.push(format!("{}x{}", map.height(), map.width()));
        let relation = input.configuration.and_then(|it| it.relation);
        words.extend(relation.map(|relation| relation.change.to_string()));
    } else {
        words.push(format!("{}-bytes", find.bytes.len()));
    }
    let hash = find.path.file_name().unwrap_or_default().to_string_lossy();
    words.push(hash.chars().filter(char::is_ascii_alphanumeric).take(6).collect());
    words.join("-")
}
