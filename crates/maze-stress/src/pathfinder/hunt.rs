//! Searches in a process that stays, and believes only what a fresh one repeats.

use super::adapter::{Adapter, AdapterError};
use super::edges::{EdgeQuery, without};
use super::rules::PathRules;
use maze_diff::{Deadline, Domain, Near, Symptom, Verdict, search};
use maze_games::OnAWall;
use maze_games::scenario::{Scenario, ScenarioFinding, ScenarioVerdict, Scenarios, play};
use maze_games::tally::RunTally;
use std::cell::{Cell, RefCell};
use std::time::Duration;

/// A process gets no more maps than this, as a failure may need them all to be repeated.
const MAPS_FOR_A_PROCESS: usize = 500;
/// A program that dies of an end on a wall gets no more of those after so many, as each costs a start.
const MOST_REFUSALS: u32 = 3;
const SHRINKING_TIME: Duration = Duration::from_secs(20);
/// One that is stuck above this size is shrunk from other failures too, for so long.
const SMALL: usize = 10;
const TIME_FOR_OTHERS: Duration = Duration::from_secs(4);
/// A shrunk failure must recur in so many fresh processes.
const CONFIRMATIONS: usize = 2;

#[derive(Clone, Copy)]
pub enum HuntProgress {
    Searching(maze_games::Passed),
    Shrinking {
        size: usize,
    },
    /// Trying other rules on its answers.
    Fitting,
}

pub struct PathfinderFailure {
    pub finding: ScenarioFinding,
    /// Its last query for a fresh pathfinder, if that is right.
    pub passing: Vec<Near<Scenario, &'static str>>,
    /// Whether it fails in each fresh process.
    pub is_steady: bool,
    /// The end of the standard error, if the process crashed or hung.
    pub errors: String,
}

pub struct Hunt<'a> {
    pub scenarios: Scenarios<'a>,
    pub rules: &'a PathRules,
    /// The queries that are left out from now on.
    pub(super) skipped: RefCell<Vec<EdgeQuery>>,
    pub(super) adapter: RefCell<Adapter<'a>>,
    tally: RefCell<RunTally>,
    /// What the process has had since it started.
    history: RefCell<Scenario>,
    refusals: Cell<u32>,
    on_progress: &'a dyn Fn(HuntProgress),
}

impl<'a> Hunt<'a> {
    pub fn new(
        scenarios: Scenarios<'a>,
        rules: &'a PathRules,
        adapter: Adapter<'a>,
        on_progress: &'a dyn Fn(HuntProgress),
    ) -> Self {
        let adapter = RefCell::new(adapter);
        let (skipped, tally, history, refusals) = Default::default();
        Self { scenarios, rules, skipped, adapter, tally, history, refusals, on_progress }
    }

    pub fn tally(&self) -> RunTally {
        *self.tally.borrow()
    }

    /// What kept the program from being asked any more, if anything did.
    pub fn take_error(&self) -> Option<AdapterError> {
        self.adapter.borrow_mut().error.take()
    }

    /// Runs a kept scenario in a process of its own, and doesn't shrink it.
    pub fn replay(&self, scenario: &Scenario) -> Option<PathfinderFailure> {
        self.adapter.borrow_mut().restart();
        let verdict = self.play(scenario, &mut self.tally.borrow_mut());
        self.adapter.borrow_mut().restart();
        Some(self.confirmed(verdict.into_finding()?))
    }

    pub fn search(
        &self,
        inputs: impl Iterator<Item = Scenario>,
        deadline: Deadline<'_>,
    ) -> Option<PathfinderFailure> {
        // The history must be all that the process has had.
        self.adapter.borrow_mut().restart();
        let mut inputs = inputs.take_while(|_| !self.has_ended());
        let finding =
            search(&|scenario: &_| self.in_turn(scenario), &mut inputs, deadline).err()?;
        self.investigate(*finding, inputs)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.adapter.borrow().error.is_some()
    }

    pub(super) fn as_asked(&self, scenario: &Scenario) -> Scenario {
        without(&self.skipped.borrow(), self.scenarios.spec, scenario.clone())
    }

    fn play(&self, scenario: &Scenario, tally: &mut RunTally) -> ScenarioVerdict {
        let adapter = &mut *self.adapter.borrow_mut();
        let scenario = &self.as_asked(scenario);
        let verdict = play(self.scenarios.spec, self.rules.standard, scenario, adapter, tally);
        if adapter.error.is_some() { Verdict::Unchecked } else { verdict }
    }

    /// After the scenarios before it. The history is then that of the process which it failed in.
    fn in_turn(&self, scenario: &Scenario) -> ScenarioVerdict {
        let mut history = self.history.borrow_mut();
        if history.len() >= MAPS_FOR_A_PROCESS {
            self.adapter.borrow_mut().restart();
        }
        if self.adapter.borrow().is_new() {
            history.clear();
        }
        let on_a_wall = self.tally().passed.on_a_wall;
        let verdict = self.play(scenario, &mut self.tally.borrow_mut());
        if verdict.finding().is_none() {
            history.extend(self.as_asked(scenario));
            if self.tally().passed.on_a_wall > on_a_wall && self.adapter.borrow().is_new() {
                self.note_a_refusal();
            }
        }
        (self.on_progress)(HuntProgress::Searching(self.tally().passed));
        verdict
    }

    fn note_a_refusal(&self) {
        self.refusals.update(|count| count + 1);
        if self.refusals.get() == MOST_REFUSALS
            && self.rules.standard.on_a_wall == OnAWall::Anything
        {
            self.skipped.borrow_mut().push(EdgeQuery::OnAWall);
        }
    }

    fn while_shrinking(&self, scenario: &Scenario) -> ScenarioVerdict {
        (self.on_progress)(HuntProgress::Shrinking { size: self.scenarios.size(scenario) });
        self.play(scenario, &mut RunTally::default())
    }

    fn in_a_fresh_process(&self, scenario: &Scenario) -> ScenarioVerdict {
        self.adapter.borrow_mut().restart();
        self.while_shrinking(scenario)
    }

    /// The like failure of this input in a fresh process.
    fn again(&self, input: &Scenario, symptom: Symptom) -> Option<ScenarioFinding> {
        self.in_a_fresh_process(input).into_finding().filter(|again| again.symptom.is_like(symptom))
    }

    /// `None` if the program could not be asked again.
    fn investigate(
        &self,
        seen: ScenarioFinding,
        others: impl Iterator<Item = Scenario>,
    ) -> Option<PathfinderFailure> {
        let errors = self.errors(&seen);
        let mut finding = if let Some(alone) = self.again(&seen.input, seen.symptom) {
            let quick = self.shrunk_in_one_process(alone.clone(), others);
            if self.again(&quick.input, quick.symptom).is_some() {
                return Some(self.confirmed(quick));
            }
            alone
        } else {
            let whole = [self.history.take(), seen.input.clone()].concat();
            let Some(finding) = self.again(&whole, seen.symptom) else {
                let unsteady = PathfinderFailure {
                    finding: seen,
                    passing: Vec::new(),
                    is_steady: false,
                    errors,
                };
                return (!self.has_ended()).then_some(unsteady);
            };
            finding
        };
        let fresh = |scenario: &_| self.in_a_fresh_process(scenario);
        finding.shrink(&self.scenarios, &fresh, Deadline::after(SHRINKING_TIME));
        Some(self.confirmed(finding))
    }

    /// To start a process takes far longer than a query, so one is used as long as it lasts.
    fn shrunk_in_one_process(
        &self,
        mut best: ScenarioFinding,
        mut others: impl Iterator<Item = Scenario>,
    ) -> ScenarioFinding {
        let check = |scenario: &_| self.while_shrinking(scenario);
        let size = |finding: &ScenarioFinding| self.scenarios.size(&finding.input);
        best.shrink(&self.scenarios, &check, Deadline::after(SHRINKING_TIME));
        let deadline = Deadline::after(TIME_FOR_OTHERS);
        while size(&best) > SMALL
            && let Err(mut other) = search(&check, &mut others, deadline)
        {
            other.shrink(&self.scenarios, &check, deadline);
            if size(&other) < size(&best) && !other.is_cut_short {
                best = *other;
            }
        }
        best
    }

    fn confirmed(&self, finding: ScenarioFinding) -> PathfinderFailure {
        let recurs = |_| self.again(&finding.input, finding.symptom).is_some() || self.has_ended();
        let is_steady = (0..CONFIRMATIONS).all(recurs);
        let errors = self.errors(&finding);
        let fresh = |scenario: &_| self.in_a_fresh_process(scenario);
        let passing = if is_steady {
            finding.explain(&self.scenarios, &fresh, Deadline::NEVER).passing
        } else {
            Vec::new()
        };
        PathfinderFailure { finding, passing, is_steady, errors }
    }

    fn errors(&self, finding: &ScenarioFinding) -> String {
        let has_replied = matches!(finding.symptom, Symptom::WrongAnswer(_) | Symptom::BadRoute);
        if has_replied { String::new() } else { self.adapter.borrow().errors.clone() }
    }
}
