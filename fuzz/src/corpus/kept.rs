//! A [`Regression`] of one of our targets, with its body understood.

use super::{FuzzInput, Target};
use crate::configuration::Configuration;
use crate::{Checked, Checker, Log, MazeInput};
use maze_diff::Finding;
use maze_diff::grid::{BadLine, Case, Spec};
use maze_diff::store::Regression;
use maze_puzzles::Puzzle;
use std::collections::HashSet;

#[derive(Debug, PartialEq)]
pub struct Kept {
    pub input: FuzzInput,
    /// What went wrong, in words that a person may have typed.
    pub cause: String,
    /// The same in a check's words, with its blame.
    pub found: String,
    /// What [`FuzzInput::right_answers`] was when it was kept.
    pub answer: String,
    /// The lines that someone has added among the mazes, each starting with `//`.
    pub remarks: Vec<String>,
}

impl Kept {
    pub fn new(input: FuzzInput, cause: &str) -> Self {
        let answer = input.right_answers();
        Self { input, cause: cause.into(), found: String::new(), answer, remarks: Vec::new() }
    }

    /// What a person wrote of this one, for the `input` of a `finding`.
    #[must_use]
    pub fn with_finding(&self, input: FuzzInput, finding: &Finding<Log>) -> Self {
        let found = finding.log.blamed_cause();
        Self { found, remarks: self.remarks.clone(), ..Self::new(input, &self.cause) }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, BadLine> {
        let regression = Regression::parse(bytes)?;
        let input = match Target::named(&regression.target) {
            Some(Target::Solve(puzzle)) => FuzzInput::Mazes(mazes(puzzle, &regression)?),
            Some(Target::Read) => {
                let bytes = unescape(regression.after_blank_line()?);
                let bad = |line| BadLine::new(regression.header_lines() + 1 + line, "bad escape");
                FuzzInput::Bytes(bytes.map_err(bad)?)
            }
            None => {
                return Err(BadLine::new(2, format!("there is no target {:?}", regression.target)));
            }
        };
        let Regression { format, cause, found, mut answer, body, .. } = regression;
        if format < 3 && input.target() == Target::Read {
            answer = migrated(answer, &input);
        }
        let mut kept = Self { input, cause, found, answer, remarks: Vec::new() };
        if let FuzzInput::Mazes(_) = kept.input {
            kept.remarks = remarks(&body, &kept.to_regression().body);
        }
        Ok(kept)
    }

    pub fn to_regression(&self) -> Regression {
        let mut body = self.input.text();
        match &self.input {
            FuzzInput::Bytes(_) => body.insert(0, '\n'),
            FuzzInput::Mazes(input) => {
                if let Some(changed) = input.changed().filter(is_worth_showing) {
                    let changed = input.puzzle.text(&[changed]);
                    body += &format!("\n{}\n\n{changed}", Regression::AFTER_THE_LAW);
                }
            }
        }
        body.extend(self.remarks.iter().map(|remark| format!("{remark}\n")));
        Regression::new(self.input.target().name(), &self.cause, self.answer.clone(), body)
            .with_found(&self.found)
    }

    pub fn check(&self, checker: &Checker) -> Checked {
        let tally = self.input.check(checker)?;
        // Its tuning leaves much to the strategy, which may since have turned to other engines.
        if let FuzzInput::Mazes(MazeInput { puzzle, cases, configuration, .. }) = &self.input
            && let Some(Configuration { relation, .. }) = *configuration
            && checker.is_thorough
        {
            let mut suite = Configuration::suite(puzzle, &cases[0], 0);
            for configuration in &mut suite {
                configuration.relation = relation;
            }
            checker.check_under(puzzle, cases, &suite)?;
        }
        Ok(tally)
    }

    /// That the references, with their full caps, still give the answers on file.
    pub fn check_record(&self) -> Result<(), Box<Finding<Log>>> {
        let now = self.input.right_answers();
        let on_file = self.answer.split(' ');
        let is_kept = |(on_file, now): (&str, &str)| on_file == now || on_file.starts_with('?');
        if on_file.clone().count() == now.split(' ').count()
            && on_file.zip(now.split(' ')).all(is_kept)
        {
            return Ok(());
        }
        let cause =
            format!("the answer on file is {:?}, but the references give {now:?}", self.answer);
        Err(Log::of_text("record", cause))
    }
}

fn is_worth_showing(changed: &Case) -> bool {
    changed.map.area() <= 10_000
}

/// The entry, which must be followed by just the maze that its relation makes, unless that is large.
fn mazes(puzzle: &'static Puzzle, regression: &Regression) -> Result<MazeInput, BadLine> {
    let input = MazeInput::from_entry(puzzle, regression.entry(puzzle)?);
    let input = input.map_err(|bad| bad.after(regression.header_lines()))?;
    let mut parts = regression.body.splitn(2, Regression::AFTER_THE_LAW);
    let lines = regression.header_lines() + parts.next().unwrap_or_default().lines().count() as u64;
    let on_file = parts.next().map(|text| puzzle.parse_text(text)).transpose();
    // The relation is applied to the maze as it was read, whose held keys are in order.
    let due = input
        .changed()
        .filter(|case| on_file.as_ref().is_ok_and(Option::is_some) || is_worth_showing(case));
    let due = due.map(|case| puzzle.parse_text(&puzzle.text(&[case])));
    if on_file.map_err(|bad| bad.after(lines))? != due.transpose()? {
        let problem =
            format!("expected `{}` and just what the law makes", Regression::AFTER_THE_LAW);
        return Err(BadLine::new(lines + 1, problem));
    }
    Ok(input)
}

/// The lines of a `body` that we don't write ourselves, as we would for that body's `own` entry.
fn remarks(body: &str, own: &str) -> Vec<String> {
    let squeezed = |line: &str| line.split_whitespace().collect::<String>();
    let own: HashSet<String> = own.lines().map(squeezed).chain([String::new()]).collect();
    let typed = body.lines().map(str::trim).filter(|line| !own.contains(&squeezed(line)));
    let typed = typed.filter(|line| !line.starts_with("tuning:") && !line.starts_with("law:"));
    typed
        .map(|line| if line.starts_with("//") { line.into() } else { format!("// {line}") })
        .collect()
}

/// The readers of formats 1 and 2 told notes from rows otherwise. So such a record of bytes holds a
/// reader to its answers only if it took them then and takes them now.
fn migrated(on_file: String, input: &FuzzInput) -> String {
    let now = input.right_answers();
    let conflicts = |old: &str| {
        let puzzle = old.split(' ').next();
        now.split(", ").any(|new| new.split(' ').next() == puzzle && new != old)
    };
    if on_file.split(", ").any(conflicts) { on_file } else { now }
}

/// Undoes [`FuzzInput::text`] for bytes, or gives the number of the line that it can't.
fn unescape(text: &str) -> Result<Vec<u8>, u64> {
    let mut bytes = Vec::new();
    let mut bad_line = None;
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
