//! What a campaign has run, found and left.

use crate::failure::Failure;
use crate::style::InputStyle;
use crate::trial::{NEAR, Trial};
use maze_harness::stages::Stage;
use std::{collections::BTreeMap, time::Duration};

#[derive(Default)]
pub struct Summary {
    pub failures: Vec<Failure>,
    pub tests: u64,
    /// The tests passed in each stage, and in a doubtful style.
    pub passed: BTreeMap<Stage, u64>,
    pub passed_doubtful: u64,
    /// How many tests of each stage were not run to their end, and how many it has.
    pub unfinished: BTreeMap<Stage, (usize, usize)>,
    pub mazes: u64,
    /// The most that a passing run used, and how many came near the time limit.
    pub slowest: Duration,
    pub largest: u64,
    pub near_limit: u64,
    /// Whether right answers were ever laid out in a way that the judge refuses.
    pub is_loosely_laid_out: bool,
}

impl Summary {
    pub(crate) fn expect(&mut self, stage: Stage, tests: usize) {
        self.unfinished.extend((tests > 0).then_some((stage, (tests, tests))));
    }

    pub(crate) fn finish_one(&mut self, stage: Stage) {
        self.unfinished.retain(|&other, (left, _)| {
            *left -= usize::from(other == stage);
            *left > 0
        });
    }

    pub(crate) fn record(&mut self, stage: Stage, trial: &Trial, time_limit: Duration) {
        if trial.style == InputStyle::Strict || stage == Stage::Replayed {
            self.finish_one(stage);
        }
        self.tests += 1;
        if trial.symptom().is_none() {
            *match trial.style {
                InputStyle::Strict => self.passed.entry(stage).or_default(),
                _ => &mut self.passed_doubtful,
            } += 1;
            self.mazes += trial.cases.len() as u64;
            self.slowest = self.slowest.max(trial.run.time);
            self.largest = self.largest.max(trial.run.memory);
            self.near_limit += u64::from(trial.run.time > time_limit.mul_f64(1.0 - NEAR));
            self.is_loosely_laid_out |= !trial.is_laid_out_right();
        }
    }
}
