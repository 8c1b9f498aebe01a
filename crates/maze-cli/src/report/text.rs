//! The report on one solution, for people.

use super::hint::{fault, hint};
use super::quote::quoted;
use super::tested::Tested;
use crate::picture::{Picture, terminal};
use crate::status::counted;
use anstyle::{AnsiColor, Style};
use bytesize::ByteSize;
use maze_core::Options;
use maze_diff::grid::{Case, cells};
use maze_diff::inert::inert_line;
use maze_diff::{Report, Symptom};
use maze_judge::Limits;
use maze_puzzles::Problem;
use maze_stress::{
    Activity, Counterexample, Execution, Growth, Habit, Measurement, Summary, verdict_words,
};
use std::time::Duration;

/// Larger inputs are left to their saved files.
const MOST_CELLS_SHOWN: usize = 900;
const BOLD: Style = Style::new().bold();

pub fn activity(activity: Activity) -> String {
    match activity {
        Activity::Testing { stage, tests, failures } => {
            format!("{} tests: {tests} run, {}", stage.name(), counted(failures as u64, "failure"))
        }
        Activity::Shrinking { symptom, cells } => {
            let verdict = verdict_words(symptom).0;
            format!("shrinking a {verdict}: {}", counted(cells as u64, "cell"))
        }
        Activity::Explaining => "trying inputs like the one that failed".into(),
    }
}

pub fn text(tested: &Tested, columns: usize) -> String {
    let Summary { failures, tests, passed, passed_doubtful, mazes, slowest, largest, .. } =
        &tested.summary;
    let (mut text, noun) = if tested.is_replay {
        (smallest_and_a_list(tested, columns), "failure")
    } else {
        (failures.iter().map(|found| failure(tested, found, columns)).collect(), "distinct failure")
    };
    let mut warnings = tested.warnings();
    let mut found = counted(failures.len() as u64, noun);
    if failures.is_empty() {
        for doubt in tested.doubts() {
            text += &format!("{BOLD}No pass:{BOLD:#} {}\n", inert_line(&doubt));
        }
        warnings = tested.near_misses();
        found = "No failure".into();
    }
    text += &format!("{found} in {} (seed {}).\n", counted(*tests, "test"), tested.stages.seed);
    let mut kinds: Vec<_> =
        passed.iter().map(|(stage, n)| format!("{n} {}", stage.name())).collect();
    if *passed_doubtful > 0 {
        kinds.push(format!("{passed_doubtful} doubtful"));
    }
    if !kinds.is_empty() {
        text += &format!(
            "Tests passed: {}, with {} in all.\n",
            kinds.join(", "),
            counted(*mazes, "maze")
        );
        text +=
            &format!("Most used by a passing run: {}.\n", usage(tested.limits, *slowest, *largest));
    }
    for warning in warnings {
        text += &format!("{BOLD}warning:{BOLD:#} {}\n", inert_line(&warning));
    }
    text
}

/// One bug may fail many files, so only the smallest is shown in full.
fn smallest_and_a_list(tested: &Tested, columns: usize) -> String {
    let mut failures = Vec::from_iter(&tested.summary.failures);
    failures.sort_by_key(|found| cells(&found.finding.input));
    let Some((smallest, others)) = failures.split_first() else { return String::new() };
    let mut text = failure(tested, smallest, columns);
    for other in others {
        let size = counted(cells(&other.finding.input) as u64, "cell");
        let file = other.file.as_ref().map(|path| inert_line(&path.to_string_lossy()));
        let file = file.unwrap_or("the small tests in one process".into());
        text += &format!("also {} on {size}: {file}\n", verdict_words(other.symptom()).0);
    }
    text
}

fn usage(limits: Limits, time: Duration, memory: u64) -> String {
    let megabytes = limits.megabytes;
    let memory = match memory {
        0 => format!("too little memory to measure, out of {megabytes} MiB"),
        bytes => format!("{} of {megabytes} MiB", ByteSize(bytes)),
    };
    let time = time.as_secs_f64();
    let limit = limits.time.as_secs_f64();
    format!("{time:.2} s of {limit} s, {memory}")
}

fn failure(tested: &Tested, failure: &Counterexample, columns: usize) -> String {
    let Counterexample { finding, passing, habit, diagnosis, file, .. } = failure;
    let Execution { style, input, run, .. } = &finding.log;
    let problem = tested.stages.problem;
    let maps = finding.input.len();
    let size = cells(&finding.input);
    let is_shown = size <= MOST_CELLS_SHOWN;

    let alarm = BOLD.fg_color(Some(AnsiColor::Red.into()));
    let (code, verdict) = verdict_words(failure.symptom());
    let inputs = match habit {
        Some(Habit::Fails) => {
            "every input that was tried. No maze is to blame; this is a sample".into()
        }
        Some(_) => "a sample, though no maze is to blame".into(),
        None if maps > 1 => format!("{} in {maps} maps", counted(size as u64, "cell")),
        None => counted(size as u64, "cell"),
    };
    let mut text = format!("{alarm}{code}{alarm:#} {verdict} on {inputs}");
    if finding.is_cut_short && failure.growth.is_none() {
        text += " (shrinking was cut short)";
    }
    text += "\n";
    if let Some(doubt) = style.doubt() {
        text += &format!("Doubtful: only with {doubt}, which the judge may never send.\n");
    }

    let mut notes = Vec::new();
    if let Some(other) = finding.log.other_answers(maps) {
        notes.push(("then", format!("{other}\nIt answers differently on the same input.")));
    }
    notes.push(("used", usage(tested.limits, run.time, run.memory)));
    // A sanitizer's own words are many, and the cause has their gist.
    if finding.symptom == Symptom::Crash && !run.errors.contains("AddressSanitizer") {
        notes.push(("stderr", quoted(&run.errors)));
    }
    notes.extend(fault(tested, failure).map(|fault| ("cause", fault)));
    notes.extend(hint(tested, failure).map(|hint| ("hint", hint)));
    let near = passing.first().map(|near| problem.text(&near.input));
    let input = is_shown.then(|| beside(input, near.as_deref(), columns));
    text += &Report { finding, passing, input, notes }.to_string();

    if let Some(mistake) = diagnosis.map(|it| it.mistake) {
        text += &format!("{BOLD}behaves like: {}{BOLD:#}. {}\n", mistake.name, mistake.sentence);
    }
    if let Some(path) = file {
        let label = if tested.is_replay { "file:" } else { "saved:" };
        text += &format!("{label:9} {}\n", inert_line(&path.to_string_lossy()));
    }
    if let Some(measured) = &failure.growth {
        text += &growth(problem, measured, is_shown, columns);
    }
    if is_shown && habit.is_none() {
        text += "\n";
        if maps > 1 {
            text += &format!("Map {}: ", finding.culprit + 1);
        }
        text += &drawn(problem, &finding.input[finding.culprit], columns);
    }
    text + "\n"
}

/// The failing input, with a near one that passes to the right of it or, with no room, below it.
fn beside(failing: &str, near: Option<&str>, columns: usize) -> String {
    let Some(near) = near else { return failing.into() };
    let left = format!("fails\n{failing}");
    let right = format!("passes\n{near}");
    let widest = |text: &str| text.lines().map(str::len).max().unwrap_or(0) + 4;
    let width = widest(&left);
    if width + widest(&right) > columns {
        return left + "\n" + &right;
    }
    let mut left = left.lines();
    let mut right = right.lines();
    let line = || {
        let left = left.next();
        let right = right.next();
        let line = format!("{:width$}{}", left.unwrap_or_default(), right.unwrap_or_default());
        left.or(right).map(|_| line.trim_end().to_owned() + "\n")
    };
    std::iter::from_fn(line).collect()
}

fn growth(problem: Problem, growth: &Growth, is_shown: bool, columns: usize) -> String {
    let mut text = format!("\nIt was found on {}. By size:\n\n", growth.words);
    for &Measurement { size: (height, width), time, memory, symptom, .. } in &growth.costs {
        let size = format!("{height}x{width}");
        let memory = if memory == 0 { "-".into() } else { ByteSize(memory).to_string() };
        let code = symptom.map_or(String::new(), |it| format!("  {}", verdict_words(it).0));
        text += &format!("    {size:>9}  {:6.2} s  {memory:>10}{code}\n", time.as_secs_f64());
    }
    if !is_shown {
        text += "\nA small one of the same kind: ";
        text += &drawn(problem, &growth.miniature, columns);
    }
    text
}

fn drawn(problem: Problem, case: &Case, columns: usize) -> String {
    let maze = (problem.puzzle.build)(case).ok();
    let picture = maze.and_then(|maze| Picture::of(problem, &*maze, &Options::new()).ok());
    picture.map_or(String::new(), |picture| {
        format!("{}\n{}", terminal::draw(&picture, columns), terminal::legend(&picture))
    })
}
