//! Why the default is never much worse than the blog's method: a plain search, which does no more
//! than the blog's, keeps pace with a cleverer challenger.
//!
//! There is one thread. The challenger runs, and each time that it counts work or takes memory, its
//! [`Context`] calls [`Pacer::keep_pace`], which advances the plain search.
//!
//! Whatever that search has done so far, the blog's method would have had to do too, and more slowly.
//! So the challenger may go on until the two together reach twice the work that the blog's method would
//! have counted by then. Memory is paced in the same way.
//!
//! On a hard maze the plain search can't win, and would only take its share of the time. But there the
//! challenger can soon show that the blog's method is [hopeless](super::hopeless).

use super::hopeless::sure_states;
use crate::context::{Context, Ledger, Stop};
use crate::search::blog::STATE_WORK;
use crate::search::shortest::{Pausable, Question};
use crate::solution::{Searched, Solution};
use crate::tuning::Switch;
use std::{cell::RefCell, task::Poll};

/// After the plain search's first turn, the challenger gets a pass over the grid for free, up to this much.
/// That spares easy mazes most of the cost of racing.
const MOST_FREE_WORK: usize = 4000;
/// It may hold this much, and a byte for each cell, before its memory is paced.
const FREE_BYTES: usize = 4 << 20;
/// A turn is at least this long, so that taking turns costs little.
const LEAST_TURN: u64 = 32;

pub type Challenger<'a> = &'a dyn Fn(&Context<'_>) -> Searched;

/// The plain search, while it races.
struct Pacer<P> {
    /// `None` once it has made way for the challenger's memory.
    search: Option<P>,
    bytes: usize,
    /// What the challenger may do, and hold, before it is paced.
    free_work: u64,
    free_bytes: usize,
    /// What it was last found to have earned, with those.
    may_do: u64,
    may_hold: usize,
    solution: Option<Solution>,
}

/// Runs the plain search `P`, against the `challenger` if there is one. Only the winner is noted as
/// used, and `engines` are the plain search's.
pub fn run<'a, P: Pausable<'a>>(
    question: &'a Question<'a>,
    engines: &[Switch],
    challenger: Option<Challenger<'_>>,
    context: &'a Context<'a>,
) -> Searched {
    let ledger = context.ledger;
    let search = match P::new(question, context) {
        Err(stop) if stop.is_memory() => None,
        search => Some(search?),
    };
    let cells = question.grid.cells.len();
    let pacer = RefCell::new(Pacer {
        search,
        bytes: ledger.held.get(),
        free_work: ledger.work.get() + context.scaled(MOST_FREE_WORK.min(cells / 2)) as u64,
        free_bytes: context.scaled(FREE_BYTES) + cells,
        may_do: 0,
        may_hold: 0,
        solution: None,
    });
    let mut has_won = false;
    if let Some(challenger) = challenger {
        let used = ledger.used.get();
        let keep_pace = |asked| pacer.borrow_mut().keep_pace(asked, context);
        match challenger(&Context { run_rival: Some(&keep_pace), ..*context }) {
            Err(Stop::Overtaken) => has_won = true,
            Err(stop) if stop.is_memory() => {}
            searched => return searched,
        }
        ledger.used.set(used);
    }
    for &engine in engines {
        context.note(engine);
    }
    let pacer = pacer.into_inner();
    if has_won {
        return Ok(pacer.solution);
    }
    let mut search = match pacer.search {
        Some(search) => search,
        None => P::new(question, context)?,
    };
    loop {
        if let Poll::Ready(solution) = search.advance(u64::MAX)? {
            return Ok(solution);
        }
    }
}

impl<'a, P: Pausable<'a>> Pacer<P> {
    /// Advances the plain search until the challenger has earned the work that it `asked` for.
    #[inline]
    fn keep_pace(&mut self, asked: u64, context: &Context<'_>) -> Result<(), Stop> {
        if context.is_over_budget() {
            self.search = None;
        }
        if self.has_earned(asked, context) { Ok(()) } else { self.catch_up(asked, context) }
    }

    #[inline]
    fn has_earned(&self, asked: u64, context: &Context<'_>) -> bool {
        let Ledger { work, held, .. } = context.ledger;
        work.get() + asked < self.may_do && held.get() <= self.may_hold
    }

    #[inline(never)]
    fn catch_up(&mut self, asked: u64, context: &Context<'_>) -> Result<(), Stop> {
        loop {
            self.reckon(context);
            let has_earned = self.has_earned(asked, context);
            let Some(search) = self.search.as_mut().filter(|_| !has_earned) else { return Ok(()) };
            let work = context.ledger.work.get();
            let held = context.ledger.held.get();
            let turn = ((work + asked).saturating_sub(self.may_do) / (2 * STATE_WORK as u64))
                .max(context.scaled(LEAST_TURN))
                .max(1);
            let advanced = search.advance(turn);
            context.ledger.rival_work.update(|rival| rival + context.ledger.work.get() - work);
            match advanced {
                Ok(Poll::Pending) => self.bytes += context.ledger.held.get() - held,
                Ok(Poll::Ready(solution)) => {
                    self.solution = solution;
                    return Err(Stop::Overtaken);
                }
                Err(stop) if stop.is_memory() => self.search = None,
                Err(stop) => return Err(stop),
            }
        }
    }

    /// Works out what the challenger has earned, which is nothing before the plain search's first turn.
    fn reckon(&mut self, context: &Context<'_>) {
        let Some(search) = self.search.as_ref().filter(|search| search.states() > 0) else {
            return;
        };
        let sure_states = sure_states(context);
        let states = search.states().max(sure_states);
        self.may_do = 2 * search.blog_work().max(STATE_WORK as u64 * sure_states) + self.free_work;
        // The blog's method holds as much as this search, and at least a byte for each state.
        self.may_hold = self.bytes + self.bytes.max(states as usize) + self.free_bytes;
    }
}
