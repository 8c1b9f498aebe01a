//! All that is known of one solution.

use crate::status::counted;
use maze_judge::{Error, Limits};
use maze_stress::Summary;
use maze_stress::stages::{Stage, Stages};
use std::{path::PathBuf, time::Duration};

pub struct Tested {
    pub source: PathBuf,
    pub stages: Stages,
    /// Whether it only met given files, so that its failures are neither shrunk nor told apart.
    pub is_replay: bool,
    pub limits: Limits,
    pub summary: Summary,
    /// What its build, its files and its memory needed forgiven, and the inputs that were left out.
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

    /// Why this is no pass, though nothing may have failed.
    pub fn doubts(&self) -> Vec<String> {
        let left = |(stage, (left, total)): (&Stage, &(usize, usize))| {
            format!("{left} of {total} {}", stage.name())
        };
        let left: Vec<_> = self.summary.unfinished.iter().map(left).collect();
        let cut_short = (!left.is_empty()).then(|| {
            format!(
                "Cut short, with {} tests left. To run them, raise --seconds or leave it out.",
                left.join(", ")
            )
        });
        cut_short.into_iter().chain(self.grave_warnings()).collect()
    }

    /// What passed here, and may not pass on the judge.
    pub fn warnings(&self) -> Vec<String> {
        [self.grave_warnings(), self.near_misses()].concat()
    }

    /// What the judge would refuse, or what couldn't be checked.
    fn grave_warnings(&self) -> Vec<String> {
        let Summary { slowest, is_loosely_laid_out, too_deep, .. } = self.summary;
        let mut warnings = self.forgiven.clone();
        if is_loosely_laid_out {
            warnings.push(
                "The judge wants each answer at the start of a line of its own, with no blank line \
                 before or between them."
                    .into(),
            );
        }
        if slowest > self.limits.time {
            warnings.push(self.time_warning("was just over"));
        }
        if too_deep > 0 {
            let tests = counted(too_deep, "test");
            warnings.push(format!(
                "This system allows less stack than the judge gives, so {tests} went unchecked. Raise `ulimit -Hs`."
            ));
        }
        warnings
    }

    /// What was within the limits, but only just.
    pub fn near_misses(&self) -> Vec<String> {
        let Summary { slowest, largest, near_limit, .. } = self.summary;
        let largest = largest >> 20;
        let limit = self.limits.megabytes;
        let mut warnings = Vec::new();
        if near_limit > 0 && slowest <= self.limits.time {
            warnings.push(self.time_warning("came near"));
        }
        if 10 * largest > 9 * limit {
            warnings
                .push(format!("It came near the memory limit, with {largest} MiB of {limit} MiB."));
        }
        warnings
    }

    fn time_warning(&self, how: &str) -> String {
        let slowest = self.summary.slowest.as_secs_f64();
        let limit = self.limits.time.as_secs_f64();
        format!(
            "It {how} the time limit, with {slowest:.2} s of {limit} s. The judge's machine may be faster or slower."
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use maze_puzzles::Problem;

    #[test]
    fn a_time_near_the_limit_is_in_doubt_only_if_it_is_over() {
        let stages = Stages { problem: Problem::named("1194").unwrap(), seed: 0 };
        let mut tested = Tested::new("a.c".into(), stages, false);
        tested.limits = Limits::new(Duration::from_secs(2), 128, 1);
        tested.summary.near_limit = 1;
        for (milliseconds, doubts) in [(1900, 0), (2100, 1)] {
            tested.summary.slowest = Duration::from_millis(milliseconds);
            assert_eq!((tested.doubts().len(), tested.warnings().len()), (doubts, 1));
        }
    }
}
