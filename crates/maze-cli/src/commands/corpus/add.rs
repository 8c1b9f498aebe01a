//! `maze corpus add`

use super::{Decoding, shrink::shrink_in_place};
use crate::args::ShrinkTime;
use crate::exit::{CommandError, Found};
use crate::output::IgnoreBrokenPipe;
use maze_diff::inert::inert_line;
use maze_diff::store::{Regression, Stored, save};
use maze_fuzz::corpus::{FuzzInput, check_fully, regression};
use maze_fuzz::{Checker, Tally};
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
    /// The regression's name, in small letters, digits and hyphens [default: its target and a number]
    #[arg(long, value_parser = name)]
    name: Option<String>,
    /// What went wrong, in your words; those of the check are kept too
    #[arg(long, value_name = "TEXT")]
    cause: Option<String>,
    /// Where regressions are kept
    #[arg(long, value_name = "DIR", default_value = "corpus/regressions")]
    into: PathBuf,
    #[command(flatten)]
    shrinking: ShrinkTime,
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
        let stored = self.decoding.open_or_refuse(&self.path)?;
        let input = &stored.input;
        let planted = &self.decoding.planted;
        planted.insist_on([input.target()])?;
        let (checker, checked) = check_fully(input, planted.in_checker(Checker::PATIENT));
        let finding = match checked {
            Ok(tally) => return self.keep_passing(input, &tally),
            Err(finding) => finding,
        };
        // It is kept before it is shrunk, which may be interrupted.
        let input = finding.input();
        let cause = self.cause.as_deref().unwrap_or_default();
        let regression = regression::new(&input, cause, &finding.cause());
        let path = self.keep(&regression)?;
        let kept = Stored { input, regression: Some(regression) };
        shrink_in_place(&path, &kept, &checker, finding, self.shrinking.deadline())
    }

    fn keep_passing(&self, input: &FuzzInput, tally: &Tally) -> Result<Found, CommandError> {
        let refuse = |problem| Err(CommandError::file(&self.path, problem));
        if tally.unchecked > 0 {
            return refuse(
                "it would check nothing, as no two solvers can answer it; make it smaller",
            );
        }
        let Some(cause) = &self.cause else {
            return refuse("it passes; to keep it as it is, say why with --cause");
        };
        let kept = regression::new(input, cause, "");
        self.keep(&kept)?;
        writeln!(IgnoreBrokenPipe(io::stdout()), "\n{}\n{}", kept, super::NEXT_REVIEW)?;
        Ok(Found::Nothing)
    }

    fn keep(&self, regression: &Regression) -> Result<PathBuf, CommandError> {
        let saved = match &self.name {
            Some(name) => regression.save_as(&self.into, name),
            None => {
                let ending = format!(".{}", Regression::EXTENSION);
                save(&self.into, &regression.target, &[(&ending, &regression.to_string())])
            }
        };
        let path = saved.map_err(|error| match (error.kind(), &self.name) {
            (io::ErrorKind::AlreadyExists, Some(name)) if self.into.is_dir() => {
                CommandError::file(&self.into, format!("{name} is taken; choose another --name"))
            }
            _ => CommandError::file(&self.into, error),
        })?;
        writeln!(
            IgnoreBrokenPipe(io::stdout()),
            "Kept as {}",
            inert_line(&path.to_string_lossy())
        )?;
        Ok(path)
    }
}
