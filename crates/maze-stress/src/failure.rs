//! From a failed run to a small input with an explanation.

use crate::diagnosis::{diagnose, predicts};
use crate::growth::Growth;
use crate::shrinking::Shrinking;
use crate::style::InputStyle;
use crate::trial::{Activity, Symptom, Tester, Trial};
use maze_harness::contrast::{Twin, contrasts, features, twins};
use maze_harness::stages::Input;
use maze_harness::{Case, Problem, cells, mistakes::Mistake};
use maze_judge::Error;
use std::{path::PathBuf, time::Duration};

/// On more cells than this, our own work on features and wrong solvers would overrun the budget.
const MOST_CELLS_STUDIED: usize = 20_000;

pub struct Failure {
    /// The smallest failed run.
    pub trial: Trial,
    pub symptom: Symptom,
    /// Another run on the same input, if it went differently.
    pub other_run: Option<Trial>,
    /// Near twins of the input that were answered rightly, the most telling first.
    pub contrasts: Vec<Twin>,
    pub diagnosis: Option<&'static Mistake>,
    pub growth: Option<Growth>,
    /// Whether shrinking ran out of time.
    pub is_cut_short: bool,
    /// The file that holds its input.
    pub file: Option<PathBuf>,
}

impl Failure {
    pub fn new(trial: Trial, symptom: Symptom) -> Self {
        let (other_run, contrasts, diagnosis, growth) = (None, Vec::new(), None, None);
        Self {
            trial,
            symptom,
            other_run,
            contrasts,
            diagnosis,
            growth,
            is_cut_short: false,
            file: None,
        }
    }

    /// Whether a failed run shows nothing that this failure doesn't: its mistake explains the run,
    /// or else the run errs the same way, and has all that the most telling contrast takes away.
    pub fn covers(&self, problem: Problem, trial: &Trial) -> bool {
        let Some(symptom) = trial.symptom().filter(|_| trial.style == self.trial.style) else {
            return false;
        };
        let is_small = cells(&trial.cases) <= MOST_CELLS_STUDIED;
        match (self.diagnosis, self.contrasts.first()) {
            _ if self.other_run.is_some() || trial.style != InputStyle::Strict => true,
            (Some(mistake), _) if is_small => predicts(problem, mistake, trial) != Some(false),
            (_, Some(twin))
                if is_small && matches!(symptom, Symptom::Wrong(_)) && symptom == self.symptom =>
            {
                let has = features(problem, &trial.cases);
                twin.lost.iter().all(|feature| has.contains(feature))
            }
            _ if self.symptom.is_over_a_limit() => symptom.verdict() == self.symptom.verdict(),
            _ => symptom == self.symptom,
        }
    }

    /// Whether, once narrowed, the two turn out to be one.
    pub fn repeats(&self, other: &Self) -> bool {
        let echoes = |twin: &Twin| other.contrasts.iter().any(|known| twin.echoes(known));
        match (self.diagnosis, other.diagnosis) {
            (Some(own), Some(other)) => own.name == other.name,
            _ => {
                self.symptom.verdict() == other.symptom.verdict()
                    && self.contrasts.first().is_some_and(echoes)
            }
        }
    }

    /// Shrinks and explains it. After an error it is still a true failure, only a larger one.
    pub fn narrow(
        &mut self,
        tester: &Tester<'_>,
        input: &Input,
        known: &[&Self],
        mut shortcuts: Vec<Vec<Case>>,
        deadline: Duration,
    ) -> Result<(), Error> {
        let start = (tester.now)();
        let by = |share| start + deadline.saturating_sub(start).mul_f64(share);
        if let (true, Input::Recipes(recipes)) = (self.symptom.is_over_a_limit(), input) {
            (tester.on_progress)(Activity::Explaining);
            self.growth = Growth::measure(tester, recipes, &self.trial, by(0.7))?;
            let last = self.growth.as_ref().and_then(|growth| growth.trials.last());
            if let Some(trial) = last.filter(|trial| trial.symptom() == Some(self.symptom)) {
                self.trial = trial.clone();
            }
        }
        self.check_steadiness(tester, by(0.1))?;
        // Those come first that break a catalogued mistake which would fail as this did.
        let problem = tester.stages.problem;
        let fits = |mistake: &&Mistake| {
            !shortcuts.is_empty() && predicts(problem, mistake, &self.trial) == Some(true)
        };
        let suspects: Vec<_> = problem.puzzle.mistakes.iter().filter(fits).collect();
        shortcuts.sort_by_cached_key(|cases| {
            !suspects.iter().any(|suspect| problem.puzzle.exposes(suspect, cases))
        });
        let is_known = |trial: &Trial| known.iter().any(|other| other.covers(problem, trial));
        let (trial, other_run) = (&mut self.trial, &mut self.other_run);
        let shrunk =
            Shrinking { tester: *tester, is_known: &is_known, deadline: by(0.7), trial, other_run }
                .run(shortcuts);
        self.symptom = self.trial.symptom().unwrap_or(self.symptom);
        self.is_cut_short = !matches!(shrunk, Ok(true));
        shrunk?;
        self.check_steadiness(tester, by(0.75))?;
        let is_small = cells(&self.trial.cases) <= MOST_CELLS_STUDIED;
        if self.other_run.is_some()
            || self.trial.style != InputStyle::Strict
            || !is_small && (self.symptom.is_over_a_limit() || self.trial.cases.len() > 1)
        {
            return Ok(());
        }
        (tester.on_progress)(Activity::Explaining);
        let twins = twins(problem, &self.trial.cases, |cases| problem.allows(cases));
        let trials =
            tester.trials(twins.iter().map(|twin| &*twin.cases), InputStyle::Strict, by(0.9))?;
        let passes =
            |trial: &Option<Trial>| trial.as_ref().is_some_and(|trial| trial.symptom().is_none());
        let passed = twins.into_iter().zip(&trials).filter(|(_, trial)| passes(trial));
        self.contrasts =
            contrasts(problem, &self.trial.cases, passed.map(|(twin, _)| twin).collect());
        if is_small && !self.symptom.is_over_a_limit() {
            self.diagnosis = diagnose(tester, &self.trial, trials, deadline)?;
        }
        Ok(())
    }

    fn check_steadiness(&mut self, tester: &Tester<'_>, deadline: Duration) -> Result<(), Error> {
        const RERUNS: usize = 3;
        if !self.symptom.is_over_a_limit() && self.other_run.is_none() {
            let again = tester.trials([&*self.trial.cases; RERUNS], self.trial.style, deadline)?;
            self.other_run = again.into_iter().flatten().find(|again| !again.is_like(&self.trial));
        }
        Ok(())
    }
}
