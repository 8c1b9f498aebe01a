//! The description of one of our puzzles: all that the commands and the checks know of it.

use super::judge::{Judge, Sample, shapes};
use super::mistakes::{Mistake, Order};
use super::stream::{Mazes, Source};
use maze_core::{InputError, Maze, Options, Rules, scope::Scope, tuning::Tuning};
use maze_diff::grid::generate::{self, Family};
use maze_diff::{
    BadLine,
    grid::{Case, Legend, Matrix, Position, Spec, cells},
};
use maze_diff::{Evidence, Outcome, Verdict, catch};
use maze_oracle::{BadRoute, KeyToKey, Leg, TooManyStates};
use std::fmt;

/// A note that parts two maps, where they have no headers to do it.
pub const BETWEEN_MAPS: &str = "---\n";

type StartKeyToKey = fn(&[Vec<u8>], usize) -> KeyToKey<'_>;
type Build<Error> = fn(&Case) -> Result<Box<dyn Maze>, Error>;

pub struct Puzzle {
    pub name: &'static str,
    /// What the answer counts, in the singular.
    pub unit: &'static str,
    pub legend: Legend,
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
    pub families: &'static [Family],
    /// Tiny inputs aimed at one rule each, with `/` for a line feed.
    pub edge_cases: &'static [&'static str],
    /// Its mistakes, in lists that it may share with another puzzle.
    pub catalogues: &'static [&'static [Mistake]],
    /// The one that its plain name stands for comes first.
    pub judges: &'static [Judge],
}

impl Puzzle {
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
            family.generate(&self.legend, shapes(scope).any(rng), rng)
        };
        (0..count).map(case).collect()
    }

    pub fn case_of(&self, maze: &dyn Maze) -> Case {
        let rows = maze.grid().rows().map(<[u8]>::to_vec).collect();
        self.legend.case(Matrix { rows }, maze.held().to_string().into(), maze.breaks())
    }

    /// The library's answer. It gives up where the `options` say.
    pub fn solve(&self, case: &Case, options: &Options) -> Outcome {
        Outcome::of(|| (self.build)(case).expect("a case is a valid maze").solve_with(options))
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> + use<> {
        self.catalogues.iter().copied().flatten()
    }

    pub fn has(&self, mistake: &Mistake) -> bool {
        self.mistakes().any(|own| own.name == mistake.name)
    }

    /// Whether `mistake` goes wrong on `cases`, going by the tuned solver.
    pub fn exposes(&self, mistake: &Mistake, cases: &[Case]) -> bool {
        self.exposes_in(mistake, Order::USUAL, cases)
    }

    /// The same, if it tries the directions in this `order`.
    pub fn exposes_in(&self, mistake: &Mistake, order: Order, cases: &[Case]) -> bool {
        let options = Options::new().max_memory(4 << 20);
        let expected: Vec<_> = cases.iter().map(|case| self.solve(case, &options)).collect();
        let got = (mistake.solve_in)(cases, order);
        Verdict::of(&(), &expected, &got, Evidence::Nothing, ()).finding().is_some()
    }

    pub fn parse(&self, text: &[u8], rules: Rules) -> Result<Vec<Case>, InputError> {
        let mazes = (self.read)(Box::new(text), rules, Tuning::default());
        mazes.map(|maze| Ok(self.case_of(&*maze?))).collect()
    }

    /// The samples of all its judges.
    pub fn sample_inputs(&self) -> Vec<Vec<Case>> {
        self.judges.iter().flat_map(|judge| self.samples_of(judge)).collect()
    }

    pub fn samples_of(&self, judge: &Judge) -> Vec<Vec<Case>> {
        let parse = |sample: &Sample| self.parse(sample.input.as_bytes(), judge.rules);
        judge.samples.iter().map(parse).collect::<Result<_, _>>().expect("the samples are valid")
    }

    /// The edge cases, in every orientation, smallest first.
    pub fn edge_case_inputs(&self) -> Vec<Vec<Case>> {
        let mut inputs = Vec::new();
        for text in self.edge_cases {
            let cases = self.parse(text.replace('/', "\n").as_bytes(), Rules::Lenient);
            let cases = cases.expect("the edge cases are valid");
            for orientation in 0..self.legend.orientations() {
                let input: Vec<_> = cases.iter().map(|case| case.oriented(orientation)).collect();
                if !inputs.contains(&input) {
                    inputs.push(input);
                }
            }
        }
        inputs.sort_by_key(|input| cells(input));
        inputs
    }
}

impl Spec for Puzzle {
    fn name(&self) -> &str {
        self.name
    }

    fn legend(&self) -> &Legend {
        &self.legend
    }

    fn families(&self) -> &[Family] {
        self.families
    }

    fn most_mazes(&self) -> usize {
        self.most_mazes
    }

    /// A file that `maze solve` reads.
    fn text(&self, cases: &[Case]) -> String {
        (self.write)(cases, Rules::Lenient)
    }

    fn parse_text(&self, text: &str) -> Result<Vec<Case>, BadLine> {
        let read = catch(|| self.parse(text.as_bytes(), Rules::Literal));
        read.map_err(|panic| BadLine::new(1, panic))?.map_err(bad_line)
    }

    fn best_way(&self, case: &Case) -> Option<Vec<Position>> {
        // The solver under suspicion may be this very one.
        let route = catch(|| (self.build)(case).ok()?.route(&Options::new()).ok()).ok()??;
        let positions = route.iter().flat_map(|route| route.positions());
        let on_the_map = |(row, column): (i64, i64)| {
            let place = (usize::try_from(row).ok()?, usize::try_from(column).ok()?);
            (place.0 < case.map.height() && place.1 < case.map.width()).then_some(place)
        };
        Some(positions.filter_map(on_the_map).collect())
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
pub fn with_header(case: &Case, more: &str) -> String {
    format!("{} {}{more}\n{}", case.map.height(), case.map.width(), case.drawing())
}

pub fn bad_line(error: InputError) -> BadLine {
    BadLine::new(error.line(), error.cause().to_string())
}
