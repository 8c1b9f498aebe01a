//! Shrinks a failed run, with candidates on every job, and many to a run where the format allows.

use crate::style::InputStyle;
use crate::trial::{Activity, Symptom, Tester, Trial};
use maze_harness::{Case, cells, shrink::shrink_in_rounds};
use maze_judge::Error;
use std::time::Duration;

/// Candidates share a run up to about so many cells. More would mostly be wasted on wrong guesses.
const CELLS_TO_A_RUN: usize = 4000;

pub struct Shrinking<'a> {
    pub tester: Tester<'a>,
    /// Whether a failure is one that has been found before, which this one must not slide into.
    pub is_known: &'a dyn Fn(&Trial) -> bool,
    pub deadline: Duration,
    /// The smallest so far and, for an unsteady program, a run on it that went differently.
    pub trial: &'a mut Trial,
    pub other_run: &'a mut Option<Trial>,
}

impl Shrinking<'_> {
    /// Returns whether it came to its end. No chain of small steps may lead to the smallest input,
    /// so it first tries the `shortcuts`, in order.
    pub fn run(mut self, mut shortcuts: Vec<Vec<Case>>) -> Result<bool, Error> {
        // A little more time, or the smallest slow input would only just be too slow.
        self.tester.limits.time = self.tester.limits.time.mul_f64(1.2);
        let (stages, jobs, now) = (self.tester.stages, self.tester.jobs.get(), self.tester.now);
        let can_share = matches!(self.trial.symptom(), Some(Symptom::Wrong(Some(_))))
            && self.trial.style == InputStyle::Strict
            && self.other_run.is_none();
        let to_a_run = |cases: &[Case]| match cases {
            [case] if can_share => {
                (CELLS_TO_A_RUN / case.map.area()).clamp(1, stages.problem.most_mazes())
            }
            _ => 1,
        };
        shortcuts.retain(|cases| cells(cases) < cells(&self.trial.cases));
        let shared = to_a_run(shortcuts.first().map_or(&[], |cases| cases));
        let halfway = (now() + self.deadline) / 2;
        for round in shortcuts.chunks(jobs * shared) {
            if now() > halfway || self.pick(round, shared)?.is_some() {
                break;
            }
        }
        let (mut ended, start) = (Ok(true), self.trial.cases.clone());
        shrink_in_rounds(
            &stages.problem.puzzle.mechanics,
            start,
            |cases| jobs * to_a_run(cases),
            |round| {
                let picked = self.pick(round, to_a_run(&self.trial.cases));
                match picked {
                    Ok(picked) if now() < self.deadline => return Some(picked),
                    other => ended = other.map(|_| false),
                }
                None
            },
        );
        ended
    }

    /// Adopts the smallest of the candidates that fails as the trial does, and says which it is.
    fn pick(&mut self, round: &[Vec<Case>], to_a_run: usize) -> Result<Option<usize>, Error> {
        let (tester, style, deadline) = (self.tester, self.trial.style, self.deadline);
        let verdict = self.trial.symptom().map_or("", |symptom| symptom.verdict().0);
        (tester.on_progress)(Activity::Shrinking { verdict, cells: cells(&self.trial.cases) });
        let fitted = round.iter().map(|cases| tester.stages.problem.fitted(cases.iter().cloned()));
        let mut candidates: Vec<_> =
            fitted.enumerate().filter_map(|(index, cases)| Some((index, cases?))).collect();
        if to_a_run > 1 {
            candidates = self.screen(candidates, to_a_run)?;
        }
        candidates.sort_by_key(|(_, cases)| cells(cases));
        for candidates in candidates.chunks(tester.jobs.get()) {
            let trials =
                tester.trials(candidates.iter().map(|(_, cases)| &**cases), style, deadline)?;
            for (&(index, _), trial) in candidates.iter().zip(trials) {
                let is_alike = |trial: &Trial| {
                    trial.symptom().is_some_and(|symptom| symptom.verdict().0 == verdict)
                };
                let Some(trial) = trial.filter(|trial| is_alike(trial) && !(self.is_known)(trial))
                else {
                    continue;
                };
                if tester.blames_style(&trial, deadline)? && self.is_as_unsteady(&trial)? {
                    *self.trial = trial;
                    return Ok(Some(index));
                }
            }
        }
        Ok(None)
    }

    /// Runs the candidates together, and keeps those that are worth a run of their own.
    fn screen(&self, candidates: Vec<Candidate>, to_a_run: usize) -> Result<Vec<Candidate>, Error> {
        let (singles, mut kept): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|(_, cases)| cases.len() == 1);
        let files: Vec<Vec<Case>> = singles
            .chunks(to_a_run)
            .map(|file| file.iter().map(|(_, cases)| cases[0].clone()).collect())
            .collect();
        let trials = self.tester.trials(
            files.iter().map(|file| &**file),
            InputStyle::Strict,
            self.deadline,
        )?;
        for (file, trial) in singles.chunks(to_a_run).zip(trials) {
            let parts = trial.and_then(|trial| trial.parts());
            let is_cleared = |at: usize| {
                parts.as_ref().is_some_and(|parts| {
                    parts[at].symptom().is_none() || (self.is_known)(&parts[at])
                })
            };
            kept.extend((0..file.len()).filter(|&at| !is_cleared(at)).map(|at| file[at].clone()));
        }
        Ok(kept)
    }

    /// An unsteady program is reported with an input on which it was seen to be.
    fn is_as_unsteady(&mut self, trial: &Trial) -> Result<bool, Error> {
        let Some(other_run) = self.other_run else { return Ok(true) };
        let again = self.tester.trial(&trial.cases, trial.style, self.deadline)?;
        Ok(again.filter(|again| !again.is_like(trial)).map(|again| *other_run = again).is_some())
    }
}

/// An input, with its place in the round.
type Candidate = (usize, Vec<Case>);
