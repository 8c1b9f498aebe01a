//! Shrinks a finding, and explains it. Both run its check again on other inputs.

use super::{Check, Deadline, Finding, Symptom, Verdict, grid::near};
use crate::grid::shrink::{PASSES, Pass};
use crate::grid::{Case, cells};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// Shrinking ends after so many tries, so that it needs no clock.
const MOST_TRIES: usize = 20_000;

impl<Log> Finding<Log> {
    /// Becomes the smallest finding with the same kind of symptom that can be had by the `deadline`.
    pub fn shrink(&mut self, check: &impl Check<Log = Log>, deadline: Deadline<'_>) {
        let cases = self.cases.clone();
        let mut shrinker =
            Shrinker { finding: self, check, deadline, cases, tried: HashSet::new() };
        // A later pass is tried only when the earlier ones, which give more, are stuck.
        while PASSES.into_iter().any(|pass| shrinker.run(pass)) {}
        self.is_cut_short = shrinker.is_out_of_time();
    }

    /// Becomes the smallest finding with the same kind of symptom on one of the `inputs`, and says on which.
    pub fn move_to_one_of(
        &mut self,
        inputs: &[Vec<Case>],
        check: &impl Check<Log = Log>,
        deadline: Deadline<'_>,
    ) -> Option<usize> {
        let fit = |(index, cases): (usize, &Vec<Case>)| Some((index, check.fitted(cases)?));
        let fitted: Vec<_> = inputs.iter().enumerate().filter_map(fit).collect();
        let batch: Vec<&[Case]> = fitted.iter().map(|(_, cases)| &cases[..]).collect();
        let (index, finding) = (fitted.iter().zip(check.run(&batch, deadline)))
            .filter_map(|(&(index, _), verdict)| Some((index, verdict.into_finding()?)))
            .filter(|(_, finding)| finding.symptom.is_like(self.symptom))
            .min_by_key(|(_, finding)| cells(&finding.cases))?;
        *self = finding;
        Some(index)
    }

    /// Tries inputs that differ from this one in one respect, and keeps the most informative of those
    /// that pass. Returns all that were tried, with their verdicts.
    pub fn explain(
        &mut self,
        check: &impl Check<Log = Log>,
        deadline: Deadline<'_>,
    ) -> Vec<(Vec<Case>, Verdict<Log>)> {
        let culprit = match self.symptom {
            Symptom::WrongAnswer(Some(_)) => Some(self.culprit),
            // Any maps after the one that went wrong have been shrunk away.
            _ if !self.is_cut_short => self.cases.len().checked_sub(1),
            _ => None,
        };
        let mut all = near::inputs(check.spec().legend(), &self.cases, culprit);
        all.retain(|near| check.fitted(&near.cases).as_ref() == Some(&near.cases));
        let batch: Vec<&[Case]> = all.iter().map(|near| &near.cases[..]).collect();
        let verdicts = check.run(&batch, deadline);
        let passed = all.iter().zip(&verdicts).filter(|(_, verdict)| verdict.is_agreed());
        let passed = passed.map(|(near, _)| near.clone()).collect();
        self.near_inputs = near::most_telling(check.spec(), &self.cases, passed);
        all.into_iter().map(|near| near.cases).zip(verdicts).collect()
    }
}

struct Shrinker<'a, C: Check> {
    finding: &'a mut Finding<C::Log>,
    check: &'a C,
    deadline: Deadline<'a>,
    /// The finding's input, as it was before the check fitted it.
    cases: Vec<Case>,
    /// Hashes of the inputs tried. None is tried twice, which also makes the search end.
    tried: HashSet<u64>,
}

impl<C: Check> Shrinker<'_, C> {
    /// Goes once through the reductions of a pass, and tells whether any of them held.
    fn run(&mut self, pass: Pass) -> bool {
        let legend = self.check.spec().legend();
        let mut reductions = pass(legend, &self.cases);
        let mut next = 0;
        let mut has_shrunk = false;
        while next < reductions.len() && !self.is_out_of_time() {
            let size = self.check.batch_size(&self.cases);
            let (positions, mut batch): (Vec<_>, Vec<_>) = (next..reductions.len())
                .filter_map(|at| Some((at, reductions[at].apply(legend, &self.cases)?)))
                .filter(|(_, cases)| !self.tried.contains(&hash(cases)))
                .take(size)
                .unzip();
            let Some(&last) = positions.last() else { break };
            if let Some(index) = self.finding.move_to_one_of(&batch, self.check, self.deadline) {
                self.cases = batch.swap_remove(index);
                self.tried.insert(hash(&self.cases));
                // What stands at this position in the new list takes away about as much.
                reductions = pass(legend, &self.cases);
                next = positions[index];
                has_shrunk = true;
            } else {
                self.tried.extend(batch.iter().map(|cases| hash(cases)));
                next = last + 1;
            }
        }
        has_shrunk
    }

    fn is_out_of_time(&self) -> bool {
        self.deadline.has_passed() || self.tried.len() >= MOST_TRIES
    }
}

fn hash(cases: &[Case]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(cases)
}
