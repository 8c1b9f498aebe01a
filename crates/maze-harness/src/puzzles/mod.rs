//! One description for each puzzle: all that the commands and the checks know of it.

mod breach;
mod collect;
mod escape;
mod heist;

use crate::Case;
use crate::generate::{Family, Scope};
use crate::mistakes::Mistake;
use maze_core::tuning::{Trick, Tuning};
use maze_core::{Format, InputError, Maze, Reader, Rules};
use maze_oracle::{BadRoute, Leg, TooManyStates};
use std::{fmt, io::Read, time::Duration};

pub use {breach::BREACH, collect::COLLECT, escape::ESCAPE, heist::HEIST};

pub static PUZZLES: [&Puzzle; 4] = [&HEIST, &ESCAPE, &BREACH, &COLLECT];

pub type Source<'a> = Box<dyn Read + Send + 'a>;
pub type Mazes<'a> = Box<dyn Iterator<Item = Result<Box<dyn Maze>, InputError>> + Send + 'a>;
type Build<Error> = fn(&Case) -> Result<Box<dyn Maze>, Error>;

pub struct Puzzle {
    pub name: &'static str,
    /// What the answer counts, in the singular.
    pub unit: &'static str,
    pub wall: u8,
    pub floor: u8,
    pub start: Start,
    /// A document or an exit.
    pub prize: Option<u8>,
    pub kit: Kit,
    pub goal: Goal,
    /// How many mazes a generated file may hold.
    pub most_mazes: usize,
    pub build: Build<InputError>,
    /// What `--split` does, if it applies.
    pub split: Option<Build<String>>,
    pub read: for<'a> fn(Source<'a>, Rules, Tuning) -> Mazes<'a>,
    /// Writes a file for the judge that has these rules.
    pub write: fn(&[Case], Rules) -> String,
    pub oracle: fn(&Case, usize) -> Result<Option<u64>, TooManyStates>,
    pub replay: fn(&Case, &[Leg<'_>]) -> Result<u64, BadRoute>,
    /// The tricks that its tuned solver has.
    pub tricks: &'static [Trick],
    pub families: &'static [Family],
    /// Tiny inputs aimed at one rule each, with `/` for a line feed.
    pub directed: &'static [&'static str],
    pub mistakes: &'static [Mistake],
    /// The one that its plain name stands for comes first.
    pub judges: &'static [Judge],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Outside,
    /// The top left, with the goal at the bottom right.
    Corner,
    Marked {
        cell: u8,
        most: usize,
    },
}

/// What a maze hands the walker besides the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kit {
    Nothing,
    Keys,
    /// Walls to break. Such a puzzle has no letters.
    Breaks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    MostPrizes,
    FewestMoves,
}

/// A problem on an online judge.
pub struct Judge {
    pub number: &'static str,
    pub rules: Rules,
    pub scope: Scope,
    /// Limits on a program that reads standard input, where the judge runs such programs.
    pub limits: Option<Limits>,
    pub samples: &'static [Sample],
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
    pub mazes: usize,
}

/// A worked example from a statement, with its published answers.
pub struct Sample {
    pub input: &'static str,
    pub answers: &'static [Option<u64>],
}

impl Sample {
    pub fn cases(&self, puzzle: &Puzzle) -> Vec<Case> {
        puzzle.parse(self.input.as_bytes(), Rules::Lenient).expect("the samples are valid")
    }
}

macro_rules! sample {
    ($name:literal: $($answer:expr),+) => {
        $crate::puzzles::Sample {
            input: include_str!(concat!("../../samples/", $name, ".in")),
            answers: &[$($answer),+],
        }
    };
}
use sample;

impl Puzzle {
    pub fn named(name: &str) -> Option<&'static Self> {
        PUZZLES.into_iter().find(|puzzle| puzzle.name == name)
    }

    pub fn has_letters(&self) -> bool {
        self.kit != Kit::Breaks
    }

    pub fn start_cell(&self) -> Option<u8> {
        if let Start::Marked { cell, .. } = self.start { Some(cell) } else { None }
    }

    pub fn most_walkers(&self) -> usize {
        if let Start::Marked { most, .. } = self.start { most } else { 1 }
    }

    /// How many of [`Case::oriented`]'s orientations keep the answer.
    pub fn orientations(&self) -> usize {
        if self.start == Start::Corner { 4 } else { 8 }
    }

    /// The cell that can be put round a maze without changing its answer.
    pub fn padding(&self) -> Option<u8> {
        match self.start {
            Start::Outside => Some(self.floor),
            Start::Corner => None,
            Start::Marked { .. } => Some(self.wall),
        }
    }

    /// Every cell but the start, with the first few letters.
    pub fn cells(&self, letters: usize) -> Vec<u8> {
        let keys = (b'a'..=b'z').take(if self.has_letters() { letters } else { 0 });
        let letters = keys.flat_map(|key| [key, key.to_ascii_uppercase()]);
        [self.floor, self.wall].into_iter().chain(self.prize).chain(letters).collect()
    }

    /// A file that `maze solve` reads.
    pub fn text(&self, cases: &[Case]) -> String {
        (self.write)(cases, Rules::Lenient)
    }

    pub fn parse(&self, text: &[u8], rules: Rules) -> Result<Vec<Case>, InputError> {
        let mazes = (self.read)(Box::new(text), rules, Tuning::default());
        mazes.map(|maze| Ok(Case::of(&*maze?))).collect()
    }

    /// The samples of all its judges.
    pub fn sample_inputs(&self) -> Vec<Vec<Case>> {
        self.judges
            .iter()
            .flat_map(|judge| judge.samples)
            .map(|sample| sample.cases(self))
            .collect()
    }

    /// The directed inputs, in every orientation, smallest first.
    pub fn directed_inputs(&self) -> Vec<Vec<Case>> {
        let mut inputs = Vec::new();
        for text in self.directed {
            let cases = self.parse(text.replace('/', "\n").as_bytes(), Rules::Lenient);
            let cases = cases.expect("the directed inputs are valid");
            for orientation in 0..self.orientations() {
                let input: Vec<_> = cases.iter().map(|case| case.oriented(orientation)).collect();
                if !inputs.contains(&input) {
                    inputs.push(input);
                }
            }
        }
        inputs.sort_by_key(|input| crate::shrink::cells(input));
        inputs
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

fn read<M: Format + 'static>(source: Source<'_>, rules: Rules, tuning: Tuning) -> Mazes<'_> {
    Box::new(Reader::<M, _>::new(source).rules(rules).tuning(tuning).map(boxed))
}

fn boxed<E>(maze: Result<impl Maze + 'static, E>) -> Result<Box<dyn Maze>, E> {
    Ok(Box::new(maze?))
}

/// A size header that ends with `more`, and the rows.
fn with_header(case: &Case, more: &str) -> String {
    format!("{} {}{more}\n{}", case.height(), case.width(), case.drawing())
}

/// The tricks of the search that `escape` and `collect` share.
const QUEST_TRICKS: &[Trick] = &[
    Trick::Network,
    Trick::Survey,
    Trick::Corridors,
    Trick::Waves,
    Trick::Bypass,
    Trick::KnownLegs,
    Trick::LoneRobotFirst,
    Trick::SideTrips,
    Trick::TableBound,
    Trick::TreeBound,
    Trick::SpanningBound,
    Trick::Dominance,
];
