//! What a campaign found, for people and for programs.

use crate::exit::inert;
use crate::picture::{Picture, terminal};
use crate::status::counted;
use anstyle::{AnsiColor, Style};
use bytesize::ByteSize;
use maze_core::Options;
use maze_harness::cells;
use maze_judge::Ending;
use maze_stress::{Activity, Failure, Summary, Tester, Trial};
use serde_json::json;
use std::path::Path;

/// Larger inputs are left to their saved files.
const MOST_CELLS_SHOWN: usize = 900;
const MOST_LINES_QUOTED: usize = 12;
const MOST_COLUMNS_QUOTED: usize = 160;

pub fn activity(activity: Activity) -> String {
    match activity {
        Activity::Testing { stage, tests, failures } => {
            format!("{} tests: {tests} run, {}", stage.name(), counted(failures as u64, "failure"))
        }
        Activity::Shrinking { verdict, cells } => {
            format!("shrinking a {verdict}: {}", counted(cells as u64, "cell"))
        }
        Activity::Diagnosing => "looking for a known mistake".into(),
    }
}

pub fn json(tester: &Tester<'_>, summary: &Summary, saved: &[Option<&Path>]) -> String {
    let object = |(failure, saved): (&Failure, &Option<&Path>)| {
        let Failure { trial, diagnosis, .. } = failure;
        json!({
            "verdict": failure.symptom.verdict().0,
            "input": trial.input,
            "expected": trial.expected_text(),
            "got": trial.run.output,
            "diagnosis": diagnosis.map(|mistake| format!("{}: {}", mistake.name, mistake.sentence)),
            "stderr": trial.run.errors,
            "crash": if let Ending::Crashed(status) = trial.run.ending { Some(status.to_string()) } else { None },
            "cells": cells(&trial.cases),
            "doubtful": trial.style.doubt(),
            "unsteady": failure.other_run.is_some(),
            "seconds": trial.run.time.as_secs_f64(),
            "memory": trial.run.memory,
            "saved": saved.map(Path::to_string_lossy),
        })
    };
    let failures: Vec<_> = summary.failures.iter().zip(saved).map(object).collect();
    json!({ "tests": summary.tests, "failures": failures, "seed": tester.stages.seed }).to_string()
        + "\n"
}

pub fn text(
    tester: &Tester<'_>,
    summary: &Summary,
    saved: &[Option<&Path>],
    columns: usize,
) -> String {
    let Summary { failures, tests, passed, passed_doubtful, mazes, slowest, largest } = summary;
    let told =
        failures.iter().zip(saved).map(|(found, saved)| failure(tester, found, *saved, columns));
    let found = counted(failures.len() as u64, "distinct failure");
    let (found, tests) =
        (if failures.is_empty() { "No failure" } else { &found }, counted(*tests, "test"));
    let mut text =
        told.collect::<String>() + &format!("{found} in {tests} (seed {}).\n", tester.stages.seed);
    let mut kinds: Vec<_> =
        passed.iter().map(|(stage, n)| format!("{n} {}", stage.name())).collect();
    kinds.extend((*passed_doubtful > 0).then(|| format!("{passed_doubtful} doubtful")));
    if !kinds.is_empty() {
        text +=
            &format!("Passed: {}, with {} in all.\n", kinds.join(", "), counted(*mazes, "maze"));
        text += &format!("Most used by a passing run: {}.\n", usage(tester, *slowest, *largest));
    }
    text
}

fn usage(tester: &Tester<'_>, time: std::time::Duration, memory: u64) -> String {
    let memory =
        if memory == 0 { "an unmeasured share".into() } else { ByteSize(memory).to_string() };
    let (time, limit) = (time.as_secs_f64(), tester.limits.time.as_secs_f64());
    format!("{time:.2} s of {limit} s, {memory} of {} MiB", tester.limits.megabytes)
}

fn failure(tester: &Tester<'_>, failure: &Failure, saved: Option<&Path>, columns: usize) -> String {
    let Failure { trial, .. } = failure;
    let (bold, puzzle) = (Style::new().bold(), tester.stages.puzzle);
    let (alarm, maps) = (bold.fg_color(Some(AnsiColor::Red.into())), trial.cases.len());
    let ((code, verdict), size) = (failure.symptom.verdict(), cells(&trial.cases));
    let mut text = format!("{alarm}{code}{alarm:#} {verdict} on {}", counted(size as u64, "cell"));
    text.extend((maps > 1).then(|| format!(" in {maps} maps")));
    text += if failure.is_minimal { "\n" } else { " (shrinking was cut short)\n" };
    if let Some(doubt) = trial.style.doubt() {
        text += &format!("Doubtful: only with {doubt}, which the judge may never send.\n");
    }
    if size <= MOST_CELLS_SHOWN {
        text += &format!("\n{}\n", indented(&tester.stages.text(&trial.cases)));
    }
    text += &format!("expected: {}\ngot:      {}\n", one_line(&trial.expected_text()), got(trial));
    text.extend(failure.other_run.iter().map(|other| {
        format!("then:     {}\nIt answers differently on the same input.\n", got(other))
    }));
    text += &format!("used:     {}\n", usage(tester, trial.run.time, trial.run.memory));
    if matches!(trial.run.ending, Ending::Crashed(_)) {
        text += &indented(&quoted(&trial.run.errors));
    }
    text.extend(failure.diagnosis.map(|mistake| {
        format!("{bold}behaves like: {}{bold:#}. {}\n", mistake.name, mistake.sentence)
    }));
    text.extend(saved.map(|path| format!("saved:    {}\n", inert(&path.to_string_lossy()))));
    // Of several maps, the one whose answer is wrong, or else the last.
    let culprit = trial.wrong_tokens().next().unwrap_or(0).min(maps - 1);
    let maze = (puzzle.build)(&trial.cases[culprit]).ok().filter(|_| size <= MOST_CELLS_SHOWN);
    if let Some(picture) = maze.and_then(|maze| Picture::of(puzzle, &*maze, &Options::new()).ok()) {
        text += &if maps > 1 { format!("\nMap {}: ", culprit + 1) } else { "\n".into() };
        text += &format!("{}\n{}", terminal::draw(&picture, columns), terminal::legend(&picture));
    }
    text + "\n"
}

fn got(trial: &Trial) -> String {
    let output = one_line(&trial.run.output);
    let output = if output.is_empty() { "nothing".into() } else { output };
    let Ending::Crashed(status) = trial.run.ending else { return output };
    format!("{output}, then {status}")
}

fn one_line(text: &str) -> String {
    quoted(&text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")).trim_end().into()
}

/// The start and the end of a program's text, made harmless.
fn quoted(text: &str) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > MOST_LINES_QUOTED {
        lines.splice(MOST_LINES_QUOTED / 2..lines.len() - MOST_LINES_QUOTED / 2, ["..."]);
    }
    let cut = |line: &str| match line.char_indices().nth(MOST_COLUMNS_QUOTED) {
        Some((end, _)) => inert(&line[..end]) + "...\n",
        None => inert(line) + "\n",
    };
    lines.into_iter().map(cut).collect()
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
