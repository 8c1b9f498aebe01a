//! A solver that is a function of one map.

use crate::failure::Failure;
use crate::guard::Guard;
use crate::maps::{MapFinding, MapSource, Maps};
use crate::session::SolverTest;
use crate::settings::Settings;
use maze_diff::grid::Case;
use maze_diff::store::Regression;
use maze_diff::{BadLine, Check, Deadline, Evidence, Outcome, Report, Symptom, Verdict, catch};
use maze_games::path::Path;
use maze_games::reply::Reply;
use maze_games::tally::RunTally;
use std::slice;

/// Asks the reference and the solver about one map, in the way that a constructor has chosen.
pub type Ask<'a> = Box<dyn Fn(&MapQuestion<'_>) -> Option<Asked> + 'a>;

pub struct MapQuestion<'a> {
    pub case: &'a Case,
    pub settings: &'a Settings,
    guard: &'a Guard,
    text: String,
}

impl MapQuestion<'_> {
    /// Runs a user's code, which may panic, hang or end the process.
    pub fn guard<A>(&self, work: impl FnOnce() -> Outcome<A>) -> Outcome<A> {
        let outcome = self.guard.watch(&self.text, || catch(work));
        outcome.unwrap_or_else(|panic| Outcome::Fault(Symptom::Crash, panic))
    }
}

pub struct Asked {
    pub expected: Outcome<Reply>,
    pub evidence: Evidence<Reply>,
    pub got: Outcome<Reply>,
    /// The solver's path, to be drawn beside a best one. It is empty if the solver gives only a cost.
    pub path: Option<Path>,
    /// Whether the rules allow no move at all from the start.
    pub is_stuck: bool,
}

impl Asked {
    pub fn new(expected: Outcome<Reply>, evidence: Evidence<Reply>, got: Outcome<Reply>) -> Self {
        Self { expected, evidence, got, path: None, is_stuck: false }
    }
}

pub struct Stateless<'a> {
    pub source: Box<dyn MapSource>,
    pub ask: Ask<'a>,
}

impl Stateless<'_> {
    pub fn under<'s>(&'s self, settings: &'s Settings) -> MapTest<'s> {
        let maps = Maps { source: &*self.source, limits: settings.limits };
        MapTest { maps, ask: &self.ask, settings }
    }
}

pub struct MapTest<'a> {
    pub maps: Maps<'a>,
    ask: &'a Ask<'a>,
    settings: &'a Settings,
}

impl<'a> SolverTest for MapTest<'a> {
    type Domain = Maps<'a>;
    type Log = Option<Path>;

    fn domain(&self) -> &Maps<'a> {
        &self.maps
    }

    fn blank_regression(&self, cause: &str) -> Regression {
        Regression::new(self.maps.spec().name(), cause, "?".into(), "tuning: all\n\n".into())
    }

    fn examples(&self) -> Vec<(Vec<Case>, &'static str)> {
        let examples = self.maps.source.examples(self.maps);
        examples.into_iter().map(|(case, origin)| (vec![case], origin)).collect()
    }

    fn on_levels(&self, bytes: &[u8]) -> Result<Vec<Vec<Case>>, BadLine> {
        let cases = self.maps.source.on_levels(bytes, self.settings.seed)?;
        Ok(cases.into_iter().map(|case| vec![case]).collect())
    }

    /// The finding has only the map that failed.
    fn verdict(
        &self,
        cases: &Vec<Case>,
        guard: &Guard,
        tally: &mut RunTally,
    ) -> Verdict<Vec<Case>, Reply, Option<Path>> {
        let unchecked = tally.passed.unchecked;
        tally.passed.unchecked += u64::from(cases.is_empty());
        for case in cases {
            tally.add_map(&case.map);
            let text = self.maps.spec().text(slice::from_ref(case));
            let question = MapQuestion { case, settings: self.settings, guard, text };
            let Some(Asked { expected, evidence, got, path, is_stuck }) = (self.ask)(&question)
            else {
                tally.passed.unchecked += 1;
                continue;
            };
            let has_a_way = matches!(&expected, Outcome::Answer(reply) if reply.is_a_way());
            match Verdict::of(&(), &[expected], &[got], evidence, ()) {
                Verdict::Agreed(()) => tally.add_agreed(has_a_way, is_stuck),
                Verdict::Unchecked => tally.add_too_many_states(),
                Verdict::Failed(finding) => {
                    return Verdict::Failed(Box::new(finding.with(vec![case.clone()], path)));
                }
            }
        }
        if tally.passed.unchecked == unchecked { Verdict::Agreed(None) } else { Verdict::Unchecked }
    }

    fn failure(
        &self,
        mut finding: MapFinding,
        check: &impl Check<Vec<Case>, Answer = Reply, Log = Option<Path>>,
        origin: &str,
        recurs: bool,
    ) -> Failure {
        let spec = self.maps.spec();
        let maze = spec.text(&finding.input);
        if !recurs {
            let input = Some(maze.clone());
            let details = Report::<_, &str, _, _> {
                finding: &finding,
                passing: &[],
                input,
                notes: Vec::new(),
            };
            let report = format!(
                "the solver keeps state from one maze to the next, or isn't deterministic. It failed on this \
                 one after others, but can be right on it alone:\n{details}\n\
                 No maze is to blame, so none is kept. To have the calls that show it, put that state in an object, \
                 and test that in scenarios, with `Harness::pathfinder`."
            );
            return Failure::unsteady(report, maze);
        }
        let passing = &finding.explain(&self.maps, check, Deadline::NEVER).passing;
        let answer = self.maps.source.confirm(&mut finding);
        let headline = match finding.evidence {
            _ if finding.symptom == Symptom::BadReference => "the rules or the reference crash",
            Evidence::Refuted(_) => "maze's own solvers disagree, which is our bug,",
            Evidence::Nothing => "the solver and ours disagree, and nothing could settle it,",
            _ => "the solver fails",
        };
        let notes = finding.log.as_ref().map(|path| path.notes(&spec.rows(&finding.input[0])));
        let notes = notes.unwrap_or_default();
        let details = Report { finding: &finding, passing, input: Some(maze.clone()), notes };
        let cut_short = if finding.is_cut_short { "Shrinking was cut short." } else { "" };
        let report =
            format!("{headline} on this maze, shrunk from {origin}:\n{details}{cut_short}");
        Failure::new(report, maze, Regression::of(&self.maps, &finding).with_answer(&answer))
    }
}
