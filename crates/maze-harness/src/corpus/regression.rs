//! A finding kept as text, which means the same whatever becomes of the generators.

use super::{Entry, Target, Unreadable};
use crate::checks::{Checker, Finding, Opinions};
use crate::outcome::catch;
use maze_core::Rules;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Debug, PartialEq)]
pub struct Regression {
    pub entry: Entry,
    /// What went wrong, on one line.
    pub cause: String,
    /// What [`Entry::oracle_answers`] was when it was kept.
    pub answer: String,
}

impl Regression {
    pub const EXTENSION: &str = "maze";
    pub(super) const MAGIC: &str = "maze regression ";
    const VERSION: &str = "1";
    const HEADER_LINES: u64 = 5;

    pub fn new(entry: Entry, cause: &str) -> Self {
        let words = cause.split(|mark: char| mark.is_whitespace() || mark.is_control());
        let cause = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        Self { answer: entry.oracle_answers(), entry, cause }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        let bad = |line, problem: String| Unreadable::BadRegression { line, problem };
        let text = str::from_utf8(bytes).map_err(|_| bad(1, "the file is not UTF-8".into()))?;
        let mut rest = text.trim_start_matches('\u{feff}');
        let mut field = |line, name: &str| {
            let (first, others) = rest.split_once('\n').unwrap_or((rest, ""));
            rest = others;
            let value = first
                .strip_prefix(name)
                .filter(|value| !name.is_empty() || value.trim().is_empty());
            let expected =
                if name.is_empty() { "a blank line".into() } else { format!("`{}`", name.trim()) };
            value.map(str::trim).ok_or_else(|| bad(line, format!("expected {expected}")))
        };
        let version = field(1, Self::MAGIC)?;
        if version != Self::VERSION {
            let problem =
                format!("format version {version:?} is unknown; a newer maze may read it");
            return Err(bad(1, problem));
        }
        let target = field(2, "target:")?;
        let target = Target::named(target)
            .ok_or_else(|| bad(2, format!("there is no target {target:?}")))?;
        let (cause, answer) = (field(3, "cause:")?.into(), field(4, "answer:")?.into());
        field(Self::HEADER_LINES, "")?;
        let in_body = |line, problem| bad(Self::HEADER_LINES + line, problem);
        let entry = match target {
            Target::Read => {
                Entry::Bytes(unescape(rest).map_err(|line| in_body(line, "bad escape".into()))?)
            }
            Target::Solve(puzzle) => {
                let cases = catch(|| puzzle.parse(rest.as_bytes(), Rules::Lenient))
                    .map_err(|panic| in_body(1, panic))?;
                let cases = cases.map_err(|error| in_body(error.line(), error.cause().to_string()));
                Entry::Mazes(puzzle, cases?)
            }
        };
        Ok(Self { entry, cause, answer })
    }

    /// The usual checks, and that the oracle still gives the answer on file.
    pub fn check(&self, checker: &Checker) -> Result<(), Box<Finding>> {
        self.entry.check(checker)?;
        let answer = self.entry.oracle_answers();
        if answer == self.answer {
            return Ok(());
        }
        let (puzzle, input) = (self.entry.target().name(), self.entry.text().into());
        let cause =
            format!("the answer on file is {:?}, but the oracle gives {answer:?}", self.answer);
        Err(Box::new(Finding { puzzle, input, cause, opinions: Opinions::default() }))
    }

    /// Writes it as `name` in `folder`, unless there is such a file already.
    pub fn save(&self, folder: &Path, name: &str) -> io::Result<PathBuf> {
        let path = folder.join(format!("{name}.{}", Self::EXTENSION));
        fs::create_dir_all(folder)?;
        File::create_new(&path)?.write_all(self.to_string().as_bytes())?;
        Ok(path)
    }
}

impl fmt::Display for Regression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { entry, cause, answer } = self;
        writeln!(f, "{}{}\ntarget: {}", Self::MAGIC, Self::VERSION, entry.target().name())?;
        write!(f, "cause: {cause}\nanswer: {answer}\n\n{}", entry.text())
    }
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
