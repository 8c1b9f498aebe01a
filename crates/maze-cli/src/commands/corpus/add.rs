//! `maze corpus add`

use super::Decoding;
use crate::args::Shrinking;
use crate::exit::{CommandError, Found, tell};
use crate::output::IgnoreBrokenPipe;
use maze_fuzz::Checker;
use maze_fuzz::corpus::{Kept, Stored, Unreadable};
use maze_harness::diff::inert::{inert, inert_line};
use maze_harness::store::replace;
use std::io::{self, Write};
use std::path::PathBuf;

/// Shrink a finding and keep it as a named regression
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  maze corpus add fuzz/artifacts/escape/crash-1f3a --name key-on-a-seam
  maze corpus add maze.txt --text --target heist --name late-door --cause 'It waits for ever.'")]
pub struct Add {
    /// A fuzzer artifact, a corpus entry or, with --text, a puzzle's input
    #[arg(value_name = "FILE")]
    path: PathBuf,
    /// The regression's name, in small letters, digits and hyphens
    #[arg(long, value_parser = name)]
    name: String,
    /// What went wrong [default: what the check says]
    #[arg(long, value_name = "TEXT")]
    cause: Option<String>,
    /// Where regressions are kept
    #[arg(long, value_name = "DIR", default_value = "corpus/regressions")]
    into: PathBuf,
    #[command(flatten)]
    shrinking: Shrinking,
    #[command(flatten)]
    decoding: Decoding,
}

fn name(text: &str) -> Result<String, &'static str> {
    let is_plain = text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    (is_plain && !text.is_empty())
        .then(|| text.into())
        .ok_or("use small letters, digits and hyphens")
}

impl Add {
    pub fn run(self) -> Result<Found, CommandError> {
        let stored = self.decoding.open(&self.path).map_err(|problem| match problem {
            Unreadable::BadMaze(error) => {
                CommandError::Input { file: self.path.display().to_string(), error }
            }
            problem => CommandError::file(&self.path, problem),
        })?;
        let input = stored.input();
        let mut out = IgnoreBrokenPipe(io::stdout());
        self.decoding.planted.insist_on([input.target()])?;
        let (checker, checked) = Stored::Entry(input.clone())
            .check_fully(self.decoding.planted.in_checker(Checker::PATIENT));
        let refuse = |problem| Err(CommandError::file(&self.path, problem));
        let kept = match (&checked, &self.cause) {
            (Err(finding), cause) => {
                Kept::new(input.failing(finding), cause.as_ref().unwrap_or(&finding.log.cause))
            }
            (Ok(tally), _) if tally.unchecked > 0 => {
                return refuse(
                    "it would check nothing, as no two solvers can answer it; make it smaller",
                );
            }
            (Ok(_), None) => return refuse("it passes; to keep it as it is, say why with --cause"),
            (Ok(_), Some(cause)) => Kept::new(input.clone(), cause),
        };
        let mut regression = kept.to_regression();
        let path =
            regression.save_as(&self.into, &self.name).map_err(|error| match error.kind() {
                io::ErrorKind::AlreadyExists if self.into.is_dir() => CommandError::file(
                    &self.into,
                    format!("{} is taken; choose another --name", self.name),
                ),
                _ => CommandError::file(&self.into, error),
            })?;
        writeln!(out, "Kept as {}", inert_line(&path.to_string_lossy()))?;
        if let Err(mut finding) = checked {
            writeln!(out, "Shrinking: {}", inert(&finding.log.cause))?;
            let input = input.shrink(&checker, &mut finding, self.shrinking.deadline());
            regression =
                Kept::new(input, self.cause.as_ref().unwrap_or(&finding.log.cause)).to_regression();
            replace(&path, &regression.to_string())
                .map_err(|error| CommandError::file(&path, error))?;
        }
        write!(out, "\n{regression}")?;
        tell("Give it a snapshot with `cargo insta test --review -p maze-snapshots`.");
        Ok(Found::Nothing)
    }
}
