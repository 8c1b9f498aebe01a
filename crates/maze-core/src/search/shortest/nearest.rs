//! A short walk with no proof, found on the grid itself, where the key graph may be too large to build.
//!
//! The narrowest search walks to the nearest new key, again and again. Picking up a key never does harm,
//! so that gets through whenever there is a way. A wider one is a beam search: it tries the nearest few
//! keys, and keeps the walks that have fetched as many in the fewest moves.

use super::{EXIT, MOST_ROBOTS, Question, flood::Flood};
use crate::Route;
use crate::context::{Context, Stop};
use crate::metered::List;
use crate::search::routes::trail::Trail;
use crate::solution::Solution;
use std::ops::ControlFlow;

/// The keys that are tried from one state.
const MOST_BRANCHES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    held: u32,
    places: [usize; MOST_ROBOTS],
    moves: u64,
    /// The cell that its leg ends on, and the number of the step before it.
    end: usize,
    parent: usize,
}

/// A walk of fewer than `upper` moves, if it finds one.
pub fn search(
    question: &Question<'_>,
    width: usize,
    mut upper: u64,
    context: &Context<'_>,
) -> Result<Option<Solution>, Stop> {
    let mut flood = Flood::new(question, context)?;
    let mut places = [0; MOST_ROBOTS];
    places[..question.robots].copy_from_slice(question.starts());
    let mut kept = List::filled(1, Step { held: 0, places, moves: 0, end: 0, parent: 0 }, context)?;
    let mut level = 0..1;
    let mut next = List::new(context);
    let mut last = (question.goal == 0).then(|| kept[0]);
    while !level.is_empty() {
        for parent in level.clone() {
            // An exit may lie beyond any number of keys that are of no use.
            let seeks_exit = question.goal == EXIT && parent == level.start;
            let from = kept[parent];
            let keys =
                nearest(question, &mut flood, &from, width.min(MOST_BRANCHES), seeks_exit, upper)?;
            for (end, moves) in keys {
                let step = from.then(question, &flood, end, moves, parent);
                if question.goal & !step.held != 0 {
                    next.push(step)?;
                } else if moves < upper {
                    upper = moves;
                    last = Some(step);
                }
            }
        }
        context.spend(4 * next.len())?;
        let first = kept.len();
        keep_shortest(&mut next, width, &mut kept)?;
        level = first..kept.len();
    }
    let Some(last) = last else { return Ok(None) };
    let route = context.wants_route.then(|| route(question, &mut flood, &kept, last, context));
    Ok(Some(Solution { answer: last.moves, route: route.transpose()? }))
}

/// The cells of the nearest new keys, each with the moves of the whole walk to it.
fn nearest(
    question: &Question<'_>,
    flood: &mut Flood<'_>,
    from: &Step,
    count: usize,
    seeks_exit: bool,
    upper: u64,
) -> Result<Vec<(usize, u64)>, Stop> {
    let mut keys = Vec::new();
    flood.spread(&from.places[..question.robots], from.held, |at, moves| {
        let moves = from.moves + moves;
        let gain = question.gain(question.grid.cells[at]) & !from.held;
        if gain == EXIT || gain != 0 && keys.len() < count {
            keys.push((at, moves));
        }
        let is_done = gain == EXIT || moves >= upper || keys.len() == count && !seeks_exit;
        if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok(keys)
}

impl Step {
    /// After the last flood's way to the key at the `end`.
    fn then(
        mut self,
        question: &Question<'_>,
        flood: &Flood<'_>,
        end: usize,
        moves: u64,
        parent: usize,
    ) -> Self {
        let start = flood.way_back(end).last();
        let robot = self.places.iter().position(|&place| Some(place) == start);
        self.places[robot.expect("a flood starts at the robots")] = end;
        let held = self.held | question.gain(question.grid.cells[end]);
        Self { held, places: self.places, moves, end, parent }
    }
}

fn keep_shortest(
    steps: &mut List<'_, Step>,
    width: usize,
    kept: &mut List<'_, Step>,
) -> Result<(), Stop> {
    let first = kept.len();
    steps.sort_unstable();
    let same_states =
        steps.chunk_by(|one, other| (one.held, one.places) == (other.held, other.places));
    for ways in same_states {
        kept.push(ways[0])?;
    }
    kept[first..].sort_unstable_by_key(|step| (step.moves, step.held, step.places));
    kept.truncate(first + width);
    steps.clear();
    Ok(())
}

fn route(
    question: &Question<'_>,
    flood: &mut Flood<'_>,
    kept: &[Step],
    last: Step,
    context: &Context<'_>,
) -> Result<Route, Stop> {
    let earlier = |step: &Step| (step.held != 0).then(|| kept[step.parent]);
    let steps = Vec::from_iter(std::iter::successors(Some(last), earlier));
    let mut trail = Trail::new(question.grid, question.starts()[0], 0, context)?;
    for [after, before] in steps.array_windows().rev() {
        flood.spread(&before.places[..question.robots], before.held, |at, _| {
            if at == after.end { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        flood.walk_to(after.end, &mut trail)?;
    }
    trail.into_route(0)
}
