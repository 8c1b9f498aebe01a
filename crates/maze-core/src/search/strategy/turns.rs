//! Searching and working on the bounds take turns, so that a maze pays for only as much of either as
//! it needs.
//!
//! A* goes first, with the cheap bounds, and most mazes end there. If it doesn't, each further turn
//! raises the ng-route bound, has a beam search look for a shorter walk, and starts A* afresh to beat
//! that walk or prove it the shortest. Each turn is a few times as long as the last, so those that
//! were in vain cost little beside the one that succeeds.

use super::hopeless;
use crate::context::{Context, Stop};
use crate::search::shortest::key_graph::bounds::{Ascent, Bounds, NgRouteBound, Targets};
use crate::search::shortest::key_graph::{astar, audit::Trace, beam};
use crate::search::shortest::key_graph::{successors::Successors, walk::Walk};
use crate::tuning::Switch;
use std::task::Poll;

/// The first turn is this many visits for each leg and letter, which is about ten rounds of the ascent.
const FIRST_WORK_PER_LEG: usize = 8;
/// And so many more, which is about what the smallest ng-route bound costs.
const LEAST_WORK: usize = 4000;
/// With no cheap bound, as for robots who share their space, A* gets only such a part of it.
const UNGUIDED_PART: u64 = 8;
const GROWTH: u64 = 3;
/// A* gets so many quarters of the work that the ascent has just had. If that takes it half way from the
/// bound to the best walk, the end is near, and it gets so many times as much.
const SEARCH_QUARTERS: u64 = 3;
const PATIENCE: u64 = 4;
/// The beam's width doubles with each turn. A wider one than this seldom finds a shorter walk.
const FIRST_WIDTH: usize = 2;
const MOST_WIDTH: usize = 256;

pub struct Turns<'a> {
    pub successors: Successors<'a>,
    pub bounds: Bounds<'a>,
    /// The shortest walk that has been found.
    pub best: Option<Walk>,
    /// What the last A* did with the `bounds`.
    pub trace: Trace,
}

impl<'a> Turns<'a> {
    /// Goes on until the best walk is a shortest one.
    pub fn take(
        &mut self,
        targets: &Targets<'a>,
        cells: usize,
        context: &Context<'_>,
    ) -> Result<(), Stop> {
        let legs = self.successors.graph.stops.pow(2) * targets.required.count_ones() as usize;
        let mut work = context.scaled(LEAST_WORK + FIRST_WORK_PER_LEG * legs).max(1) as u64;
        let first_work = match context.forced(Switch::NgRouteBound) {
            Some(true) => None,
            Some(false) => Some(u64::MAX),
            None if self.bounds.is_empty() => Some(work / UNGUIDED_PART),
            None => Some(work),
        };
        if let Some(work) = first_work
            && self.astar(work, context)?.is_ready()
        {
            return Ok(());
        }
        context.note(Switch::NgRouteBound);
        self.trace.clear();
        // Where it has failed, it adds little to the new bound, and costs several times as much.
        if !context.tries(Switch::SpanningBound, false) {
            self.bounds.spanning = None;
        }
        self.bounds.ng_route = Some(NgRouteBound::of(targets, self.successors.start())?);
        context.prove_at_least(self.bounds.from(self.successors.start()));
        let mut ascent = Ascent::new();
        let mut width = FIRST_WIDTH;
        self.beam(width, context)?;
        loop {
            hopeless::count_key_sets(self.successors.graph, cells, context);
            // It is out of the bounds meanwhile, as a turn that is stopped leaves it half made.
            let mut ng_route = self.bounds.ng_route.take().expect("it was put back");
            self.trace.clear();
            ascent.take_turn(&mut ng_route, self.upper(), work)?;
            self.bounds.ng_route = Some(ng_route);
            width = MOST_WIDTH.min(2 * width);
            self.beam(width, context)?;
            if self.astar(work.saturating_mul(SEARCH_QUARTERS) / 4, context)?.is_ready() {
                return Ok(());
            }
            work = work.saturating_mul(GROWTH);
        }
    }

    fn upper(&self) -> u64 {
        self.best.as_ref().map_or(u64::MAX, Walk::moves)
    }

    fn astar(&mut self, work: u64, context: &Context<'_>) -> Result<Poll<()>, Stop> {
        let upper = self.upper();
        let half_way = upper.midpoint(self.bounds.from(self.successors.start()));
        let began = context.own_work();
        let gives_up = |estimate| {
            let patience = if estimate >= half_way { PATIENCE } else { 1 };
            context.own_work() - began > work.saturating_mul(patience)
        };
        let Self { successors, bounds, trace, .. } = self;
        let searched = astar::search(successors, bounds, upper, gives_up, trace, context)?;
        Ok(searched.map(|shorter| self.keep(shorter)))
    }

    fn beam(&mut self, width: usize, context: &Context<'_>) -> Result<(), Stop> {
        let shorter = beam::search(&self.successors, &self.bounds, width, self.upper(), context)?;
        self.keep(shorter);
        Ok(())
    }

    fn keep(&mut self, shorter: Option<Walk>) {
        if shorter.is_some() {
            self.best = shorter;
        }
    }
}
