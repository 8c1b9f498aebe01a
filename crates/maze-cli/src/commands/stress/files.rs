//! Finds the solutions to test, and the inputs to replay.

use crate::exit::{CommandError, note, usage};
use maze_core::Solver;
use maze_harness::diff::judge_answer;
use maze_harness::puzzles::Problem;
use maze_harness::store::files;
use maze_stress::{Replay, load};
use std::fs;
use std::path::{Path, PathBuf};

/// A folder's files with these extensions, or none, are no solutions. Any other might be one.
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

pub fn sources(paths: &[PathBuf]) -> Result<Vec<PathBuf>, CommandError> {
    let mut others = Vec::new();
    let sources = expand(paths, "source file", |file| {
        let extension = file.extension().map(|it| it.to_string_lossy().to_lowercase());
        let is_source = extension.is_some_and(|it| !NO_SOURCES.contains(&&*it));
        others.extend((!is_source).then(|| file.display().to_string()));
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

/// The inputs that files hold, and what is wrong with those files.
#[derive(Default)]
pub struct Loaded {
    pub replays: Vec<Replay>,
    pub flaws: Vec<(PathBuf, String)>,
}

impl Loaded {
    /// Nobody is accused on an input that the judge couldn't send, so those are left out, with a note.
    fn add(&mut self, problem: Problem, path: &Path, replays: Vec<Replay>) {
        let objection = |replay: &Replay| problem.objection(&replay.cases);
        let is_for_another_judge =
            saved_for(path).is_some_and(|it| it.judge.number != problem.judge.number);
        match replays.iter().find_map(objection) {
            Some(rule) => note(&format!("{}: left out, as it is {rule}", path.display())),
            None if is_for_another_judge => {}
            None => self.check_answers(problem, &path.with_extension("out"), &replays),
        }
        self.replays.extend(replays.into_iter().filter(|replay| objection(replay).is_none()));
    }

    /// A solution is held to our answers, so a file that has others must not seem to have been used.
    fn check_answers(&mut self, problem: Problem, path: &Path, replays: &[Replay]) {
        let Ok(bytes) = fs::read(path) else { return };
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let answers =
            replays.iter().flat_map(|replay| problem.answers(&replay.cases, Solver::Tuned));
        let ours: Vec<_> = answers.map(judge_answer).collect();
        let theirs: Vec<_> = text.split_whitespace().collect();
        if let Some(at) = (0..ours.len().max(theirs.len()))
            .find(|&at| ours.get(at).map(|it| &**it) != theirs.get(at).copied())
        {
            let theirs = theirs.get(at).unwrap_or(&"missing");
            let ours = ours.get(at).map_or("none", |it| it);
            self.flaws.push((
                path.into(),
                format!("answer {} is {theirs}, but should be {ours}", at + 1),
            ));
        }
    }
}

/// The counterexamples of this puzzle in `folder`.
pub fn saved(problem: Problem, folder: &Path, doubtful: bool) -> Loaded {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_ours =
        |file: &PathBuf| saved_for(file).is_some_and(|saved| saved.puzzle == problem.puzzle);
    let mut paths: Vec<_> =
        paths.filter(|file| is_ours(file) && is_input(file) && file.is_file()).collect();
    paths.sort();
    let mut loaded = Loaded::default();
    for path in paths {
        let bytes = fs::read(&path).map_err(|error| error.to_string());
        match bytes
            .and_then(|bytes| load(problem, &path, &bytes).map_err(|error| error.to_string()))
        {
            Ok(replays) => loaded.add(problem, &path, replays),
            Err(flaw) => loaded.flaws.push((path, format!("it can't be replayed: {flaw}"))),
        }
    }
    loaded.replays.retain(|replay| doubtful || !replay.is_doubtful());
    loaded
}

pub fn load_all(problem: Problem, paths: &[PathBuf]) -> Result<Loaded, CommandError> {
    let mut loaded = Loaded::default();
    for path in paths {
        let file = path.display().to_string();
        if let Some(other) = saved_for(path).filter(|saved| saved.puzzle != problem.puzzle) {
            note(&format!("{file}: left out, as it is named for {}", other.name()));
            continue;
        }
        let bytes = fs::read(path).map_err(|error| CommandError::file(path, error))?;
        let replays =
            load(problem, path, &bytes).map_err(|error| CommandError::Input { file, error })?;
        loaded.add(problem, path, replays);
    }
    let all = &mut loaded.replays;
    if all.is_empty() {
        return usage("there is nothing to replay");
    }
    // LeetCode runs all the tests in one process, so a class meets the small ones together too.
    let small = all.iter().flat_map(|replay| &replay.cases).filter(|case| case.map.area() <= 100);
    let cases: Vec<_> = small.take(problem.most_mazes()).cloned().collect();
    if problem.method.is_some() && all.len() > 1 && cases.len() > 1 {
        all.push(Replay { cases, file: None, ..all[0].clone() });
    }
    Ok(loaded)
}
