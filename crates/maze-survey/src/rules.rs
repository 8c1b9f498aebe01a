//! The kinds of move, in a form that both the harness and an adapter can read.

use maze_harness::{Corners, Moves};
use std::fmt;

pub const WALL: char = '#';
const SWAMP: char = '~';

#[derive(Clone, Copy)]
pub enum MoveKind {
    FourWay,
    /// A diagonal step may pass between two walls, as it does in every crate here that has one.
    EightWay {
        straight: u8,
        diagonal: u8,
    },
    /// Four-way, on maps with swamps.
    Terrain,
}

impl MoveKind {
    /// For the crates in which a diagonal step costs no more than another.
    pub const KING: Self = Self::EightWay { straight: 1, diagonal: 1 };

    pub fn has_diagonals(self) -> bool {
        matches!(self, Self::EightWay { .. })
    }

    pub fn moves(self) -> Moves {
        match self {
            Self::FourWay => Moves::four_way(),
            Self::EightWay { straight, diagonal } => {
                Moves::eight_way(Corners::Squeezed).straight(straight).diagonal(diagonal)
            }
            Self::Terrain => Moves::four_way().terrain(SWAMP, weight(SWAMP)),
        }
    }
}

impl fmt::Display for MoveKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FourWay => write!(f, "4-way"),
            Self::EightWay { straight, diagonal } => write!(f, "8-way at {straight}:{diagonal}"),
            Self::Terrain => write!(f, "4-way, `{SWAMP}` costs {}", weight(SWAMP)),
        }
    }
}

/// How many times its usual cost a step onto this open tile has.
pub fn weight(tile: char) -> u8 {
    if tile == SWAMP { 3 } else { 1 }
}
