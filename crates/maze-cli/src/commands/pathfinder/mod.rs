//! `maze pathfinder`

mod report;
mod rules;

use super::generate::seed_or_random;
use crate::args::seconds;
use crate::exit::{CommandError, Found, note, stop_flag, usage};
use crate::output::IgnoreBrokenPipe;
use crate::status::{StatusLine, counted};
use maze_diff::store::Regression;
use maze_diff::{Deadline, Domain};
use maze_games::files::{maps_in, open_kept};
use maze_games::level;
use maze_games::scenario::{self, Scenario, ScenarioLimits, Scenarios};
use maze_judge::Program;
use maze_stress::pathfinder::{Adapter, Hunt, HuntProgress, PathfinderFailure};
use report::{Conclusion, Failed, refusal};
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, time::Duration};

/// Unless a user gives a time, a search ends after so long, or so many scenarios.
const USUAL_TIME: Duration = Duration::from_secs(20);
const USUAL_SCENARIOS: usize = 5000;
/// The first so many are tiny, and fewer are no pass.
const LEAST_SCENARIOS: u64 = 200;

/// Test a grid pathfinder in any language, through a few lines of JSON
///
/// The program stays, and gets an object on each line of its input. Positions are [row, column].
///
///   {"op":"map","rows":["..#","..."]}       a new map and a new pathfinder; no reply
///   {"op":"set","at":[0,2],"tile":"."}      only with --edits; no reply
///   {"op":"find","from":[0,0],"to":[1,2]}   reply {"path":[[0,0],...]}, {"path":null} or {"cost":3}
///
/// It must flush each reply. It runs with all of your rights: this is not a sandbox.
#[derive(clap::Args)]
#[command(
    verbatim_doc_comment,
    after_help = "\
Examples:
  maze pathfinder --moves 4 -- python3 adapter.py
  maze pathfinder --moves 8 --corners cut --terrain '~=3' --edits -- node adapter.js"
)]
pub struct PathfinderCommand {
    #[command(flatten)]
    rules: rules::RuleFlags,
    /// Change tiles between queries too
    #[arg(long)]
    edits: bool,
    /// Also try your own levels: a file or a folder, of rows or of Moving AI maps
    #[arg(long, value_name = "PATH")]
    levels: Option<PathBuf>,
    /// The same seed gives the same scenarios [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to search [default: 20, or 5,000 scenarios if those are sooner done]
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    /// How long one query may take, and a tenth of a millisecond more for each cell
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Where a failure is saved, and replayed from in the next run
    #[arg(long, value_name = "DIR", default_value = "regressions")]
    save: PathBuf,
    /// Run only this file of a scenario, or this folder of them
    #[arg(long, value_name = "PATH", conflicts_with_all = ["levels", "seconds"])]
    replay: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The program, with its arguments; no shell is involved
    #[arg(value_name = "COMMAND", last = true, required = true)]
    command: Vec<OsString>,
}

/// What runs besides the generated scenarios.
#[derive(Default)]
struct Given {
    kept: Vec<(PathBuf, Scenario)>,
    levels: Vec<Scenario>,
    /// Why a saved file can't be run.
    doubts: Vec<String>,
}

impl PathfinderCommand {
    pub fn run(self) -> Result<Found, CommandError> {
        if self.save.exists() && !self.save.is_dir() {
            return Err(CommandError::file(
                &self.save,
                "it is not a folder; choose another with --save",
            ));
        }
        let rules = self.rules.rules()?;
        let spec = rules.spec();
        let limits = ScenarioLimits { side: 20, long_side: 250, has_edits: self.edits };
        let scenarios = Scenarios { spec: &spec, limits };
        let seed = seed_or_random(self.seed);
        let mut given = self.given(&scenarios, seed)?;

        let program = Program::command(self.command.clone(), stop_flag()?)
            .map_err(|it| refusal(it.into()))?;
        let (adapter, corner_to_corner) =
            Adapter::greet(&program, self.timeout).map_err(refusal)?;
        let status = StatusLine::new();
        let on_progress = |progress| {
            status.show(|| match progress {
                HuntProgress::Searching(passed) => format!(
                    "{} right, on {}",
                    counted(passed.agreed, "answer"),
                    counted(passed.maps, "map")
                ),
                HuntProgress::Shrinking { size } => format!("shrinking: {size} cells and steps"),
            });
        };
        let hunt = Hunt::new(scenarios, &rules, adapter, &on_progress);
        let conclusion = match self.hunt(&hunt, &mut given, seed) {
            Some((failure, file)) => {
                status.show(|| "trying whether its answers fit other rules".into());
                let fit = hunt.better_fit(&failure.finding.input, &corner_to_corner, seed);
                if let Some(fit) = fit.as_ref().filter(|fit| !fit.slips.is_empty()) {
                    return usage(report::slips(&scenarios, &rules, &failure, fit));
                }
                Conclusion::Failed(Box::new(
                    self.saved(&scenarios, Failed { failure, fit, file, unsaved: None }),
                ))
            }
            None => {
                if let Some(error) = hunt.take_error() {
                    return Err(refusal(error));
                }
                given.doubts.extend(hunt.tally().conclude(self.replay.is_none()).err());
                Conclusion::NothingFailed { doubts: std::mem::take(&mut given.doubts) }
            }
        };
        for doubt in &given.doubts {
            note(doubt);
        }
        let run = report::PathfinderRun {
            scenarios,
            rules: &rules,
            seed,
            passed: hunt.tally().passed,
            conclusion,
        };
        let text = if self.json { run.json() } else { run.text() };
        status.aside(|| IgnoreBrokenPipe(anstream::stdout()).write_all(text.as_bytes()))?;
        Ok(run.found())
    }

    /// The first failure, and the file that holds it, if it is a kept one.
    fn hunt(
        &self,
        hunt: &Hunt<'_>,
        given: &mut Given,
        seed: u64,
    ) -> Option<(PathfinderFailure, Option<PathBuf>)> {
        for (path, scenario) in &given.kept {
            if let Some(failure) = hunt.replay(scenario) {
                return Some((failure, Some(path.clone())));
            }
        }
        if self.replay.is_some() {
            return None;
        }
        let before = hunt.tally().passed.maps;
        let count = if self.seconds.is_some() { usize::MAX } else { USUAL_SCENARIOS };
        let deadline = Deadline::after(self.seconds.unwrap_or(USUAL_TIME));
        if let Some(failure) = hunt.search(hunt.scenarios.generate(seed).take(count), deadline) {
            return Some((failure, None));
        }
        let tried = hunt.tally().passed.maps - before;
        if tried < LEAST_SCENARIOS {
            given.doubts.push(format!(
                "there was time for only {tried} of {LEAST_SCENARIOS} scenarios; raise --seconds"
            ));
        }
        let levels = given.levels.drain(..);
        Some((hunt.search(levels, Deadline::NEVER)?, None))
    }

    fn given(&self, scenarios: &Scenarios<'_>, seed: u64) -> Result<Given, CommandError> {
        let mut given = Given::default();
        let is_saved =
            |path: &PathBuf| path.extension().is_some_and(|it| it == Regression::EXTENSION);
        let paths: Vec<_> = match &self.replay {
            Some(path) => maps_in(path).collect(),
            None => maps_in(&self.save).filter(is_saved).collect(),
        };
        for path in paths {
            match open_kept(scenarios, &path) {
                Ok(scenario) => given.kept.extend(scenario.map(|scenario| (path, scenario))),
                Err(problem) if self.replay.is_some() => {
                    return Err(CommandError::file(&path, problem));
                }
                Err(problem) => {
                    given.doubts.push(format!("{} can't be replayed: {problem}", path.display()))
                }
            }
        }
        if self.replay.is_some() && given.kept.is_empty() {
            return usage("there is nothing to replay");
        }
        for path in self.levels.iter().flat_map(|folder| maps_in(folder)) {
            given.levels.extend(on_levels(scenarios, &path, seed)?);
        }
        match &self.levels {
            Some(folder) if given.levels.is_empty() => {
                Err(CommandError::file(folder, "it has no levels"))
            }
            _ => Ok(given),
        }
    }

    /// A failure is shown even if it can't be saved.
    fn saved(&self, scenarios: &Scenarios<'_>, mut failed: Failed) -> Failed {
        if failed.file.is_none() && failed.failure.is_steady {
            match scenario::regression(Regression::of(scenarios, &failed.failure.finding))
                .keep(&self.save)
            {
                Ok(path) => failed.file = Some(path),
                Err(error) => failed.unsaved = Some(format!("{}: {error}", self.save.display())),
            }
        }
        failed
    }
}

fn on_levels(
    scenarios: &Scenarios<'_>,
    path: &Path,
    seed: u64,
) -> Result<Vec<Scenario>, CommandError> {
    let bytes = fs::read(path).map_err(|error| CommandError::file(path, error))?;
    let level = level::read(scenarios.spec, &bytes).map_err(|bad| CommandError::file(path, bad))?;
    Ok(scenarios.on_level(&level, seed))
}
