//! Reads the inputs to replay, and checks the answers that are on file beside them.

use super::files::is_input;
use crate::exit::{CommandError, note, usage};
use maze_core::Solver;
use maze_diff::judge_answer;
use maze_puzzles::Problem;
use maze_stress::{Replay, load};
use std::path::{Path, PathBuf};
use std::{error::Error, fs, io};

/// The problem that a file was saved for, going by its name.
fn saved_for(file: &Path) -> Option<Problem> {
    Problem::named(file.file_name()?.to_str()?.split_once('-')?.0)
}

/// The inputs that files hold, and what is wrong with those files.
#[derive(Default)]
pub struct Loaded {
    pub replays: Vec<Replay>,
    pub flaws: Vec<(PathBuf, String)>,
    /// How many files have an input that is not among the replays.
    pub left_out: u64,
}

impl Loaded {
    /// Nobody is accused on an input that the judge couldn't send, so those are left out, with a note.
    fn add(&mut self, problem: Problem, path: &Path, mut replays: Vec<Replay>) {
        let mut broken_rule = None;
        replays.retain(|replay| {
            let objection = problem.objection(&replay.cases);
            let is_allowed = objection.is_none();
            broken_rule = broken_rule.take().or(objection);
            is_allowed
        });
        let is_for_another_judge =
            saved_for(path).is_some_and(|it| it.judge.number != problem.judge.number);
        self.left_out += u64::from(broken_rule.is_some());
        match broken_rule {
            Some(rule) => note(&format!("{}: left out, as it is {rule}", path.display())),
            None if is_for_another_judge => {}
            None => self.check_answers(problem, &path.with_extension("out"), &replays),
        }
        self.replays.extend(replays);
    }

    /// A solution is held to our answers, so a file that has others must not seem to have been used.
    fn check_answers(&mut self, problem: Problem, path: &Path, replays: &[Replay]) {
        let bytes = match fs::read(path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return,
            Err(error) => return self.flaws.push((path.into(), error.to_string())),
        };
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
        let read = || -> Result<_, Box<dyn Error>> { Ok(load(problem, &path, &fs::read(&path)?)?) };
        match read() {
            Ok(replays) => loaded.add(problem, &path, replays),
            Err(flaw) => loaded.flaws.push((path, format!("it can't be replayed: {flaw}"))),
        }
    }
    loaded.replays.retain(|replay| doubtful || !replay.is_doubtful());
    loaded
}

/// The inputs of `--replay`.
pub fn given(problem: Problem, paths: &[PathBuf]) -> Result<Loaded, CommandError> {
    let mut loaded = Loaded::default();
    for path in paths {
        let file = path.display().to_string();
        if let Some(other) = saved_for(path).filter(|saved| saved.puzzle != problem.puzzle) {
            note(&format!("{file}: left out, as it is named for {}", other.name()));
            loaded.left_out += 1;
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
