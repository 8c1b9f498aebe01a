//! What a [`Regression`] of one of our targets has besides its input: the references' answers, the
//! maze that its law makes, and remarks.

use super::{FuzzInput, Target};
use crate::configuration::Configuration;
use crate::{Checker, FuzzFinding, MazeInput, ReaderBytes, Tally, TunedMazes};
use maze_diff::grid::{Case, Spec, entry::AFTER_THE_LAW};
use maze_diff::store::{Regression, Stored};
use maze_diff::{BadLine, Domain};
use maze_puzzles::Puzzle;
use std::collections::HashSet;

/// The `cause` is in a person's words, and what was `found` in a check's.
pub fn new(input: &FuzzInput, cause: &str, found: &str) -> Regression {
    Regression::new(input.target().name(), cause, input.right_answers(), body(input))
        .with_found(found)
}

/// A regression for another `input`, with all that a person wrote in the `old` one.
pub fn rewritten(old: &Stored<FuzzInput>, input: &FuzzInput, found: &str) -> Regression {
    let Some(regression) = &old.regression else { return new(input, "", found) };
    let mut rewritten = new(input, &regression.cause, found);
    if let FuzzInput::Mazes(_) = old.input {
        rewritten.body += &remarks(&regression.body, &body(&old.input));
    }
    rewritten
}

pub fn parse(bytes: &[u8]) -> Result<Stored<FuzzInput>, BadLine> {
    let mut regression = Regression::parse(bytes)?;
    let input = match Target::named(&regression.target) {
        Some(Target::Solve(puzzle)) => FuzzInput::Mazes(mazes(puzzle, &regression)?),
        Some(Target::Read) => FuzzInput::Bytes(regression.input(&ReaderBytes::UNEDITED)?),
        None => return Err(BadLine::new(2, format!("there is no target {:?}", regression.target))),
    };
    if regression.format < 3 && input.target() == Target::Read {
        regression.answer = migrated(regression.answer, &input);
    }
    Ok(Stored { input, regression: Some(regression) })
}

impl Checker {
    pub fn check_stored(&self, stored: &Stored<FuzzInput>) -> Result<Tally, FuzzFinding> {
        let tally = self.check_any(&stored.input)?;
        // A regression's tuning leaves much to the strategy, which may since have turned to other engines.
        if let FuzzInput::Mazes(MazeInput { puzzle, cases, configuration, .. }) = &stored.input
            && let Some(Configuration { relation, .. }) = *configuration
            && stored.regression.is_some()
            && self.is_thorough
        {
            let mut suite = Configuration::suite(puzzle, &cases[0], 0);
            for configuration in &mut suite {
                configuration.relation = relation;
            }
            self.check_under(puzzle, cases, &suite).map_err(FuzzFinding::Mazes)?;
        }
        Ok(tally)
    }
}

/// That the references, with their full caps, still give the answers on file, if there are any.
pub fn check_record(stored: &Stored<FuzzInput>) -> Result<(), String> {
    let Some(Regression { answer, .. }) = &stored.regression else { return Ok(()) };
    let now = stored.input.right_answers();
    let on_file = answer.split(' ');
    let is_kept = |(on_file, now): (&str, &str)| on_file == now || on_file.starts_with('?');
    if on_file.clone().count() == now.split(' ').count() && on_file.zip(now.split(' ')).all(is_kept)
    {
        return Ok(());
    }
    Err(format!("the answer on file is {answer:?}, but the references give {now:?}"))
}

/// Formats 1 and 2 have a check's words in that line, unless a person gave some.
pub fn has_a_written_cause(Regression { format, cause, .. }: &Regression) -> bool {
    const OPENINGS: [&str; 8] =
        ["tuned", "route", "reader", "mistake ", "maze ", "after `", "at [", "from ("];
    let is_a_checks = OPENINGS.iter().any(|opening| cause.starts_with(opening))
        && [" gives ", ", but ", ": "].iter().any(|words| cause.contains(words));
    !cause.is_empty() && (*format >= 3 || !is_a_checks)
}

fn body(input: &FuzzInput) -> String {
    match input {
        FuzzInput::Bytes(bytes) => ReaderBytes::UNEDITED.text(bytes),
        FuzzInput::Mazes(input) => match input.changed().filter(is_worth_showing) {
            Some(changed) => {
                format!("{input}\n{AFTER_THE_LAW}\n\n{}", input.puzzle.text(&[changed]))
            }
            None => input.to_string(),
        },
    }
}

/// Of what a law makes.
pub(super) fn is_worth_showing(changed: &Case) -> bool {
    changed.map.area() <= 10_000
}

/// The entry, which must be followed by just the maze that its relation makes, unless that is large.
fn mazes(puzzle: &'static Puzzle, regression: &Regression) -> Result<MazeInput, BadLine> {
    let input = regression.input(&TunedMazes::of(puzzle))?;
    let mut parts = regression.body.splitn(2, AFTER_THE_LAW);
    let lines = regression.header_lines() + parts.next().unwrap_or_default().lines().count() as u64;
    let on_file = parts.next().map(|text| puzzle.parse_text(text)).transpose();
    // The relation is applied to the maze as it was read, whose held keys are in order.
    let due = input
        .changed()
        .filter(|case| on_file.as_ref().is_ok_and(Option::is_some) || is_worth_showing(case));
    let due = due.map(|case| puzzle.parse_text(&puzzle.text(&[case])));
    if on_file.map_err(|bad| bad.after(lines))? != due.transpose()? {
        let problem = format!("expected `{AFTER_THE_LAW}` and just what the law makes");
        return Err(BadLine::new(lines + 1, problem));
    }
    Ok(input)
}

/// The lines of a `body` that we don't write ourselves, as we would for that body's `own` entry.
fn remarks(body: &str, own: &str) -> String {
    let squeezed = |line: &str| line.split_whitespace().collect::<String>();
    let own: HashSet<String> = own.lines().map(squeezed).chain([String::new()]).collect();
    let typed = body.lines().map(str::trim).filter(|line| !own.contains(&squeezed(line)));
    let typed = typed.filter(|line| !line.starts_with("tuning:") && !line.starts_with("law:"));
    typed
        .map(
            |line| {
                if line.starts_with("//") { format!("{line}\n") } else { format!("// {line}\n") }
            },
        )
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
