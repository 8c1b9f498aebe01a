//! A kind of cell that a user has added to a legend.

#[derive(Clone, Debug)]
pub struct TileKind {
    pub cell: u8,
    /// As in "tile >".
    pub name: String,
    pub count: Count,
}

/// How often a tile occurs in one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    One,
    /// Twice, or not at all.
    Pair,
    /// No more are drawn, though a map from a file may have them.
    UpTo(usize),
}

impl TileKind {
    /// The cells from here on mean nothing to the families, which leave them to be strewn afterwards.
    pub const FIRST: u8 = 128;
}

impl Count {
    pub fn allows(self, count: usize) -> bool {
        match self {
            Self::One => count == 1,
            Self::Pair => count == 0 || count == 2,
            Self::UpTo(_) => true,
        }
    }

    /// How many of so many `found` may stay.
    pub fn kept(self, found: usize) -> usize {
        match self {
            Self::One => 1,
            Self::Pair if found < 2 => 0,
            Self::Pair => 2,
            Self::UpTo(most) => most,
        }
    }
}
