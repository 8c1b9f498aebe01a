//! A fuzz input for a solver: an entry whose header has been understood.

use crate::configuration::Configuration;
use crate::relation::Relation;
use maze_core::tuning::{Switch, Tuning};
use maze_diff::grid::entry::{self, EntryHeader};
use maze_diff::{BadLine, grid::Case};
use maze_puzzles::Puzzle;
use std::fmt;
use std::hash::{Hash, Hasher};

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

    pub fn decode(puzzle: &'static Puzzle, bytes: &[u8]) -> Result<Self, BadLine> {
        Self::from_entry(puzzle, entry::decode(puzzle, bytes)?)
    }

    pub fn from_entry(
        puzzle: &'static Puzzle,
        (header, cases): (EntryHeader, Vec<Case>),
    ) -> Result<Self, BadLine> {
        if header == EntryHeader::default() {
            return Ok(Self::new(puzzle, cases, None));
        }
        let EntryHeader { tuning, law } = header;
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

    /// `None` if the law doesn't apply to them.
    pub fn with_cases(&self, cases: Vec<Case>) -> Option<Self> {
        let suits = self.configuration.is_none_or(|it| it.suits(&self.puzzle.legend, &cases[0]));
        suits.then(|| Self::new(self.puzzle, cases, self.configuration))
    }

    /// `None` if its law doesn't apply.
    pub fn under(&self, configuration: Configuration) -> Option<Self> {
        let suits = configuration.suits(&self.puzzle.legend, &self.cases[0]);
        suits.then(|| Self::new(self.puzzle, self.cases.clone(), Some(configuration)))
    }

    pub fn relation(&self) -> Option<Relation> {
        self.configuration?.relation
    }

    fn header(&self) -> EntryHeader {
        let Some(Configuration { tuning, relation }) = self.configuration else {
            return EntryHeader::default();
        };
        let tuning = [&[tuning.to_string()], &self.unknown_switches[..]].concat().join(" ");
        EntryHeader { tuning, law: relation.map(|relation| relation.to_string()) }
    }

    /// What its relation makes of the first maze.
    pub fn changed(&self) -> Option<Case> {
        Some(self.relation()?.apply(&self.puzzle.legend, &self.cases[0])?.0)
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
        f.write_str(&entry::text(self.puzzle, &self.header(), &self.cases))
    }
}

impl Hash for MazeInput {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.header(), &self.cases).hash(hasher);
    }
}

impl AsRef<[Case]> for MazeInput {
    fn as_ref(&self) -> &[Case] {
        &self.cases
    }
}
