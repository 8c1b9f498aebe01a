//! A user's puzzle, as the rest of the harness knows one.

use super::{Game, Map, TileSet};
use crate::diff::catch;
use crate::grid::generate::{Family, with_tiles};
use crate::grid::{BadLine, Case, Legend, Place, Spec};
use std::rc::Rc;

type BestWay = Box<dyn Fn(&Map) -> Option<Vec<Place>>>;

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

    fn best_way(&self, case: &Case) -> Option<Vec<Place>> {
        (self.best_way)(&self.tiles.map(case))
    }
}
