//! An input that differs from a failing one in one respect.

use super::features::Feature;
use crate::grid::Case;
use Variation::*;
use std::fmt;

#[derive(Clone, Debug)]
pub struct NearInput {
    pub cases: Vec<Case>,
    /// What the failing input has, and this one lacks.
    pub lost: Vec<Feature>,
    pub(super) variation: Variation,
    /// What was changed, in words.
    pub(super) change: String,
    pub(super) advice: Option<Advice>,
}

/// A kind of change. Those tell most that keep the maze as it is in all but its form, and come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variation {
    CulpritAlone,
    MapsReversed,
    LargeMapCut,
    OtherLetters,
    OutOfTheCorner,
    Ring,
    Mirrored,
    Transposed,
    HeldKeyLaidDown,
    TileRemoved,
    CopyRemoved,
    KeyHeld,
    Swapped,
    OtherBreaks,
    KeyRemoved,
    DoorRemoved,
    WallAdded,
    WallRemoved,
    Grown,
    SmallMapCut,
}

impl Variation {
    /// Whether the maze has just the same ways after it.
    pub fn keeps_the_ways(self) -> bool {
        matches!(self, OtherLetters | OutOfTheCorner | Ring | Mirrored | Transposed)
    }

    /// Whether the change alone, with no feature lost and no advice, says what the failure needs.
    pub fn speaks_for_itself(self) -> bool {
        matches!(
            self,
            CulpritAlone
                | MapsReversed
                | LargeMapCut
                | OtherLetters
                | OutOfTheCorner
                | Ring
                | TileRemoved
        )
    }
}

/// What follows from a near input's passing. In our puzzles, the changes that have one keep the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Advice {
    #[strum(to_string = "something is kept from one map to the next")]
    KeptState,
    #[strum(to_string = "it doesn't treat all letters alike")]
    Letters,
    #[strum(to_string = "look at the border")]
    Border,
    #[strum(to_string = "look at the {0} edge")]
    Edge(&'static str),
}

impl NearInput {
    /// Whether it says nothing that `other` doesn't.
    pub fn echoes(&self, other: &Self) -> bool {
        self.variation == other.variation
            && (self.lost.is_empty() || self.lost.first() == other.lost.first())
    }
}

/// As in "right with the door A at (0, 1) as floor, so that no door is on the border".
impl fmt::Display for NearInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "right {}", self.change)?;
        for (joint, feature) in [", so that", " and"].iter().zip(&self.lost) {
            write!(f, "{joint} {}", feature.absence())?;
        }
        match self.advice {
            Some(advice) => write!(f, ": {advice}"),
            None => Ok(()),
        }
    }
}
