//! Arguments that several commands take.

use crate::exit::{CommandError, usage};
use bytesize::ByteSize;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use maze_core::Options;
use maze_diff::Deadline;
use maze_fuzz::Checker;
use maze_fuzz::corpus::Target;
use maze_puzzles::{Mistake, Problem, Puzzle};
use std::{path::Path, time::Duration};

/// A puzzle, named as itself or by the number of a judge's problem.
pub fn problem() -> impl TypedValueParser<Value = Problem> {
    PossibleValuesParser::new(Problem::all().map(Problem::name))
        .try_map(|name| Problem::named(&name).ok_or("no such puzzle"))
}

#[derive(clap::Args)]
pub struct Memory {
    /// The most memory that one search may use
    #[arg(long, value_name = "SIZE", default_value = "2GiB", value_parser = size)]
    pub max_memory: ByteSize,
}

impl Memory {
    pub fn options(&self) -> Options {
        Options::new().max_memory(self.max_memory.0)
    }
}

#[derive(clap::Args, Default)]
pub struct Planted {
    /// Take a wrong solver from `maze mistakes` for one of ours, to see it caught
    #[arg(long, value_name = "NAME", env = Checker::MISTAKE_VARIABLE, value_parser = mistake)]
    mistake: Option<(&'static Puzzle, &'static Mistake)>,
}

impl Planted {
    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        self.mistake.map(|(puzzle, _)| puzzle)
    }

    pub fn mistake(&self) -> Option<&'static Mistake> {
        self.mistake.map(|(_, mistake)| mistake)
    }

    pub fn in_checker(&self, checker: Checker) -> Checker {
        Checker { mistake: self.mistake(), ..checker }
    }

    /// A mistake that none of the `targets` meets would pass for one that wasn't caught.
    pub fn insist_on(&self, targets: impl IntoIterator<Item = Target>) -> Result<(), CommandError> {
        match self.mistake {
            Some((puzzle, mistake))
                if !targets.into_iter().any(|target| target.reaches(mistake)) =>
            {
                usage(format!(
                    "{} belongs to {}, and no such maze is checked here",
                    mistake.name, puzzle.name
                ))
            }
            _ => Ok(()),
        }
    }
}

#[derive(clap::Args)]
pub struct ShrinkTime {
    /// How long to shrink a finding, once it is saved
    #[arg(long, value_name = "N", default_value = "20", value_parser = seconds)]
    shrink_seconds: Duration,
}

impl ShrinkTime {
    pub fn deadline(&self) -> Deadline<'static> {
        Deadline::after(self.shrink_seconds)
    }
}

fn mistake(name: &str) -> Result<(&'static Puzzle, &'static Mistake), &'static str> {
    Puzzle::with_mistake(name).ok_or("`maze mistakes` lists the names")
}

/// Refuses a taken name before any work is done for it.
pub fn insist_on_new_file(flag: &str, path: Option<&Path>) -> Result<(), CommandError> {
    match path {
        Some(path) if path.exists() || path == "-" => {
            let problem = format!("{flag} needs the name of a new file, and never replaces one");
            Err(CommandError::file(path, problem))
        }
        _ => Ok(()),
    }
}

pub fn size(text: &str) -> Result<ByteSize, &'static str> {
    text.parse().or(Err("expected a size like 500MiB or 2GiB"))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 1e9);
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds above 0")
}
