//! An input that differs from a failing one in one respect.

use super::features::Feature;
use crate::grid::Case;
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
    LastMapAlone,
    MapsReversed,
    LargeMapCut,
    OtherLetters,
    OutOfTheCorner,
    Ring,
    Mirrored,
    Transposed,
    HeldKeyLaidDown,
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

/// Where to look for the bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Advice {
    #[strum(to_string = "look for what is kept from one map to the next")]
    KeptState,
    #[strum(to_string = "look for what only a large map or answer outgrows")]
    Size,
    #[strum(to_string = "look at how keys are stored")]
    KeyStorage,
    #[strum(to_string = "look at the corners")]
    Corners,
    #[strum(to_string = "look at the border")]
    Border,
    #[strum(to_string = "look at the {0} edge")]
    Edge(&'static str),
    #[strum(to_string = "look at the order in which cells are met")]
    Order,
    #[strum(to_string = "look at heights and widths, and at the order of the directions")]
    Sides,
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
