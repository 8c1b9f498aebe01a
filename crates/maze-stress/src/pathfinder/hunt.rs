//! Searches in a process that stays, and believes only what a fresh one repeats.

use super::adapter::{Adapter, AdapterError};
use super::rules::PathRules;
use maze_diff::{Deadline, Domain, Near, Symptom, Verdict, search};
use maze_games::scenario::{Scenario, ScenarioFinding, ScenarioVerdict, Scenarios, play};
use maze_games::tally::RunTally;
use std::cell::{Cell, RefCell};
use std::time::Duration;

/// A process gets no more maps than this, as a failure may need them all to be repeated.
const MAPS_FOR_A_PROCESS: usize = 500;
/// A program that dies of an end on a wall gets no more of those after so many, as each costs a start.
const MOST_REFUSALS: u32 = 3;
const SHRINKING_TIME: Duration = Duration::from_secs(20);
/// A shrunk failure must recur in so many fresh processes.
const CONFIRMATIONS: usize = 2;

#[derive(Clone, Copy)]
pub enum HuntProgress {
    Searching(maze_games::Passed),
    Shrinking { size: usize },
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
        let (tally, history, refusals) = Default::default();
        Self { scenarios, rules, adapter, tally, history, refusals, on_progress }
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
        let is_worth_asking = |scenario: &Scenario| {
            self.refusals.get() < MOST_REFUSALS || !self.scenarios.has_an_end_on_a_wall(scenario)
        };
        let inputs = inputs.take_while(|_| !self.has_ended()).filter(is_worth_asking);
        let finding = search(&|scenario: &_| self.in_turn(scenario), inputs, deadline).err()?;
        Some(self.investigate(*finding))
    }

    pub(super) fn has_ended(&self) -> bool {
        self.adapter.borrow().error.is_some()
    }

    fn play(&self, scenario: &Scenario, tally: &mut RunTally) -> ScenarioVerdict {
        let adapter = &mut *self.adapter.borrow_mut();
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
        let verdict = self.play(scenario, &mut self.tally.borrow_mut());
        if verdict.finding().is_none() {
            history.extend_from_slice(scenario);
            self.refusals.update(|count| count + u32::from(self.adapter.borrow().is_new()));
        }
        (self.on_progress)(HuntProgress::Searching(self.tally().passed));
        verdict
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

    fn investigate(&self, seen: ScenarioFinding) -> PathfinderFailure {
        let errors = self.errors(&seen);
        let fresh = |scenario: &_| self.in_a_fresh_process(scenario);
        let mut finding = match self.again(&seen.input, seen.symptom) {
            Some(alone) => {
                // To start a process takes far longer than a query, so one is used as long as it lasts.
                let mut quick = alone.clone();
                let staying = |scenario: &_| self.while_shrinking(scenario);
                quick.shrink(&self.scenarios, &staying, Deadline::after(SHRINKING_TIME));
                if self.has_ended() || self.again(&quick.input, quick.symptom).is_some() {
                    return self.confirmed(quick);
                }
                alone
            }
            None => {
                let whole = [self.history.take(), seen.input.clone()].concat();
                match self.again(&whole, seen.symptom) {
                    Some(finding) => finding,
                    None => {
                        return PathfinderFailure {
                            finding: seen,
                            passing: Vec::new(),
                            is_steady: false,
                            errors,
                        };
                    }
                }
            }
        };
        finding.shrink(&self.scenarios, &fresh, Deadline::after(SHRINKING_TIME));
        self.confirmed(finding)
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
