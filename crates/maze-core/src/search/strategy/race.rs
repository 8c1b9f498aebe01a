//! Why the default is never much worse than the blog's method: a plain search, which
//! does no more than the blog's, keeps pace with whatever else is tried.
//!
//! Whatever that search has done so far, the blog's method would have had to do too, and its states
//! cost five visits each. So the other search may do as much again, and [`BONUS`] more for each
//! visit, before the two together reach twice the blog's work. Memory is paced in the same way.

use crate::context::{Context, Stop};
use crate::search::shortest::{Pausable, Problem};
use crate::solution::{Searched, Solution};
use crate::tuning::Engine;
use std::{cell::RefCell, task::Poll};

/// Twice the five that a state costs the blog's method, less the visit itself, counted twice.
const BONUS: u64 = 8;
/// After this search's first turn, the other gets a pass over the grid for free, up to this much.
/// That spares easy mazes most of the cost of racing.
const MOST_FREE_WORK: usize = 4000;
/// It may hold this much, and a byte for each cell, before its memory is paced.
const FREE_BYTES: usize = 4 << 20;
/// A turn is at least this long, so that taking turns costs little.
const LEAST_TURN: u64 = 32;

type Rival<'a> = &'a dyn Fn(&Context<'_>) -> Searched;

struct Plain<P> {
    /// `None` once it has made way for the other's memory.
    search: Option<P>,
    work: u64,
    bytes: usize,
    /// What the other may do, and hold, before it is paced.
    free_work: u64,
    free_bytes: usize,
    solution: Option<Solution>,
}

pub fn run<'a, P: Pausable<'a>>(
    problem: &'a Problem<'a>,
    engine: Engine,
    rival: Option<Rival<'_>>,
    context: &'a Context<'a>,
) -> Searched {
    let ledger = context.ledger;
    let search = P::new(problem, context);
    let mut search =
        if search.as_ref().is_err_and(|stop| stop.is_memory()) { None } else { Some(search?) };
    if let Some(rival) = rival {
        let (work, bytes, used) = (ledger.work.get(), ledger.held.get(), ledger.used.get());
        let cells = problem.grid.cells.len();
        let free_work = context.scaled(MOST_FREE_WORK.min(cells / 2)) as u64;
        let free_bytes = context.scaled(FREE_BYTES) + cells;
        let plain =
            RefCell::new(Plain { search, work, bytes, free_work, free_bytes, solution: None });
        let keep_pace = |asked| plain.borrow_mut().keep_pace(asked, context);
        let searched = rival(&Context { rival: Some(&keep_pace), ..*context });
        if !searched.as_ref().is_err_and(|&stop| stop == Stop::Overtaken || stop.is_memory()) {
            return searched;
        }
        ledger.used.set(used);
        let plain = plain.into_inner();
        if let Err(Stop::Overtaken) = searched {
            context.note(engine);
            return Ok(plain.solution);
        }
        search = plain.search;
    }
    context.note(engine);
    let mut search = search.map_or_else(|| P::new(problem, context), Ok)?;
    loop {
        if let Poll::Ready(solution) = search.advance(u64::MAX)? {
            return Ok(solution);
        }
    }
}

impl<'a, P: Pausable<'a>> Plain<P> {
    #[inline]
    fn keep_pace(&mut self, asked: u64, context: &Context<'_>) -> Result<(), Stop> {
        self.search.take_if(|_| context.is_over_budget());
        while let Some(search) = &mut self.search {
            let (work, held) = (context.ledger.work.get(), context.ledger.held.get());
            // The blog's method holds as much as this search, and at least a byte for each state.
            let may_hold = self.bytes + self.bytes.max(search.states() as usize) + self.free_bytes;
            let may_do = 2 * self.work + BONUS * search.states() + self.free_work;
            if search.states() > 0 && work + asked <= may_do && held <= may_hold {
                break;
            }
            let turn = ((work + asked).saturating_sub(may_do) / (BONUS + 1))
                .max(context.scaled(LEAST_TURN))
                .max(1);
            match search.advance(turn) {
                Ok(Poll::Pending) => self.bytes += context.ledger.held.get() - held,
                Ok(Poll::Ready(solution)) => {
                    self.solution = solution;
                    return Err(Stop::Overtaken);
                }
                Err(stop) if stop.is_memory() => self.search = None,
                Err(stop) => return Err(stop),
            }
            self.work += context.ledger.work.get() - work;
        }
        Ok(())
    }
}
