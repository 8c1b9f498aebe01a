//! A user's pathfinder that lives on, in scenarios.

use crate::failure::Failure;
use crate::guard::Guard;
use crate::session::SolverTest;
use crate::settings::Settings;
use maze_diff::grid::Position;
use maze_diff::store::Regression;
use maze_diff::{BadLine, Check, Deadline, Domain, Symptom, catch};
use maze_games::path::{Path, Spot};
use maze_games::reply::Reply;
use maze_games::scenario::{
    self, CallResult, Pathfinder, Scenario, ScenarioFinding, ScenarioLimits, ScenarioVerdict,
    Scenarios, Way,
};
use maze_games::spec::GameSpec;
use maze_games::tally::RunTally;
use maze_games::{Map, level};

type Find<'a, P> = Box<dyn Fn(&mut P, Position, Position) -> Option<Vec<Spot>> + 'a>;
type Set<'a, P> = Box<dyn Fn(&mut P, Position, char) + 'a>;

/// How a user's object of type `P` is made, asked and changed.
pub struct Closures<'a, P> {
    pub spec: GameSpec,
    pub new: Box<dyn Fn(&Map) -> P + 'a>,
    pub find: Find<'a, P>,
    pub set: Option<Set<'a, P>>,
}

impl<P> Closures<'_, P> {
    pub fn under<'s>(&'s self, settings: &'s Settings) -> ScenarioTest<'s, P> {
        let limits = ScenarioLimits {
            side: settings.limits.side,
            long_side: settings.limits.long_side,
            has_edits: self.set.is_some(),
        };
        ScenarioTest { scenarios: Scenarios { spec: &self.spec, limits }, closures: self, settings }
    }
}

struct Object<'a, P> {
    closures: &'a Closures<'a, P>,
    guard: &'a Guard,
    object: Option<P>,
}

impl<P> Object<'_, P> {
    /// Each call has the whole timeout.
    fn call<T>(&mut self, call: impl FnOnce(&mut Option<P>) -> T) -> CallResult<T> {
        self.guard.restart();
        let result = catch(|| call(&mut self.object));
        self.guard.restart();
        result.map_err(|panic| (Symptom::Crash, panic))
    }
}

impl<P> Pathfinder for Object<'_, P> {
    fn build(&mut self, map: &Map) -> CallResult<()> {
        let new = &self.closures.new;
        self.call(|object| {
            *object = None;
            *object = Some(new(map));
        })
    }

    fn set(&mut self, at: Position, tile: char) -> CallResult<()> {
        let set = self.closures.set.as_ref().expect("without it no scenario has edits");
        self.call(|object| set(object.as_mut().expect("it is built first"), at, tile))
    }

    fn find(&mut self, from: Position, to: Position) -> CallResult<Way> {
        let find = &self.closures.find;
        let path =
            self.call(|object| find(object.as_mut().expect("it is built first"), from, to))?;
        Ok(path.map_or(Way::None, Way::Path))
    }
}

pub struct ScenarioTest<'a, P> {
    pub scenarios: Scenarios<'a>,
    closures: &'a Closures<'a, P>,
    settings: &'a Settings,
}

impl<'a, P> SolverTest for ScenarioTest<'a, P> {
    type Domain = Scenarios<'a>;
    type Log = Path;

    fn domain(&self) -> &Scenarios<'a> {
        &self.scenarios
    }

    fn blank_regression(&self, cause: &str) -> Regression {
        scenario::regression(Regression::new(self.scenarios.name(), cause, "?".into(), "\n".into()))
    }

    fn on_levels(&self, bytes: &[u8]) -> Result<Vec<Scenario>, BadLine> {
        let level = level::read(self.scenarios.spec, bytes)?;
        Ok(self.scenarios.on_level(&level, self.settings.seed))
    }

    fn verdict(&self, scenario: &Scenario, guard: &Guard, tally: &mut RunTally) -> ScenarioVerdict {
        let mut object = Object { closures: self.closures, guard, object: None };
        guard.watch(&self.scenarios.script(scenario), || {
            scenario::play(
                self.scenarios.spec,
                self.settings.standard,
                scenario,
                &mut object,
                tally,
            )
        })
    }

    fn failure(
        &self,
        finding: ScenarioFinding,
        check: &impl Check<Scenario, Answer = Reply, Log = Path>,
        origin: &str,
        recurs: bool,
    ) -> Failure {
        let script = self.scenarios.script(&finding.input);
        if !recurs {
            let details = scenario::report(&self.scenarios, &finding, None, Vec::new());
            let report = format!(
                "the pathfinder failed on this scenario, shrunk from {origin}, but not each time:\n{details}\n\
                 It isn't deterministic, or keeps state outside its object. No regression could show that, so none is kept. \
                 To have the calls that show it, move that state into the object."
            );
            return Failure::unsteady(report, script);
        }
        let passing = finding.explain(&self.scenarios, check, Deadline::NEVER).passing;
        let who = if finding.symptom == Symptom::BadReference {
            "the rules crash"
        } else {
            "the pathfinder fails"
        };
        let details = scenario::report(&self.scenarios, &finding, Some(&passing), Vec::new());
        let report = format!("{who} on this scenario, shrunk from {origin}:\n{details}");
        Failure::new(
            report,
            script,
            scenario::regression(Regression::of(&self.scenarios, &finding)),
        )
    }
}
