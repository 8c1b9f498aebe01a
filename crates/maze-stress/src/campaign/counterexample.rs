//! A finding in a program, with what only a program has: a diagnosis, and the growth of its cost.

use super::diagnosis::{Diagnosis, diagnose, predicts};
use super::execution::ProgramFinding;
use super::growth::Growth;
use super::habit::Habit;
use super::shrinking::Shrinking;
use super::style::InputStyle;
use super::tester::{Activity, ProgramCheck};
use crate::{JudgeFiles, stages::TestInput};
use maze_diff::grid::near::{Contrast, features};
use maze_diff::grid::{Case, cells};
use maze_diff::{Check, Deadline, Explanation, Finding, Near, Symptom};
use maze_judge::{Fault, FaultCause};
use maze_puzzles::{Mistake, Order, Problem};
use std::path::PathBuf;

/// On more cells than this, our own work on features and wrong solvers would overrun the budget.
const MOST_CELLS_STUDIED: usize = 20_000;
/// On so few cells, only a recursion that never ends fills a stack.
const MOST_CELLS_SHALLOW: usize = 100;
const RERUNS: usize = 3;

pub struct Counterexample {
    pub finding: ProgramFinding,
    /// Near inputs that pass, the most telling first.
    pub passing: Vec<Near<Vec<Case>, Contrast>>,
    /// With one, the program fails so whatever the input, and the finding is only an example.
    pub habit: Option<Habit>,
    pub fault: Option<Fault>,
    pub diagnosis: Option<Diagnosis>,
    pub growth: Option<Growth>,
    /// The file that holds its input.
    pub file: Option<PathBuf>,
}

impl Counterexample {
    pub fn new(finding: ProgramFinding) -> Self {
        Self {
            finding,
            passing: Vec::new(),
            habit: None,
            fault: None,
            diagnosis: None,
            growth: None,
            file: None,
        }
    }

    pub fn has_overflowed(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.cause == FaultCause::StackOverflow)
    }

    pub fn is_endless_recursion(&self) -> bool {
        self.has_overflowed()
            && (self.habit.is_some() || cells(&self.finding.input) <= MOST_CELLS_SHALLOW)
    }

    /// The symptom to report: a stack that grows without end is no want of memory.
    pub fn symptom(&self) -> Symptom {
        if self.is_endless_recursion() { Symptom::Crash } else { self.finding.symptom }
    }

    /// Whether a `new` finding shows nothing that this one doesn't: its mistake explains the run, or
    /// else the run errs the same way, and has all that the most telling near input takes away.
    pub fn covers(&self, problem: Problem, new: &ProgramFinding) -> bool {
        let own = &self.finding;
        if new.log.style != own.log.style || self.habit.is_some() {
            return false;
        }
        if own.log.other_run.is_some() || own.log.style != InputStyle::Strict {
            return true;
        }
        let is_small = cells(&new.input) <= MOST_CELLS_STUDIED;
        match (self.diagnosis, self.passing.first(), new.symptom) {
            (Some(diagnosis), ..) if is_small => {
                predicts(problem, diagnosis, &new.input, &new.log.run) != Some(false)
            }
            _ if new.symptom != own.symptom => false,
            (_, Some(near), Symptom::WrongAnswer(_)) if is_small => {
                let has = features(problem.puzzle, &new.input);
                near.contrast.lost.iter().all(|feature| has.contains(feature))
            }
            (.., Symptom::Crash) => new.log.run.ending == own.log.run.ending,
            _ => true,
        }
    }

    /// Whether, once shrunk, the two turn out to be one.
    pub fn repeats(&self, other: &Self) -> bool {
        if let (Some(own), Some(other)) = (self.diagnosis, other.diagnosis) {
            return own.mistake.name == other.mistake.name;
        }
        if let (Some(own), Some(other)) = (&self.fault, &other.fault) {
            return own.line == other.line && (own.line.is_some() || own.cause == other.cause);
        }
        let echoes = |near: &Near<_, Contrast>| {
            other.passing.iter().any(|it| near.contrast.echoes(&it.contrast))
        };
        self.finding.symptom.is_like(other.finding.symptom)
            && self.passing.first().is_some_and(echoes)
    }

    /// Shrinks and explains it, without sliding into one that is `known`.
    pub fn shrink(
        &mut self,
        runner: ProgramCheck<'_>,
        input: &TestInput,
        known: &[&Self],
        shortcuts: Vec<Vec<Case>>,
        deadline: Deadline<'_>,
    ) {
        let [first_reruns, shrunk, last_reruns, explained] =
            [0.1, 0.7, 0.75, 0.9].map(|share| deadline.share(share));
        let problem = runner.tester.stages.problem;
        let is_over_a_limit = self.finding.symptom.is_over_a_limit();
        if is_over_a_limit && let TestInput::Recipes(recipes) = input {
            (runner.tester.on_progress)(Activity::Explaining);
            self.growth = Growth::measure(runner, recipes, &mut self.finding, shrunk);
        }
        self.look_for_flakiness(runner, first_reruns);
        let is_known = |new: &ProgramFinding| known.iter().any(|other| other.covers(problem, new));
        let shrinking = Shrinking::new(runner, &self.finding, &is_known);
        self.take_shortcut(problem, shortcuts, &shrinking, shrunk.share(0.5));
        self.finding.shrink(&JudgeFiles(problem), &shrinking, shrunk);
        self.look_for_flakiness(runner, last_reruns);

        let Finding { input: cases, log, .. } = &self.finding;
        let is_small = cells(cases) <= MOST_CELLS_STUDIED;
        if log.other_run.is_some()
            || log.style != InputStyle::Strict
            || !is_small && (is_over_a_limit || cases.len() > 1)
        {
            return;
        }
        (runner.tester.on_progress)(Activity::Explaining);
        let Explanation { passing, tried } =
            self.finding.explain(&JudgeFiles(problem), &runner, explained);
        self.passing = passing;
        if is_small && !is_over_a_limit {
            self.diagnosis = diagnose(runner, &self.finding, &tried, deadline);
        }
    }

    /// No chain of small steps may lead to the smallest input, so these are tried as they are.
    fn take_shortcut(
        &mut self,
        problem: Problem,
        mut shortcuts: Vec<Vec<Case>>,
        shrinking: &Shrinking<'_>,
        deadline: Deadline<'_>,
    ) {
        let Finding { input: cases, log, .. } = &self.finding;
        shortcuts.retain(|shortcut| cells(shortcut) < cells(cases));
        let Some(first) = shortcuts.first() else { return };
        let batch_size = shrinking.batch_size(first);
        // Those come first that break a catalogued mistake which would fail as this did.
        let fits = |&mistake: &&'static Mistake| {
            predicts(problem, Diagnosis { mistake, order: Order::USUAL }, cases, &log.run)
                == Some(true)
        };
        let suspects: Vec<_> = problem.puzzle.mistakes().filter(fits).collect();
        shortcuts.sort_by_cached_key(|cases| {
            !suspects.iter().any(|suspect| problem.puzzle.exposes(suspect, cases))
        });
        for batch in shortcuts.chunks(batch_size) {
            if deadline.has_passed()
                || self
                    .finding
                    .move_to_one_of(batch, &JudgeFiles(problem), shrinking, deadline)
                    .is_some()
            {
                return;
            }
        }
    }

    fn look_for_flakiness(&mut self, runner: ProgramCheck<'_>, deadline: Deadline<'_>) {
        if !self.finding.symptom.is_over_a_limit() && self.finding.log.other_run.is_none() {
            runner.look_for_flakiness(&mut self.finding, RERUNS, deadline);
        }
    }
}
