//! What every engine is handed: the budget to keep, and the place to note what it did.

use crate::claims::Claims;
use crate::tuning::Switch;
use crate::{MemoryLimit, Options, Progress, Route};
use fearless_simd::Level;
use std::{cell::Cell, ops::Shr};

/// An answer, with its route if one was asked for.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Solution {
    pub answer: u64,
    pub route: Option<Route>,
}

impl From<u64> for Solution {
    fn from(answer: u64) -> Self {
        Self { answer, route: None }
    }
}

/// `None` if there is no way.
pub type Searched = Result<Option<Solution>, MemoryLimit>;

/// What one solve really did.
#[derive(Clone, Debug, Default)]
pub struct Report {
    used: u32,
    /// The cells, states and table entries that it went through.
    pub work: u64,
    /// Empty unless the options asked for them.
    pub claims: Claims,
}

impl Report {
    /// Whether an engine ran, or a rule came into play.
    pub fn used(&self, switch: impl Into<Switch>) -> bool {
        self.used & switch.into().bit() != 0
    }
}

pub struct Context<'a> {
    pub options: &'a Options,
    pub level: Level,
    pub wants_route: bool,
    used: Cell<u32>,
    work: Cell<u64>,
    pub claims: Cell<Claims>,
    /// The states that had been met at the last report of progress.
    reported: Cell<usize>,
}

impl<'a> Context<'a> {
    const STATES_PER_REPORT: usize = 1 << 16;

    pub fn new(options: &'a Options, wants_route: bool) -> Self {
        let (used, work, claims, reported) = Default::default();
        Self { options, level: options.tuning.level(), wants_route, used, work, claims, reported }
    }

    pub fn into_report(self) -> Report {
        Report { used: self.used.get(), work: self.work.get(), claims: self.claims.take() }
    }

    /// A threshold, brought down as far as the tuning says.
    #[inline]
    pub fn scaled<Number: Shr<u8, Output = Number>>(&self, threshold: Number) -> Number {
        threshold >> self.options.tuning.halvings
    }

    #[inline]
    pub fn note(&self, used: impl Into<Switch>) {
        self.used.set(self.used.get() | used.into().bit());
    }

    #[inline]
    pub fn count(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    /// Asks leave to hold `bytes` in all.
    #[inline]
    pub fn allow(&self, bytes: usize) -> Result<(), MemoryLimit> {
        let budget = self.options.max_memory;
        if bytes as u64 > budget { Err(MemoryLimit { budget }) } else { Ok(()) }
    }

    /// Like [`allow`](Self::allow), for a growing search that has met so many `states`.
    #[inline]
    pub fn check(&self, states: usize, bytes: usize) -> Result<(), MemoryLimit> {
        if states >= self.reported.get() + Self::STATES_PER_REPORT {
            self.reported.set(states);
            if let Some(report) = &self.options.on_progress {
                report(Progress { states: states as u64, memory: bytes as u64 });
            }
        }
        if self.work.get() > self.options.max_work {
            return Err(MemoryLimit { budget: self.options.max_memory });
        }
        self.allow(bytes)
    }
}

/// The most bytes that `table` holds while it takes `more` entries. A table that grows has its
/// old buckets and twice as many new ones at once.
pub(crate) fn table_bytes<K, V>(table: &rustc_hash::FxHashMap<K, V>, more: usize) -> usize {
    let needed = table.len() + more;
    let slots = if needed > table.capacity() { 3 * needed } else { table.capacity() };
    slots * (size_of::<(K, V)>() + 1) * 8 / 7
}
