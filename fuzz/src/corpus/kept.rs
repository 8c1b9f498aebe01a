//! A [`Regression`] of one of our targets, with its body understood.

use super::{FuzzInput, Target};
use crate::configuration::Configuration;
use crate::{Checked, Checker, Log, MazeInput};
use maze_harness::diff::Finding;
use maze_harness::grid::{BadLine, Case, Spec};
use maze_harness::puzzles::Puzzle;
use maze_harness::store::Regression;

#[derive(Debug, PartialEq)]
pub struct Kept {
    pub input: FuzzInput,
    /// What went wrong.
    pub cause: String,
    /// What [`FuzzInput::right_answers`] was when it was kept.
    pub answer: String,
}

impl Kept {
    pub fn new(input: FuzzInput, cause: &str) -> Self {
        Self { answer: input.right_answers(), input, cause: cause.into() }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, BadLine> {
        let regression = Regression::parse(bytes)?;
        let input = match Target::named(&regression.target) {
            Some(Target::Solve(puzzle)) => FuzzInput::Mazes(mazes(puzzle, &regression)?),
            Some(Target::Read) => {
                let bytes = unescape(regression.after_blank_line()?);
                let bad = |line| BadLine::new(Regression::HEADER_LINES + 1 + line, "bad escape");
                FuzzInput::Bytes(bytes.map_err(bad)?)
            }
            None => {
                return Err(BadLine::new(2, format!("there is no target {:?}", regression.target)));
            }
        };
        let Regression { format, cause, mut answer, .. } = regression;
        if format == 1 && input.target() == Target::Read {
            answer = migrated(answer, &input);
        }
        Ok(Self { input, cause, answer })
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
        Regression::new(self.input.target().name(), &self.cause, self.answer.clone(), body)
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
    let input = input.map_err(|bad| bad.after(Regression::HEADER_LINES))?;
    let mut parts = regression.body.splitn(2, Regression::AFTER_THE_LAW);
    let lines = Regression::HEADER_LINES + parts.next().unwrap_or_default().lines().count() as u64;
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

/// Format 1 is older than notes, with which the readers take more than they did. So its record of
/// bytes holds them only to the answers that it gives, and not to its refusals.
fn migrated(on_file: String, input: &FuzzInput) -> String {
    let now = input.right_answers();
    let still_holds = |part| part == "refused" || now.split(", ").any(|other| other == part);
    if on_file.split(", ").all(still_holds) { now } else { on_file }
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
