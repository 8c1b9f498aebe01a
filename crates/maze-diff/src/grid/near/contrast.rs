//! The one respect in which some mazes differ from those that fail.

use super::features::Feature;
use Variation::*;
use std::fmt;

#[derive(Clone, Debug)]
pub struct Contrast {
    /// What the failing input has, and the near one lacks.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    KeptState,
    Letters,
    Border,
    Edge(&'static str),
}

impl Contrast {
    pub fn is_telling(&self) -> bool {
        !self.blocks() && !self.is_mute()
    }

    /// To take the way away altogether says little of what was wrong with it.
    pub(super) fn blocks(&self) -> bool {
        self.lost.contains(&Feature::Way)
    }

    /// So does a change that takes away no feature, and gives no advice of its own.
    pub(super) fn is_mute(&self) -> bool {
        self.lost.is_empty() && self.advice.is_none() && !self.variation.speaks_for_itself()
    }

    /// Whether it says nothing that `other` doesn't.
    pub fn echoes(&self, other: &Self) -> bool {
        self.variation == other.variation
            && (self.lost.is_empty() || self.lost.first() == other.lost.first())
    }
}

/// As in "right with the door A at (0, 1) as floor, so that no door is on the border".
impl fmt::Display for Contrast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "right {}", self.change)?;
        for (joint, feature) in [", so that", " and"].iter().zip(&self.lost) {
            write!(f, "{joint} {}", feature.absence())?;
        }
        match self.advice {
            Some(Advice::KeptState) => write!(f, ": something is kept from one map to the next"),
            Some(Advice::Letters) => write!(f, ": it doesn't treat all letters alike"),
            Some(Advice::Border) => write!(f, ": look at the border"),
            Some(Advice::Edge(edge)) => write!(f, ": look at the {edge} edge"),
            None => Ok(()),
        }
    }
}
