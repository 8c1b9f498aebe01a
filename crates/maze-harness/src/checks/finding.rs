//! What a check reports.

use super::tally::Reference;
use crate::{Outcome, experiment::Experiment, judge_answer};
use maze_core::tuning::Tuning;
use std::fmt;

pub struct Finding {
    pub kind: Kind,
    pub cause: String,
    /// The mazes with the one setup that failed, unless the fault lies in reading.
    pub experiment: Option<Experiment>,
    pub opinions: Opinions,
}

/// Which check failed. Shrinking keeps to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Panic,
    Answer,
    Route,
    Law,
    Distance,
    Bound,
    Pruning,
    /// The default did far more than the blog's method.
    Cliff,
    Reading,
    /// A regression's answer on file.
    Record,
}

/// A check that failed, and why.
pub(super) type Violation = (Kind, String);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Witness {
    Reference(Reference),
    Tuned(Tuning),
    Route(Tuning),
    Mistake(&'static str),
}

/// What each solver said of one maze, the most trusted first.
#[derive(Default)]
pub struct Opinions(pub(super) Vec<(Witness, Outcome)>);

impl Finding {
    pub fn of_text(kind: Kind, cause: String) -> Box<Self> {
        Box::new(Self { kind, cause, experiment: None, opinions: Opinions::default() })
    }
}

impl Opinions {
    /// The first answer, and who gave it.
    pub(super) fn trusted(&self) -> Option<(Witness, Option<u64>)> {
        self.0.iter().find_map(|(witness, outcome)| Some((*witness, outcome.answer()?)))
    }

    pub(super) fn reference(&self) -> Option<Reference> {
        if let (Witness::Reference(reference), _) = self.trusted()? {
            Some(reference)
        } else {
            None
        }
    }
}

impl fmt::Display for Witness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let under = |name: &str, tuning| {
            if tuning == Tuning::default() { name.into() } else { format!("{name} ({tuning})") }
        };
        f.pad(&match *self {
            Self::Reference(reference) => reference.to_string(),
            Self::Tuned(tuning) => under("tuned", tuning),
            Self::Route(tuning) => under("route", tuning),
            Self::Mistake(name) => format!("mistake {name}"),
        })
    }
}

impl fmt::Display for Opinions {
    /// A line for each solver. After the first, tunings that side with the rest go without saying.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (trusted, mut first) =
            (self.trusted().map(|(_, answer)| Outcome::Answer(answer)), None);
        for (witness, outcome) in &self.0 {
            let is_routine = *outcome == Outcome::Limit || Some(outcome) == trusted.as_ref();
            match *witness {
                Witness::Tuned(tuning) | Witness::Route(tuning)
                    if tuning != *first.get_or_insert(tuning) && is_routine => {}
                _ => writeln!(f, "{witness:10}  {outcome}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.cause)?;
        let Some(experiment) = &self.experiment else { return Ok(()) };
        write!(f, "\n{experiment}\n{}", self.opinions)?;
        match self.opinions.trusted() {
            Some((witness @ Witness::Reference(_), answer)) => {
                writeln!(f, "\nThe right answer is {}, going by {witness}.", judge_answer(answer))
            }
            _ => writeln!(f, "\nNo reference could say what the right answer is."),
        }
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
