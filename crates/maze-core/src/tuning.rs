//! The names of the engines and pruning rules, and a way to overrule the strategy's choice of them,
//! so that tests reach every path on small mazes. No setting changes an answer. This module is
//! outside the compatibility promise.

#![allow(missing_docs, reason = "a comment covers its whole group")]

use fearless_simd::Level;
use std::{fmt, str::FromStr};
use strum::{Display, EnumString, VariantArray};

/// What a switch is to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One way of working something out.
    Engine,
    /// The engine that runs where the others are off or don't suit, whatever the tuning says.
    Fallback,
    /// A reason to leave part of a search out.
    Pruning,
    /// A lower bound on the moves that are left.
    Bound,
}

macro_rules! switches {
    ($($(#[$about:meta])* $name:ident: $role:ident for $($puzzle:ident),+;)*) => {
        /// An engine or a rule.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Switch {
            $($(#[$about])* $name,)*
        }

        impl Switch {
            pub fn role(self) -> Role {
                match self {
                    $(Self::$name => Role::$role,)*
                }
            }

            /// The names of the puzzles whose solver has it.
            pub fn puzzles(self) -> &'static [&'static str] {
                match self {
                    $(Self::$name => &[$(stringify!($puzzle)),+],)*
                }
            }
        }
    };
}

// The one list of them. Tunings, the fuzzer, the tallies and the benchmarks all follow from it.
switches! {
    /// What can be reached, by a word for each row.
    Rows: Engine for heist;
    /// The same, by labelling regions.
    Regions: Engine for heist;
    /// The same, by square bitboards.
    Tiles: Fallback for heist;
    /// The fewest moves, from key to key.
    KeyGraph: Engine for escape, collect;
    /// The same, by a bitboard for each set of keys.
    Fronts: Engine for escape, collect;
    /// The same, from cell to cell.
    CellBfs: Fallback for escape, collect;
    /// From cell to cell with six letters to a word, not three to a byte.
    WideWords: Engine for escape, collect;
    /// The key graph's distances, by following corridors.
    Corridors: Engine for escape, collect;
    /// The same, on bitboards.
    BitboardBfs: Engine for escape, collect;
    /// The same, with a queue.
    QueueBfs: Fallback for escape, collect;
    /// A way across that goes only right and down.
    Monotone: Engine for breach;
    /// Any way across, with the breaks left in a byte.
    ByteBfs: Engine for breach;
    /// The same, in a word.
    WordBfs: Fallback for breach;
    /// Drop the letters that a flood can't reach, and stop if the goal is among them.
    Reachability: Pruning for escape, collect;
    /// Drop doors that save no steps, and keys that open nothing.
    Bypass: Pruning for escape, collect;
    /// Hold from the start the keys that are picked up in passing anyway.
    ImpliedKeys: Pruning for escape, collect;
    /// Take a leg's length from the table where the doors on it allow.
    KnownLegs: Pruning for escape, collect;
    /// Move a robot first when no other can help it.
    LoneRobot: Pruning for collect;
    /// Never walk past a key at the moment when it is cheapest to fetch.
    SideTrips: Pruning for escape, collect;
    /// A tree that fits under the distances.
    TreeBound: Bound for escape, collect;
    /// A penalised spanning tree.
    SpanningBound: Bound for escape, collect;
    /// Priced walks that may repeat a letter once they are far from it.
    NgRouteBound: Bound for escape, collect;
}

impl Switch {
    pub const COUNT: usize = Self::VARIANTS.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Those of the puzzle that has this name.
    pub fn of(puzzle: &str) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |switch| switch.puzzles().contains(&puzzle))
    }

    /// Those of them that a tuning can turn on and off.
    pub fn forceable(puzzle: &str) -> Vec<Self> {
        Self::of(puzzle).filter(|switch| switch.role() != Role::Fallback).collect()
    }

    pub(crate) fn bit(self) -> u32 {
        const { assert!(Self::COUNT <= u32::BITS as usize) };
        1 << self as u32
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

/// A way to stop a search midway. It must then give the right answer or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Limit {
    /// A budget of so many bytes.
    #[strum(to_string = "memory={0}")]
    Memory(u32),
    /// The system refuses one allocation, after granting so many.
    #[strum(to_string = "refuse={0}")]
    Refusal(u32),
    /// The caller says to stop, just once, after so much work.
    #[strum(to_string = "cancel={0}")]
    Cancel(u32),
}

/// What overrules the strategy. As text it is `default`, or like `avx2 +key-graph -bypass /16`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tuning {
    /// With none, or with some that the machine lacks, the best that it has.
    pub vectors: Option<Vectors>,
    /// Every threshold is halved so many times, so that small mazes cross it.
    pub halvings: u8,
    pub limit: Option<Limit>,
    on: u32,
    off: u32,
}

impl Tuning {
    /// Enough to bring the largest threshold down to a maze of a few cells.
    pub const MOST_HALVINGS: u8 = 12;

    /// Forces `switch` on, wherever it is sound, or off; or with `None` leaves it to the strategy.
    #[must_use]
    pub fn force(mut self, switch: Switch, setting: impl Into<Option<bool>>) -> Self {
        self.on &= !switch.bit();
        self.off &= !switch.bit();
        match setting.into() {
            Some(true) => self.on |= switch.bit(),
            Some(false) => self.off |= switch.bit(),
            None => {}
        }
        self
    }

    #[must_use]
    pub fn at(self, vectors: impl Into<Option<Vectors>>) -> Self {
        Self { vectors: vectors.into(), ..self }
    }

    #[must_use]
    pub fn halved(self, halvings: u8) -> Self {
        Self { halvings, ..self }
    }

    #[must_use]
    pub fn limited(self, limit: impl Into<Option<Limit>>) -> Self {
        Self { limit: limit.into(), ..self }
    }

    pub fn forced(&self, switch: Switch) -> Option<bool> {
        ((self.on | self.off) & switch.bit() != 0).then_some(self.on & switch.bit() != 0)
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
        if self.halvings > 0 {
            words.push(format!("/{}", 1 << self.halvings));
        }
        words.extend(self.limit.map(|limit| limit.to_string()));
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
        let mut tuning = Self::default();
        for word in text.split_whitespace() {
            tuning = tuning.with(word).ok_or_else(|| format!("{word:?} is no part of a tuning"))?;
        }
        Ok(tuning)
    }
}

impl Tuning {
    fn with(self, word: &str) -> Option<Self> {
        if let Some((name, number)) = word.split_once('=') {
            let limit = match name {
                "memory" => Limit::Memory,
                "refuse" => Limit::Refusal,
                "cancel" => Limit::Cancel,
                _ => return None,
            };
            return Some(self.limited(limit(number.parse().ok()?)));
        }
        match word.split_at_checked(1)? {
            (sign @ ("+" | "-"), name) => Some(self.force(name.parse().ok()?, sign == "+")),
            ("/", divisor) => {
                let divisor: u32 = divisor.parse().ok()?;
                Some(self.halved((0..=Self::MOST_HALVINGS).find(|n| 1 << n == divisor)?))
            }
            _ if word == "default" => Some(self),
            _ => Some(self.at(word.parse::<Vectors>().ok()?)),
        }
    }
}
