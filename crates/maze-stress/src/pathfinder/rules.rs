//! The rules that a command line can state.

use maze_games::reply::Standard;
use maze_games::spec::GameSpec;
use maze_games::{Corners, Hex, Moves};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepRule {
    Four,
    /// With the cost of a diagonal step.
    Eight(Corners, f64),
    Six(Hex),
}

#[derive(Clone)]
pub struct PathRules {
    pub grid: StepRule,
    pub terrain: Vec<(char, f64)>,
    pub standard: Standard,
}

impl PathRules {
    pub fn spec(&self) -> GameSpec {
        let mut moves = match self.grid {
            StepRule::Four => Moves::four_way(),
            StepRule::Eight(corners, diagonal) => Moves::eight_way(corners).diagonal(diagonal),
            StepRule::Six(layout) => Moves::hex(layout),
        };
        for &(tile, times) in &self.terrain {
            moves = moves.terrain(tile, times);
        }
        GameSpec::of_game(moves.into())
    }
}
