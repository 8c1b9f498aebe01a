//! What a campaign has run, found and left.

use super::counterexample::Counterexample;
use super::execution::{Execution, ProgramVerdict, outcomes};
use super::style::InputStyle;
use super::tester::NEAR;
use crate::stages::Stage;
use std::{collections::BTreeMap, time::Duration};

#[derive(Default)]
pub struct Summary {
    pub failures: Vec<Counterexample>,
    pub tests: u64,
    /// The tests passed in each stage, and in a doubtful style.
    pub passed: BTreeMap<Stage, u64>,
    pub passed_doubtful: u64,
    /// How many tests of each stage were not run to their end, and how many it has.
    pub unfinished: BTreeMap<Stage, (usize, usize)>,
    pub mazes: u64,
    /// The greatest answer of a passing run.
    pub greatest_answer: u64,
    /// The most that a passing run used, and how many came near the time limit.
    pub slowest: Duration,
    pub largest: u64,
    pub near_limit: u64,
    /// The input of the slowest.
    pub heaviest_input: String,
    /// The tests that needed more stack than this system allows, and the judge gives.
    pub too_deep: u64,
    /// Whether right answers were ever laid out in a way that the judge refuses.
    pub is_loosely_laid_out: bool,
}

impl Summary {
    pub(crate) fn expect(&mut self, stage: Stage, tests: usize) {
        if tests > 0 {
            self.unfinished.insert(stage, (tests, tests));
        }
    }

    pub(crate) fn finish_one(&mut self, stage: Stage) {
        self.unfinished.retain(|&other, (left, _)| {
            *left -= usize::from(other == stage);
            *left > 0
        });
    }

    /// Counts a run on so many `mazes`.
    pub(crate) fn record(
        &mut self,
        stage: Stage,
        mazes: usize,
        verdict: &ProgramVerdict,
        time_limit: Duration,
    ) {
        let Some(execution @ Execution { style, run, .. }) = verdict.log() else { return };
        if *style == InputStyle::Strict || stage == Stage::Replayed {
            self.finish_one(stage);
        }
        self.tests += 1;
        if !verdict.is_agreed() {
            return;
        }
        match style {
            InputStyle::Strict => *self.passed.entry(stage).or_default() += 1,
            _ => self.passed_doubtful += 1,
        }
        self.mazes += mazes as u64;
        let answers = outcomes(run, mazes).into_iter().filter_map(|outcome| outcome.answer()?);
        self.greatest_answer = answers.fold(self.greatest_answer, u64::max);
        if run.time >= self.slowest {
            self.slowest = run.time;
            self.heaviest_input.clone_from(&execution.input);
        }
        self.largest = self.largest.max(run.memory);
        self.near_limit += u64::from(run.time > time_limit.mul_f64(1.0 - NEAR));
        self.is_loosely_laid_out |= !execution.is_laid_out_right();
    }
}
