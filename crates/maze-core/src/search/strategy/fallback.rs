//! Sees to it that a search which is stopped has a route to show, whichever engine was at work.
//!
//! Beams on the grid, each twice as wide as the last, get a small share of the time as the search
//! goes on. A maze that is soon solved pays nothing for them.

use crate::Options;
use crate::context::{Context, Ledger, Stop};
use crate::search::shortest::{Question, nearest};
use crate::solution::Searched;
use std::cell::Cell;

/// They get one visit for so many of the search's, and at least so many if it is stopped.
const SHARE: u64 = 8;
const LEAST_WORK: u64 = 1000;
/// A wider beam than this seldom finds a shorter walk.
const MOST_WIDTH: usize = 4096;

struct Beams<'a> {
    question: &'a Question<'a>,
    /// That of the search.
    context: &'a Context<'a>,
    /// Their own, so that they change nothing of the search's course.
    ledger: Ledger,
    width: Cell<usize>,
}

pub fn with_a_route(
    question: &Question<'_>,
    search: impl FnOnce(&Context<'_>) -> Searched,
    context: &Context<'_>,
) -> Searched {
    let beams = Beams { question, context, ledger: Ledger::default(), width: Cell::new(1) };
    // Every engine asks this about once a millisecond.
    let should_stop = || {
        let is_due = beams.is_due(context.ledger.work.get() / SHARE);
        let is_cancelled = is_due && beams.run(context.should_stop) == Err(Stop::Cancelled);
        is_cancelled || (context.should_stop)()
    };
    let searched = search(&Context { should_stop: &should_stop, ..*context });
    if searched.is_err() {
        // The narrowest runs to its end, as a route is what the caller stopped the search for.
        let is_due = || beams.width.get() == 1 || beams.is_due(LEAST_WORK);
        while is_due() && beams.run(&|| false).is_ok() {}
    }
    searched
}

impl Beams<'_> {
    fn is_due(&self, share: u64) -> bool {
        self.ledger.work.get() < share && self.width.get() <= MOST_WIDTH
    }

    fn run(&self, should_stop: &dyn Fn() -> bool) -> Result<(), Stop> {
        let Self { question, context, ledger, width } = self;
        let options = &Options { on_progress: None, ..context.options.clone() };
        let memory_cap = context.memory_cap.saturating_sub(context.ledger.held.get() as u64);
        let own = Context { options, ledger, should_stop, memory_cap, ..**context };
        context.offer(nearest::search(question, width.get(), context.upper(), &own)?);
        // If the narrowest finds no way, there is none.
        width.update(|width| if context.upper() == u64::MAX { usize::MAX } else { 2 * width });
        Ok(())
    }
}
