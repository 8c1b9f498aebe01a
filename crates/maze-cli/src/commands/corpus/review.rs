//! `maze corpus review`

use super::{Decoding, isolated};
use crate::args::seconds;
use crate::exit::{CommandError, Found, usage};
use crate::output::IgnoreBrokenPipe;
use crate::parallel;
use crate::status::{StatusLine, counted};
use anstyle::AnsiColor;
use maze_fuzz::corpus::{FuzzInput, Mark, Reviewed, Target};
use maze_fuzz::{Checker, Tally};
use maze_harness::diff::Deadline;
use maze_harness::diff::inert::{inert, inert_line};
use maze_harness::store::files;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The fuzzer calls an input slow at ten seconds, and runs some ten times slower than this.
const SLOW: Duration = Duration::from_secs(1);
/// With less time than this, references that run up to their full cap could pass for a hang.
const TIME_FOR_FULL_CAP: Duration = Duration::from_secs(60);

/// Check corpus folders, regressions or fuzzer artifacts, and show those that fail
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  maze corpus review
  maze corpus review fuzz/artifacts/escape
  maze corpus review --show --target heist crash-1f3a")]
pub struct Review {
    /// Files or folders
    #[arg(value_name = "PATH", default_value = "corpus")]
    paths: Vec<PathBuf>,
    /// Show the entries that agree too
    #[arg(long)]
    show: bool,
    /// How long one file may take
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
    /// Review one file in this very process, and print the result as JSON
    #[arg(long, hide = true)]
    in_process: bool,
    #[command(flatten)]
    decoding: Decoding,
}

impl Review {
    pub fn run(self) -> Result<Found, CommandError> {
        let mut out = IgnoreBrokenPipe(anstream::stdout());
        if self.in_process {
            serde_json::to_writer(std::io::stdout(), &self.review(&self.paths[0]))
                .map_err(std::io::Error::from)?;
            return Ok(Found::Nothing);
        }
        self.decoding
            .planted
            .insist_on(self.decoding.target.map_or(Target::all().collect(), |one| vec![one]))?;
        let status = StatusLine::new();
        let mut all = Vec::new();
        let files = self.paths.iter().flat_map(|path| files(path));
        let runner = isolated::Runner::new(self.flags(), self.timeout)?;
        let work = |path: PathBuf| {
            Ok::<_, CommandError>((runner.review(&path, || self.review(&path))?, path))
        };
        let ended = parallel::in_order(None, files, parallel::alone, work, |reviewed| {
            all.push(reviewed?);
            status.show(|| counted(all.len() as u64, "file"));
            Ok::<_, CommandError>(())
        });
        drop(status);
        let count = |mark| all.iter().filter(|(reviewed, _)| reviewed.mark == mark).count() as u64;
        let [agreed, unchecked, unreadable, failed] =
            [Mark::Agreed, Mark::Unchecked, Mark::Unreadable, Mark::Failed].map(count);
        if ended.is_ok() && unreadable + failed == 0 && !all.is_empty() {
            self.decoding
                .planted
                .insist_on(all.iter().filter_map(|(one, _)| Target::named(one.target.as_ref()?)))?;
        }
        let mut total = Tally::default();
        for (reviewed, _) in all.iter() {
            total += &reviewed.tally;
        }
        all.sort_by_key(|(reviewed, _)| reviewed.mark);
        let (shown, others) = all.split_at(agreed as usize);
        for one in shown.iter().filter(|(reviewed, _)| !reviewed.details.is_empty()) {
            write!(out, "{}", listing(one))?;
        }
        write!(out, "{}", total.table())?;
        for one in others.iter() {
            write!(out, "{}", listing(one))?;
        }
        writeln!(
            out,
            "{agreed} agreed, {unchecked} unchecked, {failed} failed, {unreadable} unreadable"
        )?;
        // What was reviewed before Ctrl-C has been told.
        ended?;
        if unreadable > 0 {
            return usage(format!("{} could not be read", counted(unreadable, "file")));
        }
        if all.is_empty() {
            return usage("there are no files to review");
        }
        Ok((failed > 0).into())
    }

    /// What another process needs to review a file as this one would.
    fn flags(&self) -> Vec<String> {
        let Decoding { target, text, planted } = &self.decoding;
        let mut flags = vec![format!("--timeout={}", self.timeout.as_secs_f64())];
        flags.extend(target.map(|target| format!("--target={}", target.name())));
        flags.extend(planted.mistake().map(|mistake| format!("--mistake={}", mistake.name)));
        if *text {
            flags.push("--text".into());
        }
        if self.show {
            flags.push("--show".into());
        }
        flags
    }

    fn review(&self, path: &Path) -> Reviewed {
        let stored = match self.decoding.open(path) {
            Ok(stored) => stored,
            Err(problem) => return Reviewed::bare(Mark::Unreadable, problem.to_string()),
        };
        let input = stored.input();
        let began = Instant::now();
        if let FuzzInput::Bytes(bytes) = input {
            isolated::read_within_allowance(bytes);
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if (name.starts_with("timeout-") || name.starts_with("slow-unit-"))
            && input.check(&Checker::FUZZ).is_ok()
            && began.elapsed() > SLOW
        {
            let details = format!("it is slow: {:.1?}\n\n{}", began.elapsed(), input.text());
            return Reviewed::bare(Mark::Failed, details);
        }
        let most = if self.timeout < TIME_FOR_FULL_CAP { Checker::PATIENT } else { Checker::FULL };
        stored.review(
            self.decoding.planted.in_checker(most),
            self.show,
            Deadline::after(self.timeout / 3),
        )
    }
}

fn listing((Reviewed { mark, details, .. }, path): &(Reviewed, PathBuf)) -> String {
    let word = ["agreed", "unchecked", "UNREADABLE", "FAILED"][*mark as usize];
    let style = [AnsiColor::Green, AnsiColor::Yellow, AnsiColor::Red, AnsiColor::Red]
        [*mark as usize]
        .on_default();
    let indented = |line| format!("    {line}").trim_end().to_owned() + "\n";
    let path = inert_line(&path.to_string_lossy());
    let details = inert(details);
    format!("{style}{word}{style:#} {path}\n{}", details.lines().map(indented).collect::<String>())
}
