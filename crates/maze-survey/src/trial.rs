//! One row of the table.

use crate::rules::MoveKind;
use maze_harness::{Failure, Harness, Map, Position};
use std::{fmt, time::Duration};

/// Shrinking stops at a local minimum, so the smallest failure of several runs is taken.
const RUNS: u64 = 5;
const SCENARIOS_PER_RUN: u64 = 500;

/// The start, and each position after it.
pub type Steps = Vec<Position>;

/// A crate's pathfinder, on one map.
pub trait Adapter {
    fn set(&mut self, at: Position, tile: char);

    fn path(&mut self, from: Position, to: Position) -> Option<Steps>;
}

/// An `empty` one, with each tile of the `map` set.
pub fn filled(mut empty: impl Adapter + 'static, map: &Map) -> Box<dyn Adapter> {
    for (row, tiles) in map.rows().iter().enumerate() {
        for (column, &tile) in tiles.iter().enumerate() {
            empty.set((row, column), tile);
        }
    }
    Box::new(empty)
}

/// What a crate's own documentation leads its user to expect.
#[derive(Clone, Copy)]
pub enum Promise {
    Shortest,
    AnyPath,
}

pub struct Trial {
    pub rules: MoveKind,
    /// The crate's search or setting, where more than one is tried.
    pub variant: Option<&'static str>,
    pub promise: Promise,
    pub new: fn(&Map, MoveKind) -> Box<dyn Adapter>,
}

pub enum TrialResult {
    Passed { queries: u64 },
    Failed(SmallestFailure),
}

pub struct SmallestFailure {
    rows: Vec<String>,
    steps: Vec<String>,
    best: String,
    got: String,
}

impl Trial {
    /// A trial for a shortest path under each of the rules.
    pub fn each(rules: &[MoveKind], new: fn(&Map, MoveKind) -> Box<dyn Adapter>) -> Vec<Self> {
        rules
            .iter()
            .map(|&rules| Self { rules, variant: None, promise: Promise::Shortest, new })
            .collect()
    }

    pub fn run(&self) -> TrialResult {
        let mut queries = 0;
        let mut failures = Vec::new();
        for seed in 0..RUNS {
            match self.harness().seed(seed).mazes(SCENARIOS_PER_RUN).run() {
                Ok(passed) => queries += passed.agreed,
                Err(failure) => failures.push(SmallestFailure::read(&failure)),
            }
        }
        let smallest = failures.into_iter().min_by_key(SmallestFailure::size);
        smallest.map_or(TrialResult::Passed { queries }, TrialResult::Failed)
    }

    fn harness(&self) -> Harness<'_, Box<dyn Adapter>> {
        let new = |map: &Map| (self.new)(map, self.rules);
        let harness =
            Harness::pathfinder(self.rules.moves(), new, |it, from, to| it.path(from, to))
                .edits(|it, at, tile| it.set(at, tile))
                .timeout(Duration::from_secs(2));
        match self.promise {
            Promise::Shortest => harness,
            Promise::AnyPath => harness.any_path(),
        }
    }
}

impl SmallestFailure {
    /// A failure has its two answers only in its report.
    fn read(failure: &Failure) -> Self {
        let report = failure.to_string();
        let field = |label| {
            let value = report.lines().find_map(|line| line.strip_prefix(label));
            // A panic's place is a path of this machine.
            let value =
                value.map(|value| if value.contains("panicked") { "a panic" } else { value });
            value.unwrap_or("-").trim().to_owned()
        };
        let script = failure.maze().unwrap_or_else(|| panic!("the run is at fault: {report}"));
        let lines = script.lines().filter(|line| !line.is_empty()).map(String::from);
        let (steps, rows) = lines.partition(|line| line.contains(' '));
        Self { rows, steps, best: field("expected:"), got: field("got:") }
    }

    fn size(&self) -> (usize, usize) {
        (self.steps.len(), self.rows.iter().map(String::len).sum())
    }
}

impl fmt::Display for Promise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Shortest => "Shortest",
            Self::AnyPath => "Any path",
        })
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules)?;
        if let Some(variant) = self.variant {
            write!(f, ", `{variant}`")?;
        }
        Ok(())
    }
}

impl fmt::Display for TrialResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passed { queries } => write!(f, "{queries} queries passed"),
            Self::Failed(SmallestFailure { rows, steps, best, got }) => {
                write!(f, "`{}`, {}: best {best}, got {got}", rows.join("/"), steps.join(", "))
            }
        }
    }
}
