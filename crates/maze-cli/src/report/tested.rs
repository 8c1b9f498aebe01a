//! All that is known of one solution.

use crate::status::counted;
use maze_judge::{Error, Limits};
use maze_stress::Summary;
use maze_stress::stages::Stages;
use std::{path::PathBuf, time::Duration};

pub struct Tested {
    pub source: PathBuf,
    pub stages: Stages,
    /// Whether it only met given files, so that its failures are neither shrunk nor told apart.
    pub is_replay: bool,
    pub limits: Limits,
    pub summary: Summary,
    /// What its build, its files and its memory needed forgiven.
    pub forgiven: Vec<String>,
    /// What kept it from being tested, or from being tested to the end.
    pub error: Option<Error>,
}

impl Tested {
    pub fn new(source: PathBuf, stages: Stages, is_replay: bool) -> Self {
        let limits = Limits::new(Duration::ZERO, 0, 0);
        let summary = Summary::default();
        Self { source, stages, is_replay, limits, summary, forgiven: Vec::new(), error: None }
    }

    pub fn is_clean(&self) -> bool {
        self.error.is_none() && self.summary.failures.is_empty()
    }

    /// What passed here, and may not pass on the judge.
    pub fn warnings(&self) -> Vec<String> {
        let Summary { slowest, largest, near_limit, is_loosely_laid_out, too_deep, .. } =
            self.summary;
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
            (too_deep > 0).then(|| {
                format!("This system allows less stack than the judge gives, so {} went unchecked. Raise `ulimit -Hs`.", counted(too_deep, "test"))
            }),
        ];
        self.forgiven.iter().cloned().chain(others.into_iter().flatten()).collect()
    }
}
