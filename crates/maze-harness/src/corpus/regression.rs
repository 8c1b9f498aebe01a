//! A finding kept as text, which means the same whatever becomes of the generators.

use super::{Entry, Target};
use crate::checks::{Checked, Checker, Finding, Kind};
use crate::experiment::{BadLine, Experiment, Setup};
use crate::{Puzzle, files, inert::is_inert};
use std::fmt;
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Debug, PartialEq)]
pub struct Regression {
    pub entry: Entry,
    /// What went wrong, on one line.
    pub cause: String,
    /// What [`Entry::right_answers`] was when it was kept.
    pub answer: String,
}

impl Regression {
    pub const EXTENSION: &str = "maze";
    pub(super) const MAGIC: &str = "maze regression ";
    /// Stands between the maze and what a law makes of it.
    const CHANGED: &str = "After the law:";

    pub fn new(entry: Entry, cause: &str) -> Self {
        let words = cause.split(|mark: char| mark.is_whitespace() || !is_inert(mark));
        let cause = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        Self { answer: entry.right_answers(), entry, cause }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, BadLine> {
        let text = str::from_utf8(bytes).map_err(|_| (1, "the file is not UTF-8".into()))?;
        let mut rest = text.trim_start_matches('\u{feff}');
        let mut field = |line, name: &str| {
            let (first, others) = rest.split_once('\n').unwrap_or((rest, ""));
            rest = others;
            let value = first
                .strip_prefix(name)
                .filter(|value| !name.is_empty() || value.trim().is_empty());
            let expected =
                if name.is_empty() { "a blank line".into() } else { format!("`{}`", name.trim()) };
            value.map(str::trim).ok_or_else(|| (line, format!("expected {expected}")))
        };
        let version = field(1, Self::MAGIC)?;
        if !["1", "2"].contains(&version) {
            let problem =
                format!("format version {version:?} is unknown; a newer maze may read it");
            return Err((1, problem));
        }
        let target = field(2, "target:")?;
        let target =
            Target::named(target).ok_or_else(|| (2, format!("there is no target {target:?}")))?;
        let (cause, answer) = (field(3, "cause:")?.into(), field(4, "answer:")?.into());
        let mut skipped = 4;
        if version == "1" || target == Target::Read {
            skipped += field(5, "").map(|_| 1)?;
        }
        let entry = match target {
            Target::Read => {
                unescape(rest).map(Entry::Bytes).map_err(|line| (line, "bad escape".into()))
            }
            Target::Solve(puzzle) if version == "1" => {
                Self::parse_mazes(puzzle, rest).map(Entry::Mazes)
            }
            Target::Solve(puzzle) => Self::parse_experiment(puzzle, rest).map(Entry::Mazes),
        };
        let entry = entry.map_err(|(line, problem)| (skipped + line, problem))?;
        let answer = if version == "1" && target == Target::Read {
            migrated(answer, &entry)
        } else {
            answer
        };
        Ok(Self { entry, cause, answer })
    }

    fn parse_mazes(puzzle: &'static Puzzle, text: &str) -> Result<Experiment, BadLine> {
        Ok(Experiment { puzzle, cases: Experiment::parse_mazes(puzzle, text)?, setup: None })
    }

    fn parse_experiment(puzzle: &'static Puzzle, text: &str) -> Result<Experiment, BadLine> {
        let (text, changed) =
            text.split_once(Self::CHANGED).map_or((text, None), |(a, b)| (a, Some(b)));
        let experiment = Experiment::parse(puzzle, text.as_bytes())
            .ok_or((1, "expected `tuning:`".into()))??;
        let lines = text.lines().count() as u64;
        let changed = changed.map(|text| Experiment::parse_mazes(puzzle, text)).transpose();
        let changed = changed.map_err(|(line, problem)| (lines + line, problem))?;
        // The law is applied to the maze as it was read, whose held keys are in order.
        let due =
            experiment.changed().map(|case| Experiment::parse_mazes(puzzle, &puzzle.text(&[case])));
        if changed != due.transpose()? {
            return Err((
                lines + 1,
                format!("expected `{}` and just what the law makes", Self::CHANGED),
            ));
        }
        Ok(experiment)
    }

    /// The usual checks, and that the references still give the answers on file.
    pub fn check(&self, checker: &Checker) -> Checked {
        let tally = self.entry.check(checker)?;
        // Its tuning leaves much to the strategy, which may since have turned to other engines.
        if let Entry::Mazes(Experiment { puzzle, cases, setup: Some(Setup { law, .. }) }) =
            &self.entry
            && checker.is_thorough
        {
            let suite = Setup::suite(puzzle, &cases[0], 0).into_iter();
            let setups: Vec<_> = suite.map(|setup| Setup { law: *law, ..setup }).collect();
            checker.check_under(puzzle, cases, &setups)?;
        }
        let (on_file, now) = (self.answer.split(' '), self.entry.right_answers());
        let is_kept = |(on_file, now): (&str, &str)| on_file == now || on_file.starts_with('?');
        if on_file.clone().count() == now.split(' ').count()
            && on_file.zip(now.split(' ')).all(is_kept)
        {
            return Ok(tally);
        }
        let cause =
            format!("the answer on file is {:?}, but the references give {now:?}", self.answer);
        Err(Finding::of_text(Kind::Record, cause))
    }

    /// Writes it as `name` in `folder`, unless there is such a file already.
    pub fn save(&self, folder: &Path, name: &str) -> io::Result<PathBuf> {
        let path = folder.join(format!("{name}.{}", Self::EXTENSION));
        fs::create_dir_all(folder)?;
        files::write_new(&path, &self.to_string())?;
        Ok(path)
    }
}

impl fmt::Display for Regression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { entry, cause, answer } = self;
        writeln!(f, "{}2\ntarget: {}", Self::MAGIC, entry.target().name())?;
        writeln!(f, "cause: {cause}\nanswer: {answer}")?;
        let Entry::Mazes(experiment) = entry else { return write!(f, "\n{}", entry.text()) };
        write!(f, "{experiment}")?;
        let changed = experiment.changed().map(|case| experiment.puzzle.text(&[case]));
        changed.map_or(Ok(()), |changed| write!(f, "\n{}\n\n{changed}", Self::CHANGED))
    }
}

/// Format 1 is older than notes, with which the readers take more than they did. So its record of
/// bytes holds them only to the answers that it gives, and not to its refusals.
fn migrated(on_file: String, entry: &Entry) -> String {
    let now = entry.right_answers();
    let still_holds = |part| part == "refused" || now.split(", ").any(|other| other == part);
    if on_file.split(", ").all(still_holds) { now } else { on_file }
}

/// Undoes [`Entry::text`] for bytes, or gives the number of the line that it can't.
fn unescape(text: &str) -> Result<Vec<u8>, u64> {
    let (mut bytes, mut bad_line) = (Vec::new(), None);
    for (line, number) in text.lines().zip(1..) {
        rustc_literal_escaper::unescape_byte_str(line, |range, byte| match (byte, &line[range]) {
            (Ok(byte), _) => bytes.push(byte),
            (_, bad) if bad.starts_with('\\') => bad_line = bad_line.or(Some(number)),
            // Rust would want it escaped, but here any character may stand for itself.
            (_, plain) => bytes.extend(plain.as_bytes()),
        });
    }
    bad_line.map_or(Ok(bytes), Err)
}
