//! What came of asking a solver one question.

use super::panics::catch;
use std::{cmp::Ordering, fmt};

/// Anything that a solver may answer with.
pub trait Answer {
    /// `Equal` if it counts as the `right` answer. Otherwise how it stands to that, if it has an order.
    fn compare(&self, right: &Self) -> Option<Ordering>;

    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

/// A count, or no way at all, which is longer than any.
impl Answer for Option<u64> {
    fn compare(&self, right: &Self) -> Option<Ordering> {
        Some((self.is_none(), self).cmp(&(right.is_none(), right)))
    }

    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&judge_answer(*self))
    }
}

/// An answer as the judges write it.
pub fn judge_answer(answer: Option<u64>) -> String {
    answer.map_or_else(|| "-1".into(), |answer| answer.to_string())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<A = Option<u64>> {
    Answer(A),
    /// It met its own cap or the deadline, which is no fault.
    GaveUp,
    /// It is wrong whatever the right answer is. The text says what it did.
    Fault(Symptom, String),
}

/// How a solver failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// With how it stands to the right answer, if that can be said.
    WrongAnswer(Option<Ordering>),
    /// Its route is illegal, or doesn't achieve its answer.
    BadRoute,
    Crash,
    TooSlow,
    TooLarge,
    OutputLimitExceeded,
    /// It is the reference that crashed.
    BadReference,
    /// The audit of this name found fault with its workings.
    Audit(&'static str),
}

impl Symptom {
    /// Whether the two count as the same failure. A wrong answer mustn't shrink into a crash, which
    /// is likely another bug.
    pub fn is_like(self, other: Self) -> bool {
        matches!((self, other), (Self::WrongAnswer(_), Self::WrongAnswer(_))) || self == other
    }

    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Self::TooSlow | Self::TooLarge | Self::OutputLimitExceeded)
    }
}

impl<A> Outcome<A> {
    /// Runs a solver whose error is a cap, and takes a panic as a crash.
    pub fn of<Cap>(solve: impl FnOnce() -> Result<A, Cap>) -> Self {
        match catch(solve) {
            Ok(Ok(answer)) => Self::Answer(answer),
            Ok(Err(_)) => Self::GaveUp,
            Err(panic) => Self::Fault(Symptom::Crash, panic),
        }
    }

    pub fn map<B>(self, change: impl FnOnce(A) -> B) -> Outcome<B> {
        match self {
            Self::Answer(answer) => Outcome::Answer(change(answer)),
            Self::GaveUp => Outcome::GaveUp,
            Self::Fault(symptom, text) => Outcome::Fault(symptom, text),
        }
    }

    pub fn has_given_up(&self) -> bool {
        matches!(self, Self::GaveUp)
    }

    pub fn answer(&self) -> Option<A>
    where
        A: Copy,
    {
        if let Self::Answer(answer) = *self { Some(answer) } else { None }
    }
}

impl<A: Answer> fmt::Display for Outcome<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer(answer) => answer.fmt(f),
            Self::GaveUp => f.pad("?"),
            Self::Fault(_, text) => f.pad(text),
        }
    }
}

/// The outcomes on one line.
pub fn list<A: Answer>(outcomes: &[Outcome<A>]) -> String {
    outcomes.iter().map(Outcome::to_string).collect::<Vec<_>>().join(" ")
}
