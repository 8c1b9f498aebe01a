//! One line of JSON for a solution.

use super::hint::{fault, hint};
use super::tested::Tested;
use crate::output::json_line;
use maze_diff::Near;
use maze_diff::grid::cells;
use maze_diff::grid::{Case, near::Contrast};
use maze_judge::Ending;
use maze_stress::{Counterexample, Execution, Measurement, expected_text, verdict_words};
use serde_json::{Map, Value, json};

pub fn json(tested: &Tested) -> String {
    let Tested { source, stages, limits, summary, error, .. } = tested;
    let unfinished =
        summary.unfinished.iter().map(|(stage, (left, _))| (stage.json_name().into(), json!(left)));
    let object = json!({
        "source": source.to_string_lossy(),
        "error": error.as_ref().map(ToString::to_string),
        "seed": stages.seed,
        "tests": summary.tests,
        "failures": Vec::from_iter(summary.failures.iter().map(|found| failure(tested, found))),
        "warnings": tested.warnings(),
        "doubts": tested.doubts(),
        "unfinished": Map::from_iter(unfinished),
        "time_limit": limits.time.as_secs_f64(),
        "memory_limit": limits.megabytes << 20,
    });
    json_line(&object)
}

fn failure(tested: &Tested, failure: &Counterexample) -> Value {
    let problem = tested.stages.problem;
    let Counterexample { finding, diagnosis, .. } = failure;
    let Execution { style, input, run, other_run, .. } = &finding.log;
    let near_input = |near: &Near<Vec<Case>, Contrast>| json!({ "change": near.contrast.to_string(), "input": problem.text(&near.input) });
    let cost = |Measurement { cells, time, memory, .. }: &Measurement| json!({ "cells": cells, "seconds": time.as_secs_f64(), "memory": memory });
    json!({
        "verdict": verdict_words(failure.symptom()).0,
        "input": input,
        "expected": expected_text(finding),
        "got": run.output,
        "contrasts": Vec::from_iter(failure.passing.iter().map(near_input)),
        "diagnosis": diagnosis.map(|it| format!("{}: {}", it.mistake.name, it.mistake.sentence)),
        "hint": hint(tested, failure),
        "cause": fault(tested, failure),
        "every_input": failure.habit.is_some(),
        "growth": failure.growth.as_ref().map(|growth| {
            json!({ "input": growth.words, "sizes": Vec::from_iter(growth.costs.iter().map(cost)) })
        }),
        "stderr": run.errors,
        "crash": if let Ending::Crashed(status) = run.ending { Some(status.to_string()) } else { None },
        "cells": cells(&finding.input),
        "doubtful": style.doubt(),
        "unsteady": other_run.is_some(),
        "seconds": run.time.as_secs_f64(),
        "memory": run.memory,
        "saved": failure.file.as_ref().map(|file| file.to_string_lossy()),
    })
}
