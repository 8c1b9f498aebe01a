//! `maze corpus shrink`, which is also the second half of `maze corpus add`.

use super::Decoding;
use crate::args::{Planted, Shrinking};
use crate::exit::{CommandError, Found};
use crate::output::IgnoreBrokenPipe;
use maze_fuzz::corpus::{FuzzInput, Kept, Stored};
use maze_fuzz::{Checker, Log};
use maze_harness::diff::inert::{inert, shell_word};
use maze_harness::diff::{Deadline, Finding};
use maze_harness::store::replace;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Shrink a regression again, while it still fails
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  maze corpus shrink corpus/regressions/key-on-a-seam.maze --shrink-seconds 120")]
pub struct Shrink {
    /// The regression, which is rewritten
    #[arg(value_name = "FILE")]
    path: PathBuf,
    #[command(flatten)]
    shrinking: Shrinking,
    #[command(flatten)]
    planted: Planted,
}

impl Shrink {
    pub fn run(self) -> Result<Found, CommandError> {
        let Self { path, shrinking, planted } = self;
        let refuse = |problem| Err(CommandError::file(&path, problem));
        let Stored::Regression(kept) = Decoding::default().open_or_refuse(&path)? else {
            return refuse("it is no regression; keep it with `maze corpus add`");
        };
        planted.insist_on([kept.input.target()])?;
        let most = planted.in_checker(Checker::PATIENT);
        let (checker, Err(finding)) = Stored::Entry(kept.input.clone()).check_fully(most) else {
            return refuse("it passes, and shrinking needs the failure; bring the bug back first");
        };
        // A check's own words name the solver first, and have numbers that shrinking will change.
        let first_word = |cause: &str| cause.split([' ', ':']).next().map(String::from);
        let is_typed = first_word(&kept.cause) != first_word(&finding.log.cause);
        let cause = is_typed.then_some(&*kept.cause);
        shrink_in_place(&path, &kept.input, &checker, *finding, cause, shrinking.deadline())
    }
}

/// Rewrites the regression at `path`. Without a typed `cause`, it gets the check's.
pub fn shrink_in_place(
    path: &Path,
    input: &FuzzInput,
    checker: &Checker,
    mut finding: Finding<Log>,
    cause: Option<&str>,
    deadline: Deadline<'_>,
) -> Result<Found, CommandError> {
    let mut out = IgnoreBrokenPipe(io::stdout());
    writeln!(out, "Shrinking: {}", inert(&finding.log.cause))?;
    let time = deadline.time_left();
    let input = input.shrink(checker, &mut finding, deadline);
    let cause = finding.log.blamed(cause.unwrap_or(&finding.log.cause));
    let text = Kept::new(input, &cause).to_regression().to_string();
    replace(path, &text).map_err(|error| CommandError::file(path, error))?;
    writeln!(out, "\n{text}")?;
    if finding.is_cut_short {
        let seconds = (3.0 * time.as_secs_f64()).ceil().max(20.0);
        writeln!(out, "Shrinking was cut short.")?;
        writeln!(
            out,
            "next: cargo maze corpus shrink {} --shrink-seconds {seconds}",
            shell_word(path)
        )?;
    } else {
        writeln!(out, "{}", super::NEXT_REVIEW)?;
    }
    Ok(Found::Nothing)
}
