//! `maze stress`

use super::{generate::seed_or_random, show::columns};
use crate::args::{PuzzleName, seconds, size};
use crate::exit::{CommandError, Found, inert, stop_flag, usage};
use crate::status::StatusLine;
use crate::{output::Steadfast, report};
use bytesize::ByteSize;
use maze_judge::{Error, Limits, Program};
use maze_stress::{Campaign, Settings, Stages, Tester, save};
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Find the smallest maze that breaks a solution
///
/// The program runs with all of your rights: this is not a sandbox.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  maze stress heist solution.py
  maze stress 2206 Main.java --first
  maze stress escape --seconds 10 -- pypy3 solution.py")]
pub struct Stress {
    /// The puzzle, or its number on a judge; breach alone means 14442; not collect
    #[arg(value_name = "PUZZLE", value_parser = PuzzleName::parser())]
    problem: PuzzleName,
    /// A file of C, C++, Rust, Java, Python or JavaScript
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any other program, with its arguments; no shell is involved
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,
    /// How long to search
    #[arg(long, value_name = "N", default_value = "30", value_parser = seconds)]
    seconds: Duration,
    /// How long to shrink each failure, besides
    #[arg(long, value_name = "N", default_value = "20", value_parser = seconds)]
    shrink_seconds: Duration,
    /// Stop at the first failure
    #[arg(long)]
    first: bool,
    /// Also try CRLF, no final newline and a repeated held key, which the judge may never send
    #[arg(long)]
    doubtful: bool,
    /// The time for one run [default: the judge's, with more for a slow language]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory for one run, in MiB or with a unit [default: the judge's]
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
    /// Print one JSON object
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
        let (puzzle, judge) = (self.problem.puzzle, self.problem.judge());
        let Some((time, megabytes)) = judge.allowance else {
            return usage(format!("{} has no judge's format to stress a program on", puzzle.name));
        };
        if self.save.exists() && !self.save.is_dir() {
            let problem = "it is not a folder; choose another with --save";
            return Err(CommandError::file(&self.save, problem));
        }
        let stop = stop_flag()?;
        let program = match &self.source {
            Some(source) => Program::build(source, stop),
            None => Program::command(self.command[0].clone(), self.command[1..].into(), stop),
        };
        let program = program.map_err(|error| self.blame(error))?;
        let time = program.language().map_or(time, |language| language.allowed_time(time));
        let limits = Limits {
            time: self.time_limit.unwrap_or(time),
            megabytes: self.memory_limit.unwrap_or(megabytes),
            output: self.output_limit.0,
        };
        let (status, started) = (StatusLine::new(), Instant::now());
        let tester = Tester {
            subject: &program,
            now: &|| started.elapsed(),
            on_progress: &|activity| status.show(|| report::activity(activity)),
            limits,
            stages: Stages { puzzle, judge, seed: seed_or_random(self.seed) },
        };
        let Self { seconds: budget, shrink_seconds: shrink_time, first, doubtful, .. } = self;
        let settings = Settings { budget, shrink_time, first, doubtful };
        let mut campaign = Campaign::new(&tester, settings);
        let ended = campaign.run();
        let summary = campaign.summary;

        // What was found is saved and shown however the campaign ended, and shown even if it can't be saved.
        let save = |failure| save(&self.save, self.problem.name(), failure);
        let saved: Vec<_> = summary.failures.iter().map(save).collect();
        let paths: Vec<_> = saved.iter().map(|saved| saved.as_deref().ok()).collect();
        if ended.is_ok() || matches!(ended, Err(Error::Stopped)) || !paths.is_empty() {
            let text = if self.json {
                report::json(&tester, &summary, &paths)
            } else {
                report::text(&tester, &summary, &paths, columns())
            };
            status.aside(|| Steadfast(anstream::stdout()).write_all(text.as_bytes()))?;
        }
        if let Some(error) = saved.into_iter().find_map(Result::err) {
            return Err(CommandError::file(&self.save, error));
        }
        match ended {
            Err(Error::Stopped) if !summary.failures.is_empty() => Ok(Found::Something),
            Err(error) => Err(self.blame(error)),
            Ok(()) => Ok((!summary.failures.is_empty()).into()),
        }
    }

    fn blame(&self, error: Error) -> CommandError {
        let program = self.source.clone().unwrap_or_else(|| self.command[0].clone().into());
        match error {
            Error::Stopped => CommandError::Interrupted,
            error => CommandError::file(&program, inert(&error.to_string())),
        }
    }
}
