//! Checks the input of any target, and shrinks what fails.

use crate::bytes::{ReaderBytes, escape};
use crate::log::{SolverFinding, cause, report};
use crate::{Checker, FuzzInput, MazeInput, Tally, reading};
use maze_diff::{Deadline, Finding, Symptom, Verdict, list};
use std::fmt;

type ReaderFinding = Finding<Vec<u8>, Option<u64>>;

#[derive(Debug)]
pub enum FuzzFinding {
    /// These may be mazes that were read from bytes.
    Mazes(Box<SolverFinding>),
    Bytes(Box<ReaderFinding>),
}

impl Checker {
    pub fn check_any(&self, input: &FuzzInput) -> Result<Tally, FuzzFinding> {
        match input {
            FuzzInput::Mazes(input) => self.check(input).map_err(FuzzFinding::Mazes),
            FuzzInput::Bytes(bytes) => self.check_accepted(&read_every_way(bytes)?),
        }
    }

    pub fn check_accepted(&self, accepted: &[MazeInput]) -> Result<Tally, FuzzFinding> {
        let mut tally = Tally::default();
        for MazeInput { puzzle, cases, .. } in accepted {
            let checked = self.check_under(puzzle, cases, &[Default::default()]);
            tally += &checked.map_err(FuzzFinding::Mazes)?;
        }
        Ok(tally)
    }
}

/// The mazes that each reader finds in `bytes`.
pub fn read_every_way(bytes: &[u8]) -> Result<Vec<MazeInput>, FuzzFinding> {
    read(bytes).map_err(FuzzFinding::Bytes)
}

fn read(bytes: &[u8]) -> Result<Vec<MazeInput>, Box<ReaderFinding>> {
    let found =
        |fault| Box::new(Finding::fault(bytes.into(), Symptom::Audit("reading"), fault, ()));
    reading::read_by_all(bytes).map_err(found)
}

impl FuzzFinding {
    /// Just the part of an input that failed.
    pub fn input(&self) -> FuzzInput {
        match self {
            Self::Mazes(finding) => FuzzInput::Mazes(finding.input.clone()),
            Self::Bytes(finding) => FuzzInput::Bytes(finding.input.clone()),
        }
    }

    pub fn shrink(&mut self, checker: &Checker, deadline: Deadline<'_>) {
        match self {
            Self::Mazes(finding) => checker.shrink(finding, deadline),
            Self::Bytes(finding) => {
                let check = |bytes: &Vec<u8>| {
                    read(bytes).map_or_else(Verdict::Failed, |_| Verdict::Agreed(()))
                };
                finding.shrink(&ReaderBytes::UNEDITED, &check, deadline);
            }
        }
    }

    pub fn is_cut_short(&self) -> bool {
        match self {
            Self::Mazes(finding) => finding.is_cut_short,
            Self::Bytes(finding) => finding.is_cut_short,
        }
    }

    /// What went wrong, on one line, with its blame if that is known.
    pub fn cause(&self) -> String {
        match self {
            Self::Mazes(finding) => finding.log.blamed(cause(finding)),
            Self::Bytes(finding) => list(&finding.got),
        }
    }
}

impl fmt::Display for FuzzFinding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mazes(finding) => f.write_str(&report(finding)),
            Self::Bytes(finding) => write!(f, "{}\n\n{}", self.cause(), escape(&finding.input)),
        }
    }
}
