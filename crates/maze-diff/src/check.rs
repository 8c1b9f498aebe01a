//! From answers to a verdict. Nothing else decides what passes.

use crate::{Answer, Deadline, Evidence, Finding, Outcome, Symptom};
use std::{cmp::Ordering, slice};

/// A solver under test, with its reference. A function from one input to its verdict is one.
pub trait Check<Input> {
    type Answer;
    /// What else a run tells, such as a program's output and its time.
    type Log;

    /// The verdict on each input. Those that the `deadline` leaves no time for go unchecked.
    fn run(
        &self,
        batch: &[Input],
        deadline: Deadline<'_>,
    ) -> Vec<Verdict<Input, Self::Answer, Self::Log>>;

    fn run_one(
        &self,
        input: &Input,
        deadline: Deadline<'_>,
    ) -> Verdict<Input, Self::Answer, Self::Log> {
        self.run(slice::from_ref(input), deadline).pop().expect("each input gets a verdict")
    }

    /// How many inputs like this one are best run at once.
    fn batch_size(&self, _like: &Input) -> usize {
        1
    }
}

impl<Input, A, Log, F: Fn(&Input) -> Verdict<Input, A, Log>> Check<Input> for F {
    type Answer = A;
    type Log = Log;

    fn run(&self, batch: &[Input], deadline: Deadline<'_>) -> Vec<Verdict<Input, A, Log>> {
        let verdict = |input| if deadline.has_passed() { Verdict::Unchecked } else { self(input) };
        batch.iter().map(verdict).collect()
    }
}

#[derive(Clone, Debug)]
pub enum Verdict<Input, A, Log = ()> {
    /// The solver and the reference both gave every answer, and alike.
    Agreed(Log),
    /// Nothing was wrong, but one of them gave up. That is no pass.
    Unchecked,
    Failed(Box<Finding<Input, A, Log>>),
}

impl<Input: Clone, A: Answer + Clone, Log> Verdict<Input, A, Log> {
    /// Holds what a solver `got` against what was `expected`, for which there is such `evidence`. An
    /// input may ask for several answers, as a file of several mazes does.
    pub fn of(
        input: &Input,
        expected: &[Outcome<A>],
        got: &[Outcome<A>],
        evidence: Evidence<A>,
        log: Log,
    ) -> Self {
        let mut is_checked = !expected.is_empty();
        for index in 0..expected.len().max(got.len()) {
            let symptom = match (expected.get(index), got.get(index)) {
                (Some(Outcome::Fault(..)), _) => Symptom::BadReference,
                (_, Some(&Outcome::Fault(symptom, _))) => symptom,
                (None, _) | (_, None) => Symptom::WrongAnswer(None),
                (Some(Outcome::GaveUp), _) | (_, Some(Outcome::GaveUp)) => {
                    is_checked = false;
                    continue;
                }
                (Some(Outcome::Answer(right)), Some(Outcome::Answer(answer))) => {
                    match answer.compare(right) {
                        Some(Ordering::Equal) => continue,
                        order => Symptom::WrongAnswer(order),
                    }
                }
            };
            let is_disputed = matches!(symptom, Symptom::WrongAnswer(_));
            return Self::Failed(Box::new(Finding {
                input: input.clone(),
                culprit: index.min(expected.len().saturating_sub(1)),
                symptom,
                expected: expected.into(),
                got: got.into(),
                evidence: if is_disputed { evidence } else { Evidence::Evident },
                log,
                is_cut_short: false,
            }));
        }
        if is_checked { Self::Agreed(log) } else { Self::Unchecked }
    }
}

impl<Input, A, Log> Verdict<Input, A, Log> {
    pub fn is_agreed(&self) -> bool {
        matches!(self, Self::Agreed(_))
    }

    pub fn finding(&self) -> Option<&Finding<Input, A, Log>> {
        if let Self::Failed(finding) = self { Some(finding) } else { None }
    }

    pub fn into_finding(self) -> Option<Finding<Input, A, Log>> {
        if let Self::Failed(finding) = self { Some(*finding) } else { None }
    }

    pub fn log(&self) -> Option<&Log> {
        match self {
            Self::Agreed(log) => Some(log),
            Self::Unchecked => None,
            Self::Failed(finding) => Some(&finding.log),
        }
    }
}
