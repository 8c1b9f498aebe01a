//! An outside program as a check against our solver.

use super::execution::{Execution, OutputFilter, ProgramFinding, ProgramVerdict, outcomes};
use super::style::InputStyle;
use crate::stages::{Stage, Stages};
use maze_diff::grid::Case;
use maze_diff::{Check, Clock, Deadline, Evidence, Outcome, Symptom, Verdict};
use maze_judge::{Ending, Error, Fault, Limits, Program, Run};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{num::NonZeroUsize, thread, time::Duration};

/// No two machines are alike, so a time within this share of the limit, either way, is only near it.
pub const NEAR: f64 = 0.25;

/// A solution under test.
pub trait Subject: Sync {
    /// Runs it once. Several threads may do so at once.
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error>;

    /// What went wrong inside it in a `failed` run, if that can be found out.
    fn inspect(&self, _input: &[u8], _failed: &Run, _: Limits) -> Result<Option<Fault>, Error> {
        Ok(None)
    }
}

impl Subject for Program {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        self.run(input, limits)
    }

    fn inspect(&self, input: &[u8], failed: &Run, limits: Limits) -> Result<Option<Fault>, Error> {
        self.inspect(input, failed, limits)
    }
}

/// What is going on, for a line of progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Testing { stage: Stage, tests: u64, failures: usize },
    Shrinking { symptom: Symptom, cells: usize },
    Explaining,
}

/// What is tested, and how.
#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub subject: &'a dyn Subject,
    pub limits: Limits,
    /// Whether this system allows less stack than the judge gives.
    pub is_short_of_stack: bool,
    pub stages: Stages,
    /// How many runs may be under way at once.
    pub jobs: NonZeroUsize,
    pub now: Clock<'a>,
    pub on_progress: &'a (dyn Fn(Activity) + Sync),
}

/// Runs the subject on inputs that are written in one style.
#[derive(Clone, Copy)]
pub struct ProgramCheck<'a> {
    pub tester: Tester<'a>,
    pub style: InputStyle,
    pub answers: OutputFilter,
    /// Whether a run that has started goes on to its limit, though the deadline passes.
    pub is_patient: bool,
    /// The first thing that kept a run from being made. That ends the campaign.
    pub error: &'a OnceLock<Error>,
}

impl Check<Vec<Case>> for ProgramCheck<'_> {
    type Answer = Option<u64>;
    type Log = Execution;

    /// The program is not asked about a file that our own solver gave up on.
    fn run(&self, batch: &[Vec<Case>], deadline: Deadline<'_>) -> Vec<ProgramVerdict> {
        let problem = self.tester.stages.problem;
        let answer =
            |case| if deadline.has_passed() { Outcome::GaveUp } else { problem.our_answer(case) };
        let expected: Vec<Vec<_>> =
            batch.iter().map(|cases| cases.iter().map(answer).collect()).collect();
        let is_known = |index: &usize| !expected[*index].iter().any(Outcome::has_given_up);
        let known: Vec<usize> = (0..batch.len()).filter(is_known).collect();
        let asked: Vec<&[Case]> = known.iter().map(|&index| &batch[index][..]).collect();

        let mut verdicts = vec![Verdict::Unchecked; batch.len()];
        for (index, log) in known.into_iter().zip(self.execute_all(&asked, deadline)) {
            let cases = &batch[index];
            let got = outcomes(&log.run, cases.len());
            let stopped_at = log.stopped_at(cases.len());
            verdicts[index] = Verdict::of(cases, &expected[index], &got, Evidence::Nothing, log);
            if let (Verdict::Failed(finding), Some(maze)) = (&mut verdicts[index], stopped_at) {
                finding.culprit = maze;
            }
        }
        verdicts
    }
}

impl ProgramCheck<'_> {
    #[must_use]
    pub fn in_style(self, style: InputStyle) -> Self {
        Self { style, ..self }
    }

    #[must_use]
    pub fn patient(self) -> Self {
        Self { is_patient: true, ..self }
    }

    pub fn inspect(&self, Execution { input, run, .. }: &Execution) -> Option<Fault> {
        let inspected = self.tester.subject.inspect(input.as_bytes(), run, self.tester.limits);
        inspected.map_err(|error| self.error.set(error)).ok()?
    }

    fn execute_all(&self, batch: &[&[Case]], deadline: Deadline<'_>) -> Vec<Execution> {
        let executions: Vec<OnceLock<Execution>> = batch.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some(index) = Some(next.fetch_add(1, Ordering::Relaxed))
                && let Some(cases) = batch.get(index)
            {
                executions[index].get_or_init(|| self.execute(cases, deadline));
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.tester.jobs.get().min(batch.len()) {
                let _this_thread_can_do_it_all = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        executions.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    fn execute(&self, cases: &[Case], deadline: Deadline<'_>) -> Execution {
        let Tester { subject, limits, stages, .. } = self.tester;
        let input = self.style.write(stages.problem, cases);
        let time = limits.time.mul_f64(1.0 + NEAR);
        let cutoff = deadline.time_left();
        let mut run = Run {
            ending: Ending::CutOff,
            output: String::new(),
            errors: String::new(),
            time: Duration::ZERO,
            memory: 0,
        };
        if !cutoff.is_zero() {
            let cutoff = if self.is_patient { Duration::MAX } else { cutoff };
            match subject.run(input.as_bytes(), Limits { time, cutoff, ..limits }) {
                Ok(made) => run = made,
                Err(error) => drop(self.error.set(error)),
            }
        }
        self.answers.sift(&mut run, cases.len());
        Execution { style: self.style, answers: self.answers, input, run, other_run: None }
    }

    /// Whether a finding is the fault of its style, if that is a doubtful one.
    pub fn blames_style(&self, finding: &ProgramFinding, deadline: Deadline<'_>) -> bool {
        finding.log.style == InputStyle::Strict
            || self.in_style(InputStyle::Strict).run_one(&finding.input, deadline).is_agreed()
    }

    /// Runs its input so many `times` more, and notes a run that goes differently.
    pub fn look_for_flakiness(
        &self,
        finding: &mut ProgramFinding,
        times: usize,
        deadline: Deadline<'_>,
    ) {
        let executions = self.execute_all(&vec![&finding.input[..]; times], deadline);
        let mut runs = executions.into_iter().map(|execution| execution.run);
        finding.log.other_run = runs.find(|run| finding.log.differs_from(run));
    }
}
