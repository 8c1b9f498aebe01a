//! Where a game's maps come from.

use super::sequence;
use crate::maps::{MapSource, Maps};
use crate::settings::MazeLimits;
use maze_diff::BadLine;
use maze_diff::grid::generate::rng_for;
use maze_diff::grid::{Case, Parameters, Spec};
use maze_games::{level, spec::GameSpec};
use std::rc::Rc;

/// A level gets starts and goals until about so many cells have been searched.
const CELLS_FOR_A_LEVEL: usize = 500_000;

impl MapSource for Rc<GameSpec> {
    fn spec(&self) -> &dyn Spec {
        &**self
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

    /// A unit that is larger than a cell gets room at the start and at the goal.
    fn mended(&self, mut case: Case, limits: MazeLimits) -> Option<Case> {
        let legend = self.legend();
        let unit = self.unit();
        if unit == 1 {
            return Some(case);
        }
        for end in case.map.find(|cell| legend.is_needed(cell)) {
            let below = (end.0 + unit).saturating_sub(case.map.height());
            let right = (end.1 + unit).saturating_sub(case.map.width());
            case.map = case.map.padded(legend.floor, (0, 0), (below, right));
            for at in self.squares_under(&case.map, end) {
                if case.map[at] == legend.wall {
                    case.map[at] = legend.floor;
                }
            }
        }
        (case.map.height().max(case.map.width()) <= limits.long_side).then_some(case)
    }

    fn read(&self, bytes: &[u8]) -> Result<Vec<Case>, BadLine> {
        let cases = self.parse_text(&encoding_rs::UTF_8.decode(bytes).0)?;
        if cases.is_empty() { Err(BadLine::new(1, "there is no map")) } else { Ok(cases) }
    }

    fn on_levels(&self, bytes: &[u8], seed: u64) -> Result<Vec<Case>, BadLine> {
        let legend = self.legend();
        let mut cases = Vec::new();
        let level = level::read(self, bytes)?;
        let mut spots = level.find(|cell| cell == legend.floor);
        spots.retain(|&at| self.fits(&level, at));
        if spots.len() < 2 {
            return Err(BadLine::new(1, "a level has no floor for a start and a goal"));
        }
        for test in 0..(CELLS_FOR_A_LEVEL / level.area()).clamp(4, 600) {
            let mut map = level.clone();
            let rng = &mut rng_for(seed, test as u64);
            for (index, end) in legend.start_cell().into_iter().chain(legend.prize()).enumerate() {
                let other = rng.usize(index..spots.len());
                spots.swap(index, other);
                map[spots[index]] = end;
            }
            cases.push(Case { map, parameters: Parameters::Nothing });
        }
        Ok(cases)
    }
}
