//! `maze pathfinder`

mod report;
mod rules;

use super::generate::seed_or_random;
use crate::args::seconds;
use crate::exit::{CommandError, Found, stop_flag, usage};
use crate::output::IgnoreBrokenPipe;
use crate::status::{StatusLine, counted};
use maze_diff::store::Regression;
use maze_games::files::{maps_in, open_kept};
use maze_games::level;
use maze_games::scenario::{self, Scenario, ScenarioLimits, Scenarios};
use maze_judge::Program;
use maze_stress::pathfinder::{Diagnosed, HuntProgress, PathfinderPlan, PathfinderRun};
use report::refusal;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::{fs, time::Duration};

const AFTER_HELP: &str = r##"The program stays, and gets an object on each line of its input. Positions are [row, column].
It must flush each reply.
  {"op":"map","rows":["..#","..."]}       a new map and a new pathfinder; no reply
  {"op":"set","at":[0,2],"tile":"."}      only with --edits; no reply
  {"op":"find","from":[0,0],"to":[1,2]}   reply {"path":[[0,0],...]}, {"path":null} or {"cost":3}

Examples:
  maze pathfinder --moves 4 -- python3 adapter.py
  maze pathfinder --moves 8 --corners cut --terrain '~=3' --edits -- node adapter.js"##;

/// Test a grid pathfinder in any language, through a few lines of JSON
///
/// The program runs with all of your rights: this is not a sandbox.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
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
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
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

impl PathfinderCommand {
    pub fn run(self) -> Result<Found, CommandError> {
        if self.save.exists() && !self.save.is_dir() {
            return Err(CommandError::file(
                &self.save,
                "it is not a folder; choose another with --save",
            ));
        }
        let rules = &self.rules.rules()?;
        let limits = ScenarioLimits { side: 20, long_side: 250, has_edits: self.edits };
        let scenarios = Scenarios { spec: &rules.spec(), limits };
        let seed = seed_or_random(self.seed);
        let mut unopened = Vec::new();
        let plan = PathfinderPlan {
            scenarios,
            rules,
            seed,
            search_time: self.seconds,
            query_time: self.timeout,
            kept: self.kept(&scenarios, &mut unopened)?,
            levels: self.levels(&scenarios, seed)?,
            only_replays: self.replay.is_some(),
        };
        let program = Program::command(self.command.clone(), stop_flag()?)
            .map_err(|it| refusal(it.into()))?;
        let status = StatusLine::new();
        let mut run = plan.run(&program, &|now| status.show(|| progress(now))).map_err(refusal)?;
        drop(status);

        if let Some(slipped) = run.failures.iter().find(|it| it.is_of_the_adapter()) {
            return usage(report::slips(&plan, slipped));
        }
        run.doubts.extend(unopened);
        self.save(&scenarios, &mut run);
        let text = if self.json { report::json(&plan, &run) } else { report::text(&plan, &run) };
        IgnoreBrokenPipe(anstream::stdout()).write_all(text.as_bytes())?;
        Ok(Found::new(!run.failures.is_empty(), !run.doubts.is_empty()))
    }

    /// A saved file that doesn't fit this run's flags is only a doubt.
    fn kept(
        &self,
        scenarios: &Scenarios<'_>,
        doubts: &mut Vec<String>,
    ) -> Result<Vec<(PathBuf, Scenario)>, CommandError> {
        let is_saved =
            |path: &PathBuf| path.extension().is_some_and(|it| it == Regression::EXTENSION);
        let paths: Vec<_> = match &self.replay {
            Some(path) => maps_in(path).collect(),
            None => maps_in(&self.save).filter(is_saved).collect(),
        };
        let mut kept = Vec::new();
        for path in paths {
            match open_kept(scenarios, &path) {
                Ok(scenario) => kept.extend(scenario.map(|scenario| (path, scenario))),
                Err(problem) if self.replay.is_some() => {
                    return Err(CommandError::file(&path, problem));
                }
                Err(problem) => {
                    doubts.push(format!("{} can't be replayed: {problem}", path.display()))
                }
            }
        }
        match &self.replay {
            Some(path) if kept.is_empty() => {
                Err(CommandError::file(path, "it has no scenario to replay"))
            }
            _ => Ok(kept),
        }
    }

    fn levels(&self, scenarios: &Scenarios<'_>, seed: u64) -> Result<Vec<Scenario>, CommandError> {
        let Some(folder) = &self.levels else { return Ok(Vec::new()) };
        let mut all = Vec::new();
        for path in maps_in(folder) {
            let bytes = fs::read(&path).map_err(|error| CommandError::file(&path, error))?;
            let level = level::read(scenarios.spec, &bytes)
                .map_err(|bad| CommandError::file(&path, bad))?;
            all.extend(scenarios.on_level(&level, seed));
        }
        if all.is_empty() { Err(CommandError::file(folder, "it has no levels")) } else { Ok(all) }
    }

    /// A failure is shown even if it can't be saved.
    fn save(&self, scenarios: &Scenarios<'_>, run: &mut PathfinderRun) {
        for Diagnosed { failure, file, .. } in &mut run.failures {
            if file.is_none() && failure.is_steady {
                match scenario::regression(Regression::of(scenarios, &failure.finding))
                    .keep(&self.save)
                {
                    Ok(path) => *file = Some(path),
                    Err(error) => run
                        .doubts
                        .push(format!("it can't be saved in {}: {error}", self.save.display())),
                }
            }
        }
    }
}

fn progress(progress: HuntProgress) -> String {
    match progress {
        HuntProgress::Searching(passed) => {
            format!(
                "{} right, on {}",
                counted(passed.agreed, "answer"),
                counted(passed.maps, "map")
            )
        }
        HuntProgress::Shrinking { size } => format!("shrinking: {size} cells and steps"),
        HuntProgress::Fitting => "trying whether its answers fit other rules".into(),
    }
}
