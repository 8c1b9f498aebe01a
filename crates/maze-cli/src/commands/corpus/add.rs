//! `maze corpus add`

use super::Decoding;
use crate::args::Shrinking;
use crate::exit::{CommandError, Found, tell};
use crate::output::Steadfast;
use maze_harness::corpus::{Regression, Stored, Unreadable};
use maze_harness::files::replace;
use maze_harness::inert::{inert, inert_line};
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
        let (entry, mut out) = (stored.entry(), Steadfast(io::stdout()));
        self.decoding.planted.insist_on([entry.target()])?;
        let (checker, checked) = self.decoding.check(&Stored::Plain(entry.clone()));
        let refuse = |problem| Err(CommandError::file(&self.path, problem));
        let mut regression = match (&checked, &self.cause) {
            (Err(finding), cause) => {
                Regression::new(entry.failing(finding), cause.as_ref().unwrap_or(&finding.cause))
            }
            (Ok(tally), _) if tally.unchecked > 0 => {
                return refuse(
                    "it would check nothing, as no two solvers can answer it; make it smaller",
                );
            }
            (Ok(_), None) => return refuse("it passes; to keep it as it is, say why with --cause"),
            (Ok(_), Some(cause)) => Regression::new(entry.clone(), cause),
        };
        let path = regression.save(&self.into, &self.name).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists if self.into.is_dir() => CommandError::file(
                &self.into,
                format!("{} is taken; choose another --name", self.name),
            ),
            _ => CommandError::file(&self.into, error),
        })?;
        writeln!(out, "Kept as {}", inert_line(&path.to_string_lossy()))?;
        if let Err(finding) = checked {
            writeln!(out, "Shrinking: {}", inert(&finding.cause))?;
            let (entry, finding) = entry.shrunk(&checker, finding, self.shrinking.deadline());
            regression = Regression::new(entry, self.cause.as_ref().unwrap_or(&finding.cause));
            replace(&path, &regression.to_string())
                .map_err(|error| CommandError::file(&path, error))?;
        }
        write!(out, "\n{regression}")?;
        tell("Give it a snapshot with `cargo insta test --review -p maze-snapshots`.");
        Ok(Found::Nothing)
    }
}
