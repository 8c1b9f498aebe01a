//! `escape` and `collect`: from key to key where the letters are few, or else from cell to cell.

use crate::MemoryLimit;
use crate::context::{Context, Searched};
use crate::search::shortest::key_graph::bounds::{self, Bounds, Targets, TreeBound};
use crate::search::shortest::key_graph::distances::bitboard::{self, BitboardBfs};
use crate::search::shortest::key_graph::distances::{corridors::Corridors, queue::QueueBfs};
use crate::search::shortest::key_graph::graph::{Draft, KeyGraph, Node};
use crate::search::shortest::key_graph::{astar, side_trips::SideTrips};
use crate::search::shortest::key_graph::{successors::Successors, table::DistanceTable};
use crate::search::shortest::{EXIT, Problem, cell_bfs};
use crate::search::{blog, reach::tiles};
use crate::tuning::{Engine, Pruning};

/// Measuring may pass over the grid once for each mark, and a search from cell to cell once for
/// each key set. A pass that measures is the cheaper, so it is worth this many more.
const SPARE_MARKS: usize = 8;
/// A key graph learns what is out of reach as it is built. Up to this size that is soon enough.
const MOST_CELLS_UNFLOODED: usize = 10_000;
/// Each loop costs the corridors up to three nodes, while it only makes the other searches shorter.
/// They give up at this many loops, plus one for so many forks.
const FREE_LOOPS: usize = 8;
const FORKS_PER_LOOP: usize = 8;
const MOST_LOOPS: usize = Problem::MOST_NODES / 3;
/// A bitboard step goes over every block however thin the front is. Past this, a queue is quicker.
const MOST_BITBOARD_BLOCKS: usize = 128;
/// The subset bound is exact without doors, and up to this many letters costs less than the others.
const FEW_LETTERS: u32 = 6;
/// It doubles with each letter, so it stops at this many, or at about this many additions.
const MOST_SUBSET_LETTERS: usize = 12;
const MOST_SUBSET_WORK: usize = 1 << 24;
/// A tree that loses at most one part in this many of the distances leaves little to gain.
const TREE_TOLERANCE: u64 = 32;
/// With fewer letters the search is over before side trips could repay their making, and with more
/// stops that making, which is cubic, costs too much.
const LEAST_SIDE_TRIP_LETTERS: u32 = 13;
const MOST_SIDE_TRIP_STOPS: usize = 64;

pub fn fewest_moves(mut problem: Problem<'_>, context: &Context<'_>) -> Searched {
    if context.wants_blog() {
        return Ok(blog::fewest_moves(&problem, context)?.map(Into::into));
    }
    let grid = problem.grid;
    let is_needed = grid.cells.len() > context.scaled(MOST_CELLS_UNFLOODED)
        || marks(&problem, context).is_none();
    // On a long and narrow grid, the tiles may need more memory than the search itself.
    if context.picks(Pruning::Reachability, is_needed && context.allow(tiles::bytes(grid)).is_ok())
    {
        let reached = tiles::from_starts(grid, &problem.starts, context)?;
        problem.letters &= reached.keys | if reached.prizes > 0 { EXIT } else { 0 };
    }
    if problem.goal & !problem.letters != 0 {
        return Ok(None);
    }
    let Some(marks) = marks(&problem, context) else {
        context.note(Engine::CellBfs);
        return cell_bfs::search(&problem, context.picks(Pruning::Dominance, true), context);
    };
    context.note(Engine::KeyGraph);
    let graph = key_graph(&problem, marks, context)?;
    let table = DistanceTable::of(&graph, context);
    let Some(targets) = Targets::of(&graph, &table) else { return Ok(None) };
    let mut successors = Successors::of(&graph, &table);
    successors.trusts_table = context.picks(Pruning::KnownLegs, true);
    successors.moves_lone_robot_first = context.tries(Pruning::LoneRobot, true);
    let pays = targets.required.count_ones() >= context.scaled(LEAST_SIDE_TRIP_LETTERS);
    if graph.stops <= context.scaled(MOST_SIDE_TRIP_STOPS)
        && context.tries(Pruning::SideTrips, pays)
    {
        successors.side_trips = SideTrips::of(&graph, &table, targets.required, context);
    }
    astar::search(&problem, &successors, &bounds(&graph, &targets, context), context)
}

/// The marks, if they are to become a key graph.
fn marks<'a>(problem: &'a Problem<'_>, context: &Context<'_>) -> Option<&'a [usize]> {
    let (marks, key_sets) = (problem.marks.as_ref()?, 1 << (problem.letters & !EXIT).count_ones());
    let pays = problem.starts.len() > 1 || marks.len() <= key_sets + context.scaled(SPARE_MARKS);
    context.tries(Engine::KeyGraph, pays).then_some(marks)
}

fn key_graph(
    problem: &Problem<'_>,
    marks: &[usize],
    context: &Context<'_>,
) -> Result<KeyGraph, MemoryLimit> {
    let (mut nodes, robots) = (Node::list(problem, marks), problem.starts.len());
    let is_forced = context.forced(Engine::Corridors).is_some();
    let has_too_many = |loops, forks| {
        loops > context.scaled(MOST_LOOPS)
            || !is_forced && loops > context.scaled(FREE_LOOPS) + forks / FORKS_PER_LOOP
    };
    let corridors = context
        .tries(Engine::Corridors, true)
        .then(|| Corridors::of(problem, &mut nodes, has_too_many, context));
    context.allow(KeyGraph::bytes(nodes.len()))?;
    let is_small = bitboard::blocks(problem.grid) <= context.scaled(MOST_BITBOARD_BLOCKS);
    let mut draft = if let Some(mut corridors) = corridors.transpose()?.flatten() {
        context.note(Engine::Corridors);
        Draft::measure(&mut corridors, &nodes, robots)
    } else if is_small && context.picks(Engine::BitboardBfs, true) {
        Draft::measure(&mut BitboardBfs::of(problem, &nodes, context), &nodes, robots)
    } else {
        context.note(Engine::QueueBfs);
        Draft::measure(&mut QueueBfs::of(problem, &nodes, context)?, &nodes, robots)
    };
    if context.tries(Pruning::Bypass, true) && draft.bypass(&mut nodes, robots, problem.goal) {
        context.note(Pruning::Bypass);
    }
    Ok(draft.into_graph(&nodes, robots, problem.goal))
}

/// The cheapest bound that is likely to be tight, or else all that might help.
fn bounds<'a>(graph: &KeyGraph, targets: &Targets<'a>, context: &Context<'_>) -> Bounds<'a> {
    let letters = targets.required & !EXIT;
    let has_copies = letters & !graph.single_letters() != 0;
    let pays = letters.count_ones() <= context.scaled(FEW_LETTERS) || has_copies;
    let subsets = (graph.robots == 1 && context.picks(Pruning::SubsetBound, pays)).then(|| {
        let affordable = (MOST_SUBSET_WORK / graph.stops.pow(2)).ilog2() as usize;
        bounds::SubsetBound::of(targets, context.scaled(MOST_SUBSET_LETTERS).min(affordable))
    });
    let is_settled = subsets.as_ref().is_some_and(|subsets| subsets.letters == letters);
    let robots = if context.picks(Pruning::TreeBound, !is_settled) { graph.robots } else { 0 };
    let trees: Vec<_> = (0..robots).filter_map(|robot| TreeBound::of(targets, robot)).collect();
    let fits = trees.len() == graph.robots
        && trees.iter().all(|tree| tree.fits_within(context.scaled(TREE_TOLERANCE).max(1)));
    let spanning = context
        .picks(Pruning::SpanningBound, !is_settled && (has_copies || !fits))
        .then(|| bounds::SpanningBound::of(targets));
    Bounds { goal: graph.goal, subsets, trees, spanning }
}
