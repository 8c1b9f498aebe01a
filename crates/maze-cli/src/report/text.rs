//! The report on one solution, for people.

use super::outcome::{Outcome, hint};
use super::quote::{indented, one_line, quoted};
use crate::picture::{Picture, terminal};
use crate::status::counted;
use anstyle::{AnsiColor, Style};
use bytesize::ByteSize;
use maze_core::Options;
use maze_harness::inert::inert_line;
use maze_harness::{Case, Problem, cells, stages::Stage};
use maze_judge::{Ending, Limits};
use maze_stress::{Activity, Failure, Growth, Summary, Trial};
use std::time::Duration;

/// Larger inputs are left to their saved files.
const MOST_CELLS_SHOWN: usize = 900;
const BOLD: Style = Style::new().bold();

pub fn activity(activity: Activity) -> String {
    match activity {
        Activity::Testing { stage, tests, failures } => {
            format!("{} tests: {tests} run, {}", stage.name(), counted(failures as u64, "failure"))
        }
        Activity::Shrinking { verdict, cells } => {
            format!("shrinking a {verdict}: {}", counted(cells as u64, "cell"))
        }
        Activity::Explaining => "trying inputs like the one that failed".into(),
    }
}

pub fn text(outcome: &Outcome, columns: usize) -> String {
    let Summary {
        failures,
        tests,
        passed,
        passed_doubtful,
        unfinished,
        mazes,
        slowest,
        largest,
        ..
    } = &outcome.summary;
    let mut text: String = failures.iter().map(|found| failure(outcome, found, columns)).collect();
    let found = counted(failures.len() as u64, "distinct failure");
    let found = if failures.is_empty() { "No failure" } else { &found };
    text += &format!("{found} in {} (seed {}).\n", counted(*tests, "test"), outcome.stages.seed);
    let mut kinds: Vec<_> =
        passed.iter().map(|(stage, n)| format!("{n} {}", stage.name())).collect();
    kinds.extend((*passed_doubtful > 0).then(|| format!("{passed_doubtful} doubtful")));
    if !kinds.is_empty() {
        text += &format!(
            "Tests passed: {}, with {} in all.\n",
            kinds.join(", "),
            counted(*mazes, "maze")
        );
        text += &format!(
            "Most used by a passing run: {}.\n",
            usage(outcome.limits, *slowest, *largest)
        );
    }
    if failures.is_empty() && !unfinished.is_empty() {
        let left = |(stage, (left, total)): (&Stage, &(usize, usize))| match stage {
            Stage::Generated => "all generated".into(),
            _ => format!("{left} of {total} {}", stage.name()),
        };
        let left: Vec<_> = unfinished.iter().map(left).collect();
        text += &format!("Unfinished: {}. Raise --seconds to run them.\n", left.join(", "));
    }
    text.extend(
        outcome
            .warnings()
            .iter()
            .map(|warning| format!("{BOLD}warning:{BOLD:#} {}\n", inert_line(warning))),
    );
    text
}

fn usage(limits: Limits, time: Duration, memory: u64) -> String {
    let memory =
        if memory == 0 { "too little to measure".into() } else { ByteSize(memory).to_string() };
    let (time, limit) = (time.as_secs_f64(), limits.time.as_secs_f64());
    format!("{time:.2} s of {limit} s, {memory} of {} MiB", limits.megabytes)
}

fn failure(outcome: &Outcome, failure: &Failure, columns: usize) -> String {
    let (Failure { trial, contrasts, .. }, problem) = (failure, outcome.stages.problem);
    let (alarm, maps) = (BOLD.fg_color(Some(AnsiColor::Red.into())), trial.cases.len());
    let ((code, verdict), size) = (failure.symptom.verdict(), cells(&trial.cases));
    let is_shown = size <= MOST_CELLS_SHOWN;
    let mut text = format!("{alarm}{code}{alarm:#} {verdict} on {}", counted(size as u64, "cell"));
    text.extend((maps > 1).then(|| format!(" in {maps} maps")));
    text += if failure.is_cut_short && failure.growth.is_none() {
        " (shrinking was cut short)\n"
    } else {
        "\n"
    };
    if let Some(doubt) = trial.style.doubt() {
        text += &format!("Doubtful: only with {doubt}, which the judge may never send.\n");
    }
    if is_shown {
        let twin = contrasts.first().map(|twin| problem.text(&twin.cases));
        text += &format!("\n{}\n", indented(&beside(&trial.input, twin.as_deref(), columns)));
    }
    text += &format!("expected: {}\ngot:      {}\n", one_line(&trial.expected_text()), got(trial));
    text.extend(failure.other_run.iter().map(|other| {
        format!("then:     {}\nIt answers differently on the same input.\n", got(other))
    }));
    text += &format!("used:     {}\n", usage(outcome.limits, trial.run.time, trial.run.memory));
    if matches!(trial.run.ending, Ending::Crashed(_)) {
        text += &indented(&quoted(&trial.run.errors));
    }
    text.extend(hint(failure).map(|hint| format!("hint:     {hint}\n")));
    for (index, twin) in contrasts.iter().enumerate() {
        text += &format!("{:10}{twin}\n", if index == 0 { "but:" } else { "" });
    }
    text.extend(failure.diagnosis.map(|mistake| {
        format!("{BOLD}behaves like: {}{BOLD:#}. {}\n", mistake.name, mistake.sentence)
    }));
    text.extend(
        failure
            .file
            .iter()
            .map(|path| format!("saved:    {}\n", inert_line(&path.to_string_lossy()))),
    );
    text.extend(failure.growth.iter().map(|measured| growth(problem, measured, is_shown, columns)));
    if is_shown {
        // Of several maps, the one whose answer is wrong, or else the last.
        let culprit = trial.wrong_tokens().next().unwrap_or(0).min(maps - 1);
        text += &if maps > 1 { format!("\nMap {}: ", culprit + 1) } else { "\n".into() };
        text += &drawn(problem, &trial.cases[culprit], columns);
    }
    text + "\n"
}

/// The failing input, with its twin to the right of it or, if there is no room, below it.
fn beside(failing: &str, twin: Option<&str>, columns: usize) -> String {
    let Some(twin) = twin else { return failing.into() };
    let (left, right) = (format!("fails\n{failing}"), format!("passes\n{twin}"));
    let widest = |text: &str| text.lines().map(str::len).max().unwrap_or(0) + 4;
    let width = widest(&left);
    if width + widest(&right) > columns {
        return left + "\n" + &right;
    }
    let (mut left, mut right) = (left.lines(), right.lines());
    let line = || {
        let (left, right) = (left.next(), right.next());
        let line = format!("{:width$}{}", left.unwrap_or_default(), right.unwrap_or_default());
        left.or(right).map(|_| line.trim_end().to_owned() + "\n")
    };
    std::iter::from_fn(line).collect()
}

fn growth(problem: Problem, growth: &Growth, is_shown: bool, columns: usize) -> String {
    let mut text = format!("\nIt was found on {}. By size:\n\n", growth.words);
    for trial in &growth.trials {
        let largest = trial.cases.iter().map(|case| &case.map).max_by_key(|map| map.area());
        let size = largest.map_or(String::new(), |map| format!("{}x{}", map.height(), map.width()));
        let memory =
            if trial.run.memory == 0 { "-".into() } else { ByteSize(trial.run.memory).to_string() };
        let verdict =
            trial.symptom().map_or(String::new(), |symptom| format!("  {}", symptom.verdict().0));
        text += &format!(
            "    {size:>9}  {:6.2} s  {memory:>10}{verdict}\n",
            trial.run.time.as_secs_f64()
        );
    }
    text.extend((!is_shown).then(|| {
        format!("\nA small one of the same kind: {}", drawn(problem, &growth.miniature, columns))
    }));
    text
}

fn drawn(problem: Problem, case: &Case, columns: usize) -> String {
    let maze = (problem.puzzle.build)(case).ok();
    let picture = maze.and_then(|maze| Picture::of(problem, &*maze, &Options::new()).ok());
    picture.map_or(String::new(), |picture| {
        format!("{}\n{}", terminal::draw(&picture, columns), terminal::legend(&picture))
    })
}

fn got(trial: &Trial) -> String {
    let output = one_line(&trial.run.output);
    let output = if output.is_empty() { "nothing".into() } else { output };
    let Ending::Crashed(status) = trial.run.ending else { return output };
    format!("{output}, then {status}")
}
