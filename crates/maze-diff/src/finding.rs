//! An input on which a solver fails, as data.

use crate::{Outcome, Symptom};

#[derive(Clone, Debug)]
pub struct Finding<Input, A, Log = ()> {
    /// A check may give just the part of its input that fails.
    pub input: Input,
    /// The number of the first answer that went wrong, from 0.
    pub culprit: usize,
    pub symptom: Symptom,
    pub expected: Vec<Outcome<A>>,
    pub got: Vec<Outcome<A>>,
    pub evidence: Evidence<A>,
    pub log: Log,
    /// Whether shrinking ended before it was done.
    pub is_cut_short: bool,
}

/// What shows that it is the solver under test that is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Evidence<A> {
    /// Its fault needs no right answer, as a crash doesn't.
    Evident,
    /// A naive reference gave the expected answer.
    Reference,
    /// Two solvers that share no search gave it.
    SecondSolver,
    /// A legal route is better than its answer.
    BetterRoute,
    /// Nothing but one solver's word.
    Nothing,
    /// A reference gives this other answer, so the expected one is wrong.
    Refuted(A),
}

impl<A> Evidence<A> {
    pub fn is_proof(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Refuted(_))
    }

    pub fn map<B>(self, change: impl FnOnce(A) -> B) -> Evidence<B> {
        match self {
            Self::Evident => Evidence::Evident,
            Self::Reference => Evidence::Reference,
            Self::SecondSolver => Evidence::SecondSolver,
            Self::BetterRoute => Evidence::BetterRoute,
            Self::Nothing => Evidence::Nothing,
            Self::Refuted(answer) => Evidence::Refuted(change(answer)),
        }
    }
}

impl<Input, A, Log> Finding<Input, A, Log> {
    /// For a fault that needs no right answer. The `text` says what the solver did.
    pub fn fault(input: Input, symptom: Symptom, text: String, log: Log) -> Self {
        Self {
            input,
            culprit: 0,
            symptom,
            expected: Vec::new(),
            got: vec![Outcome::Fault(symptom, text)],
            evidence: Evidence::Evident,
            log,
            is_cut_short: false,
        }
    }

    /// For a check whose input or log is worth making only once it has failed.
    pub fn with<I, L>(self, input: I, log: L) -> Finding<I, A, L> {
        let Self { culprit, symptom, expected, got, evidence, is_cut_short, .. } = self;
        Finding { input, culprit, symptom, expected, got, evidence, log, is_cut_short }
    }
}
