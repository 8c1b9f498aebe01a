//! A finding kept as text, which means the same whatever becomes of the generators: a few lines of
//! header, and then as a rule an [`Entry`].

use super::{Entry, files};
use crate::grid::{BadLine, Spec};
use crate::inert::is_inert;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

#[derive(Clone, Debug, PartialEq)]
pub struct Regression {
    pub format: u8,
    /// The fuzz target, or the puzzle, that it is for.
    pub target: String,
    /// What went wrong, on one line. A person may have typed it, so it is never rewritten.
    pub cause: String,
    /// What a check said of it, which is ours to rewrite. Only format 3 has this line.
    pub found: String,
    /// The references' answers when it was kept.
    pub answer: String,
    /// All that follows the header.
    pub body: String,
}

impl Regression {
    pub const EXTENSION: &str = "maze";
    pub const MAGIC: &str = "maze regression ";
    /// Stands between an entry and the maze that its law makes.
    pub const AFTER_THE_LAW: &str = "After the law:";

    pub fn new(target: &str, cause: &str, answer: String, body: String) -> Self {
        let answer = one_line(&answer);
        let found = String::new();
        Self { format: 2, target: target.into(), cause: one_line(cause), found, answer, body }
    }

    #[must_use]
    pub fn with_found(self, found: &str) -> Self {
        Self { format: 3, found: one_line(found), ..self }
    }

    pub fn header_lines(&self) -> u64 {
        if self.format < 3 { 4 } else { 5 }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, BadLine> {
        let text = str::from_utf8(bytes).map_err(|_| BadLine::new(1, "the file is not UTF-8"))?;
        let mut rest = text.trim_start_matches('\u{feff}');
        let mut number = 0;
        let mut field = |name: &str| {
            let line;
            (line, rest) = rest.split_once('\n').unwrap_or((rest, ""));
            number += 1;
            match line.strip_prefix(name) {
                Some(value) => Ok(value.trim().to_owned()),
                None => Err(BadLine::new(number, format!("expected `{}`", name.trim()))),
            }
        };
        let format = match &*field(Self::MAGIC)? {
            "1" => 1,
            "2" => 2,
            "3" => 3,
            other => {
                let problem =
                    format!("format version {other:?} is unknown; a newer maze may read it");
                return Err(BadLine::new(1, problem));
            }
        };
        let target = field("target:")?;
        let cause = field("cause:")?;
        let found = if format < 3 { String::new() } else { field("found:")? };
        let answer = field("answer:")?;
        Ok(Self { format, target, cause, found, answer, body: rest.into() })
    }

    /// The rest of a body that must start with a blank line.
    pub fn after_blank_line(&self) -> Result<&str, BadLine> {
        let (first, rest) = self.body.split_once('\n').unwrap_or((&self.body, ""));
        if !first.trim().is_empty() {
            return Err(BadLine::new(self.header_lines() + 1, "expected a blank line"));
        }
        Ok(rest)
    }

    /// The body, as the mazes of the target's puzzle. Format 1 has only those, and no tuning.
    pub fn entry(&self, spec: &dyn Spec) -> Result<Entry, BadLine> {
        if self.format == 1 {
            let cases = spec.parse_text(self.after_blank_line()?);
            return Ok(Entry::new(cases.map_err(|bad| bad.after(self.header_lines() + 1))?));
        }
        let text = self.body.split(Self::AFTER_THE_LAW).next().unwrap_or_default();
        let entry = Entry::parse(spec, text.as_bytes());
        let entry = entry.unwrap_or_else(|| Err(BadLine::new(1, "expected `tuning:`")));
        entry.map_err(|bad| bad.after(self.header_lines()))
    }

    /// The text of its mazes, without the lines that say how to try them.
    pub fn mazes(&self) -> String {
        let lines = self.body.lines().skip_while(|line| !line.trim().is_empty()).skip(1);
        lines.map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// Writes it as `name` in `folder`, unless there is such a file already.
    pub fn save_as(&self, folder: &Path, name: &str) -> io::Result<PathBuf> {
        let path = folder.join(format!("{name}.{}", Self::EXTENSION));
        fs::create_dir_all(folder)?;
        files::write_new(&path, self.to_string())?;
        Ok(path)
    }
}

fn one_line(text: &str) -> String {
    let words = text.split(|mark: char| mark.is_whitespace() || !is_inert(mark));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Regression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { format, target, cause, found, answer, body } = self;
        writeln!(f, "{}{format}\ntarget: {target}", Self::MAGIC)?;
        writeln!(f, "{}", format!("cause: {cause}").trim_end())?;
        if *format >= 3 {
            writeln!(f, "{}", format!("found: {found}").trim_end())?;
        }
        write!(f, "answer: {answer}\n{body}")
    }
}
