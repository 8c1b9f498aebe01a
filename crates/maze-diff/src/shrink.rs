//! Shrinks a finding, by running its check on simpler inputs.

use crate::{Check, Deadline, Domain, Evidence, Finding, Pass, Verdict};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// Shrinking ends after so many tries, so that it needs no clock.
const MOST_TRIES: usize = 20_000;

impl<Input: Clone + Hash, A, Log> Finding<Input, A, Log> {
    /// Becomes the simplest finding with the same kind of symptom that can be had by the `deadline`.
    pub fn shrink(
        &mut self,
        domain: &impl Domain<Input = Input>,
        check: &impl Check<Input, Answer = A, Log = Log>,
        deadline: Deadline<'_>,
    ) {
        let tried = HashSet::from([hash(&self.input)]);
        let mut shrinker = Shrinker { finding: self, domain, check, deadline, tried };
        let mut pass = 0;
        while let Some(has_shrunk) = shrinker.run(pass) {
            pass = if has_shrunk { 0 } else { pass + 1 };
        }
        self.is_cut_short = shrinker.is_spent();
    }

    /// Becomes the smallest finding with the same kind of symptom on one of the inputs, and says on which.
    pub fn move_to_one_of(
        &mut self,
        batch: &[Input],
        domain: &impl Domain<Input = Input>,
        check: &impl Check<Input, Answer = A, Log = Log>,
        deadline: Deadline<'_>,
    ) -> Option<usize> {
        let verdicts = check.run(batch, deadline).into_iter().map(Verdict::into_finding);
        let findings = verdicts.enumerate().filter_map(|(index, found)| Some((index, found?)));
        let (index, finding) = findings
            .filter(|(_, finding)| finding.symptom.is_like(self.symptom))
            .filter(|(_, finding)| !matches!(finding.evidence, Evidence::Refuted(_)))
            .min_by_key(|(_, finding)| domain.size(&finding.input))?;
        *self = finding;
        Some(index)
    }
}

struct Shrinker<'a, D: Domain, C: Check<D::Input>> {
    finding: &'a mut Finding<D::Input, C::Answer, C::Log>,
    domain: &'a D,
    check: &'a C,
    deadline: Deadline<'a>,
    /// Hashes of the inputs tried. None is tried twice, which also makes the search end.
    tried: HashSet<u64>,
}

impl<D: Domain, C: Check<D::Input>> Shrinker<'_, D, C> {
    /// Goes once through a pass, and tells whether any of its steps held. `None` after the last pass.
    fn run(&mut self, pass: usize) -> Option<bool> {
        let mut held = None;
        loop {
            let input = self.finding.input.clone();
            let Some(pass) = self.domain.shrink(&input).into_iter().nth(pass) else {
                return held.map(|_| true);
            };
            // What stands in the new list where the last step held takes away about as much.
            match self.take_step(&pass, held.unwrap_or(0)) {
                Some(step) => held = Some(step),
                None => return Some(held.is_some()),
            }
        }
    }

    /// Takes a step that still fails, from the `first` on, and returns its number.
    fn take_step(&mut self, pass: &Pass<'_, D::Input>, first: usize) -> Option<usize> {
        let Self { domain, check, deadline, .. } = *self;
        let size = domain.size(&self.finding.input);
        let batch_size = check.batch_size(&self.finding.input);
        let mut next = first;
        while !self.is_spent() {
            let (steps, batch): (Vec<_>, Vec<_>) = (next..pass.steps().end)
                .filter_map(|step| Some((step, pass.candidate(step)?)))
                .filter(|(_, input)| domain.size(input) <= size)
                .filter(|(_, input)| !self.tried.contains(&hash(input)))
                .take(batch_size)
                .unzip();
            next = steps.last()? + 1;
            if let Some(index) = self.finding.move_to_one_of(&batch, domain, check, deadline) {
                self.tried.insert(hash(&batch[index]));
                return Some(steps[index]);
            }
            self.tried.extend(batch.iter().map(hash));
        }
        None
    }

    fn is_spent(&self) -> bool {
        self.deadline.has_passed() || self.tried.len() >= MOST_TRIES
    }
}

fn hash(input: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input)
}
