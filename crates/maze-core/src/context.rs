//! What every engine is handed: the budget to keep, and the place to note what it did.
//!
//! Work is counted in visits: what a tight queue search spends on one cell, a few nanoseconds.

use crate::claims::Claims;
use crate::tuning::{Limit, Switch};
use crate::{Options, Progress, Solution};
use fearless_simd::Level;
use std::cell::{Cell, RefCell};
use std::ops::Shr;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It would have passed its memory budget.
    Budget,
    /// The system had no more memory for it.
    Refused,
    /// It passed the cap on its work.
    Cap,
    /// Its caller no longer wants the answer.
    Cancelled,
    /// The search that it was racing has the answer.
    Overtaken,
}

impl Stop {
    pub fn is_memory(self) -> bool {
        matches!(self, Self::Budget | Self::Refused)
    }
}

/// What one solve really did.
#[derive(Clone, Debug, Default)]
pub struct SearchReport {
    used: u32,
    /// In visits.
    pub work: u64,
    /// The most bytes that it held.
    pub memory: usize,
    /// Empty unless the options asked for them.
    pub claims: Claims,
    /// It proved that no answer is less.
    pub at_least: u64,
    /// If it was stopped, and the options asked for this, the best that it had found.
    pub best: Option<Solution>,
}

impl SearchReport {
    /// Whether an engine ran, or a rule came into play. Those that lost a race don't count.
    pub fn used(&self, switch: Switch) -> bool {
        self.used & switch.bit() != 0
    }
}

pub const MOST_ROBOTS: usize = 4;

/// With no key, a robot gets to so many cells within so many moves.
#[derive(Clone, Copy, Default)]
pub struct Room {
    pub cells: u64,
    pub radius: u64,
}

/// The running totals of one solve.
#[derive(Default)]
pub struct Ledger {
    pub used: Cell<u32>,
    pub work: Cell<u64>,
    /// The bytes that are held now.
    pub held: Cell<usize>,
    pub claims: Cell<Claims>,
    best: RefCell<Option<Solution>>,
    pub at_least: Cell<u64>,
    /// The part of the work that a rival did in a race.
    pub rival_work: Cell<u64>,
    pub rooms: Cell<[Room; MOST_ROBOTS]>,
    /// The blog's method is known to do so much work on its layers.
    pub sure_layer_work: Cell<u64>,
    #[cfg(fuzzing)]
    pub sizes: crate::sizes::Sizes,
    peak: Cell<usize>,
    leases: Cell<u32>,
    /// The work at which progress is next reported, and the caller asked whether to go on.
    next_report: Cell<u64>,
}

impl Ledger {
    pub fn into_report(self) -> SearchReport {
        let Self { used, work, peak, claims, at_least, best, .. } = self;
        SearchReport {
            used: used.get(),
            work: work.get(),
            memory: peak.get(),
            claims: claims.take(),
            at_least: at_least.get(),
            best: best.take(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub options: &'a Options,
    pub ledger: &'a Ledger,
    pub level: Level,
    pub wants_route: bool,
    pub should_stop: &'a dyn Fn() -> bool,
    /// The most bytes that may be held: the budget, or less for an engine that is on trial.
    pub memory_cap: u64,
    /// In a race, this runs the other search until it has caught up with so much more work. See
    /// `strategy/race.rs`.
    pub run_rival: Option<&'a dyn Fn(u64) -> Result<(), Stop>>,
}

impl<'a> Context<'a> {
    const WORK_PER_REPORT: u64 = 1 << 18;

    pub fn new(options: &'a Options, ledger: &'a Ledger, wants_route: bool) -> Self {
        let mut memory_cap = options.max_memory;
        ledger.next_report.set(Self::WORK_PER_REPORT);
        match options.tuning.limit {
            Some(Limit::Memory(bytes)) => memory_cap = memory_cap.min(bytes.into()),
            Some(Limit::Cancel(work)) => ledger.next_report.set(work.into()),
            _ => {}
        }
        Self {
            options,
            ledger,
            level: options.tuning.level(),
            wants_route,
            should_stop: &|| false,
            memory_cap,
            run_rival: None,
        }
    }

    /// A threshold, brought down as far as the tuning says.
    #[inline]
    pub fn scaled<Number: Shr<u8, Output = Number>>(&self, threshold: Number) -> Number {
        threshold >> self.options.tuning.halvings
    }

    #[inline]
    pub fn note(&self, used: Switch) {
        self.ledger.used.update(|bits| bits | used.bit());
    }

    /// The work so far, without a rival's.
    #[inline]
    pub fn own_work(&self) -> u64 {
        self.ledger.work.get() - self.ledger.rival_work.get()
    }

    /// Notes that no answer is less than this, in case the search is stopped.
    #[inline]
    pub fn prove_at_least(&self, answer: u64) {
        self.ledger.at_least.update(|known| known.max(answer));
    }

    /// Notes a way that was found, in case the search is stopped, unless a shorter one is known.
    pub fn offer(&self, way: Option<Solution>) {
        if way.as_ref().is_some_and(|way| way.answer < self.upper()) {
            self.ledger.best.replace(way);
        }
    }

    /// The moves of the best of those.
    pub fn upper(&self) -> u64 {
        self.ledger.best.borrow().as_ref().map_or(u64::MAX, |best| best.answer)
    }

    /// The one place where a search gives way to the one that it is racing. That may finish first,
    /// and this one then stops as [`Stop::Overtaken`].
    #[inline]
    fn give_rival_its_turn(&self, visits: usize) -> Result<(), Stop> {
        match self.run_rival {
            Some(run_rival) => run_rival(visits as u64),
            None => Ok(()),
        }
    }

    /// Counts work, and in a race lets the rival run. Unless the work is little, this comes first,
    /// as it may then turn out to be needless.
    #[inline]
    #[cfg_attr(fuzzing, track_caller)]
    pub fn spend(&self, visits: usize) -> Result<(), Stop> {
        #[cfg(fuzzing)]
        self.ledger.sizes.add(std::panic::Location::caller(), visits);
        let Ledger { work, next_report, .. } = self.ledger;
        self.give_rival_its_turn(visits)?;
        work.update(|work| work + visits as u64);
        if work.get() >= next_report.get() {
            self.report()?;
        }
        if work.get() > self.options.max_work { Err(Stop::Cap) } else { Ok(()) }
    }

    #[cold]
    fn report(&self) -> Result<(), Stop> {
        let Ledger { work, held, next_report, .. } = self.ledger;
        let due = next_report.replace(work.get() + Self::WORK_PER_REPORT);
        if let Some(report) = &self.options.on_progress {
            report(Progress { states: work.get(), memory: held.get() as u64 });
        }
        let is_staged =
            matches!(self.options.tuning.limit, Some(Limit::Cancel(at)) if u64::from(at) == due);
        if is_staged || (self.should_stop)() { Err(Stop::Cancelled) } else { Ok(()) }
    }

    pub fn is_over_budget(&self) -> bool {
        self.ledger.held.get() as u64 > self.memory_cap
    }

    /// Asks leave to hold `bytes` more, and in a race lets the rival run. So any growth of a metered
    /// collection may do that.
    #[inline]
    pub fn lease(&self, bytes: usize) -> Result<Lease<'a>, Stop> {
        let Ledger { held, peak, leases, .. } = self.ledger;
        let granted = leases.replace(leases.get().wrapping_add(1));
        if self.options.tuning.limit == Some(Limit::Refusal(granted)) {
            return Err(Stop::Refused);
        }
        held.set(held.get().checked_add(bytes).ok_or(Stop::Budget)?);
        let lease = Lease { ledger: self.ledger, bytes };
        self.give_rival_its_turn(0)?;
        if self.is_over_budget() {
            return Err(Stop::Budget);
        }
        peak.update(|peak| peak.max(held.get()));
        Ok(lease)
    }
}

/// Bytes of the budget, which go back when this is dropped.
pub struct Lease<'a> {
    ledger: &'a Ledger,
    bytes: usize,
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.ledger.held.update(|held| held - self.bytes);
    }
}
