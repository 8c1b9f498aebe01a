//! Puts a user's closures on the path, for one maze.

use super::path::Path;
use super::settings::Settings;
use super::tally::Seen;
use super::watchdog::Watchdog;
use maze_diff::grid::{Case, Spec};
use maze_diff::{Answer, Outcome, Reply, Symptom, Verdict, catch, verdict};
use std::cell::{Cell, RefCell};
use std::{cmp::Ordering, fmt::Debug, slice};

/// Tries a user's solver, in the way that its constructor has chosen.
pub type Test<'a> = Box<dyn Fn(&Trial<'_>) -> Verdict<Option<Path>> + 'a>;

pub struct Trial<'a> {
    pub spec: &'a dyn Spec,
    pub case: &'a Case,
    pub settings: Settings,
    pub watchdog: &'a Watchdog,
    /// The solver's, if it is one that gives paths.
    pub path: RefCell<Option<Path>>,
    pub seen: Cell<Seen>,
}

impl Trial<'_> {
    /// Runs a user's code, which may panic, hang or end the process.
    pub fn guard<A>(&self, work: impl FnOnce() -> Outcome<A>) -> Outcome<A> {
        let maze = self.spec.text(slice::from_ref(self.case));
        let outcome = self.watchdog.watch(maze, || catch(work));
        outcome.unwrap_or_else(|panic| Outcome::Fault(Symptom::Crash, panic))
    }

    /// The solver is asked even where nothing is `expected`, as a panic needs no right answer.
    pub fn compare<A: Answer>(
        &self,
        expected: Outcome<A>,
        solver: impl FnOnce() -> Outcome<A>,
    ) -> Verdict<Option<Path>> {
        let has_a_way = matches!(&expected, Outcome::Answer(answer) if answer.is_a_way());
        self.seen.update(|seen| Seen { has_a_way, ..seen });
        let reply = Reply { outcomes: vec![self.guard(solver)], log: () };
        match verdict(slice::from_ref(self.case), &[expected], reply) {
            Verdict::Agreed(()) => Verdict::Agreed(None),
            Verdict::Unchecked => Verdict::Unchecked,
            Verdict::Failed(finding) => {
                Verdict::Failed(Box::new(finding.with_log(self.path.take())))
            }
        }
    }

    /// The outcome of a solver that gives a `path`, which `replay` turns into its cost.
    pub fn follow(
        &self,
        mut path: Option<Path>,
        replay: impl FnOnce(&mut Path) -> Result<f64, (Symptom, String)>,
    ) -> Outcome<crate::game::Total> {
        let cost = path.as_mut().map(replay).transpose();
        self.path.replace(Some(path.unwrap_or_default()));
        match cost {
            Ok(cost) => Outcome::Answer(self.settings.path_cost(cost)),
            Err((symptom, text)) => Outcome::Fault(symptom, text),
        }
    }
}

/// An answer of a user's own type.
pub struct Own<A>(pub A);

impl<A: PartialEq + Debug> Answer for Own<A> {
    fn compare(&self, right: &Self) -> Option<Ordering> {
        (self.0 == right.0).then_some(Ordering::Equal)
    }

    fn text(&self) -> String {
        format!("{:?}", self.0)
    }

    fn is_a_way(&self) -> bool {
        self.text() != "None"
    }
}
