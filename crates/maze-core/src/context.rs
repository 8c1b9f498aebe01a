//! What every engine is handed: the budget to keep, and the place to note what it did.

use crate::tuning::Switch;
use crate::{MemoryLimit, Options, Progress, Route};
use fearless_simd::Level;
use std::cell::Cell;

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
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    used: u32,
    /// The cells, states and table entries that it went through.
    pub work: u64,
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
    pub report: Cell<Report>,
    /// The states that had been met at the last report of progress.
    reported: Cell<usize>,
}

impl<'a> Context<'a> {
    const STATES_PER_REPORT: usize = 1 << 16;

    pub fn new(options: &'a Options, wants_route: bool) -> Self {
        let (report, reported) = Default::default();
        Self { options, level: options.tuning.level, wants_route, report, reported }
    }

    #[inline]
    pub fn note(&self, used: impl Into<Switch>) {
        self.report.update(|report| Report { used: report.used | used.into().bit(), ..report });
    }

    #[inline]
    pub fn count(&self, work: usize) {
        self.report.update(|report| Report { work: report.work + work as u64, ..report });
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
