//! How a program is run while a finding shrinks: with candidates on every job, and many to a run
//! where the format allows.

use super::execution::{Execution, ProgramFinding, ProgramVerdict, parts};
use super::style::InputStyle;
use super::tester::{Activity, ProgramCheck};
use maze_diff::grid::{Case, cells};
use maze_diff::{Check, Deadline, Symptom, Verdict};

/// Candidates share a run up to about so many cells. More would mostly be wasted on wrong guesses.
const CELLS_TO_A_RUN: usize = 4000;

pub struct Shrinking<'a> {
    runner: ProgramCheck<'a>,
    symptom: Symptom,
    is_flaky: bool,
    /// Whether a finding is one that has been made before, which this one must not slide into.
    is_known: &'a dyn Fn(&ProgramFinding) -> bool,
}

impl<'a> Shrinking<'a> {
    pub fn new(
        mut runner: ProgramCheck<'a>,
        finding: &ProgramFinding,
        is_known: &'a dyn Fn(&ProgramFinding) -> bool,
    ) -> Self {
        // A little more time, or the smallest slow input would only just be too slow.
        runner.tester.limits.time = runner.tester.limits.time.mul_f64(1.2);
        Self {
            runner,
            symptom: finding.symptom,
            is_flaky: finding.log.other_run.is_some(),
            is_known,
        }
    }

    /// How many inputs like this one may share a run.
    fn to_a_run(&self, cases: &[Case]) -> usize {
        let can_share = matches!(self.symptom, Symptom::WrongAnswer(Some(_)))
            && self.runner.style == InputStyle::Strict
            && !self.is_flaky;
        let most = self.runner.tester.stages.problem.most_mazes();
        match cases {
            [case] if can_share => (CELLS_TO_A_RUN / case.map.area()).clamp(1, most),
            _ => 1,
        }
    }

    /// Runs single mazes together, and returns the inputs that are worth a run of their own.
    fn screen(&self, batch: &[Vec<Case>], deadline: Deadline<'_>) -> Vec<usize> {
        let (singles, mut suspects): (Vec<_>, Vec<_>) =
            (0..batch.len()).partition(|&input| self.to_a_run(&batch[input]) > 1);
        let to_a_run = singles.iter().map(|&input| self.to_a_run(&batch[input])).min().unwrap_or(1);
        let file = |inputs: &[usize]| inputs.iter().map(|&input| batch[input][0].clone()).collect();
        let files: Vec<Vec<Case>> = singles.chunks(to_a_run).map(file).collect();
        for (inputs, verdict) in singles.chunks(to_a_run).zip(self.runner.run(&files, deadline)) {
            let Some(finding) = verdict.finding() else { continue };
            let parts = parts(finding);
            for (maze, &input) in inputs.iter().enumerate() {
                let is_cleared = parts
                    .as_ref()
                    .is_some_and(|parts| parts[maze].finding().is_none_or(self.is_known));
                if !is_cleared {
                    suspects.push(input);
                }
            }
        }
        suspects
    }

    /// A flaky program is reported with an input on which it was seen to be.
    fn is_the_same_bug(&self, finding: &mut ProgramFinding, deadline: Deadline<'_>) -> bool {
        if !finding.symptom.is_like(self.symptom)
            || (self.is_known)(finding)
            || !self.runner.blames_style(finding, deadline)
        {
            return false;
        }
        if self.is_flaky {
            self.runner.look_for_flakiness(finding, 1, deadline);
        }
        finding.log.other_run.is_some() == self.is_flaky
    }
}

impl Check<Vec<Case>> for Shrinking<'_> {
    type Answer = Option<u64>;
    type Log = Execution;

    /// Only the smallest input that shows the same bug gets its verdict, as only that is of use.
    fn run(&self, batch: &[Vec<Case>], deadline: Deadline<'_>) -> Vec<ProgramVerdict> {
        let tester = self.runner.tester;
        let most_cells = batch.iter().map(|cases| cells(cases)).max().unwrap_or(0);
        (tester.on_progress)(Activity::Shrinking { symptom: self.symptom, cells: most_cells });
        let mut verdicts = vec![Verdict::Unchecked; batch.len()];
        let mut suspects = self.screen(batch, deadline);
        suspects.sort_by_key(|&input| cells(&batch[input]));
        for inputs in suspects.chunks(tester.jobs.get()) {
            let round: Vec<_> = inputs.iter().map(|&input| batch[input].clone()).collect();
            for (&input, verdict) in inputs.iter().zip(self.runner.run(&round, deadline)) {
                if let Verdict::Failed(mut finding) = verdict
                    && self.is_the_same_bug(&mut finding, deadline)
                {
                    verdicts[input] = Verdict::Failed(finding);
                    return verdicts;
                }
            }
        }
        verdicts
    }

    fn batch_size(&self, like: &Vec<Case>) -> usize {
        self.runner.tester.jobs.get() * self.to_a_run(like)
    }
}
