//! Runs the subject on one input, and judges what it did.

use crate::stages::{Stage, Stages};
use crate::style::InputStyle;
use maze_core::{Options, Solver};
use maze_harness::{Case, judge_answer};
use maze_judge::{Ending, Error, Limits, Program, Run};
use std::{cmp::Ordering, time::Duration};

/// A solution under test.
pub trait Subject: Sync {
    /// Runs it once. Several threads may do so at once.
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error>;
}

impl Subject for Program {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        self.run(input, limits)
    }
}

/// What is going on, for a line of progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Testing { stage: Stage, tests: u64, failures: usize },
    Shrinking { verdict: &'static str, cells: usize },
    Diagnosing,
}

pub struct Tester<'a> {
    pub subject: &'a dyn Subject,
    pub limits: Limits,
    pub stages: Stages,
    /// The time since any fixed moment.
    pub now: &'a (dyn Fn() -> Duration + Sync),
    pub on_progress: &'a (dyn Fn(Activity) + Sync),
}

#[derive(Clone)]
pub struct Trial {
    pub cases: Vec<Case>,
    pub style: InputStyle,
    pub input: String,
    pub expected: Vec<Option<u64>>,
    pub run: Run,
}

/// How a run failed. Failures with the same symptom are taken for the same, unless one of them is
/// explained by a known mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// How the first wrong answer compares with the right one, if it is a number at all.
    Wrong(Option<Ordering>),
    Ended(Ending),
}

impl Symptom {
    pub fn verdict(self) -> (&'static str, &'static str) {
        match self {
            Self::Wrong(_) | Self::Ended(Ending::Finished) => ("WA", "wrong answer"),
            Self::Ended(Ending::Crashed(_)) => ("RE", "runtime error"),
            Self::Ended(Ending::TooSlow) => ("TLE", "time limit exceeded"),
            Self::Ended(Ending::TooLarge) => ("MLE", "memory limit exceeded"),
            Self::Ended(Ending::TooLoud) => ("OLE", "output limit exceeded"),
        }
    }
}

impl Tester<'_> {
    pub fn trial(&self, cases: Vec<Case>, style: InputStyle) -> Result<Trial, Error> {
        self.trial_within(cases, style, self.limits)
    }

    pub fn trial_within(
        &self,
        cases: Vec<Case>,
        style: InputStyle,
        limits: Limits,
    ) -> Result<Trial, Error> {
        let (input, expected) =
            (style.write(self.stages, &cases), self.answers(&cases, Solver::Tuned));
        let run = self.subject.run(input.as_bytes(), limits)?;
        Ok(Trial { cases, style, input, expected, run })
    }

    /// Whether it fails on `cases` as the judge writes them.
    pub fn fails_strictly(&self, cases: &[Case]) -> Result<bool, Error> {
        Ok(self.trial(cases.into(), InputStyle::Strict)?.symptom().is_some())
    }

    /// Nobody is accused on one solver's word.
    pub fn confirm(&self, trial: &Trial) -> Result<(), Error> {
        if self.answers(&trial.cases, Solver::Blog) == trial.expected {
            return Ok(());
        }
        let problem = "maze's own solvers disagree, which is our bug, on";
        Err(std::io::Error::other(format!("{problem}:\n{}", trial.input)).into())
    }

    fn answers(&self, cases: &[Case], solver: Solver) -> Vec<Option<u64>> {
        let answer = |case| {
            (self.stages.puzzle.build)(case).ok()?.solve_with(&Options::new().solver(solver)).ok()
        };
        cases.iter().map(|case| answer(case).expect("a judge's maze is valid and small")).collect()
    }
}

impl Trial {
    pub fn symptom(&self) -> Option<Symptom> {
        if self.run.ending != Ending::Finished {
            return Some(Symptom::Ended(self.run.ending));
        }
        let first = self.wrong_tokens().next()?;
        let number = |token: &str| token.parse::<i64>().ok();
        let right = self.expected.get(first).and_then(|&answer| number(&judge_answer(answer)));
        let given = self.tokens().nth(first).and_then(number);
        // No way at all is longer than any.
        Some(Symptom::Wrong(
            given.zip(right).map(|(given, right)| (given as u64).cmp(&(right as u64))),
        ))
    }

    /// The positions at which the output is wrong, missing or surplus.
    pub fn wrong_tokens(&self) -> impl Iterator<Item = usize> {
        let tokens: Vec<_> = self.tokens().collect();
        let right = |position| self.expected.get(position).copied().map(judge_answer);
        (0..tokens.len().max(self.expected.len()))
            .filter(move |&position| tokens.get(position).copied() != right(position).as_deref())
    }

    /// The answers that the program gave, if it ran to its end. What isn't one counts as none.
    pub fn answers(&self) -> Option<Vec<Option<u64>>> {
        let answer =
            |token: &str| if token == "-1" { Some(None) } else { token.parse().ok().map(Some) };
        (self.run.ending == Ending::Finished)
            .then(|| self.tokens().map(answer).collect::<Option<_>>().unwrap_or_default())
    }

    pub fn expected_text(&self) -> String {
        self.expected.iter().map(|&answer| judge_answer(answer) + "\n").collect()
    }

    /// Whether two runs on one input did the same. Limits are met only roughly, so they don't count.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self.run.ending, other.run.ending) {
            (Ending::Finished, Ending::Finished) => self.tokens().eq(other.tokens()),
            (Ending::Finished, Ending::Crashed(_)) | (Ending::Crashed(_), Ending::Finished) => {
                false
            }
            _ => true,
        }
    }

    fn tokens(&self) -> impl Iterator<Item = &str> {
        self.run.output.split_ascii_whitespace()
    }
}
