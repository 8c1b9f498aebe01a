//! `maze corpus shrink`, which is also the second half of `maze corpus add`.

use super::Decoding;
use crate::args::{Planted, ShrinkTime};
use crate::exit::{CommandError, Found};
use crate::output::IgnoreBrokenPipe;
use maze_diff::inert::{inert, shell_word};
use maze_diff::store::replace;
use maze_diff::{Deadline, Finding};
use maze_fuzz::corpus::{Kept, Stored};
use maze_fuzz::{Checker, Log};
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
    shrinking: ShrinkTime,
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
        match Stored::Entry(kept.input.clone()).check_fully(most) {
            (checker, Err(finding)) => {
                shrink_in_place(&path, &kept, &checker, *finding, shrinking.deadline())
            }
            (_, Ok(tally)) if tally.unchecked > 0 => Err(CommandError::Limit(
                "it went unchecked, as no two solvers can answer it, so there is no failure to shrink"
                    .into(),
            )),
            _ => refuse("it passes, and shrinking needs the failure; bring the bug back first"),
        }
    }
}

/// Rewrites the regression at `path`, but for what a person wrote in it.
pub fn shrink_in_place(
    path: &Path,
    kept: &Kept,
    checker: &Checker,
    mut finding: Finding<Log>,
    deadline: Deadline<'_>,
) -> Result<Found, CommandError> {
    let mut out = IgnoreBrokenPipe(io::stdout());
    writeln!(out, "Shrinking: {}", inert(&finding.log.cause))?;
    let time = deadline.time_left();
    let input = kept.input.shrink(checker, &mut finding, deadline);
    let text = kept.with_finding(input, &finding).to_regression().to_string();
    replace(path, &text).map_err(|error| CommandError::file(path, error))?;
    writeln!(out, "\n{}", inert(&text))?;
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
