//! An outside program as a solver, and as a check against ours.

use super::execution::{Execution, OutputFilter, outcomes};
use super::style::InputStyle;
use crate::stages::{Stage, Stages};
use maze_diff::grid::{Case, Spec};
use maze_diff::{Check, Clock, Deadline, Finding, Reply, Solver, Symptom, Verdict, compare};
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

impl Solver for ProgramCheck<'_> {
    type Answer = Option<u64>;
    type Log = Execution;

    fn solve(
        &self,
        batch: &[&[Case]],
        deadline: Deadline<'_>,
    ) -> Vec<Reply<Option<u64>, Execution>> {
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
        let reply = |(log, cases): (Execution, &&[Case])| Reply {
            outcomes: outcomes(&log.run, cases.len()),
            log,
        };
        executions.into_iter().filter_map(OnceLock::into_inner).zip(batch).map(reply).collect()
    }
}

impl Check for ProgramCheck<'_> {
    type Log = Execution;

    fn spec(&self) -> &dyn Spec {
        self.tester.stages.problem.puzzle
    }

    fn run(&self, batch: &[&[Case]], deadline: Deadline<'_>) -> Vec<Verdict<Execution>> {
        let mut verdicts = compare(&self.tester.stages.problem.reference(), self, batch, deadline);
        for verdict in &mut verdicts {
            if let Verdict::Failed(finding) = verdict
                && let Some(maze) = finding.log.stopped_at(finding.cases.len())
            {
                finding.culprit = maze;
            }
        }
        verdicts
    }

    fn fitted(&self, cases: &[Case]) -> Option<Vec<Case>> {
        self.tester.stages.problem.fitted(cases.iter().cloned())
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
    pub fn blames_style(&self, finding: &Finding<Execution>, deadline: Deadline<'_>) -> bool {
        finding.log.style == InputStyle::Strict
            || self.in_style(InputStyle::Strict).run_one(&finding.cases, deadline).is_agreed()
    }

    /// Runs its input so many `times` more, and notes a run that goes differently.
    pub fn look_for_flakiness(
        &self,
        finding: &mut Finding<Execution>,
        times: usize,
        deadline: Deadline<'_>,
    ) {
        let replies = self.solve(&vec![&finding.cases[..]; times], deadline);
        let mut runs = replies.into_iter().map(|reply| reply.log.run);
        finding.log.other_run = runs.find(|run| finding.log.differs_from(run));
    }
}
