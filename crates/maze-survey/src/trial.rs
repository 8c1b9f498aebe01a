//! One row of the table.

use crate::{edits::Build, rules::MoveKind};
use maze_harness::{Failure, Harness, Map, Position};
use std::fmt;

/// Shrinking stops at a local minimum, so the smallest failure of several runs is taken.
const RUNS: u64 = 10;
const MAX_SIDES: [usize; 2] = [6, 20];
/// A run's maps start small. It takes most of these for them to reach 20 a side.
const MAPS_PER_RUN: u64 = 1000;

/// The start, and each position after it.
pub type Steps = Vec<Position>;

/// What a crate's own documentation leads its user to expect.
#[derive(Clone, Copy)]
pub enum Promise {
    Shortest,
    AnyPath,
}

pub struct Trial {
    pub rules: MoveKind,
    pub build: Build,
    /// The crate's search or setting, where more than one is tried.
    pub variant: Option<&'static str>,
    pub promise: Promise,
    pub solve: fn(&Map, MoveKind, Build) -> Option<Steps>,
}

pub enum TrialResult {
    Passed { maps: u64 },
    Failed(SmallestFailure),
}

pub struct SmallestFailure {
    rows: Vec<String>,
    best: String,
    got: String,
}

impl Trial {
    /// A trial for a shortest path under each of the rules, in each of the builds.
    pub fn each(
        rules: &[MoveKind],
        builds: &[Build],
        solve: fn(&Map, MoveKind, Build) -> Option<Steps>,
    ) -> Vec<Self> {
        let trial =
            |rules, build| Self { rules, build, variant: None, promise: Promise::Shortest, solve };
        let in_each_build = |&rules| builds.iter().map(move |&build| trial(rules, build));
        rules.iter().flat_map(in_each_build).collect()
    }

    pub fn run(&self) -> TrialResult {
        let mut maps = 0;
        let mut failures = Vec::new();
        for (seed, side) in (0..RUNS).zip(MAX_SIDES.into_iter().cycle()) {
            match self.harness().seed(seed).max_side(side).mazes(MAPS_PER_RUN).run() {
                Ok(passed) => maps += passed.agreed,
                Err(failure) => failures.push(SmallestFailure::read(&failure)),
            }
        }
        let smallest = failures.into_iter().min_by_key(SmallestFailure::cells);
        smallest.map_or(TrialResult::Passed { maps }, TrialResult::Failed)
    }

    fn harness(&self) -> Harness<'_> {
        let solve = |map: &Map| (self.solve)(map, self.rules, self.build);
        let harness = Harness::path(self.rules.moves(), solve);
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
            value.unwrap_or_else(|| panic!("no `{label}` in: {report}")).trim().to_owned()
        };
        let maze = failure.maze().unwrap_or_else(|| panic!("the run is at fault: {report}"));
        let rows = maze.lines().map(String::from).collect();
        Self { rows, best: field("expected:"), got: field("got:") }
    }

    fn cells(&self) -> usize {
        self.rows.iter().map(String::len).sum()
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
        if self.build == Build::Edited {
            write!(f, ", edited")?;
        }
        Ok(())
    }
}

impl fmt::Display for TrialResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passed { maps } => write!(f, "{maps} maps passed"),
            Self::Failed(SmallestFailure { rows, best, got }) => {
                write!(f, "`{}`: best {best}, got {got}", rows.join("/"))
            }
        }
    }
}
