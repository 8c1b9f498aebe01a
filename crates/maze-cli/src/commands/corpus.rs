//! `maze corpus`

use crate::args::Planted;
use crate::exit::{CommandError, Found, inert, usage};
use crate::input::open;
use crate::status::{StatusLine, counted};
use anstyle::AnsiColor;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use maze_core::Rules;
use maze_harness::checks::Checker;
use maze_harness::corpus::{self, Entry, Regression, Stored, Target, Unreadable};
use maze_harness::parallel;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Review and keep corpus entries and fuzzer findings
#[derive(clap::Subcommand)]
pub enum Corpus {
    Review(Review),
    Add(Add),
}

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
    /// Show the entries that pass too
    #[arg(long)]
    show: bool,
    #[command(flatten)]
    decoding: Decoding,
}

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
    decoding: Decoding,
}

#[derive(clap::Args)]
struct Decoding {
    /// The fuzz target that raw entries belong to [default: their folder's name]
    #[arg(long, value_parser = PossibleValuesParser::new(Target::all().map(Target::name))
        .try_map(|name| Target::named(&name).ok_or("no such target")))]
    target: Option<Target>,
    /// Read files in the format of the --target puzzle; - is standard input
    #[arg(long, requires = "target")]
    text: bool,
    #[command(flatten)]
    planted: Planted,
}

impl Decoding {
    /// The same as the fuzz targets', so that their findings come again.
    fn checker(&self) -> Checker {
        self.planted.in_checker(Checker::THOROUGH)
    }

    fn open(&self, path: &Path) -> Result<Stored, Unreadable> {
        let (true, Some(Target::Solve(puzzle))) = (self.text, self.target) else {
            return Stored::open(path, self.target);
        };
        let mut text = Vec::new();
        open(path)?.1.read_to_end(&mut text)?;
        Ok(Stored::Raw(Entry::Mazes(puzzle, puzzle.parse(&text, Rules::Lenient)?)))
    }
}

fn name(text: &str) -> Result<String, &'static str> {
    let is_plain = text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    (is_plain && !text.is_empty())
        .then(|| text.into())
        .ok_or("use small letters, digits and hyphens")
}

impl Corpus {
    pub fn run(self) -> Result<Found, CommandError> {
        match self {
            Self::Review(review) => review.run(),
            Self::Add(add) => add.run(),
        }
    }
}

#[derive(Clone, Copy)]
enum Mark {
    Pass,
    Fail,
    Unreadable,
}

impl Review {
    fn run(self) -> Result<Found, CommandError> {
        let files = self.paths.iter().flat_map(|path| corpus::files(path));
        let (status, mut out, mut counts) = (StatusLine::new(), anstream::stdout(), [0; 3]);
        let work = |path: PathBuf| (self.review(&path), inert(&path.to_string_lossy()));
        parallel::in_order(None, files, parallel::alone, work, |((mark, details), path)| {
            counts[mark as usize] += 1;
            status.show(|| counted(counts.iter().sum(), "file"));
            let word = ["pass", "FAIL", "UNREADABLE"][mark as usize];
            let colour = if let Mark::Pass = mark { AnsiColor::Green } else { AnsiColor::Red };
            let indented = |line| format!("    {line}").trim_end().to_owned() + "\n";
            let (style, details) = (colour.on_default(), inert(&details));
            let details: String = details.lines().map(indented).collect();
            status.aside(|| write!(out, "{style}{word}{style:#} {path}\n{details}"))
        })?;
        let [passed, failed, unreadable] = counts;
        status
            .aside(|| writeln!(out, "{passed} passed, {failed} failed, {unreadable} unreadable"))?;
        if unreadable > 0 {
            return usage(format!("{} could not be read", counted(unreadable, "file")));
        }
        if passed + failed == 0 {
            return usage("there are no files to review");
        }
        Ok((failed > 0).into())
    }

    fn review(&self, path: &Path) -> (Mark, String) {
        let checker = self.decoding.checker();
        let stored = match self.decoding.open(path) {
            Ok(stored) => stored,
            Err(problem) => return (Mark::Unreadable, problem.to_string()),
        };
        let shown = || match &stored {
            Stored::Raw(entry) => entry.review(&checker),
            Stored::Kept(kept) => {
                format!("kept because: {}\n\n{}", kept.cause, kept.entry.review(&checker))
            }
        };
        match stored.check(&checker) {
            Ok(()) => (Mark::Pass, if self.show { shown() + "\n" } else { String::new() }),
            Err(finding) => {
                (Mark::Fail, format!("{}: {}\n\n{}\n", finding.puzzle, finding.cause, shown()))
            }
        }
    }
}

impl Add {
    fn run(self) -> Result<Found, CommandError> {
        let checker = self.decoding.checker();
        let stored = self.decoding.open(&self.path).map_err(|problem| match problem {
            Unreadable::BadMaze(error) => {
                CommandError::Input { file: self.path.display().to_string(), error }
            }
            problem => CommandError::file(&self.path, problem),
        })?;
        let entry = stored.entry().clone();
        if let (Some(planted), Target::Solve(puzzle)) =
            (self.decoding.planted.puzzle(), entry.target())
            && planted != puzzle
        {
            return usage(format!("that mistake belongs to {}, not {}", planted.name, puzzle.name));
        }
        let entry = entry.shrunk(&checker);
        let Some(cause) = self.cause.clone().or_else(|| Some(entry.check(&checker).err()?.cause))
        else {
            let problem = "it passes; to keep it as it is, say why with --cause";
            return Err(CommandError::file(&self.path, problem));
        };
        let regression = Regression::new(entry, &cause);
        let path = regression.save(&self.into, &self.name).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists if self.into.is_dir() => CommandError::file(
                &self.into,
                format!("{} is taken; choose another --name", self.name),
            ),
            _ => CommandError::file(&self.into, error),
        })?;
        write!(io::stdout(), "{regression}\nKept as {}\n", inert(&path.to_string_lossy()))?;
        let hint = "Give it a snapshot with `cargo insta test --review -p maze-snapshots`.";
        writeln!(io::stderr(), "{hint}")?;
        Ok(Found::Nothing)
    }
}
