//! Switches that force a vector level or a trick on or off, so that tests reach every path on
//! small mazes. No setting changes an answer. This module is outside the compatibility promise.

use fearless_simd::Level;
use std::fmt;

/// A fast path or pruning rule that the tuned solvers take when they expect it to pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    /// Check and copy many clean rows at once.
    BulkRows,
    /// Label the regions between the doors, and flood nothing.
    Regions,
    /// Flood first, to learn which keys can be had and whether there is a way.
    Survey,
    /// Search from key to key, not from cell to cell.
    Network,
    /// Measure distances by following each corridor once.
    Corridors,
    /// Measure distances with bitboard waves.
    Waves,
    /// Drop doors that save no steps, and keys that open nothing.
    Bypass,
    /// Take a leg's length from the table where the doors on it allow.
    KnownLegs,
    /// Move a robot first when no other can help it.
    LoneRobotFirst,
    /// Never walk past a key at the moment when it is cheapest to fetch.
    SideTrips,
    /// Bound by the exact door-free tours of a few letters.
    TableBound,
    /// Bound by a tree that fits under the distances.
    TreeBound,
    /// Bound by a penalised spanning tree.
    SpanningBound,
    /// Skip a cell already reached with a superset of the keys.
    Dominance,
    /// Try a breach that only goes right and down.
    StraightShot,
    /// Count the breaks left in a byte.
    NarrowCells,
}

impl Trick {
    /// Every trick.
    pub const ALL: [Self; 16] = [
        Self::BulkRows,
        Self::Regions,
        Self::Survey,
        Self::Network,
        Self::Corridors,
        Self::Waves,
        Self::Bypass,
        Self::KnownLegs,
        Self::LoneRobotFirst,
        Self::SideTrips,
        Self::TableBound,
        Self::TreeBound,
        Self::SpanningBound,
        Self::Dominance,
        Self::StraightShot,
        Self::NarrowCells,
    ];
}

/// A vector level, and the tricks that are forced.
#[derive(Clone, Copy)]
pub struct Tuning {
    pub(crate) level: Level,
    forced: [Option<bool>; Trick::ALL.len()],
}

impl Default for Tuning {
    fn default() -> Self {
        Self { level: Level::new(), forced: Default::default() }
    }
}

impl Tuning {
    /// One tuning for each vector level that this machine has, the portable one first.
    pub fn levels() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let vectors = [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let vectors = [Some(best)];
        let levels = [Level::fallback()].into_iter().chain(vectors.into_iter().flatten());
        levels.map(|level| Self { level, ..Self::default() }).collect()
    }

    /// Forces `trick` on, wherever it is sound, or off.
    #[must_use]
    pub fn force(mut self, trick: Trick, on: bool) -> Self {
        self.forced[trick as usize] = Some(on);
        self
    }

    pub(crate) fn uses(&self, trick: Trick, by_default: bool) -> bool {
        self.forced[trick as usize].unwrap_or(by_default)
    }
}

impl fmt::Debug for Tuning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = format!("{:?}", self.level);
        f.write_str(level.split('(').next().unwrap_or_default())?;
        for (trick, forced) in Trick::ALL.iter().zip(self.forced) {
            if let Some(on) = forced {
                write!(f, " {}{trick:?}", if on { '+' } else { '-' })?;
            }
        }
        Ok(())
    }
}
