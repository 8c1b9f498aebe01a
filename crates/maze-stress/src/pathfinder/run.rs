//! One whole run: the kept scenarios, then generated ones, then the user's levels.

use super::adapter::{Adapter, AdapterError};
use super::edges::EdgeQuery;
use super::hunt::{Hunt, HuntProgress, PathfinderFailure};
use super::rules::PathRules;
use super::slips::Fit;
use maze_diff::{Deadline, Domain, Symptom};
use maze_games::Passed;
use maze_games::scenario::{Scenario, Scenarios};
use maze_judge::Program;
use std::path::PathBuf;
use std::time::Duration;

/// Unless a user gives a time, a search ends after so long, or so many scenarios.
const USUAL_TIME: Duration = Duration::from_secs(20);
const USUAL_SCENARIOS: usize = 5000;
/// Fewer are no pass, as the first hundred are tiny.
const LEAST_SCENARIOS: u64 = 200;

pub struct PathfinderPlan<'a> {
    pub scenarios: Scenarios<'a>,
    pub rules: &'a PathRules,
    pub seed: u64,
    pub search_time: Option<Duration>,
    pub query_time: Duration,
    pub kept: Vec<(PathBuf, Scenario)>,
    pub levels: Vec<Scenario>,
    pub only_replays: bool,
}

pub struct PathfinderRun {
    pub passed: Passed,
    pub failures: Vec<Diagnosed>,
    /// Why it is no pass, even if nothing failed.
    pub doubts: Vec<String>,
}

pub struct Diagnosed {
    pub failure: PathfinderFailure,
    /// What its answers fit better.
    pub fit: Option<Fit>,
    /// The regression that holds it.
    pub file: Option<PathBuf>,
}

impl Diagnosed {
    pub fn is_of_the_adapter(&self) -> bool {
        self.fit.as_ref().is_some_and(|fit| !fit.slips.is_empty())
    }
}

impl PathfinderPlan<'_> {
    /// It ends at the first failure. After one that needs a start that is the goal, or a wall, it goes
    /// on without such queries.
    pub fn run(
        &self,
        program: &Program,
        on_progress: &dyn Fn(HuntProgress),
    ) -> Result<PathfinderRun, AdapterError> {
        let (adapter, corner_to_corner) = Adapter::greet(program, self.query_time)?;
        let hunt = Hunt::new(self.scenarios, self.rules, adapter, on_progress);
        let mut failures = Vec::new();
        let mut doubts = Vec::new();
        while let Some((failure, file)) = self.first_failure(&hunt, &mut doubts) {
            let mut fit = None;
            // No slip makes a program hang, and each try would wait for that.
            if !self.only_replays
                && failure.is_steady
                && failure.finding.symptom != Symptom::TooSlow
            {
                on_progress(HuntProgress::Fitting);
                fit = hunt.better_fit(&failure.finding.input, &corner_to_corner, self.seed);
            }
            let last = failures.push_mut(Diagnosed { failure, fit, file });
            match EdgeQuery::at_the_end_of(self.scenarios.spec, &last.failure.finding.input) {
                Some(edge)
                    if !last.is_of_the_adapter() && !hunt.skipped.borrow().contains(&edge) =>
                {
                    hunt.skipped.borrow_mut().push(edge)
                }
                _ => break,
            }
        }
        match hunt.take_error() {
            Some(error) if failures.is_empty() => return Err(error),
            Some(error) => doubts = vec![format!("the run ended early: {error}")],
            None if failures.is_empty() => {
                doubts.extend(hunt.tally().conclude(!self.only_replays).err())
            }
            None => {}
        }
        Ok(PathfinderRun { passed: hunt.tally().passed, failures, doubts })
    }

    fn first_failure(
        &self,
        hunt: &Hunt<'_>,
        doubts: &mut Vec<String>,
    ) -> Option<(PathfinderFailure, Option<PathBuf>)> {
        for (path, scenario) in &self.kept {
            if let Some(failure) = hunt.replay(scenario) {
                return Some((failure, Some(path.clone())));
            }
        }
        if self.only_replays {
            return None;
        }
        let before = hunt.tally().passed.maps;
        let deadline = Deadline::after(self.search_time.unwrap_or(USUAL_TIME));
        let count = if self.search_time.is_some() { usize::MAX } else { USUAL_SCENARIOS };
        if let Some(failure) = hunt.search(self.scenarios.generate(self.seed).take(count), deadline)
        {
            return Some((failure, None));
        }
        let tried = hunt.tally().passed.maps - before;
        if tried < LEAST_SCENARIOS {
            doubts.push(format!(
                "there was time for only {tried} of {LEAST_SCENARIOS} scenarios; raise --seconds"
            ));
        }
        Some((hunt.search(self.levels.iter().cloned(), Deadline::NEVER)?, None))
    }
}
