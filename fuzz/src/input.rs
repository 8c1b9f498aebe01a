//! A fuzz input for a solver: an [`Entry`] whose header has been understood.

use crate::Log;
use crate::configuration::Configuration;
use crate::relation::Relation;
use maze_core::tuning::{Switch, Tuning};
use maze_diff::Finding;
use maze_diff::grid::{BadLine, Case};
use maze_diff::store::Entry;
use maze_puzzles::Puzzle;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct MazeInput {
    pub puzzle: &'static Puzzle,
    /// The mazes of one file. A relation changes the first.
    pub cases: Vec<Case>,
    /// With none, it is tried under a whole [suite](Configuration::suite).
    pub configuration: Option<Configuration>,
    /// The words of its tuning for engines or rules that this release doesn't have.
    pub unknown_switches: Vec<String>,
}

impl MazeInput {
    pub fn new(
        puzzle: &'static Puzzle,
        cases: Vec<Case>,
        configuration: Option<Configuration>,
    ) -> Self {
        Self { puzzle, cases, configuration, unknown_switches: Vec::new() }
    }

    /// The mazes with the one configuration that failed, unless the fault lies in reading.
    pub fn of(finding: &Finding<Log>) -> Option<Self> {
        let Log { puzzle, configuration, .. } = finding.log;
        Some(Self::new(puzzle?, finding.cases.clone(), Some(configuration)))
    }

    pub fn decode(puzzle: &'static Puzzle, bytes: &[u8]) -> Result<Self, BadLine> {
        Self::from_entry(puzzle, Entry::decode(puzzle, bytes)?)
    }

    pub fn from_entry(puzzle: &'static Puzzle, entry: Entry) -> Result<Self, BadLine> {
        let Entry { tuning, law, cases } = entry;
        if tuning == Entry::EVERY_TUNING && law.is_none() {
            return Ok(Self::new(puzzle, cases, None));
        }
        let (unknown_switches, known): (Vec<_>, Vec<_>) =
            tuning.split_whitespace().map(String::from).partition(|word| is_unknown_switch(word));
        let tuning: Tuning = known.join(" ").parse().map_err(|problem| BadLine::new(1, problem))?;
        let relation = law.as_deref().map(str::parse::<Relation>).transpose();
        let relation = relation.map_err(|problem| BadLine::new(2, problem))?;
        let configuration = Configuration { tuning, relation };
        if !configuration.suits(&puzzle.legend, &cases[0]) {
            return Err(BadLine::new(2, "the law doesn't apply to this maze"));
        }
        Ok(Self { puzzle, cases, configuration: Some(configuration), unknown_switches })
    }

    pub fn to_entry(&self) -> Entry {
        let mut entry = Entry::new(self.cases.clone());
        if let Some(Configuration { tuning, relation }) = self.configuration {
            entry.tuning = [&[tuning.to_string()], &self.unknown_switches[..]].concat().join(" ");
            entry.law = relation.map(|relation| relation.to_string());
        }
        entry
    }

    /// What its relation makes of the first maze.
    pub fn changed(&self) -> Option<Case> {
        Some(self.configuration?.relation?.apply(&self.puzzle.legend, &self.cases[0])?.0)
    }
}

/// No tuning changes an answer, so an entry still holds without a switch that has been removed.
fn is_unknown_switch(word: &str) -> bool {
    let Some(name) = word.strip_prefix(['+', '-']) else { return false };
    let is_a_name = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    is_a_name && name.parse::<Switch>().is_err()
}

impl fmt::Display for MazeInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_entry().text(self.puzzle))
    }
}
