//! The names of the engines and pruning rules, and a way to overrule the strategy's choice of them,
//! so that tests reach every path on small mazes. No setting changes an answer. This module is
//! outside the compatibility promise.

#![allow(missing_docs, reason = "a comment covers its whole group")]

use fearless_simd::Level;
use std::{fmt, str::FromStr};
use strum::{Display, EnumString, VariantArray};

/// One way of working something out. Where the others are off or don't suit, the last of its group
/// runs whatever the tuning says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Engine {
    /// What can be reached: by a word for each row, by labelling regions, or by square bitboards.
    Rows,
    Regions,
    Tiles,
    /// The fewest moves with keys: from key to key, by a bitboard for each set, or from cell to cell.
    KeyGraph,
    Fronts,
    CellBfs,
    /// From cell to cell with six letters to a word, not three to a byte.
    WideWords,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pruning {
    /// Drop the letters that a flood can't reach, and stop if the goal is among them.
    Reachability,
    /// Drop doors that save no steps, and keys that open nothing.
    Bypass,
    /// Hold from the start the keys that are picked up in passing anyway.
    ImpliedKeys,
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
    pub const COUNT: usize = Engine::VARIANTS.len() + Pruning::VARIANTS.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let engines = Engine::VARIANTS.iter().copied().map(Self::Engine);
        engines.chain(Pruning::VARIANTS.iter().copied().map(Self::Pruning))
    }

    /// Its position in [`all`](Self::all).
    pub fn index(self) -> usize {
        match self {
            Self::Engine(engine) => engine as usize,
            Self::Pruning(rule) => Engine::VARIANTS.len() + rule as usize,
        }
    }

    pub(crate) fn bit(self) -> u32 {
        1 << self.index()
    }
}

/// A set of vector instructions, each of which includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Vectors {
    Portable,
    Sse2,
    Sse4,
    Avx2,
    Avx512,
}

impl Vectors {
    /// Those that this machine has. On other than x86, that is all but its own, the default.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|vectors| vectors.level().is_some())
    }

    fn level(self) -> Option<Level> {
        match self {
            Self::Portable => Some(Level::fallback()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            vectors => match (vectors, Level::new()) {
                (Self::Avx512, best) => best.as_avx512().map(Level::Avx512),
                (Self::Avx2, best) => best.as_avx2().map(Level::Avx2),
                (Self::Sse4, best) => best.as_sse4_2().map(Level::Sse4_2),
                (_, best) => best.as_sse2().map(Level::Sse2),
            },
            #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
            _ => None,
        }
    }
}

/// What overrules the strategy. As text it is `default`, or like `avx2 +key-graph -bypass /16`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tuning {
    /// With none, or with some that the machine lacks, the best that it has.
    pub vectors: Option<Vectors>,
    /// Every threshold is halved so many times, so that small mazes cross it.
    pub halvings: u8,
    forced: u32,
    on: u32,
}

impl Tuning {
    /// Enough to bring the largest threshold down to a maze of a few cells.
    pub const MOST_HALVINGS: u8 = 12;

    /// Forces `switch` on, wherever it is sound, or off; or with `None` leaves it to the strategy.
    #[must_use]
    pub fn force(self, switch: impl Into<Switch>, setting: impl Into<Option<bool>>) -> Self {
        let (bit, setting) = (switch.into().bit(), setting.into());
        let with = |bits: u32, is_set: bool| bits & !bit | if is_set { bit } else { 0 };
        let on = with(self.on, setting == Some(true));
        Self { forced: with(self.forced, setting.is_some()), on, ..self }
    }

    #[must_use]
    pub fn at(self, vectors: impl Into<Option<Vectors>>) -> Self {
        Self { vectors: vectors.into(), ..self }
    }

    #[must_use]
    pub fn halved(self, halvings: u8) -> Self {
        Self { halvings, ..self }
    }

    pub fn forced(&self, switch: Switch) -> Option<bool> {
        (self.forced & switch.bit() != 0).then_some(self.on & switch.bit() != 0)
    }

    #[inline]
    pub(crate) fn level(&self) -> Level {
        self.vectors.and_then(Vectors::level).unwrap_or_else(Level::new)
    }
}

impl fmt::Display for Tuning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Vec::from_iter(self.vectors.map(|vectors| vectors.to_string()));
        let word =
            |switch| Some(format!("{}{switch}", if self.forced(switch)? { '+' } else { '-' }));
        words.extend(Switch::all().filter_map(word));
        words.extend((self.halvings > 0).then(|| format!("/{}", 1 << self.halvings)));
        f.write_str(&if words.is_empty() { "default".into() } else { words.join(" ") })
    }
}

impl fmt::Debug for Tuning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Tuning {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let switch = |name: &str| {
            name.parse().map(Switch::Engine).or(name.parse().map(Switch::Pruning)).ok()
        };
        let apply = |tuning: Self, word: &str| match word.split_at_checked(1)? {
            (sign @ ("+" | "-"), name) => Some(tuning.force(switch(name)?, sign == "+")),
            ("/", divisor) => {
                let divisor: u32 = divisor.parse().ok()?;
                Some(tuning.halved((0..=Self::MOST_HALVINGS).find(|n| 1 << n == divisor)?))
            }
            _ if word == "default" => Some(tuning),
            _ => Some(tuning.at(word.parse::<Vectors>().ok()?)),
        };
        text.split_whitespace().try_fold(Self::default(), |tuning, word| {
            apply(tuning, word).ok_or_else(|| format!("{word:?} is no part of a tuning"))
        })
    }
}
