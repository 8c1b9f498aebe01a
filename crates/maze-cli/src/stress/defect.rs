//! From a failed run to a small input with a diagnosis.

use super::bench::{Bench, Symptom, Trial};
use super::form::Form;
use crate::status::{Status, counted};
use maze_harness::mistakes::{Mistake, diagnose};
use maze_harness::{Case, shrink};
use maze_judge::{Ending, Error, Limits};
use std::time::{Duration, Instant};

pub struct Defect {
    /// The smallest failed run.
    pub trial: Trial,
    pub symptom: Symptom,
    /// Another run on the same input, if it went differently.
    pub other_run: Option<Trial>,
    pub diagnosis: Option<&'static Mistake>,
    /// Whether shrinking came to its end, and wasn't cut short.
    pub is_minimal: bool,
}

impl Defect {
    pub fn new(trial: Trial, symptom: Symptom) -> Self {
        Self { trial, symptom, other_run: None, diagnosis: None, is_minimal: false }
    }

    /// Whether a failed run shows nothing that this defect doesn't.
    pub fn covers(&self, trial: &Trial, symptom: Symptom) -> bool {
        let is_alike = match self.diagnosis {
            _ if self.other_run.is_some() || self.trial.form != Form::Strict => true,
            Some(mistake) => {
                mistake.predicts(&trial.cases, trial.answers().as_deref()) != Some(false)
            }
            None => {
                symptom == self.symptom && (trial.cases.len() > 1) == (self.trial.cases.len() > 1)
            }
        };
        is_alike && trial.form == self.trial.form
    }

    /// Shrinks and diagnoses it. After an error it is still a true failure, only a larger one.
    pub fn narrow(
        &mut self,
        bench: &Bench,
        known: &[Self],
        time: Duration,
        status: &Status,
    ) -> Result<(), Error> {
        self.check_steadiness(bench)?;
        self.shrink(bench, known, time, status)?;
        self.check_steadiness(bench)?;
        let is_timed = matches!(
            self.symptom,
            Symptom::Ended(Ending::TooSlow | Ending::TooLarge | Ending::TooLoud)
        );
        if self.other_run.is_none() && self.trial.form == Form::Strict && !is_timed {
            self.diagnosis = diagnose(bench.stages, &self.trial.cases, |cases| {
                status.show(|| "looking for a known mistake".into());
                Ok::<_, Error>(bench.trial(cases.into(), Form::Strict)?.answers())
            })?;
        }
        Ok(())
    }

    fn check_steadiness(&mut self, bench: &Bench) -> Result<(), Error> {
        const RERUNS: usize = 3;
        let is_quick = matches!(self.trial.run.ending, Ending::Finished | Ending::Crashed(_));
        for _ in 0..if is_quick && self.other_run.is_none() { RERUNS } else { 0 } {
            let again = bench.trial(self.trial.cases.clone(), self.trial.form)?;
            if !again.is_like(&self.trial) {
                self.other_run = Some(again);
                break;
            }
        }
        Ok(())
    }

    /// The directed inputs, led by those that break a known mistake which would fail as this did.
    fn likeliest_directed(&self, bench: &Bench) -> Vec<Vec<Case>> {
        let (puzzle, answers) = (bench.stages.puzzle, self.trial.answers());
        let fits = |mistake: &&Mistake| {
            mistake.predicts(&self.trial.cases, answers.as_deref()) == Some(true)
        };
        let suspects: Vec<_> = puzzle.mistakes.iter().filter(fits).collect();
        let mut directed = bench.stages.directed();
        directed.sort_by_cached_key(|cases| {
            !suspects.iter().any(|suspect| suspect.shows_on(puzzle, cases))
        });
        directed
    }

    fn shrink(
        &mut self,
        bench: &Bench,
        known: &[Self],
        time: Duration,
        status: &Status,
    ) -> Result<(), Error> {
        // Half as much again, or the smallest slow input would only just be too slow.
        let limits = Limits { time: bench.limits.time * 3 / 2, ..bench.limits };
        let (verdict, form) = (self.symptom.verdict(), self.trial.form);
        let (mut smallest, directed) = (self.trial.cases.clone(), self.likeliest_directed(bench));
        let (deadline, mut error, mut is_cut_short) = (Instant::now() + time, None, false);
        let mut attempt = |cases: &[Case]| {
            status.show(|| {
                format!(
                    "shrinking a {}: {}",
                    verdict.0,
                    counted(shrink::cells(&self.trial.cases) as u64, "cell")
                )
            });
            if !bench.stages.allows(cases) {
                return Ok(false);
            }
            let trial = bench.trial_within(cases.into(), form, limits)?;
            let is_new = |symptom: &Symptom| {
                symptom.verdict() == verdict
                    && !known.iter().any(|defect| defect.covers(&trial, *symptom))
            };
            let Some(symptom) = trial.symptom().filter(is_new) else { return Ok(false) };
            if form != Form::Strict && bench.trial(cases.into(), Form::Strict)?.symptom().is_some()
            {
                return Ok(false);
            }
            bench.confirm(&trial)?;
            // An unsteady program is reported with an input on which it was seen to be.
            if self.other_run.is_some() {
                let again = bench.trial(cases.into(), form)?;
                if again.is_like(&trial) {
                    return Ok(false);
                }
                self.other_run = Some(again);
            }
            (self.trial, self.symptom) = (trial, symptom);
            Ok(true)
        };
        let mut still_fails = |cases: &[Case]| {
            is_cut_short |= Instant::now() > deadline;
            let attempted = (!is_cut_short).then(|| attempt(cases))?;
            attempted.map_err(|failure| (error, is_cut_short) = (Some(failure), true)).ok()
        };
        // No chain of small steps may lead to the smallest input, but a directed one often is it.
        for cases in directed.into_iter().take_while(|_| Instant::now() < deadline - time / 2) {
            if shrink::cells(&cases) < shrink::cells(&smallest) && still_fails(&cases) == Some(true)
            {
                smallest = cases;
            }
        }
        shrink::shrink(bench.stages.puzzle, smallest, still_fails);
        self.is_minimal = !is_cut_short;
        error.map_or(Ok(()), Err)
    }
}
