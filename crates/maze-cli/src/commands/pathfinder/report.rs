//! What a run of `maze pathfinder` comes to, for people and as JSON.

use super::rules::changed_flags;
use crate::exit::CommandError;
use crate::output::json_line;
use crate::report::quote::{indented, quoted};
use maze_diff::inert::inert_line;
use maze_diff::{Symptom, list};
use maze_games::{Passed, scenario};
use maze_stress::pathfinder::{
    AdapterError, Diagnosed, PathfinderFailure, PathfinderPlan, PathfinderRun,
};
use serde_json::{Value, json};

pub fn refusal(error: AdapterError) -> CommandError {
    CommandError::Usage(match &error {
        AdapterError::Program(maze_judge::Error::Stopped) => return CommandError::Interrupted,
        AdapterError::NoStart { errors, .. } if !errors.is_empty() => {
            format!(
                "the program can't be tested: {error}\n{}",
                indented(&quoted(errors)).trim_end()
            )
        }
        _ => format!("the program can't be tested: {}", quoted(&error.to_string()).trim_end()),
    })
}

/// The message for an adapter that departs from the protocol.
pub fn slips(plan: &PathfinderPlan<'_>, Diagnosed { failure, fit, .. }: &Diagnosed) -> String {
    let fit = fit.as_ref().expect("a slip is a kind of fit");
    let slips: String = fit.slips.iter().map(|slip| format!("  - {slip}\n")).collect();
    let flags = changed_flags(plan.rules, &fit.rules);
    let with = if flags.is_empty() { flags } else { format!(" and with `{flags}`,") };
    let tried = match fit.right_on {
        Some(count) => format!("on all {count} scenarios that were tried"),
        None => "on more scenarios, though not on all".into(),
    };
    let example = scenario::report(&plan.scenarios, &failure.finding, None, Vec::new());
    format!(
        "the adapter doesn't keep to the protocol:\n{slips}\
         Read so,{with} it is right {tried}. As it is, it fails on this one:\n{}",
        example.trim_end()
    )
}

pub fn text(plan: &PathfinderPlan<'_>, run: &PathfinderRun) -> String {
    let doubts = |label: &str| -> String {
        run.doubts.iter().map(|doubt| format!("{label}: {}.\n", inert_line(doubt))).collect()
    };
    if run.failures.is_empty() {
        return format!("{}{}\nThe seed was {}.\n", doubts("No pass"), run.passed, plan.seed);
    }
    let failures: Vec<_> = run
        .failures
        .iter()
        .enumerate()
        .map(|(index, it)| failure_text(plan, it, index > 0))
        .collect();
    failures.join("\n") + &doubts("Note")
}

fn failure_text(
    plan: &PathfinderPlan<'_>,
    Diagnosed { failure, fit, file }: &Diagnosed,
    follows_another: bool,
) -> String {
    let mut notes = vec![("stderr", quoted(&failure.errors))];
    if let Some(fit) = fit
        && let Some(count) = fit.right_on
    {
        let flags = changed_flags(plan.rules, &fit.rules);
        notes.push((
            "hint",
            format!("it is right with `{flags}`, on all {count} scenarios that were tried"),
        ));
    }
    notes.extend(file.as_ref().map(|path| ("saved", inert_line(&path.to_string_lossy()))));
    let headline = match (failure.is_steady, failure.finding.input.len()) {
        (false, _) => {
            "is unsteady. It failed on this scenario, but not in each fresh process, so nothing is saved"
        }
        (true, 1) => "fails on this scenario",
        (true, _) => "fails on the last of these maps, once its process has had the others",
    };
    let passing = failure.is_steady.then_some(&failure.passing[..]);
    let details = scenario::report(&plan.scenarios, &failure.finding, passing, notes);
    let who = if follows_another { "With such queries left out, it" } else { "The pathfinder" };
    format!("{who} {headline} (seed {}):\n{details}", plan.seed)
}

pub fn json(plan: &PathfinderPlan<'_>, run: &PathfinderRun) -> String {
    let Passed { agreed, with_a_way, unchecked, on_a_wall, maps, largest, edits, .. } = run.passed;
    let verdict = match &run.failures[..] {
        [] if run.doubts.is_empty() => "passed",
        [] => "unchecked",
        failures if failures.iter().any(|it| it.failure.is_steady) => "failed",
        _ => "unsteady",
    };
    json_line(&json!({
        "verdict": verdict,
        "seed": plan.seed,
        "checked": {
            "queries": agreed,
            "with_a_way": with_a_way,
            "unchecked": unchecked,
            "on_a_wall": on_a_wall,
            "maps": maps,
            "largest": largest,
            "edits": edits,
        },
        "doubts": run.doubts,
        "failures": run.failures.iter().map(|it| failure_json(plan, it)).collect::<Value>(),
    }))
}

fn failure_json(plan: &PathfinderPlan<'_>, Diagnosed { failure, fit, file }: &Diagnosed) -> Value {
    let PathfinderFailure { finding, passing, errors, is_steady } = failure;
    let kind = match finding.symptom {
        Symptom::WrongAnswer(_) => "wrong answer",
        Symptom::BadRoute => "illegal path",
        Symptom::TooSlow => "hang",
        Symptom::TooLarge => "memory",
        Symptom::OutputLimitExceeded => "output",
        _ => "crash",
    };
    json!({
        "kind": kind,
        "steady": is_steady,
        "script": plan.scenarios.script(&finding.input),
        "cells": finding.input.iter().map(|round| round.map.area()).sum::<usize>(),
        "expected": list(&finding.expected),
        "got": list(&finding.got),
        "path": finding.log.legs.first(),
        "best": finding.log.best,
        "right_when_fresh": !passing.is_empty(),
        "right_with": fit.as_ref().map(|fit| changed_flags(plan.rules, &fit.rules)),
        "stderr": errors,
        "saved": file.as_ref().map(|path| path.to_string_lossy()),
    })
}
