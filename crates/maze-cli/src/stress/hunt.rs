//! Goes through the stages within the budget, and keeps each distinct failure.

use super::bench::{Bench, Symptom, Trial};
use super::defect::Defect;
use super::form::Form;
use crate::parallel;
use crate::status::{Status, counted};
use maze_harness::Case;
use maze_harness::stages::{Inputs, Stage};
use maze_judge::{Ending, Error};
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

const MOST_DEFECTS: usize = 5;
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
pub struct Plan {
    pub budget: Duration,
    pub shrink_time: Duration,
    pub first: bool,
    pub doubtful: bool,
}

#[derive(Default)]
pub struct Haul {
    pub defects: Vec<Defect>,
    pub tests: u64,
    /// The tests passed in each stage, and in a doubtful form.
    pub passed: BTreeMap<Stage, u64>,
    pub passed_doubtful: u64,
    pub mazes: u64,
    pub slowest: Duration,
    pub largest: u64,
}

pub struct Hunt<'a> {
    bench: &'a Bench,
    plan: Plan,
    haul: Haul,
    status: Status,
    /// Moves on while a failure is narrowed, as that has time of its own.
    started: Instant,
}

impl<'a> Hunt<'a> {
    pub fn new(bench: &'a Bench, plan: Plan) -> Self {
        Self { bench, plan, haul: Haul::default(), status: Status::new(), started: Instant::now() }
    }

    pub fn into_haul(self) -> Haul {
        self.haul
    }

    pub fn run(&mut self) -> Result<(), Error> {
        let stages = self.bench.stages;
        let mut queues = SCHEDULE.map(|(stage, _)| stages.inputs(stage));
        for ((stage, share), inputs) in SCHEDULE.into_iter().zip(&mut queues) {
            self.run_stage(stage, Form::Strict, &mut inputs.take(FIRST_GENERATED), share)?;
            if stage == Stage::Directed && self.plan.doubtful {
                // The end of the file matters most, so each directed maze gets a turn there.
                let few = |inputs: Inputs| {
                    inputs.chain(
                        stages.directed().into_iter().filter(|cases| !cases[0].held.is_empty()),
                    )
                };
                for form in Form::DOUBTFUL {
                    let is_changed =
                        |cases: &Vec<_>| form.write(stages, cases) != stages.text(cases);
                    self.run_stage(
                        stage,
                        form,
                        &mut few(stages.inputs(Stage::Samples)).filter(is_changed),
                        1.0,
                    )?;
                }
            }
        }
        let mut leftovers: Vec<_> = SCHEDULE.into_iter().zip(queues).collect();
        leftovers.sort_by_key(|((stage, _), _)| *stage == Stage::Generated);
        leftovers.into_iter().try_for_each(|((stage, _), mut inputs)| {
            self.run_stage(stage, Form::Strict, &mut inputs, 1.0)
        })
    }

    fn run_stage(
        &mut self,
        stage: Stage,
        form: Form,
        inputs: &mut (impl Iterator<Item = Vec<Case>> + Send),
        share: f64,
    ) -> Result<(), Error> {
        let (bench, jobs) =
            (self.bench, NonZeroUsize::new(1).filter(|_| stage == Stage::WorstCases));
        let most = if self.plan.first { 1 } else { MOST_DEFECTS };
        while self.haul.defects.len() < most {
            // The samples are run however short the budget is, so that no run passes on no tests.
            let deadline = self.started + self.plan.budget.mul_f64(share);
            let is_due = stage == Stage::Samples && self.haul.tests == 0;
            // The workers stop at each round's end, so that a failure is looked into with nothing else running.
            let round_size = if jobs.is_some() { 1 } else { 4 * parallel::cores() };

            let round = std::iter::from_fn(|| {
                (is_due || Instant::now() < deadline).then(|| inputs.next())?
            })
            .take(round_size);
            let mut trials = Vec::new();
            let ran = parallel::in_order(
                jobs,
                round,
                parallel::alone,
                |cases| bench.trial(cases, form),
                |trial| trial.map(|trial| trials.push(trial)),
            );
            if trials.is_empty() {
                return ran;
            }
            for trial in trials {
                if self.haul.defects.len() < most {
                    self.judge(stage, trial)?;
                }
            }
            ran?;
        }
        Ok(())
    }

    fn judge(&mut self, stage: Stage, mut trial: Trial) -> Result<(), Error> {
        self.haul.tests += 1;
        self.status.show(|| {
            let found = counted(self.haul.defects.len() as u64, "failure");
            format!("{} tests: {} run, {found}", stage.name(), self.haul.tests)
        });
        let began = Instant::now();
        if trial.run.ending == Ending::TooSlow && !self.is_known(&trial) {
            trial = self.bench.trial(trial.cases, trial.form)?;
        }
        if trial.symptom().is_none() {
            let Haul { passed, passed_doubtful, mazes, slowest, largest, .. } = &mut self.haul;
            *if trial.form == Form::Strict {
                passed.entry(stage).or_default()
            } else {
                passed_doubtful
            } += 1;
            *mazes += trial.cases.len() as u64;
            (*slowest, *largest) = (trial.run.time.max(*slowest), trial.run.memory.max(*largest));
            return Ok(());
        }
        let Some(trial) = self.isolate(trial)? else { return Ok(()) };
        let is_plainly_wrong = |trial: &Trial| {
            Ok::<_, Error>(self.bench.trial(trial.cases.clone(), Form::Strict)?.symptom().is_some())
        };
        let Some(symptom) = trial.symptom() else { return Ok(()) };
        if trial.form != Form::Strict && is_plainly_wrong(&trial)? {
            return Ok(());
        }
        self.bench.confirm(&trial)?;
        let mut defect = Defect::new(trial, symptom);
        let narrowed =
            defect.narrow(self.bench, &self.haul.defects, self.plan.shrink_time, &self.status);
        let name = |defect: &Defect| defect.diagnosis.map(|mistake| mistake.name);
        if name(&defect).is_none()
            || self.haul.defects.iter().all(|known| name(known) != name(&defect))
        {
            self.haul.defects.push(defect);
        }
        self.started += began.elapsed().min(self.plan.shrink_time * 2);
        narrowed
    }

    fn is_known(&self, trial: &Trial) -> bool {
        trial.symptom().is_some_and(|symptom| {
            self.haul.defects.iter().any(|defect| defect.covers(trial, symptom))
        })
    }

    /// The part of a failed run that shows something new: one maze if that fails alone, or else all.
    fn isolate(&self, trial: Trial) -> Result<Option<Trial>, Error> {
        const MOST_CULPRITS: usize = 3;
        let alike = |defect: &Defect| {
            !matches!(defect.symptom, Symptom::Wrong(_)) && trial.symptom() == Some(defect.symptom)
        };
        if self.is_known(&trial) || self.haul.defects.iter().any(alike) {
            return Ok(None);
        }
        if trial.run.ending != Ending::Finished || trial.cases.len() == 1 {
            return Ok(Some(trial));
        }
        let culprits: Vec<_> = trial
            .wrong_tokens()
            .filter_map(|position| trial.cases.get(position).cloned())
            .take(MOST_CULPRITS)
            .collect();
        let mut is_explained = false;
        for case in culprits {
            let alone = self.bench.trial(vec![case], trial.form)?;
            if self.is_known(&alone) {
                is_explained = true;
            } else if alone.symptom().is_some() {
                return Ok(Some(alone));
            }
        }
        Ok((!is_explained).then_some(trial))
    }
}
