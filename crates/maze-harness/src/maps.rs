//! A user's maps, as the engine's input.

use crate::settings::MazeLimits;
use maze_diff::grid::entry::{self, EntryHeader};
use maze_diff::grid::generate::{Family, Shape, Shapes, rng_for};
use maze_diff::grid::near::{self, Contrast};
use maze_diff::grid::{Case, Parameters, Spec, cells, mutate, shrink};
use maze_diff::{BadLine, Domain, Finding, Near, Pass, Rng};
use maze_games::path::Path;
use maze_games::reply::Reply;

pub type MapFinding = Finding<Vec<Case>, Reply, Option<Path>>;

/// What differs between a game's maps and a puzzle's.
pub trait MapSource {
    fn spec(&self) -> &dyn Spec;

    /// Those that hold unless a user sets others.
    fn limits(&self) -> MazeLimits;

    /// How many letters to draw with, where so many are allowed.
    fn letters_drawn(&self, allowed: usize) -> usize;

    /// The generated maps of one run.
    fn generate<'a>(&self, maps: Maps<'a>, seed: u64) -> Box<dyn Iterator<Item = Case> + 'a>;

    /// Maps that run before those, each with words for what it is.
    fn examples(&self, _maps: Maps<'_>) -> Vec<(Case, &'static str)> {
        Vec::new()
    }

    /// The nearest map that keeps to the rules' own limits, if there is one.
    fn mended(&self, case: Case, limits: MazeLimits) -> Option<Case>;

    /// Reads a file that a person wrote.
    fn read(&self, bytes: &[u8]) -> Result<Vec<Case>, BadLine>;

    /// The maps to try on a file of levels.
    fn on_levels(&self, bytes: &[u8], _seed: u64) -> Result<Vec<Case>, BadLine> {
        self.read(bytes)
    }

    /// Looks for more evidence, which is too slow to do for each map. Returns the answer to keep on file.
    fn confirm(&self, finding: &mut MapFinding) -> String {
        maze_diff::list(&finding.expected)
    }
}

#[derive(Clone, Copy)]
pub struct Maps<'a> {
    pub source: &'a dyn MapSource,
    pub limits: MazeLimits,
}

impl<'a> Maps<'a> {
    pub fn spec(&self) -> &'a dyn Spec {
        self.source.spec()
    }

    /// The nearest maze within the limits, if there is one.
    pub fn fitted(&self, case: &Case) -> Option<Case> {
        let MazeLimits { long_side, letters, robots, .. } = self.limits;
        let legend = self.spec().legend();
        let mut case = case.mapped(|cell| legend.among_letters(letters, cell));
        case.map.rows.truncate(long_side);
        for row in &mut case.map.rows {
            row.truncate(long_side);
        }
        legend.make_valid(&mut case.map);
        if case.map.width() > long_side {
            return None;
        }
        let starts = case.map.find(|cell| Some(cell) == legend.start_cell());
        for extra in starts.into_iter().skip(robots) {
            case.map[extra] = legend.floor;
        }
        if let Parameters::Breaks(breaks) = &mut case.parameters {
            *breaks = self.limits.breaks.min(*breaks);
        }
        self.source.mended(case, self.limits)
    }

    pub fn contain(&self, case: &Case) -> bool {
        self.fitted(case).as_ref() == Some(case)
    }

    /// A maze with sides of at most `side`. Every other one is from the usual mix; for the rest, all the
    /// families take turns.
    pub fn any(&self, seed: u64, test: u64, side: usize) -> Option<Case> {
        let rng = &mut rng_for(seed, test);
        let shape = self.shapes(side).any(rng);
        let families = self.spec().families();
        self.draw(families.get(test as usize % (2 * families.len())), shape, rng)
    }

    /// A maze of this height and width, or as near as is allowed, and from this `family` if one is given.
    pub fn sized(
        &self,
        seed: u64,
        test: u64,
        (height, width): (usize, usize),
        family: Option<&Family>,
    ) -> Option<Case> {
        let rng = &mut rng_for(seed, test);
        let height = height.min(self.limits.side);
        let width = width.min(self.limits.long_side);
        let shape = Shape { height, width, ..self.shapes(width).any(rng) };
        self.draw(family, shape, rng)
    }

    fn shapes(&self, side: usize) -> Shapes {
        let letters = self.source.letters_drawn(self.limits.letters);
        // Breaks beyond the sides are all alike.
        Shapes { sides: (1, side), letters, breaks: (0, self.limits.breaks.min(2 * side as u64)) }
    }

    fn draw(&self, family: Option<&Family>, shape: Shape, rng: &mut Rng) -> Option<Case> {
        let spec = self.spec();
        let family = family.unwrap_or_else(|| Family::any(spec.families(), rng));
        self.fitted(&family.generate(spec.legend(), shape, rng))
    }
}

impl Domain for Maps<'_> {
    /// The mazes of one file, which as a rule has just one.
    type Input = Vec<Case>;
    type Contrast = Contrast;

    fn name(&self) -> &str {
        self.spec().name()
    }

    fn generate(&self, seed: u64) -> impl Iterator<Item = Vec<Case>> {
        self.source.generate(*self, seed).map(|case| vec![case])
    }

    fn mutate(&self, cases: &mut Vec<Case>, rng: &mut Rng) {
        mutate::mutate(self.spec(), cases, rng);
    }

    fn cross(&self, cases: &mut Vec<Case>, others: &Vec<Case>, rng: &mut Rng) {
        match (cases.first_mut(), others.first()) {
            (Some(case), Some(other)) => mutate::overlay(self.spec().legend(), case, other, rng),
            _ => self.mutate(cases, rng),
        }
    }

    fn shrink<'a>(&'a self, cases: &'a Vec<Case>) -> Vec<Pass<'a, Vec<Case>>> {
        // A level or a regression may be larger than what is generated.
        let sides = cases.iter().map(|case| case.map.height().max(case.map.width()));
        let long_side = sides.fold(self.limits.long_side, usize::max);
        let maps = Self { limits: MazeLimits { long_side, ..self.limits }, ..*self };
        let fitted = move |cases: Vec<Case>| cases.iter().map(|case| maps.fitted(case)).collect();
        let passes = shrink::passes(self.spec().legend(), cases);
        passes.into_iter().map(|pass| pass.and_then(fitted)).collect()
    }

    fn size(&self, cases: &Vec<Case>) -> usize {
        cells(cases)
    }

    fn near(&self, failing: &Vec<Case>, culprit: Option<usize>) -> Vec<Near<Vec<Case>, Contrast>> {
        let mut all = near::inputs(self.spec().legend(), failing, culprit);
        all.retain(|near| near.input.iter().all(|case| self.contain(case)));
        all
    }

    fn most_telling(
        &self,
        failing: &Vec<Case>,
        passed: Vec<Near<Vec<Case>, Contrast>>,
    ) -> Vec<Near<Vec<Case>, Contrast>> {
        near::most_telling(self.spec(), failing, passed)
    }

    fn text(&self, cases: &Vec<Case>) -> String {
        entry::text(self.spec(), &EntryHeader::default(), cases)
    }

    fn parse(&self, text: &str) -> Result<Vec<Case>, BadLine> {
        Ok(entry::parse(self.spec(), text)?.1)
    }

    /// The solver gets only what is left of the mazes within the limits. A damaged entry is a raw one.
    fn decode(&self, bytes: &[u8]) -> Result<Vec<Case>, BadLine> {
        let cases = match entry::decode(self.spec(), bytes) {
            Ok((_, cases)) => cases,
            Err(_) => entry::decode_raw(self.spec(), bytes)?,
        };
        Ok(cases.iter().filter_map(|case| self.fitted(case)).collect())
    }

    fn import(&self, bytes: &[u8]) -> Result<Vec<Case>, BadLine> {
        self.source.read(bytes)
    }
}
