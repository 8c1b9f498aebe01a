//! From answers to a verdict. Nothing else decides what passes.

use super::{Answer, Deadline, Finding, Outcome, Reply, Solver, Symptom};
use crate::grid::{Case, Spec};
use std::cmp::Ordering;

#[derive(Clone)]
pub enum Verdict<Log = ()> {
    /// The solver and the reference both answered every maze, and alike.
    Agreed(Log),
    /// Nothing was wrong, but one of them gave up. That is no pass.
    Unchecked,
    Failed(Box<Finding<Log>>),
}

/// Holds a solver's `reply` to one input, which is the mazes (`cases`) of one file, against what the reference `expected`.
pub fn verdict<A: Answer, Log>(
    cases: &[Case],
    expected: &[Outcome<A>],
    reply: Reply<A, Log>,
) -> Verdict<Log> {
    let Reply { outcomes: got, log } = reply;
    let mut is_checked = true;
    for maze in 0..expected.len().max(got.len()) {
        let symptom = match (expected.get(maze), got.get(maze)) {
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
        return Verdict::Failed(Box::new(Finding {
            culprit: maze.min(cases.len() - 1),
            expected: expected.iter().map(Outcome::to_string).collect(),
            got: got.iter().map(Outcome::to_string).collect(),
            ..Finding::new(cases.into(), symptom, log)
        }));
    }
    if is_checked { Verdict::Agreed(log) } else { Verdict::Unchecked }
}

/// The verdict on each input. The `solver` is not asked about one that the `reference` gave up on.
pub fn compare<S: Solver>(
    reference: &impl Solver<Answer = S::Answer>,
    solver: &S,
    batch: &[&[Case]],
    deadline: Deadline<'_>,
) -> Vec<Verdict<S::Log>> {
    let expected = reference.solve(batch, deadline);
    let is_known = |input: &usize| !expected[*input].outcomes.iter().any(Outcome::has_given_up);
    let known: Vec<usize> = (0..batch.len()).filter(is_known).collect();
    let asked: Vec<&[Case]> = known.iter().map(|&input| batch[input]).collect();
    let mut verdicts: Vec<_> = batch.iter().map(|_| Verdict::Unchecked).collect();
    for (input, reply) in known.into_iter().zip(solver.solve(&asked, deadline)) {
        verdicts[input] = verdict(batch[input], &expected[input].outcomes, reply);
    }
    verdicts
}

/// A solver under test, with its reference and the inputs that it is meant for.
pub trait Check {
    type Log;

    fn spec(&self) -> &dyn Spec;

    /// The verdict on each input.
    fn run(&self, batch: &[&[Case]], deadline: Deadline<'_>) -> Vec<Verdict<Self::Log>>;

    fn run_one(&self, cases: &[Case], deadline: Deadline<'_>) -> Verdict<Self::Log> {
        self.run(&[cases], deadline).pop().expect("each input gets a verdict")
    }

    /// The nearest input that the solver is meant for, if there is one.
    fn fitted(&self, cases: &[Case]) -> Option<Vec<Case>> {
        Some(cases.into())
    }

    /// How many inputs like this one are best run at once.
    fn batch_size(&self, _like: &[Case]) -> usize {
        1
    }
}

impl<Log> Verdict<Log> {
    pub fn is_agreed(&self) -> bool {
        matches!(self, Self::Agreed(_))
    }

    pub fn finding(&self) -> Option<&Finding<Log>> {
        if let Self::Failed(finding) = self { Some(finding) } else { None }
    }

    pub fn into_finding(self) -> Option<Finding<Log>> {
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
