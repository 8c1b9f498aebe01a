//! From a failed run to a small input with a diagnosis.

use crate::diagnosis::{diagnose, predicts};
use crate::style::InputStyle;
use crate::trial::{Activity, Symptom, Tester, Trial};
use maze_harness::{Case, cells, mistakes::Mistake, shrink::shrink};
use maze_judge::{Ending, Error, Limits};
use std::time::Duration;

pub struct Failure {
    /// The smallest failed run.
    pub trial: Trial,
    pub symptom: Symptom,
    /// Another run on the same input, if it went differently.
    pub other_run: Option<Trial>,
    pub diagnosis: Option<&'static Mistake>,
    /// Whether shrinking came to its end, and wasn't cut short.
    pub is_minimal: bool,
}

impl Failure {
    pub fn new(trial: Trial, symptom: Symptom) -> Self {
        Self { trial, symptom, other_run: None, diagnosis: None, is_minimal: false }
    }

    /// Whether a failed run shows nothing that this failure doesn't.
    pub fn covers(&self, trial: &Trial, symptom: Symptom) -> bool {
        let is_alike = match self.diagnosis {
            _ if self.other_run.is_some() || self.trial.style != InputStyle::Strict => true,
            Some(mistake) => {
                predicts(mistake, &trial.cases, trial.answers().as_deref()) != Some(false)
            }
            None => {
                symptom == self.symptom && (trial.cases.len() > 1) == (self.trial.cases.len() > 1)
            }
        };
        is_alike && trial.style == self.trial.style
    }

    /// Shrinks and diagnoses it. After an error it is still a true failure, only a larger one.
    pub fn narrow(
        &mut self,
        tester: &Tester<'_>,
        known: &[Self],
        time: Duration,
    ) -> Result<(), Error> {
        self.check_steadiness(tester)?;
        self.shrink(tester, known, time)?;
        self.check_steadiness(tester)?;
        let is_timed = matches!(
            self.symptom,
            Symptom::Ended(Ending::TooSlow | Ending::TooLarge | Ending::TooLoud)
        );
        if self.other_run.is_none() && self.trial.style == InputStyle::Strict && !is_timed {
            self.diagnosis = diagnose(tester.stages, &self.trial.cases, |cases| {
                (tester.on_progress)(Activity::Diagnosing);
                Ok::<_, Error>(tester.trial(cases.into(), InputStyle::Strict)?.answers())
            })?;
        }
        Ok(())
    }

    fn check_steadiness(&mut self, tester: &Tester<'_>) -> Result<(), Error> {
        const RERUNS: usize = 3;
        let is_quick = matches!(self.trial.run.ending, Ending::Finished | Ending::Crashed(_));
        for _ in 0..if is_quick && self.other_run.is_none() { RERUNS } else { 0 } {
            let again = tester.trial(self.trial.cases.clone(), self.trial.style)?;
            if !again.is_like(&self.trial) {
                self.other_run = Some(again);
                break;
            }
        }
        Ok(())
    }

    /// The directed inputs, led by those that break a known mistake which would fail as this did.
    fn likeliest_directed(&self, tester: &Tester<'_>) -> Vec<Vec<Case>> {
        let (puzzle, answers) = (tester.stages.puzzle, self.trial.answers());
        let fits = |mistake: &&Mistake| {
            predicts(mistake, &self.trial.cases, answers.as_deref()) == Some(true)
        };
        let suspects: Vec<_> = puzzle.mistakes.iter().filter(fits).collect();
        let mut directed = tester.stages.directed();
        directed.sort_by_cached_key(|cases| {
            !suspects.iter().any(|suspect| puzzle.exposes(suspect, cases))
        });
        directed
    }

    fn shrink(&mut self, tester: &Tester<'_>, known: &[Self], time: Duration) -> Result<(), Error> {
        // Half as much again, or the smallest slow input would only just be too slow.
        let limits = Limits { time: tester.limits.time * 3 / 2, ..tester.limits };
        let (verdict, style) = (self.symptom.verdict(), self.trial.style);
        let (mut smallest, directed) = (self.trial.cases.clone(), self.likeliest_directed(tester));
        let (deadline, mut error, mut is_cut_short) = ((tester.now)() + time, None, false);
        let mut attempt = |cases: &[Case]| {
            (tester.on_progress)(Activity::Shrinking {
                verdict: verdict.0,
                cells: cells(&self.trial.cases),
            });
            if !tester.stages.allows(cases) {
                return Ok(false);
            }
            let trial = tester.trial_within(cases.into(), style, limits)?;
            let is_new = |symptom: &Symptom| {
                symptom.verdict() == verdict
                    && !known.iter().any(|failure| failure.covers(&trial, *symptom))
            };
            let Some(symptom) = trial.symptom().filter(is_new) else { return Ok(false) };
            if style != InputStyle::Strict && tester.fails_strictly(cases)? {
                return Ok(false);
            }
            tester.confirm(&trial)?;
            // An unsteady program is reported with an input on which it was seen to be.
            if self.other_run.is_some() {
                let again = tester.trial(cases.into(), style)?;
                if again.is_like(&trial) {
                    return Ok(false);
                }
                self.other_run = Some(again);
            }
            (self.trial, self.symptom) = (trial, symptom);
            Ok(true)
        };
        let mut still_fails = |cases: &[Case]| {
            is_cut_short |= (tester.now)() > deadline;
            let attempted = (!is_cut_short).then(|| attempt(cases))?;
            attempted.map_err(|stop| (error, is_cut_short) = (Some(stop), true)).ok()
        };
        // No chain of small steps may lead to the smallest input, but a directed one often is it.
        for cases in directed.into_iter().take_while(|_| (tester.now)() < deadline - time / 2) {
            if cells(&cases) < cells(&smallest) && still_fails(&cases) == Some(true) {
                smallest = cases;
            }
        }
        shrink(&tester.stages.puzzle.mechanics, smallest, still_fails);
        self.is_minimal = !is_cut_short;
        error.map_or(Ok(()), Err)
    }
}
