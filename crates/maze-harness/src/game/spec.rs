//! A user's puzzle, as the rest of the harness knows one.

use super::{Game, Map, TileSet, sequence};
use crate::maps::{MapSource, Maps};
use crate::settings::MazeLimits;
use maze_diff::catch;
use maze_diff::grid::generate::{Family, with_tiles};
use maze_diff::{
    BadLine,
    grid::{Case, Legend, Position, Spec},
};
use std::rc::Rc;

type BestWay = Box<dyn Fn(&Map) -> Option<Vec<Position>>>;

pub struct GameSpec {
    pub tiles: TileSet,
    families: Vec<Family>,
    best_way: BestWay,
}

impl GameSpec {
    /// With no rules, so that no way is known.
    pub fn of_tiles(tiles: TileSet) -> Self {
        let families = with_tiles::families(tiles.legend.alphabet > 0);
        Self { tiles, families, best_way: Box::new(|_| None) }
    }

    pub fn of_game<S: Clone + Ord + 'static>(game: Rc<Game<S>>) -> Self {
        let tiles = game.tiles().clone();
        let best_way = move |map: &Map| {
            let best = catch(|| game.best(map)).ok()?.ok()?;
            Some(best.map_or(Vec::new(), |(_, path)| path))
        };
        Self { best_way: Box::new(best_way), ..Self::of_tiles(tiles) }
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
        cases.iter().map(|case| self.tiles.map(case).to_string()).collect::<Vec<_>>().join("\n")
    }

    fn rows(&self, case: &Case) -> Vec<String> {
        self.tiles.map(case).rows().iter().map(String::from_iter).collect()
    }

    fn parse_text(&self, text: &str) -> Result<Vec<Case>, BadLine> {
        self.tiles.cases(text)
    }

    fn best_way(&self, case: &Case) -> Option<Vec<Position>> {
        (self.best_way)(&self.tiles.map(case))
    }
}

impl MapSource for GameSpec {
    fn spec(&self) -> &dyn Spec {
        self
    }

    /// A game has no samples and no edge cases to go by, so it gets many maps.
    fn limits(&self) -> MazeLimits {
        MazeLimits { long_side: 250, ..MazeLimits::new(20_000, self.legend().alphabet) }
    }

    /// Keys are drawn as if there were more letters, so that one key has several doors.
    fn letters_drawn(&self, allowed: usize) -> usize {
        allowed.max(4)
    }

    fn generate<'a>(&self, maps: Maps<'a>, seed: u64) -> Box<dyn Iterator<Item = Case> + 'a> {
        Box::new(sequence::maps(maps, seed))
    }

    fn read(&self, bytes: &[u8]) -> Result<Vec<Case>, BadLine> {
        let cases = self.tiles.cases(&encoding_rs::UTF_8.decode(bytes).0)?;
        if cases.is_empty() { Err(BadLine::new(1, "there is no map")) } else { Ok(cases) }
    }
}
