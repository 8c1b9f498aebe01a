//! Goes through the stages within the budget, and keeps each distinct failure.

use crate::failure::Failure;
use crate::stages::Stage;
use crate::style::InputStyle;
use crate::trial::{Activity, Symptom, Tester, Trial};
use maze_harness::{Case, parallel};
use maze_judge::{Ending, Error};
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Duration;

const MOST_FAILURES: usize = 5;
/// A quick program gets on to the later stages after this many generated tests.
const FIRST_GENERATED: usize = 600;
/// The share of the budget by which each stage gives way to the next, so that a slow program meets
/// them all. What is left of any is taken up at the end.
const SCHEDULE: [(Stage, f64); 6] = [
    (Stage::Samples, 1.0),
    (Stage::Directed, 0.4),
    (Stage::Generated, 0.5),
    (Stage::SeveralMaps, 0.55),
    (Stage::Extremes, 0.7),
    (Stage::WorstCases, 1.0),
];

#[derive(Clone, Copy)]
pub struct Settings {
    pub budget: Duration,
    pub shrink_time: Duration,
    pub first: bool,
    pub doubtful: bool,
}

#[derive(Default)]
pub struct Summary {
    pub failures: Vec<Failure>,
    pub tests: u64,
    /// The tests passed in each stage, and in a doubtful style.
    pub passed: BTreeMap<Stage, u64>,
    pub passed_doubtful: u64,
    pub mazes: u64,
    pub slowest: Duration,
    pub largest: u64,
}

pub struct Campaign<'a> {
    tester: &'a Tester<'a>,
    settings: Settings,
    pub summary: Summary,
    /// Moves on while a failure is narrowed, as that has time of its own.
    started: Duration,
}

impl<'a> Campaign<'a> {
    pub fn new(tester: &'a Tester<'a>, settings: Settings) -> Self {
        Self { tester, settings, summary: Summary::default(), started: (tester.now)() }
    }

    pub fn run(&mut self) -> Result<(), Error> {
        let stages = self.tester.stages;
        let mut queues = SCHEDULE.map(|(stage, _)| stages.inputs(stage));
        for ((stage, share), inputs) in SCHEDULE.into_iter().zip(&mut queues) {
            self.run_stage(stage, InputStyle::Strict, &mut inputs.take(FIRST_GENERATED), share)?;
            if stage == Stage::Directed && self.settings.doubtful {
                let holding =
                    stages.directed().into_iter().filter(|cases| !cases[0].held().is_empty());
                let few: Vec<_> = stages.inputs(Stage::Samples).chain(holding).collect();
                for style in InputStyle::DOUBTFUL {
                    let is_changed =
                        |cases: &&Vec<_>| style.write(stages, cases) != stages.text(cases);
                    self.run_stage(stage, style, &mut few.iter().filter(is_changed).cloned(), 1.0)?;
                }
            }
        }
        let mut leftovers: Vec<_> = SCHEDULE.into_iter().zip(queues).collect();
        leftovers.sort_by_key(|((stage, _), _)| *stage == Stage::Generated);
        leftovers.into_iter().try_for_each(|((stage, _), mut inputs)| {
            self.run_stage(stage, InputStyle::Strict, &mut inputs, 1.0)
        })
    }

    fn run_stage(
        &mut self,
        stage: Stage,
        style: InputStyle,
        inputs: &mut impl Iterator<Item = Vec<Case>>,
        share: f64,
    ) -> Result<(), Error> {
        let (tester, jobs) =
            (self.tester, NonZeroUsize::new(1).filter(|_| stage == Stage::WorstCases));
        let most = if self.settings.first { 1 } else { MOST_FAILURES };
        while self.summary.failures.len() < most {
            // The samples are run however short the budget is, so that no run passes on no tests.
            let deadline = self.started + self.settings.budget.mul_f64(share);
            let is_due = stage == Stage::Samples && self.summary.tests == 0;
            // The workers stop at each round's end, so that a failure is looked into with nothing else running.
            let round_size = if jobs.is_some() { 1 } else { 4 * parallel::cores() };

            let next = || (is_due || (tester.now)() < deadline).then(|| inputs.next())?;
            let (round, mut trials) = (std::iter::from_fn(next).take(round_size), Vec::new());
            let run = |cases| tester.trial(cases, style);
            let keep = |trial: Result<_, _>| trial.map(|trial| trials.push(trial));
            let ran = parallel::in_order(jobs, round, parallel::alone, run, keep);
            if trials.is_empty() {
                return ran;
            }
            for trial in trials {
                if self.summary.failures.len() < most {
                    self.judge(stage, trial)?;
                }
            }
            ran?;
        }
        Ok(())
    }

    fn judge(&mut self, stage: Stage, mut trial: Trial) -> Result<(), Error> {
        self.summary.tests += 1;
        let (tests, failures) = (self.summary.tests, self.summary.failures.len());
        (self.tester.on_progress)(Activity::Testing { stage, tests, failures });
        let began = (self.tester.now)();
        if trial.run.ending == Ending::TooSlow && !self.is_known(&trial) {
            trial = self.tester.trial(trial.cases, trial.style)?;
        }
        if trial.symptom().is_none() {
            let Summary { passed, passed_doubtful, mazes, slowest, largest, .. } =
                &mut self.summary;
            *if trial.style == InputStyle::Strict {
                passed.entry(stage).or_default()
            } else {
                passed_doubtful
            } += 1;
            *mazes += trial.cases.len() as u64;
            (*slowest, *largest) = (trial.run.time.max(*slowest), trial.run.memory.max(*largest));
            return Ok(());
        }
        let Some(trial) = self.isolate(trial)? else { return Ok(()) };
        let Some(symptom) = trial.symptom() else { return Ok(()) };
        if trial.style != InputStyle::Strict && self.tester.fails_strictly(&trial.cases)? {
            return Ok(());
        }
        self.tester.confirm(&trial)?;
        let mut failure = Failure::new(trial, symptom);
        let narrowed =
            failure.narrow(self.tester, &self.summary.failures, self.settings.shrink_time);
        let name = |failure: &Failure| failure.diagnosis.map(|mistake| mistake.name);
        if name(&failure).is_none()
            || self.summary.failures.iter().all(|known| name(known) != name(&failure))
        {
            self.summary.failures.push(failure);
        }
        self.started += ((self.tester.now)() - began).min(self.settings.shrink_time * 2);
        narrowed
    }

    fn is_known(&self, trial: &Trial) -> bool {
        trial.symptom().is_some_and(|symptom| {
            self.summary.failures.iter().any(|failure| failure.covers(trial, symptom))
        })
    }

    /// The part of a failed run that shows something new: one maze if that fails alone, or else all.
    fn isolate(&self, trial: Trial) -> Result<Option<Trial>, Error> {
        const MOST_CULPRITS: usize = 3;
        let alike = |failure: &Failure| {
            !matches!(failure.symptom, Symptom::Wrong(_))
                && trial.symptom() == Some(failure.symptom)
        };
        if self.is_known(&trial) || self.summary.failures.iter().any(alike) {
            return Ok(None);
        }
        if trial.run.ending != Ending::Finished || trial.cases.len() == 1 {
            return Ok(Some(trial));
        }
        let culprits = trial.wrong_tokens().filter_map(|position| trial.cases.get(position));
        let culprits: Vec<_> = culprits.take(MOST_CULPRITS).cloned().collect();
        let mut is_explained = false;
        for case in culprits {
            let alone = self.tester.trial(vec![case], trial.style)?;
            if self.is_known(&alone) {
                is_explained = true;
            } else if alone.symptom().is_some() {
                return Ok(Some(alone));
            }
        }
        Ok((!is_explained).then_some(trial))
    }
}
