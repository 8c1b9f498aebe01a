//! A user's puzzle, with the type of its state forgotten.

use crate::path::{BadPath, Spot};
use crate::rules::{AnyGame, Best};
use crate::{Game, Map, TileSet};
use maze_diff::grid::generate::{Family, with_tiles};
use maze_diff::grid::{Case, Legend, Matrix, Position, Spec};
use maze_diff::{BadLine, Outcome};
use std::cell::RefCell;

pub struct GameSpec {
    pub tiles: TileSet,
    families: Vec<Family>,
    rules: Option<Box<dyn AnyGame>>,
    /// A map that has been tested is asked about again, to breed from.
    last_solved: RefCell<Option<(Case, Outcome<Best>)>>,
}

impl GameSpec {
    /// With no rules, so that no way is known.
    pub fn of_tiles(tiles: TileSet) -> Self {
        let families = with_tiles::families(tiles.legend.alphabet > 0);
        Self { tiles, families, rules: None, last_solved: RefCell::default() }
    }

    pub fn of_game<S: Clone + Ord + 'static>(game: Game<S>) -> Self {
        let tiles = game.tiles().clone();
        Self { rules: Some(Box::new(game)), ..Self::of_tiles(tiles) }
    }

    pub fn map(&self, case: &Case) -> Map {
        self.tiles.map(case)
    }

    pub fn symbol(&self, cell: u8) -> char {
        self.tiles.symbol(cell)
    }

    /// The side of the square that a walker covers.
    pub fn unit(&self) -> usize {
        self.rules.as_ref().map_or(1, |rules| rules.unit())
    }

    /// Those that a walker covers `at` a position, as far as they are on the `map`.
    pub fn squares_under(
        &self,
        map: &Matrix,
        at: Position,
    ) -> impl Iterator<Item = Position> + use<> {
        let columns = at.1..map.width().min(at.1 + self.unit());
        let rows = at.0..map.height().min(at.0 + self.unit());
        rows.flat_map(move |row| columns.clone().map(move |column| (row, column)))
    }

    /// Whether a walker can stand there.
    pub fn fits(&self, map: &Matrix, at: Position) -> bool {
        let is_on_the_map = at.0 + self.unit() <= map.height() && at.1 + self.unit() <= map.width();
        is_on_the_map && self.squares_under(map, at).all(|at| map[at] != self.legend().wall)
    }

    fn rules(&self) -> &dyn AnyGame {
        self.rules.as_deref().expect("only a harness with rules asks for them")
    }

    pub fn best(&self, map: &Map) -> Outcome<Best> {
        Outcome::of(|| self.rules().best(map))
    }

    /// The same, for the `map` of a `case`.
    pub fn best_of_case(&self, case: &Case, map: &Map) -> Outcome<Best> {
        let best = self.best(map);
        self.last_solved.replace(Some((case.clone(), best.clone())));
        best
    }

    pub fn costs_from_each(&self, map: &Map, starts: &[Position]) -> Outcome<Vec<Option<f64>>> {
        Outcome::of(|| self.rules().costs_from_each(map, starts))
    }

    /// What a `path` to the goal costs.
    pub fn replay(&self, map: &Map, from: Position, path: &[Spot]) -> Result<f64, BadPath> {
        Ok(self.rules().replay(map, from, path)?)
    }

    /// Whether the rules allow no move at all from the start.
    pub fn is_stuck(&self, map: &Map) -> bool {
        maze_diff::catch(|| self.rules().is_stuck(map)).unwrap_or(true)
    }
}

impl Spec for GameSpec {
    fn name(&self) -> &str {
        "game"
    }

    fn legend(&self) -> &Legend {
        &self.tiles.legend
    }

    fn families(&self) -> &[Family] {
        &self.families
    }

    fn most_mazes(&self) -> usize {
        1
    }

    fn text(&self, cases: &[Case]) -> String {
        cases.iter().map(|case| self.tiles.text(&case.map)).collect::<Vec<_>>().join("\n")
    }

    fn rows(&self, case: &Case) -> Vec<String> {
        self.tiles.text(&case.map).lines().map(String::from).collect()
    }

    fn parse_text(&self, text: &str) -> Result<Vec<Case>, BadLine> {
        self.tiles.cases(text)
    }

    fn best_way(&self, case: &Case) -> Option<Vec<Position>> {
        self.rules.as_ref()?;
        let best = match self.last_solved.take() {
            Some((solved, best)) if solved == *case => best,
            _ => self.best(&self.map(case)),
        };
        let Outcome::Answer(best) = best else { return None };
        Some(best.map_or(Vec::new(), |(_, path)| path))
    }
}
