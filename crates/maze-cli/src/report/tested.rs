//! All that is known of one solution.

use maze_judge::{Error, Limits};
use maze_stress::stages::Stages;
use maze_stress::{Counterexample, Summary};
use std::{path::PathBuf, time::Duration};

pub struct Tested {
    pub source: PathBuf,
    pub stages: Stages,
    pub limits: Limits,
    pub summary: Summary,
    /// What its build and its files needed forgiven.
    pub forgiven: Vec<String>,
    /// What kept it from being tested, or from being tested to the end.
    pub error: Option<Error>,
}

impl Tested {
    pub fn new(source: PathBuf, stages: Stages) -> Self {
        let limits = Limits::new(Duration::ZERO, 0, 0);
        let summary = Summary::default();
        Self { source, stages, limits, summary, forgiven: Vec::new(), error: None }
    }

    pub fn is_clean(&self) -> bool {
        self.error.is_none() && self.summary.failures.is_empty()
    }

    /// What passed here, and may not pass on the judge.
    pub fn warnings(&self) -> Vec<String> {
        let Summary { slowest, largest, near_limit, is_loosely_laid_out, .. } = self.summary;
        let slowest = slowest.as_secs_f64();
        let limit = self.limits.time.as_secs_f64();
        let largest = largest >> 20;
        let megabytes = self.limits.megabytes;
        let others = [
            is_loosely_laid_out.then(|| {
                "The judge wants each answer at the start of a line of its own, with no blank line \
                 before or between them."
                    .into()
            }),
            (near_limit > 0).then(|| {
                format!("It came near the time limit, with {slowest:.2} s of {limit} s. The judge's machine may be faster or slower.")
            }),
            (10 * largest > 9 * megabytes).then(|| format!("It came near the memory limit, with {largest} MiB of {megabytes} MiB.")),
        ];
        self.forgiven.iter().cloned().chain(others.into_iter().flatten()).collect()
    }
}

pub fn hint(failure: &Counterexample) -> Option<&'static str> {
    let execution = &failure.finding.log;
    if execution.run.ending == maze_judge::Ending::Stalled {
        Some("It sat idle, asleep or waiting for something.")
    } else if execution.has_debug_prints(&failure.finding.expected) {
        Some("The output ends with the right answer. Is a debug print left in?")
    } else {
        None
    }
}
