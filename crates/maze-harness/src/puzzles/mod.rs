//! One description for each puzzle: all that the commands and the checks know of it.

mod breach;
mod collect;
mod escape;
mod heist;
mod stream;

use crate::generate::{self, Family};
use crate::mistakes::Mistake;
use crate::{Case, Mechanics, Outcome};
use maze_core::tuning::{Engine, Pruning, Switch, Tuning};
use maze_core::{InputError, Maze, Options, Rules, scope::Scope};
use maze_oracle::{BadRoute, KeyToKey, Leg, TooManyStates};
use std::{fmt, time::Duration};

pub use stream::{MazeStream, Mazes, Source};
use stream::{boxed, read};
pub use {breach::BREACH, collect::COLLECT, escape::ESCAPE, heist::HEIST};

pub static PUZZLES: [&Puzzle; 4] = [&HEIST, &ESCAPE, &BREACH, &COLLECT];

/// A note that parts two maps, where they have no headers to do it.
pub const BETWEEN_MAPS: &str = "-\n";

type StartKeyToKey = fn(&[Vec<u8>], usize) -> KeyToKey<'_>;
type Build<Error> = fn(&Case) -> Result<Box<dyn Maze>, Error>;

pub struct Puzzle {
    pub name: &'static str,
    /// What the answer counts, in the singular.
    pub unit: &'static str,
    pub mechanics: Mechanics,
    /// How many mazes a generated file may hold.
    pub most_mazes: usize,
    pub build: Build<InputError>,
    /// What `--split` does, if it applies.
    pub split: Option<Build<String>>,
    pub read: for<'a> fn(Source<'a>, Rules, Tuning) -> Mazes<'a>,
    /// Writes a file for the judge that has these rules.
    pub write: fn(&[Case], Rules) -> String,
    pub oracle: fn(&Case, usize) -> Result<Option<u64>, TooManyStates>,
    /// The most bytes that the oracle takes for each cell, and for each state.
    pub oracle_bytes: (u64, u64),
    pub key_to_key: Option<StartKeyToKey>,
    pub replay: fn(&Case, &[Leg<'_>]) -> Result<u64, BadRoute>,
    /// The engines and rules that can be forced on its tuned solver.
    pub switches: &'static [Switch],
    pub families: &'static [Family],
    /// Tiny inputs aimed at one rule each, with `/` for a line feed.
    pub directed: &'static [&'static str],
    pub mistakes: &'static [Mistake],
    /// The one that its plain name stands for comes first.
    pub judges: &'static [Judge],
}

#[derive(Debug, PartialEq)]
pub enum OracleLimit {
    Memory,
    States(TooManyStates),
}

/// A problem on an online judge.
pub struct Judge {
    pub number: &'static str,
    pub rules: Rules,
    pub scope: Scope,
    /// The time and the MiB that a program in C gets.
    pub allowance: (Duration, u64),
    pub samples: &'static [Sample],
    /// Mends a maze of the right size, where the judge asks for more than the puzzle does.
    pub fit: fn(Case) -> Case,
    /// Whether it counts moves where the puzzle counts cells, of which there is one more.
    pub counts_moves: bool,
    /// What it calls, if it takes a class and not a whole program.
    pub method: Option<Method>,
}

pub struct Method {
    pub name: &'static str,
    /// Its arguments, a line for each, as the judge's site takes them.
    pub arguments: fn(&Case) -> String,
}

impl Judge {
    const BAEKJOON: Self = Self {
        number: "",
        rules: Rules::Strict,
        scope: Scope::WIDE,
        allowance: (Duration::ZERO, 0),
        samples: &[],
        fit: |case| case,
        counts_moves: false,
        method: None,
    };
    /// LeetCode doesn't publish its limits on time and memory. These are meant to be generous.
    const LEETCODE: Self = Self { allowance: (Duration::from_secs(2), 512), ..Self::BAEKJOON };

    pub fn sample_inputs(&self, puzzle: &Puzzle) -> Vec<Vec<Case>> {
        let parse = |sample: &Sample| puzzle.parse(sample.input.as_bytes(), self.rules);
        self.samples.iter().map(parse).collect::<Result<_, _>>().expect("the samples are valid")
    }
}

/// A worked example from a statement, with its published answers.
pub struct Sample {
    pub input: &'static str,
    pub answers: &'static [Option<u64>],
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

    /// The mistake of this name, and whose it is.
    pub fn with_mistake(name: &str) -> Option<(&'static Self, &'static Mistake)> {
        PUZZLES.into_iter().find_map(|puzzle| {
            Some((puzzle, puzzle.mistakes.iter().find(|mistake| mistake.name == name)?))
        })
    }

    /// The mazes of one file, each from `family` or from any. The same numbers give the same file.
    pub fn generate(
        &self,
        family: Option<&Family>,
        scope: Scope,
        seed: u64,
        test: u64,
    ) -> Vec<Case> {
        let rng = &mut generate::rng_for(seed, test);
        let count = if rng.usize(..4) == 0 { rng.usize(1..=self.most_mazes) } else { 1 };
        let case = |_| {
            let family = family.unwrap_or_else(|| Family::any(self.families, rng));
            family.generate(&self.mechanics, generate::Shape::any(scope, rng), rng)
        };
        (0..count).map(case).collect()
    }

    /// The oracle's answer, unless it would need more than `bytes` or meet more than `cap` states.
    pub fn ask_oracle(
        &self,
        maze: &dyn Maze,
        bytes: u64,
        cap: usize,
    ) -> Result<Option<u64>, OracleLimit> {
        let (grid, (per_cell, per_state)) = (maze.grid(), self.oracle_bytes);
        let rows = (grid.height() as u64 + 2) * (per_cell * (grid.width() as u64 + 2) + 80);
        let affordable = bytes.checked_sub(rows).ok_or(OracleLimit::Memory)? / per_state.max(1);
        let states = if per_state == 0 { cap } else { affordable.min(cap as u64) as usize };
        let answer = (self.oracle)(&self.mechanics.case_of(maze), states);
        answer.map_err(
            |limit| if states < cap { OracleLimit::Memory } else { OracleLimit::States(limit) },
        )
    }

    pub fn has(&self, mistake: &Mistake) -> bool {
        self.mistakes.iter().any(|own| own.name == mistake.name)
    }

    /// Whether `mistake` goes wrong on `cases`, going by the tuned solver.
    pub fn exposes(&self, mistake: &Mistake, cases: &[Case]) -> bool {
        let options = Options::new().max_memory(4 << 20);
        (mistake.solve)(cases).into_iter().zip(cases).any(|(outcome, case)| {
            let right = (self.build)(case).ok().and_then(|maze| maze.solve_with(&options).ok());
            outcome != Outcome::Limit
                && right.is_some_and(|right| outcome != Outcome::Answer(right))
        })
    }

    /// A file that `maze solve` reads.
    pub fn text(&self, cases: &[Case]) -> String {
        (self.write)(cases, Rules::Lenient)
    }

    pub fn parse(&self, text: &[u8], rules: Rules) -> Result<Vec<Case>, InputError> {
        let mazes = (self.read)(Box::new(text), rules, Tuning::default());
        mazes.map(|maze| Ok(self.mechanics.case_of(&*maze?))).collect()
    }

    /// The samples of all its judges.
    pub fn sample_inputs(&self) -> Vec<Vec<Case>> {
        self.judges.iter().flat_map(|judge| judge.sample_inputs(self)).collect()
    }

    /// The directed inputs, in every orientation, smallest first.
    pub fn directed_inputs(&self) -> Vec<Vec<Case>> {
        let mut inputs = Vec::new();
        for text in self.directed {
            let cases = self.parse(text.replace('/', "\n").as_bytes(), Rules::Lenient);
            let cases = cases.expect("the directed inputs are valid");
            for orientation in 0..self.mechanics.orientations() {
                let input: Vec<_> = cases.iter().map(|case| case.oriented(orientation)).collect();
                if !inputs.contains(&input) {
                    inputs.push(input);
                }
            }
        }
        inputs.sort_by_key(|input| crate::cells(input));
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

/// A size header that ends with `more`, and the rows.
fn with_header(case: &Case, more: &str) -> String {
    format!("{} {}{more}\n{}", case.map.height(), case.map.width(), case.drawing())
}

/// The switches of the search that `escape` and `collect` share.
const SHORTEST_SWITCHES: &[Switch] = &[
    Switch::Engine(Engine::KeyGraph),
    Switch::Engine(Engine::Corridors),
    Switch::Engine(Engine::BitboardBfs),
    Switch::Pruning(Pruning::Reachability),
    Switch::Pruning(Pruning::Bypass),
    Switch::Pruning(Pruning::ImpliedKeys),
    Switch::Pruning(Pruning::KnownLegs),
    Switch::Pruning(Pruning::LoneRobot),
    Switch::Pruning(Pruning::SideTrips),
    Switch::Pruning(Pruning::SubsetBound),
    Switch::Pruning(Pruning::TreeBound),
    Switch::Pruning(Pruning::SpanningBound),
    Switch::Engine(Engine::WideWords),
    Switch::Engine(Engine::Fronts),
];
