//! Runs the subject on one input, and judges what it did.

use crate::style::InputStyle;
use maze_core::Solver;
use maze_harness::stages::{Stage, Stages};
use maze_harness::{Case, judge_answer, parallel};
use maze_judge::{Ending, Error, Limits, Program, Run};
use std::{cmp::Ordering, num::NonZeroUsize, time::Duration};

/// No two machines are alike, so a time within this share of the limit, either way, is only near it.
pub const NEAR: f64 = 0.25;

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
    Explaining,
}

#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub subject: &'a dyn Subject,
    pub limits: Limits,
    pub stages: Stages,
    /// How many runs may be under way at once.
    pub jobs: NonZeroUsize,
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

/// How a run failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// How the first wrong answer compares with the right one, if it is a number at all.
    Wrong(Option<Ordering>),
    Ended(Ending),
}

impl Symptom {
    pub fn verdict(self) -> (&'static str, &'static str) {
        match self {
            Self::Ended(Ending::Crashed(_)) => ("RE", "runtime error"),
            Self::Ended(Ending::TooSlow | Ending::Stalled) => ("TLE", "time limit exceeded"),
            Self::Ended(Ending::TooLarge) => ("MLE", "memory limit exceeded"),
            Self::Ended(Ending::TooLoud) => ("OLE", "output limit exceeded"),
            _ => ("WA", "wrong answer"),
        }
    }

    pub fn is_over_a_limit(self) -> bool {
        !["WA", "RE"].contains(&self.verdict().0)
    }
}

impl Tester<'_> {
    /// `None` if the `deadline` came first.
    pub fn trial(
        &self,
        cases: &[Case],
        style: InputStyle,
        deadline: Duration,
    ) -> Result<Option<Trial>, Error> {
        if (self.now)() >= deadline {
            return Ok(None);
        }
        let problem = self.stages.problem;
        let (input, expected) =
            (style.write(problem, cases), problem.answers(cases, Solver::Tuned));
        let (time, cutoff) =
            (self.limits.time.mul_f64(1.0 + NEAR), deadline.saturating_sub((self.now)()));
        let run = self.subject.run(input.as_bytes(), Limits { time, cutoff, ..self.limits })?;
        Ok((run.ending != Ending::CutOff).then(|| Trial {
            cases: cases.into(),
            style,
            input,
            expected,
            run,
        }))
    }

    /// A trial of each input, on every job.
    pub fn trials<'c>(
        &self,
        inputs: impl IntoIterator<Item = &'c [Case]>,
        style: InputStyle,
        deadline: Duration,
    ) -> Result<Vec<Option<Trial>>, Error> {
        let mut trials = Vec::new();
        let run = |cases| self.trial(cases, style, deadline);
        let keep = |trial: Result<_, _>| trial.map(|trial| trials.push(trial));
        parallel::in_order(Some(self.jobs), inputs.into_iter(), parallel::alone, run, keep)?;
        Ok(trials)
    }

    /// Whether a failed trial is the fault of its style, if that is a doubtful one.
    pub fn blames_style(&self, trial: &Trial, deadline: Duration) -> Result<bool, Error> {
        let passes = |trial: Trial| trial.symptom().is_none();
        Ok(trial.style == InputStyle::Strict
            || self.trial(&trial.cases, InputStyle::Strict, deadline)?.is_some_and(passes))
    }

    /// Nobody's answer is called wrong on one solver's word.
    pub fn confirm(&self, trial: &Trial) -> Result<(), Error> {
        if self.stages.problem.answers(&trial.cases, Solver::Blog) == trial.expected {
            return Ok(());
        }
        let problem = "maze's own solvers disagree, which is our bug, on";
        Err(std::io::Error::other(format!("{problem}:\n{}", trial.input)).into())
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

    /// Each maze with its own answer, as if it had been alone, if there is an answer for each.
    pub fn parts(&self) -> Option<Vec<Self>> {
        let part = |((case, &expected), token): ((&Case, _), &str)| Self {
            cases: vec![case.clone()],
            style: self.style,
            input: String::new(),
            expected: vec![expected],
            run: Run { output: token.into(), errors: String::new(), ..self.run },
        };
        (self.run.ending == Ending::Finished && self.tokens().count() == self.cases.len())
            .then(|| self.cases.iter().zip(&self.expected).zip(self.tokens()).map(part).collect())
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

    /// Whether the judge, which forgives white space only at the end of a line, would take it.
    pub fn is_laid_out_right(&self) -> bool {
        self.run.output.trim_end().lines().map(str::trim_end).eq(self.expected_text().lines())
    }

    /// Whether the right answers come last, after something else.
    pub fn has_debug_prints(&self) -> bool {
        let (given, right) = (Vec::from_iter(self.tokens()), self.expected_text());
        given.len() > self.expected.len() && given.ends_with(&Vec::from_iter(right.lines()))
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
