//! Which parts a search from key to key is put together from.

use super::{hopeless, turns::Turns};
use crate::context::{Context, Stop};
use crate::search::reach::tiles;
use crate::search::shortest::key_graph::audit::{self, Trace};
use crate::search::shortest::key_graph::bounds::{self, Bounds, Targets, TreeBound};
use crate::search::shortest::key_graph::distances::bitboard::{self, BitboardBfs};
use crate::search::shortest::key_graph::distances::{corridors::Corridors, queue::QueueBfs};
use crate::search::shortest::key_graph::graph::{Draft, KeyGraph, Node};
use crate::search::shortest::key_graph::side_trips::SideTrips;
use crate::search::shortest::key_graph::{successors::Successors, table::DistanceTable};
use crate::search::shortest::{EXIT, Question};
use crate::solution::Searched;
use crate::tuning::Switch;

/// A key graph learns what is out of reach as it is built. Up to these sizes that is soon enough.
const MOST_CELLS_UNFLOODED: usize = 10_000;
const MOST_MARKS_UNFLOODED: usize = 100;
/// Each loop costs the corridors up to three nodes, while it only makes the other searches shorter.
/// They give up at this many loops, plus one for so many forks.
const FREE_LOOPS: usize = 8;
const FORKS_PER_LOOP: usize = 8;
/// And at this many in any case, as a table of so many nodes takes long to settle.
const MOST_LOOPS: usize = 170;
/// A bitboard step goes over every block however thin the front is. Past this, a queue is quicker.
const MOST_BITBOARD_BLOCKS: usize = 128;
/// A tree that loses at most one part in this many of the distances leaves little to gain.
const TREE_TOLERANCE: u64 = 32;
/// With fewer letters the search is over before side trips could repay their making, and with more
/// stops that making, which is cubic, costs too much.
const LEAST_SIDE_TRIP_LETTERS: u32 = 13;
const MOST_SIDE_TRIP_STOPS: usize = 64;

pub fn search(mut question: Question<'_>, context: &Context<'_>) -> Searched {
    context.note(Switch::KeyGraph);
    let grid = question.grid;
    let is_large = grid.cells.len() > context.scaled(MOST_CELLS_UNFLOODED);
    // On a long and narrow grid, the tiles would take more memory than the search itself.
    let pays = (is_large || question.marks > context.scaled(MOST_MARKS_UNFLOODED))
        && tiles::bytes(grid) <= 2 * grid.cells.len().max(MOST_CELLS_UNFLOODED);
    if context.picks(Switch::Reachability, pays) {
        let reached = tiles::from_starts(grid, question.starts(), context)?;
        question.letters &= reached.keys | if reached.prizes > 0 { EXIT } else { 0 };
    }
    if question.goal & !question.letters != 0 {
        return Ok(None);
    }
    let graph = graph(&question, context)?;
    let table = DistanceTable::of(&graph, context)?;
    if question.robots > 1 && context.run_rival.is_some() {
        hopeless::measure_rooms(&question, context)?;
    }
    let Some(mut targets) = Targets::of(&graph, &table, context) else { return Ok(None) };
    let mut successors = Successors::of(&graph, &table, context)?;
    successors.trusts_table = context.picks(Switch::KnownLegs, true);
    successors.moves_lone_robot_first = context.tries(Switch::LoneRobot, true);
    let pays = targets.required.count_ones() >= context.scaled(LEAST_SIDE_TRIP_LETTERS);
    successors.implied =
        if context.tries(Switch::ImpliedKeys, true) { targets.implied() } else { 0 };
    if successors.implied != 0 {
        context.note(Switch::ImpliedKeys);
        targets.required &= !successors.implied;
    }
    if graph.stops <= context.scaled(MOST_SIDE_TRIP_STOPS) && context.tries(Switch::SideTrips, pays)
    {
        successors.side_trips = SideTrips::of(&graph, &table, targets.required, context)?;
    }
    let bounds = bounds(&graph, &targets, context)?;
    let mut turns = Turns { successors, bounds, best: None, trace: Trace::new(context) };
    let searched = turns.take(&targets, grid.cells.len(), context);
    let Turns { successors, bounds, best, trace } = &turns;
    if context.options.lists_claims {
        let shortest = best.as_ref().filter(|_| searched.is_ok());
        let claims = audit::claims(grid, (successors, bounds), shortest, trace, context)?;
        context.ledger.claims.set(claims);
    }
    let solution = |context: &Context<'_>| {
        best.as_ref().map(|walk| walk.solution(&question, &graph, context)).transpose()
    };
    let searched = searched.and_then(|()| solution(context));
    if context.options.keeps_best && searched.as_ref().is_err_and(|&stop| stop != Stop::Overtaken) {
        // This is brief, and what the caller wanted the search stopped for.
        let context = &Context { should_stop: &|| false, run_rival: None, ..*context };
        context.offer(solution(context).unwrap_or(None));
    }
    searched
}

fn graph<'a>(question: &Question<'_>, context: &'a Context<'a>) -> Result<KeyGraph<'a>, Stop> {
    let mut nodes = Node::list(question, context)?;
    let robots = question.robots;
    let is_forced = context.forced(Switch::Corridors).is_some();
    let has_too_many = |loops, forks| {
        loops > context.scaled(MOST_LOOPS)
            || !is_forced && loops > context.scaled(FREE_LOOPS) + forks / FORKS_PER_LOOP
    };
    let corridors = context
        .tries(Switch::Corridors, true)
        .then(|| Corridors::of(question, &mut nodes, has_too_many, context));
    let is_small = bitboard::blocks(question.grid) <= context.scaled(MOST_BITBOARD_BLOCKS);
    let mut draft = if let Some(mut corridors) = corridors.transpose()?.flatten() {
        context.note(Switch::Corridors);
        Draft::measure(&mut corridors, &nodes, robots, context)?
    } else if is_small && context.picks(Switch::BitboardBfs, true) {
        Draft::measure(&mut BitboardBfs::of(question, &nodes, context)?, &nodes, robots, context)?
    } else {
        context.note(Switch::QueueBfs);
        Draft::measure(&mut QueueBfs::of(question, &nodes, context)?, &nodes, robots, context)?
    };
    if context.tries(Switch::Bypass, true) && draft.bypass(&mut nodes, robots, question.goal)? {
        context.note(Switch::Bypass);
    }
    draft.into_graph(&nodes, robots, question.goal)
}

/// The cheapest bound that is likely to be tight, or else all that might help.
fn bounds<'a>(
    graph: &KeyGraph<'_>,
    targets: &Targets<'a>,
    context: &Context<'_>,
) -> Result<Bounds<'a>, Stop> {
    let letters = targets.required & !EXIT;
    let has_copies = letters & !graph.single_letters() != 0;
    let robots = if context.picks(Switch::TreeBound, true) { graph.robots } else { 0 };
    let trees = (0..robots).filter_map(|robot| TreeBound::of(targets, robot).transpose());
    let trees = trees.collect::<Result<Vec<_>, _>>()?;
    let tolerance = context.scaled(TREE_TOLERANCE).max(1);
    let fits = trees.len() == graph.robots && trees.iter().all(|tree| tree.fits_within(tolerance));
    let spanning = (graph.robots == 1 && context.picks(Switch::SpanningBound, has_copies || !fits))
        .then(|| bounds::SpanningBound::of(targets))
        .transpose()?;
    Ok(Bounds { goal: graph.goal, trees, spanning, ng_route: None })
}
