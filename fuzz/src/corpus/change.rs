//! What has become of a corpus since a [`Revision`], and what that gains and loses.

use super::coverage::Instrumented;
use super::revision::{OldCode, Revision};
use super::{Reviewed, Target};
use crate::Tally;
use maze_diff::store::{Regression, files};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::{cell::LazyCell, env, fs, io};

/// A file that is not as it was.
pub struct Difference {
    pub path: PathBuf,
    /// Where the revision's copy is, unless the file is new.
    pub old: Option<PathBuf>,
    pub is_removed: bool,
    /// The path that it had, if it was renamed.
    pub old_path: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Fate {
    Added,
    Changed,
    Removed,
}

pub struct CorpusChange {
    pub revision: String,
    pub files: Vec<FileChange>,
    /// For each target whose entries have changed.
    pub entries: Vec<EntriesChange>,
    /// What the entries confirm. Both are counted with today's code.
    pub before: Tally,
    pub after: Tally,
}

pub struct FileChange {
    pub path: PathBuf,
    pub fate: Fate,
    pub old_path: Option<PathBuf>,
    pub is_regression: bool,
    /// The answer that was on file and the one that is, if they differ.
    pub answers: Option<(String, String)>,
    /// For a regression that is new or changed.
    pub replay: Option<OldCode>,
}

pub struct EntriesChange {
    pub target: Target,
    /// The entries before and after.
    pub counts: (usize, usize),
    /// Or why it can't be told.
    pub coverage: Result<Coverage, String>,
}

/// In edges of today's code.
pub struct Coverage {
    pub before: usize,
    pub gained: usize,
    pub lost: usize,
}

/// Those of the files at or under `paths` that differ, in order.
pub fn differences(revision: &Revision, paths: &[PathBuf]) -> io::Result<Vec<Difference>> {
    let here = env::current_dir()?;
    let mut differences = Vec::new();
    for given in paths {
        let inside = given.strip_prefix(&here).unwrap_or(given);
        if !inside.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir)) {
            return Err(io::Error::other(format!("{given:?} is outside the current folder")));
        }
        let then = revision.folder().join(inside);
        if !given.exists() && !then.exists() {
            return Err(io::Error::other(format!("there is no {given:?}, now or then")));
        }
        let under = |folder: &Path| -> Vec<PathBuf> {
            let all = files(folder).into_iter().filter(|file| file.exists());
            all.filter_map(|file| Some(file.strip_prefix(folder).ok()?.into())).collect()
        };
        for rest in BTreeSet::from_iter([under(given), under(&then)].concat()) {
            // Joining nothing would add a slash.
            let [path, old]: [PathBuf; 2] =
                [given, &then].map(|top| top.components().chain(rest.components()).collect());
            if fs::read(&path).ok() != fs::read(&old).ok() {
                let is_removed = !path.exists();
                let old = old.exists().then_some(old);
                differences.push(Difference { path, old, is_removed, old_path: None });
            }
        }
    }
    follow_renames(&mut differences);
    Ok(differences)
}

/// Makes one difference of a removed file and an added one that have the same mazes. Git's own
/// measure would pair any two small regressions, which are mostly header.
fn follow_renames(differences: &mut Vec<Difference>) {
    let mut removed = BTreeMap::new();
    for Difference { path, old, .. } in differences.iter().filter(|it| it.is_removed) {
        removed.extend(old.as_deref().and_then(mazes).map(|it| (it, (path.clone(), old.clone()))));
    }
    let mut old_paths = BTreeSet::new();
    for added in differences.iter_mut().filter(|it| it.old.is_none()) {
        if let Some((path, old)) = mazes(&added.path).and_then(|mazes| removed.remove(&mazes)) {
            old_paths.insert(path.clone());
            added.old_path = Some(path);
            added.old = old;
        }
    }
    differences.retain(|it| !old_paths.contains(&it.path));
}

fn mazes(file: &Path) -> Option<Vec<u8>> {
    let bytes = fs::read(file).ok()?;
    let Ok(regression) = Regression::parse(&bytes) else { return Some(bytes) };
    // The lines that say how to try them come before a blank one.
    let lines = regression.body.lines().skip_while(|line| !line.trim().is_empty());
    Some(lines.map(str::trim_end).collect::<Vec<_>>().join("\n").into())
}

impl CorpusChange {
    /// The `reviews` are those of all of today's files, and of the old copies among the `differences`.
    /// Once it `is_stopped` nothing more is built or run, and the result is of no use.
    pub fn new(
        revision: &Revision,
        differences: &[Difference],
        reviews: &BTreeMap<&Path, &Reviewed>,
        is_stopped: &dyn Fn() -> bool,
    ) -> Self {
        let mut files: Vec<_> = differences.iter().map(|it| FileChange::new(it, reviews)).collect();
        let program = LazyCell::new(|| revision.build());
        for (file, difference) in files.iter_mut().zip(differences) {
            let old = difference.old.as_ref().and_then(|old| fs::read(old).ok());
            let is_just_renamed = old == fs::read(&file.path).ok();
            if file.is_regression && file.fate != Fate::Removed && !is_just_renamed && !is_stopped()
            {
                file.replay = Some(OldCode::by(&program, &file.path));
            }
        }

        let entries = reviews.iter().filter(|(_, review)| review.record.is_none());
        let is_old = |path: &Path| path.starts_with(revision.folder());
        let is_new = |path: &Path| differences.iter().any(|it| it.path == path);
        let before: Vec<_> = entries.clone().filter(|(path, _)| !is_new(path)).collect();
        let after: Vec<_> = entries.filter(|(path, _)| !is_old(path)).collect();
        let tally = |side: &[(_, &&Reviewed)]| side.iter().map(|(_, review)| &review.tally).sum();
        let of_target = |target: Target| {
            let [before, after] = [&before, &after].map(|side| {
                let own = side.iter().filter(|(_, it)| it.target.as_deref() == Some(target.name()));
                own.map(|(path, _)| path.to_path_buf()).collect::<Vec<_>>()
            });
            (before != after && !is_stopped()).then(|| EntriesChange {
                target,
                counts: (before.len(), after.len()),
                coverage: Coverage::of(target, &before, &after).map_err(|error| error.to_string()),
            })
        };
        Self {
            revision: revision.name.clone(),
            files,
            entries: Target::all().filter_map(of_target).collect(),
            before: tally(&before),
            after: tally(&after),
        }
    }
}

impl FileChange {
    fn new(difference: &Difference, reviews: &BTreeMap<&Path, &Reviewed>) -> Self {
        let record = |path: &Path| reviews.get(path)?.record.as_ref();
        let old = difference.old.as_deref().and_then(record);
        let new = record(&difference.path);
        let answers = old.zip(new).map(|(old, new)| (old.answer.clone(), new.answer.clone()));
        let fate = match difference.old {
            None => Fate::Added,
            Some(_) if difference.is_removed => Fate::Removed,
            Some(_) => Fate::Changed,
        };
        Self {
            path: difference.path.clone(),
            fate,
            old_path: difference.old_path.clone(),
            is_regression: old.or(new).is_some(),
            answers: answers.filter(|(old, new)| old != new),
            replay: None,
        }
    }
}

impl Coverage {
    fn of(target: Target, before: &[PathBuf], after: &[PathBuf]) -> io::Result<Self> {
        let program = Instrumented::build(target)?;
        let before = program.cover(&[], before)?.needed;
        let after = program.cover(&[], after)?.needed;
        let both = program.edges(&[&before[..], &after].concat())?;
        let before = program.edges(&before)?;
        let lost = both.saturating_sub(program.edges(&after)?);
        Ok(Self { before, gained: both.saturating_sub(before), lost })
    }
}
