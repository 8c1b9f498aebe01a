//! `maze stress`

mod files;
mod replays;
mod submission;

use super::{generate::seed_or_random, show::columns};
use crate::args::{seconds, size};
use crate::exit::{CommandError, Found, note, stop_flag, usage};
use crate::output::IgnoreBrokenPipe;
use crate::parallel;
use crate::report::{self, Tested};
use crate::status::{StatusLine, counted};
use bytesize::ByteSize;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use maze_judge::{Error, Language};
use maze_puzzles::Problem;
use maze_stress::stages::Stages;
use maze_stress::{CampaignSettings, Replay, save};
use replays::Loaded;
use std::collections::HashSet;
use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;
use submission::{Conditions, Submission};

/// Find a maze that breaks a solution, and shrink it
///
/// The program runs with all of your rights: this is not a sandbox.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  maze stress heist solution.py
  maze stress 2206 Main.java --first
  maze stress 864 solution.cpp
  maze stress escape a.py b.go students/
  maze stress escape --seconds 10 -- pypy3 solution.py")]
pub struct Stress {
    /// The puzzle, or its number on a judge; breach alone means 14442; 864 and 1293 take a class
    #[arg(value_name = "PUZZLE", value_parser = crate::args::problem())]
    problem: Problem,
    /// Files of C, C++, Rust, Go, Java, Kotlin, Python or JavaScript, or folders of them
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Any other program, with its arguments; no shell is involved
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,
    /// The language to build as, or whose allowance a command gets [default: by its name]
    #[arg(long, value_parser = PossibleValuesParser::new(Language::all().map(|language| language.name))
        .try_map(|name| Language::all().find(|language| language.name == name).ok_or("no such language")))]
    language: Option<&'static Language>,
    /// Run only these .in files, or folders of them
    #[arg(long, value_name = "PATH", num_args = 1..)]
    replay: Vec<PathBuf>,
    /// How long to search, for each solution [default: 30, and on until the fixed stages are done]
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    /// How many runs may be under way at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// How long to shrink and explain failures, besides
    #[arg(long, value_name = "N", default_value = "20", value_parser = seconds)]
    shrink_seconds: Duration,
    /// Send collect only what Advent of Code does: vaults with a wall all round, and a way
    #[arg(long)]
    walled: bool,
    /// Stop at the first failure
    #[arg(long)]
    first: bool,
    /// Also try CRLF, no final newline and a repeated held key, which the judge may never send
    #[arg(long)]
    doubtful: bool,
    /// The CPU time for one run [default: the judge's, with more for a slow language]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory for one run, in MiB or with a unit [default: the judge's, for the language]
    #[arg(long, value_name = "MIB", value_parser = megabytes)]
    memory_limit: Option<u64>,
    /// The output of one run
    #[arg(long, value_name = "SIZE", default_value = "1MiB", value_parser = size)]
    output_limit: ByteSize,
    /// Where to save failures, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR", default_value = "test")]
    save: PathBuf,
    /// The same seed gives the same tests [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print a JSON object for each solution
    #[arg(long)]
    json: bool,
}

fn megabytes(text: &str) -> Result<u64, &'static str> {
    let megabytes = text.parse().or_else(|_| size(text).map(|size| size.0.div_ceil(1 << 20)))?;
    Some(megabytes)
        .filter(|megabytes| (1..1 << 30).contains(megabytes))
        .ok_or("expected a size like 256 or 1GiB")
}

impl Stress {
    pub fn run(self) -> Result<Found, CommandError> {
        if self.save.exists() && !self.save.is_dir() {
            let problem = "it is not a folder; choose another with --save";
            return Err(CommandError::file(&self.save, problem));
        }
        if self.walled && !self.problem.may_be_walled() {
            return usage("--walled is only for collect");
        }
        // A command is always a whole program.
        let is_class = self.problem.is_numbered && self.command.is_empty();
        let method = self.problem.judge.method.as_ref().filter(|_| is_class);
        let problem = Problem { is_walled: self.walled, method, ..self.problem };
        let is_several = self.sources.len() > 1 || self.sources.iter().any(|path| path.is_dir());
        let conditions = Conditions {
            stages: Stages { problem, seed: seed_or_random(self.seed) },
            language: self.language,
            time: self.time_limit,
            megabytes: self.memory_limit,
            output: self.output_limit.0,
            jobs: self.jobs.or(NonZeroUsize::new(parallel::cores())).unwrap_or(NonZeroUsize::MIN),
            stop: stop_flag()?,
            status: StatusLine::new(),
        };
        let sources = if self.command.is_empty() {
            files::sources(&self.sources)?
        } else {
            vec![self.command[0].clone().into()]
        };
        let Loaded { replays, mut flaws, left_out } = if self.replay.is_empty() {
            replays::saved(problem, &self.save, self.doubtful)
        } else {
            replays::given(problem, &files::to_replay(&self.replay)?)?
        };
        let mut results = Vec::<Tested>::new();
        let mut solutions = Vec::new();
        for source in sources {
            let mut tested = Tested::new(source, conditions.stages, !self.replay.is_empty());
            match Submission::new(&tested.source, &self.command, &conditions) {
                Ok(solution) => {
                    self.test(&solution, &replays, &results, &mut tested);
                    solutions.push(Some(solution));
                }
                Err(error) => {
                    tested.error = Some(error);
                    solutions.push(None);
                }
            }
            if matches!(results.push_mut(tested).error, Some(Error::Stopped)) {
                break;
            }
        }
        // Those that came first have yet to meet what broke the later ones.
        for (index, solution) in solutions.iter().enumerate().filter(|_| self.replay.is_empty()) {
            let (tested, later) = results[index..].split_first_mut().expect("each has a result");
            if let Some(solution) = solution.as_ref().filter(|_| tested.is_clean()) {
                let replays = counterexamples(later);
                solution.run(self.settings(), tested, |campaign| campaign.replay(&replays));
            }
        }
        drop(solutions);
        if !self.replay.is_empty() && left_out > 0 {
            let files = counted(left_out, "file");
            for tested in &mut results {
                tested.forgiven.push(format!(
                    "Inputs were left out of {files}, as the judge couldn't send them."
                ));
            }
        }
        let found = self.conclude(results, is_several, &conditions.status);
        let is_clean = matches!(found, Ok(Found::Nothing | Found::Doubt));
        let last = if is_clean { flaws.pop() } else { None };
        for (path, flaw) in flaws {
            note(&format!("{}: {flaw}", path.display()));
        }
        // What a file was meant to check has not been checked, so this is no pass.
        last.map_or(found, |(path, flaw)| Err(CommandError::file(&path, flaw)))
    }

    fn settings(&self) -> CampaignSettings {
        let usual = Duration::from_secs(if self.replay.is_empty() { 30 } else { u32::MAX.into() });
        CampaignSettings {
            budget: self.seconds.unwrap_or(usual),
            shrink_time: self.shrink_seconds,
            is_thorough: self.seconds.is_none(),
            first: self.first,
            doubtful: self.doubtful,
        }
    }

    /// The `replays` are those of files, and the `earlier` results those of other solutions.
    fn test(
        &self,
        solution: &Submission<'_>,
        replays: &[Replay],
        earlier: &[Tested],
        tested: &mut Tested,
    ) {
        if !self.replay.is_empty() {
            return solution.run(self.settings(), tested, |campaign| campaign.replay_only(replays));
        }
        let mut replays = [replays, &counterexamples(earlier)].concat();
        let mut seen = HashSet::new();
        replays.retain(|replay| seen.insert((replay.cases.clone(), replay.is_doubtful())));
        solution.run(self.settings(), tested, |campaign| {
            campaign.replay(&replays);
            campaign.search();
        });
    }

    /// What was found is saved and shown however the run ended, and shown even if it can't be saved.
    fn conclude(
        &self,
        mut results: Vec<Tested>,
        is_several: bool,
        status: &StatusLine,
    ) -> Result<Found, CommandError> {
        let mut unsaved = None;
        let sources: Vec<_> = results.iter().map(|tested| tested.source.clone()).collect();
        for tested in &mut results {
            let owner = files::owner(&tested.source, &sources);
            let prefix = if is_several {
                format!("{}-{owner}", self.problem.name())
            } else {
                self.problem.name().into()
            };
            for failure in tested
                .summary
                .failures
                .iter_mut()
                .filter(|it| self.replay.is_empty() && it.habit.is_none())
            {
                let saved = save(&self.save, &prefix, failure);
                failure.file = saved.map_err(|error| unsaved = Some(error)).ok();
            }
        }
        let is_found = results.iter().any(|tested| !tested.summary.failures.is_empty());
        if is_several || is_found || matches!(results[0].error, None | Some(Error::Stopped)) {
            let text = match (self.json, is_several) {
                (true, _) => results.iter().map(report::json).collect(),
                (false, true) => report::several(&results, columns()),
                (false, false) => report::text(&results[0], columns()),
            };
            status.aside(|| IgnoreBrokenPipe(anstream::stdout()).write_all(text.as_bytes()))?;
        }
        if let Some(error) = unsaved {
            return Err(CommandError::file(&self.save, error));
        }
        let has_doubt = results.iter().any(|tested| !tested.doubts().is_empty());
        match results.into_iter().rev().find_map(|tested| Some((tested.source, tested.error?))) {
            None => Ok(Found::new(is_found, has_doubt)),
            Some((_, error)) if is_found && (is_several || matches!(error, Error::Stopped)) => {
                Ok(Found::Something)
            }
            Some((_, Error::Stopped)) => Err(CommandError::Interrupted),
            Some((source, _)) if is_several => {
                Err(CommandError::file(&source, "it could not be tested"))
            }
            Some((source, error)) => Err(CommandError::file(&source, error)),
        }
    }
}

fn counterexamples(results: &[Tested]) -> Vec<Replay> {
    let failures = results.iter().flat_map(|tested| &tested.summary.failures);
    failures.filter(|it| it.habit.is_none()).map(|it| Replay::of(&it.finding)).collect()
}
