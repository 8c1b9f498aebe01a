//! What a run of `maze pathfinder` comes to, for people and as JSON.

use super::rules::changed_flags;
use crate::exit::{CommandError, Found};
use crate::output::json_line;
use crate::report::quote::{indented, quoted};
use maze_diff::inert::inert_line;
use maze_diff::{Symptom, list};
use maze_games::Passed;
use maze_games::scenario::{self, Scenarios};
use maze_stress::pathfinder::{AdapterError, Fit, PathRules, PathfinderFailure};
use serde_json::{Value, json};
use std::path::PathBuf;

pub struct PathfinderRun<'a> {
    pub scenarios: Scenarios<'a>,
    pub rules: &'a PathRules,
    pub seed: u64,
    pub passed: Passed,
    pub conclusion: Conclusion,
}

pub enum Conclusion {
    NothingFailed { doubts: Vec<String> },
    Failed(Box<Failed>),
}

pub struct Failed {
    pub failure: PathfinderFailure,
    /// Other rules, under which it is right.
    pub fit: Option<Fit>,
    /// The file that holds it, or why there is none.
    pub file: Option<PathBuf>,
    pub unsaved: Option<String>,
}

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
pub fn slips(
    scenarios: &Scenarios<'_>,
    rules: &PathRules,
    failure: &PathfinderFailure,
    fit: &Fit,
) -> String {
    let slips: String = fit.slips.iter().map(|slip| format!("  - {slip}\n")).collect();
    let flags = changed_flags(rules, &fit.rules);
    let tried = match fit.right_on {
        Some(count) if flags.is_empty() => format!("Read so, it is right on all {count} scenarios that were tried."),
        Some(count) => format!("Read so, and with `{flags}`, it is right on all {count} scenarios that were tried."),
        None => "Read so, it is right on more scenarios, though not on all. Mend that, and run it again.".into(),
    };
    let example = scenario::report(scenarios, &failure.finding, None, Vec::new());
    format!(
        "the adapter is at fault, and not the library:\n{slips}{tried} As it is, it fails on this one:\n{}",
        example.trim_end()
    )
}

impl PathfinderRun<'_> {
    pub fn found(&self) -> Found {
        match &self.conclusion {
            Conclusion::Failed(_) => Found::Something,
            Conclusion::NothingFailed { doubts } => Found::new(false, !doubts.is_empty()),
        }
    }

    pub fn text(&self) -> String {
        let Self { seed, passed, .. } = self;
        let Failed { failure, fit, file, unsaved } = match &self.conclusion {
            Conclusion::Failed(failed) => &**failed,
            Conclusion::NothingFailed { doubts } => {
                let doubts: String =
                    doubts.iter().map(|it| format!("No pass: {}.\n", inert_line(it))).collect();
                return format!("{doubts}{passed}\nThe seed was {seed}.\n");
            }
        };
        let mut notes = vec![("stderr", quoted(&failure.errors))];
        notes.extend(fit.as_ref().map(|fit| ("hint", self.hint(fit))));
        notes.extend(file.as_ref().map(|path| ("saved", inert_line(&path.to_string_lossy()))));
        notes.extend(unsaved.clone().map(|why| ("unsaved", why)));
        let headline = match (failure.is_steady, failure.finding.input.len()) {
            (false, _) => {
                "The pathfinder is unsteady. It failed on this scenario, but not in each fresh process, so nothing is saved"
            }
            (true, 1) => "The pathfinder fails on this scenario",
            (true, _) => {
                "The pathfinder fails on the last of these maps, once its process has had the others"
            }
        };
        let details = scenario::report(
            &self.scenarios,
            &failure.finding,
            failure.is_steady.then_some(&failure.passing[..]),
            notes,
        );
        format!("{headline} (seed {seed}):\n{details}")
    }

    fn hint(&self, fit: &Fit) -> String {
        let flags = changed_flags(self.rules, &fit.rules);
        format!(
            "it is right with `{flags}`, on all {} scenarios that were tried",
            fit.right_on.unwrap_or(0)
        )
    }

    pub fn json(&self) -> String {
        let Passed { agreed, with_a_way, unchecked, on_a_wall, maps, largest, edits, .. } =
            self.passed;
        let (verdict, doubts, failure) = match &self.conclusion {
            Conclusion::NothingFailed { doubts } if doubts.is_empty() => {
                ("passed", &[][..], Value::Null)
            }
            Conclusion::NothingFailed { doubts } => ("unchecked", &doubts[..], Value::Null),
            Conclusion::Failed(failed) if failed.failure.is_steady => {
                ("failed", &[][..], self.failure(failed))
            }
            Conclusion::Failed(failed) => ("unsteady", &[][..], self.failure(failed)),
        };
        json_line(&json!({
            "verdict": verdict,
            "seed": self.seed,
            "checked": {
                "queries": agreed,
                "with_a_way": with_a_way,
                "unchecked": unchecked,
                "on_a_wall": on_a_wall,
                "maps": maps,
                "largest": largest,
                "edits": edits,
            },
            "doubts": doubts,
            "failure": failure,
        }))
    }

    fn failure(&self, Failed { failure, fit, file, .. }: &Failed) -> Value {
        let PathfinderFailure { finding, passing, errors, .. } = failure;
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
            "script": self.scenarios.script(&finding.input),
            "cells": finding.input.iter().map(|round| round.map.area()).sum::<usize>(),
            "expected": list(&finding.expected),
            "got": list(&finding.got),
            "path": finding.log.legs.first(),
            "best": finding.log.best,
            "right_when_fresh": !passing.is_empty(),
            "right_with": fit.as_ref().map(|fit| changed_flags(self.rules, &fit.rules)),
            "stderr": errors,
            "saved": file.as_ref().map(|path| path.to_string_lossy()),
        })
    }
}
