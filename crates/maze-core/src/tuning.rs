//! The names of the engines and pruning rules, and a way to overrule the strategy's choice of them,
//! so that tests reach every path on small mazes. No setting changes an answer. This module is
//! outside the compatibility promise.

#![allow(missing_docs, reason = "a comment covers its whole group")]

use fearless_simd::Level;
use std::fmt;
use strum::{Display, VariantArray};

/// One way of working something out. Where the others are off or don't suit, the last of its group
/// runs whatever the tuning says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Engine {
    /// What can be reached: by labelling the regions between the doors, or by flooding bitboards.
    Regions,
    Tiles,
    /// The fewest moves with keys: from key to key, or from cell to cell.
    KeyGraph,
    CellBfs,
    /// The key graph's distances: by following corridors, on bitboards, or with a queue.
    Corridors,
    BitboardBfs,
    QueueBfs,
    /// A breach: only right and down, or with the breaks left in a byte or in a word.
    Monotone,
    ByteBfs,
    WordBfs,
}

/// A reason to leave part of a search out. Any of them can be off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pruning {
    /// Drop the letters that a flood can't reach, and stop if the goal is among them.
    Reachability,
    /// Drop doors that save no steps, and keys that open nothing.
    Bypass,
    /// Take a leg's length from the table where the doors on it allow.
    KnownLegs,
    /// Move a robot first when no other can help it.
    LoneRobot,
    /// Never walk past a key at the moment when it is cheapest to fetch.
    SideTrips,
    /// Bound by the exact door-free walks past a few letters.
    SubsetBound,
    /// Bound by a tree that fits under the distances.
    TreeBound,
    /// Bound by a penalised spanning tree.
    SpanningBound,
    /// Skip a cell already reached with a superset of the keys.
    Dominance,
}

/// Whatever a tuning can force on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Switch {
    #[strum(transparent)]
    Engine(Engine),
    #[strum(transparent)]
    Pruning(Pruning),
}

impl From<Engine> for Switch {
    fn from(engine: Engine) -> Self {
        Self::Engine(engine)
    }
}

impl From<Pruning> for Switch {
    fn from(rule: Pruning) -> Self {
        Self::Pruning(rule)
    }
}

impl Switch {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let engines = Engine::VARIANTS.iter().copied().map(Self::Engine);
        engines.chain(Pruning::VARIANTS.iter().copied().map(Self::Pruning))
    }

    pub(crate) fn bit(self) -> u32 {
        match self {
            Self::Engine(engine) => 1 << engine as usize,
            Self::Pruning(rule) => 1 << Engine::VARIANTS.len() << rule as usize,
        }
    }
}

/// A vector level, and the switches that are forced.
#[derive(Clone, Copy)]
pub struct Tuning {
    pub(crate) level: Level,
    forced: u32,
    on: u32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { level: Level::new(), forced: 0, on: 0 }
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

    /// Forces `switch` on, wherever it is sound, or off.
    #[must_use]
    pub fn force(self, switch: impl Into<Switch>, is_on: bool) -> Self {
        let bit = switch.into().bit();
        Self { forced: self.forced | bit, on: self.on & !bit | if is_on { bit } else { 0 }, ..self }
    }

    pub(crate) fn forced(&self, switch: Switch) -> Option<bool> {
        (self.forced & switch.bit() != 0).then_some(self.on & switch.bit() != 0)
    }
}

impl fmt::Debug for Tuning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = format!("{:?}", self.level);
        f.write_str(level.split('(').next().unwrap_or_default())?;
        let mut forced = Switch::all().filter_map(|switch| Some((switch, self.forced(switch)?)));
        forced
            .try_for_each(|(switch, is_on)| write!(f, " {}{switch}", if is_on { '+' } else { '-' }))
    }
}
