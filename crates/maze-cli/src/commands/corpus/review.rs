//! `maze corpus review`

use super::reviewer::{Pictures, Reviewer};
use super::{Decoding, isolated};
use crate::args::{insist_on_new_file, seconds};
use crate::exit::{CommandError, Found, note, unless_interrupted, usage};
use crate::output::IgnoreBrokenPipe;
use crate::review::{File, Results, html, json, text};
use crate::status::counted;
use maze_diff::store::{inputs, write_new};
use maze_fuzz::corpus::change::{CorpusChange, Difference, differences};
use maze_fuzz::corpus::revision::Revision;
use maze_fuzz::corpus::{Mark, Target};
use maze_fuzz::worker::Supervision;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

/// Check corpus folders, regressions or fuzzer artifacts, and show those that fail
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  maze corpus review
  maze corpus review --since main --html review.html
  maze corpus review fuzz/artifacts/escape
  maze corpus review --show --target heist crash-1f3a")]
pub struct Review {
    /// Files or folders
    #[arg(value_name = "PATH", default_value = "corpus")]
    paths: Vec<PathBuf>,
    /// Review what has changed since this git revision, which may have to be built
    #[arg(long, value_name = "REV")]
    since: Option<String>,
    /// Show the entries that agree too
    #[arg(long)]
    show: bool,
    /// Also write the review as a page, into this new file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print an object for each file, one to a line
    #[arg(long)]
    json: bool,
    /// How long one file may take
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
    /// Review one file as another process's worker
    #[arg(long, hide = true, value_name = "PICTURES")]
    in_process: Option<Pictures>,
    #[command(flatten)]
    decoding: Decoding,
}

impl Review {
    pub fn run(self) -> Result<Found, CommandError> {
        let pictures = if self.html.is_some() { Pictures::All } else { Pictures::OfFailures };
        let reviewer = Reviewer {
            decoding: &self.decoding,
            timeout: self.timeout,
            is_shown: self.show,
            pictures: self.in_process.unwrap_or(pictures),
        };
        if self.in_process.is_some()
            && let Some(supervision) = Supervision::begin()?
        {
            supervision.watchdog.set(Some(Vec::new()));
            let note = |file: File| supervision.note(&file);
            isolated::within_memory(isolated::MOST_BYTES, || {
                note(reviewer.review_here(&self.paths[0], note))
            });
            return Ok(Found::Nothing);
        }
        let planted = &self.decoding.planted;
        planted.insist_on(self.decoding.target.map_or(Target::all().collect(), |one| vec![one]))?;
        insist_on_new_file("--html", self.html.as_deref())?;
        let since = self.since.as_deref().map(|name| self.differences(name)).transpose()?;
        let (results, ended) = self.review(&reviewer, since.as_ref());

        let [unreadable, failed] = [Mark::Unreadable, Mark::Failed].map(|mark| results.count(mark));
        if ended.is_ok() && unreadable + failed == 0 && !results.files.is_empty() {
            let target = |file: &File| Target::named(file.review.target.as_ref()?);
            planted.insist_on(results.files.iter().filter_map(target))?;
        }
        self.tell(&results)?;
        // What was reviewed before Ctrl-C has been told.
        ended?;
        if let Some(path) = &self.html {
            write_new(path, html::page(&results))
                .map_err(|error| CommandError::file(path, error))?;
        }
        if unreadable > 0 && failed == 0 {
            return usage(format!("{} could not be read", counted(unreadable as u64, "file")));
        }
        if results.files.is_empty() && since.is_none() {
            return usage("there are no files to review");
        }
        Ok(Found::new(failed > 0, results.doubt().is_some()))
    }

    fn differences(&self, name: &str) -> Result<(Revision, Vec<Difference>), CommandError> {
        let open = || {
            let revision = Revision::open(name)?;
            let differences = differences(&revision, &self.paths)?;
            Ok((revision, differences))
        };
        open().or_else(|error: io::Error| usage(format!("--since: {error}")))
    }

    /// What there is so far, and whether that is all.
    fn review(
        &self,
        reviewer: &Reviewer<'_>,
        since: Option<&(Revision, Vec<Difference>)>,
    ) -> (Results, Result<(), CommandError>) {
        let flags = self.decoding.flags().iter().map(|flag| format!(" {flag}")).collect();
        let mut paths: Vec<_> = self.paths.iter().flat_map(|path| inputs(path)).collect();
        let Some((revision, differences)) = since else {
            let (files, ended) = reviewer.review_all(&paths);
            return (Results { files, change: None, flags }, ended);
        };
        paths.retain(|path| path.exists() && !differences.is_empty());
        paths.extend(differences.iter().filter_map(|difference| difference.old.clone()));
        let (mut files, ended) = reviewer.review_all(&paths);
        let reviews = files.iter().map(|file| (&*file.path, &file.review)).collect();
        let is_stopped = || unless_interrupted().is_err();
        let change =
            ended.is_ok().then(|| CorpusChange::new(revision, differences, &reviews, &is_stopped));
        let ended = ended.and(unless_interrupted());
        let change = change.filter(|_| ended.is_ok());
        files.retain(|file| !file.path.starts_with(revision.folder()));
        (Results { files, change, flags }, ended)
    }

    fn tell(&self, results: &Results) -> Result<(), CommandError> {
        let mut out = IgnoreBrokenPipe(anstream::stdout());
        if !self.json {
            return Ok(write!(out, "{}", text::listing(results))?);
        }
        if let Some(line) = results.lack_of_change().or(results.doubt()) {
            note(&line);
        }
        Ok(write!(out, "{}", json::lines(results))?)
    }
}
