//! `maze corpus shrink`, which is also the second half of `maze corpus add`.

use super::Decoding;
use crate::args::{Planted, ShrinkTime};
use crate::exit::{CommandError, Found};
use crate::output::IgnoreBrokenPipe;
use maze_diff::Deadline;
use maze_diff::inert::{inert, shell_word};
use maze_diff::store::{Stored, replace};
use maze_fuzz::corpus::{FuzzInput, check_fully, regression};
use maze_fuzz::{Checker, FuzzFinding};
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
        let kept = Decoding::default().open_or_refuse(&path)?;
        if kept.regression.is_none() {
            return refuse("it is no regression; keep it with `maze corpus add`");
        }
        planted.insist_on([kept.input.target()])?;
        let most = planted.in_checker(Checker::PATIENT);
        match check_fully(&kept.input, most) {
            (checker, Err(finding)) => {
                shrink_in_place(&path, &kept, &checker, finding, shrinking.deadline())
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
    kept: &Stored<FuzzInput>,
    checker: &Checker,
    mut finding: FuzzFinding,
    deadline: Deadline<'_>,
) -> Result<Found, CommandError> {
    let mut out = IgnoreBrokenPipe(io::stdout());
    writeln!(out, "Shrinking: {}", inert(&finding.cause()))?;
    let time = deadline.time_left();
    finding.shrink(checker, deadline);
    let text = regression::rewritten(kept, &finding.input(), &finding.cause()).to_string();
    replace(path, &text).map_err(|error| CommandError::file(path, error))?;
    writeln!(out, "\n{}", inert(&text))?;
    if finding.is_cut_short() {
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
