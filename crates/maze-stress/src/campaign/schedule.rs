//! Goes through the stages within the budget.

use super::counterexample::Counterexample;
use super::execution::{Execution, OutputFilter, ProgramVerdict};
use super::habit::Habit;
use super::saved::Replay;
use super::style::InputStyle;
use super::summary::Summary;
use super::tester::{Activity, ProgramCheck, Tester};
use crate::stages::{Stage, TestInput, TestInputs};
use maze_diff::grid::Case;
use maze_diff::{Check, Deadline, Verdict};
use maze_judge::{Ending, Error};
use std::collections::BTreeMap;
use std::{sync::OnceLock, time::Duration};

const MOST_FAILURES: usize = 5;
/// A pass needs so many generated mazes, in at least so many tests.
const LEAST_GENERATED: (usize, usize) = (300, 20);
/// A quick program gets on to the later stages after this many generated tests.
const FIRST_GENERATED: usize = 600;
/// The share of the budget by which each turn gives way to the next. A turn has at least one round,
/// so that a slow program meets every stage.
const SCHEDULE: [(Stage, f64); 13] = [
    (Stage::Samples, 0.15),
    (Stage::EdgeCases, 0.2),
    (Stage::Generated, 0.25),
    (Stage::SeveralMaps, 0.3),
    (Stage::Extremes, 0.3),
    (Stage::WorstCases, 0.6),
    (Stage::Samples, 1.0),
    (Stage::EdgeCases, 0.8),
    (Stage::Generated, 0.85),
    (Stage::WorstCases, 1.0),
    (Stage::EdgeCases, 1.0),
    (Stage::SeveralMaps, 1.0),
    (Stage::Extremes, 1.0),
];

#[derive(Clone, Copy)]
pub struct CampaignSettings {
    /// For the search, and besides for shrinking what it finds. No test starts after them.
    pub budget: Duration,
    pub shrink_time: Duration,
    /// Whether each stage gets all of its tests, past the budget, while nothing has failed.
    pub is_thorough: bool,
    pub first: bool,
    pub doubtful: bool,
}

pub struct Campaign<'a> {
    pub(super) runner: ProgramCheck<'a>,
    pub(super) settings: CampaignSettings,
    pub(super) summary: &'a mut Summary,
    /// Failures that turned out to repeat another, kept so as not to be investigated again.
    pub(super) repeats: Vec<Counterexample>,
    /// Whether any test has failed yet, on an input as the judge writes it.
    pub(super) has_failed: bool,
    started: Duration,
    /// The time that has gone into shrinking, by which the search is put off.
    shrinking: Duration,
}

impl<'a> Campaign<'a> {
    /// Does the `work`, and adds to the `summary`. What was found before an error is still true.
    pub fn run(
        tester: Tester<'_>,
        settings: CampaignSettings,
        summary: &mut Summary,
        work: impl FnOnce(&mut Campaign<'_>),
    ) -> Result<(), Error> {
        let error = OnceLock::new();
        // After an error the time is up, so that whatever is under way ends as at its deadline.
        let now = || if error.get().is_some() { Duration::MAX } else { (tester.now)() };
        let tester = Tester { now: &now, ..tester };
        work(&mut Campaign {
            runner: ProgramCheck {
                tester,
                style: InputStyle::Strict,
                answers: OutputFilter::Whole,
                is_patient: false,
                error: &error,
            },
            settings,
            summary,
            repeats: Vec::new(),
            has_failed: false,
            started: now(),
            shrinking: Duration::ZERO,
        });
        match error.into_inner() {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }

    /// Runs just these inputs, and reports each that fails as it is.
    pub fn replay_only(&mut self, replays: &[Replay]) {
        self.summary.expect(Stage::Replayed, replays.len());
        for Replay { cases, style, file } in replays {
            if self.settings.first && !self.summary.failures.is_empty() {
                break;
            }
            let runner = self.runner.patient().in_style(*style);
            let verdict = runner.run_one(cases, self.run_deadline(Stage::Replayed));
            self.record(Stage::Replayed, cases, &verdict);
            if let Some(mut finding) = verdict.into_finding()
                && self.confirm(&mut finding)
            {
                let found = Counterexample { file: file.clone(), ..self.inspected(finding) };
                if !self.is_due_to_a_small_stack(&found) {
                    self.summary.failures.push(found);
                }
            }
        }
    }

    /// Runs inputs that broke this or another solution before, and shrinks what fails.
    pub fn replay(&mut self, replays: &[Replay]) {
        self.summary.expect(Stage::Replayed, replays.len());
        for replays in replays.chunk_by(|a, b| a.style == b.style) {
            let mut inputs = replays.iter().map(|replay| TestInput::Given(replay.cases.clone()));
            let share = if self.settings.is_thorough { 1.0 } else { 0.5 };
            self.take_turn(Stage::Replayed, replays[0].style, &mut inputs, share);
        }
    }

    pub fn search(&mut self) {
        let stages = self.runner.tester.stages;
        let (mazes, tests) = LEAST_GENERATED;
        let mut queues = BTreeMap::<Stage, TestInputs>::new();
        for (stage, _) in SCHEDULE {
            queues.entry(stage).or_insert_with(|| stages.inputs(stage));
            let total = match stage {
                Stage::Generated => (mazes / stages.problem.most_mazes()).max(tests),
                _ => stages.inputs(stage).count(),
            };
            self.summary.expect(stage, total);
        }
        for (turn, (stage, share)) in SCHEDULE.into_iter().enumerate() {
            let inputs = queues.get_mut(&stage).expect("each stage has its queue");
            self.take_turn(stage, InputStyle::Strict, &mut inputs.take(FIRST_GENERATED), share);
            if turn == 1 && self.settings.doubtful {
                self.try_doubtful_styles();
            }
        }
        let mut generated = queues.remove(&Stage::Generated).expect("each stage has its queue");
        self.take_turn(Stage::Generated, InputStyle::Strict, &mut generated, 1.0);
    }

    fn try_doubtful_styles(&mut self) {
        let stages = self.runner.tester.stages;
        let holding = stages.edge_cases().into_iter().filter(|cases| !cases[0].held().is_empty());
        let samples = stages.inputs(Stage::Samples).map(|input| input.cases(stages.problem));
        let few: Vec<_> = samples.chain(holding).collect();
        for style in InputStyle::DOUBTFUL {
            let is_changed =
                |cases: &&Vec<_>| style.write(stages.problem, cases) != stages.problem.text(cases);
            let mut inputs = few.iter().filter(is_changed).cloned().map(TestInput::Given);
            self.take_turn(Stage::EdgeCases, style, &mut inputs, 0.5);
        }
    }

    pub(super) fn now(&self) -> Duration {
        (self.runner.tester.now)()
    }

    /// Does `work` whose time counts as shrinking, and not against the search.
    pub(super) fn aside<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let began = self.now();
        let result = work(self);
        self.shrinking = self.shrinking.saturating_add(self.now() - began);
        result
    }

    fn at(&self, at: Duration) -> Deadline<'a> {
        Deadline { clock: self.runner.tester.now, at }
    }

    /// When a share of the search is over. It leaves some time to shrink a late find.
    pub(super) fn deadline(&self, share: f64) -> Deadline<'a> {
        let put_off = self.shrinking.min(self.settings.shrink_time.mul_f64(0.75));
        self.at(self.started + put_off + self.settings.budget.mul_f64(share))
    }

    /// When no more tests of a `stage` start. The first always does, so that none passes on no tests.
    fn run_deadline(&self, stage: Stage) -> Deadline<'a> {
        if self.summary.tests == 0 || self.must_finish(stage) {
            self.at(Duration::MAX)
        } else {
            self.deadline(1.0)
        }
    }

    fn must_finish(&self, stage: Stage) -> bool {
        let Summary { unfinished, failures, .. } = &*self.summary;
        self.settings.is_thorough && unfinished.contains_key(&stage) && failures.is_empty()
    }

    pub(super) fn shrinking_deadline(&self) -> Deadline<'a> {
        let is_first_of_thorough = self.settings.is_thorough && self.summary.failures.is_empty();
        let latest =
            if is_first_of_thorough { Duration::MAX } else { self.started + self.settings.budget };
        self.at(self.now().min(latest).saturating_add(self.settings.shrink_time))
    }

    pub(super) fn is_full(&self) -> bool {
        let failures = &self.summary.failures;
        let is_hopeless =
            failures.iter().any(|it| matches!(it.habit, Some(Habit::Fails | Habit::Misreads(_))));
        is_hopeless || failures.len() >= if self.settings.first { 1 } else { MOST_FAILURES }
    }

    fn take_turn(
        &mut self,
        stage: Stage,
        style: InputStyle,
        inputs: &mut dyn Iterator<Item = TestInput>,
        share: f64,
    ) {
        // The worst cases are what is timed, so each runs alone.
        let jobs = if stage == Stage::WorstCases { 1 } else { self.runner.tester.jobs.get() };
        let mut round_size = jobs;
        // The jobs stop at each round's end, so that a failure is looked into with nothing else running.
        while !self.is_full() && !self.run_deadline(stage).has_passed() {
            let began = self.now();
            let size = if self.summary.tests == 0 { 1 } else { round_size };
            let round = self.draw_round(stage, inputs, size);
            let (round, batch): (Vec<_>, Vec<_>) = round.into_iter().unzip();
            let verdicts =
                self.runner.in_style(style).patient().run(&batch, self.run_deadline(stage));
            let is_quick = self.now() - began < self.settings.budget / 100;
            round_size = if is_quick && jobs > 1 { 4 * jobs } else { jobs };
            for ((input, cases), mut verdict) in round.iter().zip(&batch).zip(verdicts) {
                if self.is_full() {
                    break;
                }
                if round.len() > 1 && jobs > 1 {
                    verdict = self.timed_alone(cases, verdict);
                }
                if let Some(finding) = verdict.finding() {
                    self.look_for_a_habit(finding);
                }
                verdict = self.past_extra_output(verdict);
                self.record(stage, cases, &verdict);
                if let Some(finding) = verdict.into_finding().filter(|_| !self.is_full()) {
                    self.isolate(input, finding);
                }
            }
            let is_last_turn = share == 1.0 && self.must_finish(stage);
            if round.is_empty() || self.deadline(share).has_passed() && !is_last_turn {
                break;
            }
        }
    }

    fn draw_round(
        &mut self,
        stage: Stage,
        inputs: &mut dyn Iterator<Item = TestInput>,
        size: usize,
    ) -> Vec<(TestInput, Vec<Case>)> {
        let mut round = Vec::new();
        while round.len() < size && (round.is_empty() || !self.run_deadline(stage).has_passed()) {
            let Some(input) = inputs.next() else { break };
            let cases = input.cases(self.runner.tester.stages.problem);
            if !cases.is_empty() {
                round.push((input, cases));
            } else if stage != Stage::Generated {
                self.summary.finish_one(stage);
            }
        }
        round
    }

    /// Runs that share a core or its caches slow each other down, so a slow one is made again.
    fn timed_alone(&self, cases: &Vec<Case>, verdict: ProgramVerdict) -> ProgramVerdict {
        let limit = self.runner.tester.limits.time;
        let is_slow = |log: &&Execution| log.run.ending == Ending::TooSlow || log.run.time > limit;
        let is_known = verdict.finding().is_some_and(|finding| self.is_known(finding));
        let Some(slow) = verdict.log().filter(is_slow).filter(|_| !is_known) else {
            return verdict;
        };
        match self.run_again(cases, slow) {
            Verdict::Unchecked => verdict,
            again => again,
        }
    }

    /// A run that failed before the program's debug output was known of may have failed for just that.
    fn past_extra_output(&self, verdict: ProgramVerdict) -> ProgramVerdict {
        match verdict.finding() {
            Some(failed) if failed.log.answers != self.runner.answers && !self.is_full() => {
                self.run_again(&failed.input, &failed.log)
            }
            _ => verdict,
        }
    }

    fn run_again(&self, cases: &Vec<Case>, first: &Execution) -> ProgramVerdict {
        self.runner.in_style(first.style).patient().run_one(cases, self.shrinking_deadline())
    }

    fn record(&mut self, stage: Stage, cases: &[Case], verdict: &ProgramVerdict) {
        let tester = self.runner.tester;
        self.summary.record(stage, cases.len(), verdict, tester.limits.time);
        let failures = self.summary.failures.len();
        (tester.on_progress)(Activity::Testing { stage, tests: self.summary.tests, failures });
    }
}
