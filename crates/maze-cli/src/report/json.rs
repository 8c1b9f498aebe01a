//! One line of JSON for a solution.

use super::outcome::{Outcome, hint};
use maze_harness::{Problem, cells, contrast::Twin, inert::is_inert};
use maze_judge::Ending;
use maze_stress::{Failure, Trial};
use serde_json::{Map, Value, json};

pub fn json(outcome: &Outcome) -> String {
    let Outcome { source, stages, limits, summary, error, .. } = outcome;
    let unfinished =
        summary.unfinished.iter().map(|(stage, (left, _))| (stage.name().into(), json!(left)));
    let object = json!({
        "source": source.to_string_lossy(),
        "error": error.as_ref().map(ToString::to_string),
        "seed": stages.seed,
        "tests": summary.tests,
        "failures": Vec::from_iter(summary.failures.iter().map(|found| failure(stages.problem, found))),
        "warnings": outcome.warnings(),
        "unfinished": Map::from_iter(unfinished),
        "time_limit": limits.time.as_secs_f64(),
        "memory_limit": limits.megabytes << 20,
    });
    object.to_string().chars().map(escaped).collect::<String>() + "\n"
}

/// JSON may hold most characters as they are, and this may be read on a terminal.
fn escaped(mark: char) -> String {
    if is_inert(mark) {
        return mark.into();
    }
    mark.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
}

fn failure(problem: Problem, failure: &Failure) -> Value {
    let Failure { trial, diagnosis, .. } = failure;
    let contrast =
        |twin: &Twin| json!({ "change": twin.to_string(), "input": problem.text(&twin.cases) });
    let cost = |trial: &Trial| json!({ "cells": cells(&trial.cases), "seconds": trial.run.time.as_secs_f64(), "memory": trial.run.memory });
    json!({
        "verdict": failure.symptom.verdict().0,
        "input": trial.input,
        "expected": trial.expected_text(),
        "got": trial.run.output,
        "contrasts": Vec::from_iter(failure.contrasts.iter().map(contrast)),
        "diagnosis": diagnosis.map(|mistake| format!("{}: {}", mistake.name, mistake.sentence)),
        "hint": hint(failure),
        "growth": failure.growth.as_ref().map(|growth| {
            json!({ "input": growth.words, "sizes": Vec::from_iter(growth.trials.iter().map(cost)) })
        }),
        "stderr": trial.run.errors,
        "crash": if let Ending::Crashed(status) = trial.run.ending { Some(status.to_string()) } else { None },
        "cells": cells(&trial.cases),
        "doubtful": trial.style.doubt(),
        "unsteady": failure.other_run.is_some(),
        "seconds": trial.run.time.as_secs_f64(),
        "memory": trial.run.memory,
        "saved": failure.file.as_ref().map(|file| file.to_string_lossy()),
    })
}
