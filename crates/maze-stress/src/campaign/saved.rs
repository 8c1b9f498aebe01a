//! Failures as files: NAME.in and NAME.out, the layout that online-judge-tools reads.

use super::counterexample::Counterexample;
use super::execution::{ProgramFinding, expected_text, verdict_words};
use super::style::InputStyle;
use maze_core::InputError;
use maze_diff::{grid::Case, store};
use maze_puzzles::Problem;
use std::io;
use std::path::{Path, PathBuf};

/// An input from outside the stages.
#[derive(Clone)]
pub struct Replay {
    pub cases: Vec<Case>,
    pub style: InputStyle,
    pub file: Option<PathBuf>,
}

impl Replay {
    pub fn of(finding: &ProgramFinding) -> Self {
        Self { cases: finding.input.clone(), style: finding.log.style, file: None }
    }

    pub fn is_doubtful(&self) -> bool {
        self.style != InputStyle::Strict
    }
}

/// The runs that a file stands for. It is written anew as the judge would write it, unless it was
/// saved for its doubtful style.
pub fn load(problem: Problem, file: &Path, bytes: &[u8]) -> Result<Vec<Replay>, InputError> {
    let parse = |rules| problem.puzzle.parse(bytes, rules);
    // It may have been saved for another of the puzzle's judges, in that one's form.
    let mut forms = problem.puzzle.judges.iter().map(|judge| judge.rules.lenient());
    let cases = parse(problem.rules(true))
        .or_else(|_| parse(problem.rules(false)))
        .or_else(|error| forms.find_map(|rules| parse(rules).ok()).ok_or(error))?;
    let is_doubtful =
        file.file_name().is_some_and(|name| name.to_string_lossy().contains("-doubtful-"));
    let is_saved_so =
        |style: &InputStyle| is_doubtful && style.write(problem, &cases).as_bytes() == bytes;
    let style = InputStyle::DOUBTFUL.into_iter().find(is_saved_so).unwrap_or(InputStyle::Strict);
    let replay = |cases: &[Case]| Replay { cases: cases.into(), style, file: Some(file.into()) };
    Ok(cases.chunks(problem.most_mazes()).map(replay).collect())
}

/// Saves a finding under the first free name that starts with `prefix`, unless it is there already,
/// and returns the input's path.
pub fn save(folder: &Path, prefix: &str, failure: &Counterexample) -> io::Result<PathBuf> {
    let finding = &failure.finding;
    let code = verdict_words(failure.symptom()).0.to_ascii_lowercase();
    let doubtful = finding.log.style.doubt().map_or("", |_| "doubtful-");
    // The input comes last, so that it is never there without its answers.
    let files = [(".out", &*expected_text(finding)), (".in", &finding.log.input)];
    store::save(folder, &format!("{prefix}-{doubtful}{code}"), &files)
}
