//! `maze corpus merge`

use super::reviewer::{Pictures, Reviewer};
use super::{Decoding, target};
use crate::exit::{CommandError, Found, unless_interrupted, usage};
use crate::output::IgnoreBrokenPipe;
use crate::status::counted;
use maze_diff::inert::{inert_line, shell_word};
use maze_fuzz::corpus::merge::{Merged, merge};
use maze_fuzz::corpus::revision::target_folder;
use maze_fuzz::corpus::{Mark, Target};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// An entry is replayed in every test and every review, so a slower one isn't taken.
const MOST_TIME: Duration = Duration::from_millis(250);

/// Take into the corpus those finds of fuzz/run that cover something new
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  maze corpus merge escape")]
pub struct Merge {
    /// The fuzz targets [default: each that has finds]
    #[arg(value_name = "TARGET", value_parser = target())]
    targets: Vec<Target>,
    /// The most files to add for each target
    #[arg(long, value_name = "N", default_value_t = 10)]
    most: usize,
}

impl Merge {
    pub fn run(self) -> Result<Found, CommandError> {
        let finds = |target: Target| target_folder().join("corpus").join(target.name());
        let mut targets = self.targets;
        if targets.is_empty() {
            targets.extend(Target::all().filter(|&target| finds(target).is_dir()));
        }
        if targets.is_empty() || !targets.iter().all(|&target| finds(target).is_dir()) {
            return usage("there are no finds to merge; start with fuzz/run, at a checkout's top");
        }
        let mut out = IgnoreBrokenPipe(io::stdout());
        let mut has_added = false;
        let mut has_left_out = false;
        let mut failure = None;
        for target in targets {
            let into = Path::new("corpus").join(target.name());
            let merged = merge(target, &finds(target), &into, self.most, is_fit);
            unless_interrupted()?;
            let merged = merged.or_else(|error| usage(format!("{}: {error}", target.name())))?;
            write!(out, "{}", account(target, &merged))?;
            has_added |= !merged.added.is_empty();
            has_left_out |= merged.edges_left > 0;
            failure = failure.or(merged.failed.into_iter().next());
        }
        match &failure {
            Some(path) => writeln!(out, "next: cargo maze corpus add {}", shell_word(path))?,
            None if has_added => writeln!(out, "{}", super::NEXT_REVIEW)?,
            None if has_left_out => {}
            None => writeln!(out, "next: fuzz for longer, as with fuzz/run all 300")?,
        }
        Ok(Found::new(failure.is_some(), false))
    }
}

/// Whether a reference confirms it, and quickly.
fn is_fit(path: &Path) -> io::Result<bool> {
    let decoding = &Decoding::default();
    let timeout = MOST_TIME;
    let reviewer = Reviewer { decoding, timeout, is_shown: false, pictures: Pictures::OfFailures };
    let began = Instant::now();
    let (files, ended) = reviewer.review_all(&[path.into()]);
    match ended {
        Ok(()) => Ok(files[0].review.mark == Mark::Agreed && began.elapsed() < MOST_TIME),
        Err(CommandError::Usage(problem)) => Err(io::Error::other(problem)),
        Err(_) => Err(io::ErrorKind::Interrupted.into()),
    }
}

fn account(target: Target, merged: &Merged) -> String {
    let Merged { finds, added, edges_before, edges_left, failed } = merged;
    let shown = |path: &Path| inert_line(&path.to_string_lossy());
    let gained: usize = added.iter().map(|(_, edges)| edges).sum();
    let mut text = format!(
        "{}: took {} of {}, which add {} to {edges_before}\n",
        target.name(),
        added.len(),
        counted(*finds as u64, "find"),
        counted(gained as u64, "edge"),
    );
    for (path, edges) in added {
        text += &format!("  {:>5} {}\n", format!("+{edges}"), shown(path));
    }
    if *edges_left > 0 {
        let edges = counted(*edges_left as u64, "edge");
        text +=
            &format!("  left out: {edges}, of finds that are beyond --most, slow or unchecked\n");
    }
    for path in failed {
        text += &format!("  FAILED {}\n", shown(path));
    }
    text
}
