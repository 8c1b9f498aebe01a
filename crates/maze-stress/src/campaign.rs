//! Goes through the stages within the budget, and keeps each distinct failure.

use crate::failure::Failure;
use crate::saved::Replay;
use crate::style::InputStyle;
use crate::summary::Summary;
use crate::trial::{Activity, Tester, Trial};
use maze_harness::stages::{Input, Inputs, Stage};
use maze_harness::{Case, cells};
use maze_judge::{Ending, Error};
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Duration;

const MOST_FAILURES: usize = 5;
/// What first fails on more cells than this, after the small inputs, hardly fails on a tiny one.
const MOST_CELLS_FOR_SHORTCUTS: usize = 20_000;
/// A quick program gets on to the later stages after this many generated tests.
const FIRST_GENERATED: usize = 600;
/// The share of the budget by which each turn gives way to the next. A turn has at least one round,
/// so that a slow program meets every stage.
const SCHEDULE: [(Stage, f64); 13] = [
    (Stage::Samples, 0.15),
    (Stage::Directed, 0.2),
    (Stage::Generated, 0.25),
    (Stage::SeveralMaps, 0.3),
    (Stage::Extremes, 0.3),
    (Stage::WorstCases, 0.6),
    (Stage::Samples, 1.0),
    (Stage::Directed, 0.8),
    (Stage::Generated, 0.85),
    (Stage::WorstCases, 1.0),
    (Stage::Directed, 1.0),
    (Stage::SeveralMaps, 1.0),
    (Stage::Extremes, 1.0),
];

#[derive(Clone, Copy)]
pub struct Settings {
    /// For the search, and besides for narrowing what it finds. Together they are never exceeded.
    pub budget: Duration,
    pub shrink_time: Duration,
    pub first: bool,
    pub doubtful: bool,
}

pub struct Campaign<'a> {
    tester: Tester<'a>,
    settings: Settings,
    pub summary: Summary,
    /// Failures that turned out to repeat another, kept so as not to be pursued again.
    repeats: Vec<Failure>,
    started: Duration,
    /// The time that has gone into narrowing, by which the search is put off.
    narrowing: Duration,
}

impl<'a> Campaign<'a> {
    pub fn new(tester: Tester<'a>, settings: Settings) -> Self {
        let (summary, repeats) = (Summary::default(), Vec::new());
        Self {
            tester,
            settings,
            summary,
            repeats,
            started: (tester.now)(),
            narrowing: Duration::ZERO,
        }
    }

    /// Runs just these inputs, and reports each that fails as it is.
    pub fn replay_only(&mut self, replays: &[Replay]) -> Result<(), Error> {
        self.summary.expect(Stage::Replayed, replays.len());
        let alone = Tester { jobs: NonZeroUsize::MIN, ..self.tester };
        for Replay { cases, style, file } in replays {
            if self.settings.first && !self.summary.failures.is_empty() {
                break;
            }
            let Some(trial) = alone.trial(cases, *style, self.run_deadline())? else { break };
            self.record(Stage::Replayed, &trial);
            if let Some(symptom) = trial.symptom() {
                alone.confirm(&trial)?;
                self.summary
                    .failures
                    .push(Failure { file: file.clone(), ..Failure::new(trial, symptom) });
            }
        }
        Ok(())
    }

    /// Runs inputs that broke this or another solution before, and narrows what fails.
    pub fn replay(&mut self, replays: &[Replay]) -> Result<(), Error> {
        self.summary.expect(Stage::Replayed, replays.len());
        replays.chunk_by(|a, b| a.style == b.style).try_for_each(|replays| {
            let mut inputs = replays.iter().map(|replay| Input::Given(replay.cases.clone()));
            self.take_turn(Stage::Replayed, replays[0].style, &mut inputs, 0.5)
        })
    }

    pub fn search(&mut self) -> Result<(), Error> {
        let stages = self.tester.stages;
        let mut queues = BTreeMap::<Stage, Inputs>::new();
        for (stage, _) in SCHEDULE {
            queues.entry(stage).or_insert_with(|| stages.inputs(stage));
            let total = if stage == Stage::Generated { 1 } else { stages.inputs(stage).count() };
            self.summary.expect(stage, total);
        }
        for (turn, (stage, share)) in SCHEDULE.into_iter().enumerate() {
            let inputs = queues.get_mut(&stage).expect("each stage has its queue");
            self.take_turn(stage, InputStyle::Strict, &mut inputs.take(FIRST_GENERATED), share)?;
            if turn == 1 && self.settings.doubtful {
                self.try_doubtful_styles()?;
            }
        }
        let mut generated = queues.remove(&Stage::Generated).expect("each stage has its queue");
        self.take_turn(Stage::Generated, InputStyle::Strict, &mut generated, 1.0)
    }

    fn try_doubtful_styles(&mut self) -> Result<(), Error> {
        let stages = self.tester.stages;
        let holding = stages.directed().into_iter().filter(|cases| !cases[0].held().is_empty());
        let samples = stages.inputs(Stage::Samples).map(|input| input.cases(stages.problem));
        let few: Vec<_> = samples.chain(holding).collect();
        InputStyle::DOUBTFUL.into_iter().try_for_each(|style| {
            let is_changed =
                |cases: &&Vec<_>| style.write(stages.problem, cases) != stages.problem.text(cases);
            let mut inputs = few.iter().filter(is_changed).cloned().map(Input::Given);
            self.take_turn(Stage::Directed, style, &mut inputs, 0.5)
        })
    }

    /// When a share of the search is over. It leaves some time to narrow a late find.
    fn deadline(&self, share: f64) -> Duration {
        let put_off = self.narrowing.min(self.settings.shrink_time.mul_f64(0.75));
        self.started + put_off + self.settings.budget.mul_f64(share)
    }

    /// The first test runs to its end however short the budget is, so that none passes on no tests.
    fn run_deadline(&self) -> Duration {
        if self.summary.tests == 0 { Duration::MAX } else { self.deadline(1.0) }
    }

    fn is_full(&self) -> bool {
        self.summary.failures.len() >= if self.settings.first { 1 } else { MOST_FAILURES }
    }

    fn take_turn(
        &mut self,
        stage: Stage,
        style: InputStyle,
        inputs: &mut dyn Iterator<Item = Input>,
        share: f64,
    ) -> Result<(), Error> {
        // The worst cases run alone, as they are what is timed.
        let jobs = if stage == Stage::WorstCases { NonZeroUsize::MIN } else { self.tester.jobs };
        let (tester, mut round_size) = (Tester { jobs, ..self.tester }, jobs.get());
        while !self.is_full() && (tester.now)() < self.run_deadline() {
            // The jobs stop at each round's end, so that a failure is looked into with nothing else running.
            let (began, mut round) = ((tester.now)(), Vec::<(Input, Vec<Case>)>::new());
            let size = if self.summary.tests == 0 { 1 } else { round_size };
            while round.len() < size && (round.is_empty() || (tester.now)() < self.deadline(1.0)) {
                let Some(input) = inputs.next() else { break };
                let cases = input.cases(tester.stages.problem);
                if cases.is_empty() {
                    self.summary.finish_one(stage);
                } else {
                    round.push((input, cases));
                }
            }
            let trials = tester.trials(
                round.iter().map(|(_, cases)| &**cases),
                style,
                self.run_deadline(),
            )?;
            let is_quick = (tester.now)() - began < self.settings.budget / 100;
            round_size = jobs.get() * if is_quick && jobs.get() > 1 { 4 } else { 1 };
            for ((input, _), trial) in round.iter().zip(trials) {
                if let Some(trial) = trial.filter(|_| !self.is_full()) {
                    self.judge(stage, input, trial, round.len() > 1 && jobs.get() > 1)?;
                }
            }
            if round.is_empty() || (tester.now)() >= self.deadline(share) {
                break;
            }
        }
        Ok(())
    }

    fn record(&mut self, stage: Stage, trial: &Trial) {
        self.summary.record(stage, trial, self.tester.limits.time);
        let (tests, failures) = (self.summary.tests, self.summary.failures.len());
        (self.tester.on_progress)(Activity::Testing { stage, tests, failures });
    }

    fn judge(
        &mut self,
        stage: Stage,
        input: &Input,
        mut trial: Trial,
        had_company: bool,
    ) -> Result<(), Error> {
        // Runs that share a core or its caches slow each other down.
        if trial.run.ending == Ending::TooSlow && had_company && !self.is_known(&trial) {
            let again = self.tester.trial(&trial.cases, trial.style, self.narrowing_deadline())?;
            trial = again.unwrap_or(trial);
        }
        self.record(stage, &trial);
        trial.symptom().map_or(Ok(()), |_| self.isolate(input, trial))
    }

    fn narrowing_deadline(&self) -> Duration {
        (self.tester.now)().min(self.started + self.settings.budget) + self.settings.shrink_time
    }

    fn is_known(&self, trial: &Trial) -> bool {
        let mut known = self.summary.failures.iter().chain(&self.repeats);
        known.any(|failure| failure.covers(self.tester.stages.problem, trial))
    }

    /// Pursues each maze of a failed run that fails alone, or else all of them together.
    fn isolate(&mut self, input: &Input, trial: Trial) -> Result<(), Error> {
        const MOST_CLEARED: usize = 3;
        let mut culprits = trial.parts().filter(|parts| parts.len() > 1).unwrap_or_default();
        culprits.retain(|part| part.symptom().is_some());
        culprits.sort_by_key(|part| cells(&part.cases));
        let (mut is_explained, mut cleared) = (false, 0);
        for part in culprits {
            let is_late = is_explained && (self.tester.now)() >= self.deadline(1.0);
            if self.is_full() || cleared == MOST_CLEARED || is_late {
                break;
            } else if self.is_known(&part) {
                is_explained = true;
                continue;
            }
            match self.tester.trial(&part.cases, part.style, self.narrowing_deadline())? {
                Some(alone) if alone.symptom().is_some() => {
                    is_explained = true;
                    self.pursue(&Input::Given(part.cases), alone)?;
                }
                _ => cleared += 1,
            }
        }
        if is_explained { Ok(()) } else { self.pursue(input, trial) }
    }

    fn pursue(&mut self, input: &Input, trial: Trial) -> Result<(), Error> {
        let (began, deadline) = ((self.tester.now)(), self.narrowing_deadline());
        let Some(symptom) = trial.symptom().filter(|_| !self.is_known(&trial)) else {
            return Ok(());
        };
        if !self.tester.blames_style(&trial, deadline)? {
            return Ok(());
        }
        let mut failure = Failure::new(trial, symptom);
        let known: Vec<_> = self.summary.failures.iter().chain(&self.repeats).collect();
        // The smallest input is often a directed one, unless those have been tried.
        let has_tried = self.summary.passed.contains_key(&Stage::Directed)
            && !self.summary.unfinished.contains_key(&Stage::Directed);
        let is_large = cells(&failure.trial.cases) > MOST_CELLS_FOR_SHORTCUTS;
        let shortcuts =
            if has_tried || is_large { Vec::new() } else { self.tester.stages.directed() };
        let narrowed = failure.narrow(&self.tester, input, &known, shortcuts, deadline);
        self.tester.confirm(&failure.trial)?;
        let is_new = !known.iter().any(|known| failure.repeats(known));
        if is_new { &mut self.summary.failures } else { &mut self.repeats }.push(failure);
        self.narrowing += (self.tester.now)() - began;
        narrowed
    }
}
