//! Scenarios, as the engine's input.

use super::author::Author;
use super::steps::{Action, Round, Scenario};
use super::{script, shrink};
use crate::spec::GameSpec;
use crate::tile_set::{FLOOR, GOAL, START};
use maze_diff::grid::generate::{Family, Shape, rng_for, with_tiles::FIELD};
use maze_diff::grid::mutate::pick;
use maze_diff::grid::{Case, Matrix, Spec, entry};
use maze_diff::{BadLine, Domain, Near, Pass, Rng};

/// So many scenarios come first that grow from a single cell, as a hang can't always be shrunk.
const GROWING: u64 = 100;
/// A level gets queries until about so many cells have been searched, but at least so many.
const CELLS_FOR_A_LEVEL: usize = 500_000;
const LEAST_FOR_A_LEVEL: usize = 4;
/// The most queries in one scenario on a level.
const LEVEL_SERIES: usize = 30;

#[derive(Clone, Copy)]
pub struct ScenarioLimits {
    /// The most rows or columns of most maps, and of any.
    pub side: usize,
    pub long_side: usize,
    pub has_edits: bool,
}

#[derive(Clone, Copy)]
pub struct Scenarios<'a> {
    pub spec: &'a GameSpec,
    pub limits: ScenarioLimits,
}

impl Scenarios<'_> {
    pub fn script(&self, scenario: &Scenario) -> String {
        script::text(&self.spec.tiles, scenario)
    }

    /// Scenarios on a user's own level, at its real size.
    pub fn on_level(&self, level: &Matrix, seed: u64) -> Vec<Scenario> {
        let queries =
            (CELLS_FOR_A_LEVEL / level.area()).clamp(LEAST_FOR_A_LEVEL, 20 * LEVEL_SERIES);
        let scenario = |test| {
            let rng = &mut rng_for(seed, test as u64);
            let mut author = self.author(Round { map: level.clone(), steps: Vec::new() }, rng);
            for _ in 0..queries.min(LEVEL_SERIES) {
                author.add_query();
            }
            vec![author.round]
        };
        (0..queries.div_ceil(LEVEL_SERIES)).map(scenario).collect()
    }

    fn author<'r>(&'r self, round: Round, rng: &'r mut Rng) -> Author<'r> {
        Author::new(self.spec, self.limits.has_edits, round, rng)
    }

    /// Most maps are small, as there a query soon meets what an earlier one left. A few cross the
    /// edges of chunks, or are long enough for a slight error in an estimate to add up.
    fn any(&self, seed: u64, test: u64) -> Option<Scenario> {
        let rng = &mut rng_for(seed, test);
        let ScenarioLimits { side, long_side, .. } = self.limits;
        let mut family = Family::any(self.spec.families(), rng);
        let grown = 2 + test as usize / 20;
        let (heights, widths, queries) = match rng.u8(..100) {
            _ if test < GROWING => (1..=grown, 1..=grown, 10),
            0 => (3..=8, 3..=8, 400),
            1 => {
                family = &FIELD;
                (12..=12, 100..=100, 2)
            }
            2..5 => (17..=40, 17..=40, 8),
            5..25 => (6..=side.max(6), 6..=side.max(6), 10),
            _ => (2..=7, 3..=10, 14),
        };
        let unit = self.spec.unit();
        let [height, width] =
            [heights, widths].map(|sides| (rng.usize(sides) + unit - 1).min(long_side));
        let letters = rng.usize(..=4);
        let shape = Shape { height, width, letters, alphabet: 4, breaks: 0 };
        let mut round = one_query(&family.generate(self.spec.legend(), shape, rng));
        let is_asked = |action| matches!(action, Action::Find(from, to) if self.spec.fits(&round.map, from) && self.spec.fits(&round.map, to));
        if rng.bool() || !round.actions().all(is_asked) {
            round.steps.clear();
        }
        let terrain = &self.spec.tiles.settable()[2..];
        if !terrain.is_empty() && rng.bool() {
            let share = rng.f64();
            for at in round.map.find(|cell| cell == FLOOR) {
                if rng.f64() < share {
                    round.map[at] = pick(rng, terrain);
                }
            }
        }
        let wraps = rng.u8(..16) == 0 && round.map.area() <= 100;
        let mut author = self.author(round, rng);
        if wraps {
            author.add_wrap();
        }
        for query in 0..queries {
            author.add_query();
            if wraps && query == 0 {
                author.add_wrap();
            }
        }
        Some(vec![author.round]).filter(|scenario| self.is_within_limits(scenario))
    }

    fn is_within_limits(&self, scenario: &Scenario) -> bool {
        scenario
            .iter()
            .all(|round| round.map.height().max(round.map.width()) <= self.limits.long_side)
    }

    fn parse_script(&self, text: &str) -> Result<Scenario, BadLine> {
        let scenario = script::parse(&self.spec.tiles, text)?;
        let is_edit = |action| matches!(action, Action::Set(..));
        if !self.limits.has_edits && scenario.iter().flat_map(Round::actions).any(is_edit) {
            let line = text.lines().take_while(|line| !line.contains("set ")).count() + 1;
            return Err(BadLine::new(line as u64, "it sets a tile, but this run has no edits"));
        }
        Ok(scenario)
    }
}

/// From a maze's start to its goal.
fn one_query(case: &Case) -> Round {
    let only = |wanted| case.map.find(|cell| cell == wanted).pop();
    let query = only(START).zip(only(GOAL)).map(|(from, to)| Action::Find(from, to).into());
    let map = case.map.mapped(|cell| if cell == START || cell == GOAL { FLOOR } else { cell });
    Round { map, steps: Vec::from_iter(query) }
}

impl Domain for Scenarios<'_> {
    type Input = Scenario;
    type Contrast = &'static str;

    fn name(&self) -> &str {
        "scenario"
    }

    /// What was kept for a solver of single maps is a scenario of one query.
    fn opens(&self, target: &str) -> bool {
        target == self.name() || target == self.spec.name()
    }

    /// The limits may leave no room for the tiles that a map must have, so it does end.
    fn generate(&self, seed: u64) -> impl Iterator<Item = Scenario> {
        let mut misses = 0;
        let tries = (0..).map(move |test| self.any(seed, test));
        tries
            .take_while(move |scenario| {
                misses = if scenario.is_some() { 0 } else { misses + 1 };
                misses < 1000
            })
            .flatten()
    }

    fn mutate(&self, scenario: &mut Scenario, rng: &mut Rng) {
        let index = rng.usize(..scenario.len());
        let round = &mut scenario[index];
        let at = rng.usize(..=round.steps.len());
        match rng.u8(..16) {
            0 if let Some(other) = self.any(rng.u64(..), GROWING) => *scenario = other,
            1..5 => shrink::nudge(&self.spec.tiles, round, rng),
            5..8 => {
                let end = round.steps.len().min(at + pick(rng, &[1, 1, 4, 16]));
                round.steps.drain(at..end);
            }
            kind => {
                let rest = round.steps.split_off(at);
                let wraps = kind == 8 && rng.u8(..4) == 0;
                let mut author = self.author(round.clone(), rng);
                if wraps {
                    author.add_wrap()
                } else {
                    author.add_query()
                }
                round.steps = [author.round.steps, rest].concat();
            }
        }
    }

    fn shrink<'a>(&'a self, scenario: &'a Scenario) -> Vec<Pass<'a, Scenario>> {
        shrink::passes(&self.spec.tiles, scenario)
    }

    fn size(&self, scenario: &Scenario) -> usize {
        scenario.iter().map(|round| round.map.area() + round.actions().count()).sum()
    }

    fn near(&self, failing: &Scenario, _: Option<usize>) -> Vec<Near<Scenario, &'static str>> {
        let contrast = "right when built afresh on the map as it then stands, so the fault is in an edit or in what it keeps";
        let afresh = failing.last().and_then(Round::afresh).map(|round| vec![round]);
        Vec::from_iter(
            afresh.filter(|input| input != failing).map(|input| Near { input, contrast }),
        )
    }

    fn text(&self, scenario: &Scenario) -> String {
        format!("\n{}", self.script(scenario))
    }

    fn parse(&self, text: &str) -> Result<Scenario, BadLine> {
        if entry::has_header(text.as_bytes()) {
            return Ok(entry::parse(self.spec, text)?.1.iter().map(one_query).collect());
        }
        self.parse_script(text)
    }

    fn decode(&self, bytes: &[u8]) -> Result<Scenario, BadLine> {
        let scenario = self.parse(&encoding_rs::UTF_8.decode(bytes).0)?;
        Some(scenario)
            .filter(|it| self.is_within_limits(it))
            .ok_or(BadLine::new(1, "its map is too large"))
    }

    /// A script, or maps with a start and a goal.
    fn import(&self, bytes: &[u8]) -> Result<Scenario, BadLine> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        if entry::has_header(bytes) || text.contains("find ") || text.trim().is_empty() {
            return self.parse(&text);
        }
        Ok(self.spec.parse_text(&text)?.iter().map(one_query).collect())
    }
}
