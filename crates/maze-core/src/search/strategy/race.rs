//! Why the default is never much worse than the blog's method: the search from cell to cell, which
//! does no more than the blog's at a fifth of the cost, keeps pace with whatever else is tried.
//!
//! If the blog's method needs so many states, this search is done after at most as many visits. By
//! then the other has had [`PACE`] times as many, and no more memory than the blog's would have.

use crate::context::{Context, Stop};
use crate::search::shortest::Problem;
use crate::search::shortest::cell_bfs::{CellBfs, Word};
use crate::solution::{Searched, Solution};
use crate::tuning::Engine;
use std::{cell::RefCell, task::Poll};

/// The other search's work for each visit. With 8, both together take under twice the blog's time.
const PACE: u64 = 8;
/// It may hold this much, and a byte for each cell, before its memory is paced too.
const FREE_BYTES: usize = 4 << 20;
/// A turn is at least this long, so that taking turns costs little.
const LEAST_TURN: u64 = 32;

type Rival<'a> = &'a dyn Fn(&Context<'_>) -> Searched;

struct Plain<'a, W> {
    /// `None` once it has made way for the other's memory.
    search: Option<CellBfs<'a, W>>,
    work: u64,
    bytes: usize,
    solution: Option<Solution>,
}

pub fn run<W: Word>(
    problem: &Problem<'_>,
    rival: Option<Rival<'_>>,
    context: &Context<'_>,
) -> Searched {
    let ledger = context.ledger;
    let search = CellBfs::<W>::new(problem, context);
    let mut search =
        if search.as_ref().is_err_and(|stop| stop.is_memory()) { None } else { Some(search?) };
    if let Some(rival) = rival {
        let (work, bytes, used) = (ledger.work.get(), ledger.held.get(), ledger.used.get());
        let plain = RefCell::new(Plain { search, work, bytes, solution: None });
        let free_bytes = context.scaled(FREE_BYTES) + problem.grid.cells.len();
        let keep_pace = || plain.borrow_mut().keep_pace(free_bytes, context);
        let searched = rival(&Context { rival: Some(&keep_pace), ..*context });
        if !searched.as_ref().is_err_and(|&stop| stop == Stop::Overtaken || stop.is_memory()) {
            return searched;
        }
        ledger.used.set(used);
        let plain = plain.into_inner();
        if let Err(Stop::Overtaken) = searched {
            context.note(Engine::CellBfs);
            return Ok(plain.solution);
        }
        search = plain.search;
    }
    context.note(Engine::CellBfs);
    let mut search = search.map_or_else(|| CellBfs::new(problem, context), Ok)?;
    loop {
        if let Poll::Ready(solution) = search.advance(u64::MAX)? {
            return Ok(solution);
        }
    }
}

impl<W: Word> Plain<'_, W> {
    #[inline]
    fn keep_pace(&mut self, free_bytes: usize, context: &Context<'_>) -> Result<(), Stop> {
        let (work, held) = (context.ledger.work.get(), context.ledger.held.get());
        self.search.take_if(|_| context.is_over_budget());
        let Some(search) = &mut self.search else { return Ok(()) };
        // The blog's method holds at least as much as this search, and a byte for each state.
        let unpaid_bytes = held.saturating_sub(2 * self.bytes + free_bytes) as u64;
        let due = ((work - self.work) / PACE).max(unpaid_bytes);
        if due <= self.work {
            return Ok(());
        }
        match search.advance((due - self.work).max(context.scaled(LEAST_TURN))) {
            Ok(Poll::Pending) => self.bytes += context.ledger.held.get() - held,
            Ok(Poll::Ready(solution)) => {
                self.solution = solution;
                return Err(Stop::Overtaken);
            }
            Err(stop) if stop.is_memory() => self.search = None,
            Err(stop) => return Err(stop),
        }
        self.work += context.ledger.work.get() - work;
        Ok(())
    }
}
