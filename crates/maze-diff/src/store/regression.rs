//! A finding kept as text, which means the same whatever becomes of the generators: a few lines of
//! header, and then its input.

use super::files::{files, save, write_new};
use crate::{Answer, BadLine, Domain, Finding, inert::is_inert, list};
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

#[derive(Clone, Debug, PartialEq)]
pub struct Regression {
    pub format: u8,
    /// The fuzz target, or the puzzle, that it is for.
    pub target: String,
    /// What went wrong, on one line. A person may have typed it, so it is never rewritten.
    pub cause: String,
    /// What a check said of it, which is ours to rewrite. Formats 1 and 2 lack this line.
    pub found: String,
    /// The references' answers when it was kept.
    pub answer: String,
    /// All that follows the header.
    pub body: String,
}

impl Regression {
    pub const EXTENSION: &str = "maze";
    pub const MAGIC: &str = "maze regression ";

    pub fn new(target: &str, cause: &str, answer: String, body: String) -> Self {
        let answer = one_line(&answer);
        let found = String::new();
        Self { format: 2, target: target.into(), cause: one_line(cause), found, answer, body }
    }

    pub fn of<D: Domain, A: Answer, Log>(domain: &D, finding: &Finding<D::Input, A, Log>) -> Self {
        let answer = list(&finding.expected);
        let got = list(&finding.got);
        let cause = if answer.is_empty() { got } else { format!("{got}, not {answer}") };
        Self::new(domain.name(), &cause, answer, domain.text(&finding.input))
    }

    #[must_use]
    pub fn with_answer(self, answer: &str) -> Self {
        Self { answer: one_line(answer), ..self }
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
            "4" => 4,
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

    pub fn input<D: Domain>(&self, domain: &D) -> Result<D::Input, BadLine> {
        domain.parse(&self.body).map_err(|bad| bad.after(self.header_lines()))
    }

    /// Writes it into `folder` under a free name, unless a regression there has its input already.
    /// Returns the path of whichever holds it.
    pub fn keep(&self, folder: &Path) -> io::Result<PathBuf> {
        let is_the_same =
            |kept: Self| kept.target == self.target && kept.body.lines().eq(self.body.lines());
        let holds_it = |path: &PathBuf| {
            path.extension().is_some_and(|it| it == Self::EXTENSION)
                && path.is_file()
                && fs::read(path).is_ok_and(|it| Self::parse(&it).is_ok_and(is_the_same))
        };
        if let Some(path) = files(folder).into_iter().find(holds_it) {
            return Ok(path);
        }
        save(folder, &self.target, &[(&format!(".{}", Self::EXTENSION), &self.to_string())])
    }

    /// Writes it as `name` in `folder`, unless there is such a file already.
    pub fn save_as(&self, folder: &Path, name: &str) -> io::Result<PathBuf> {
        let path = folder.join(format!("{name}.{}", Self::EXTENSION));
        fs::create_dir_all(folder)?;
        write_new(&path, self.to_string())?;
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
