//! Beam search: a short walk, found quickly, with no proof that it is the shortest.
//!
//! It goes a leg at a time, and each time keeps only the few states that the bounds think best.

use super::successors::{Successor, Successors};
use super::{bounds::Bounds, state::State, walk::Walk};
use crate::context::{Context, Stop};
use crate::metered::List;

/// What sorting takes for each step, in visits.
const SORTING_WORK: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    estimate: u64,
    state: State,
    moves: u64,
    /// The number of the step before it.
    parent: usize,
}

/// A walk of fewer than `upper` moves, if it finds one.
pub fn search(
    successors: &Successors<'_>,
    bounds: &Bounds<'_>,
    width: usize,
    mut upper: u64,
    context: &Context<'_>,
) -> Result<Option<Walk>, Stop> {
    let start = Step { estimate: 0, state: successors.start(), moves: 0, parent: 0 };
    let mut kept = List::filled(1, start, context)?;
    let mut level = 0..1;
    let mut next = List::new(context);
    let mut legs = List::<Successor>::new(context);
    let mut last = None;
    while !level.is_empty() {
        for parent in level {
            let Step { state, moves, .. } = kept[parent];
            successors.list(state, &mut legs, context)?;
            context.spend(successors.work() + (SORTING_WORK + bounds.work()) * legs.len())?;
            for leg in legs.drain(..) {
                let state = successors.after(state, &leg);
                let moves = moves + u64::from(leg.length);
                let step = Step { estimate: moves + bounds.from(state), state, moves, parent };
                if step.estimate >= upper {
                    continue;
                }
                if successors.is_goal(state) {
                    upper = moves;
                    last = Some(step);
                } else {
                    next.push(step)?;
                }
            }
        }
        next.sort_unstable();
        // A state may come by several ways, and the shortest is first.
        let first = kept.len();
        for step in next.drain(..) {
            if kept.len() - first == width {
                break;
            }
            if kept[first..].iter().all(|other| other.state != step.state) {
                kept.push(step)?;
            }
        }
        level = first..kept.len();
    }
    let earlier = |step: &Step| (step.state != start.state).then(|| kept[step.parent]);
    let steps = |last| std::iter::successors(Some(last), earlier).map(|it| (it.state, it.moves));
    Ok(last.map(|last| Walk::from_the_end(steps(last))))
}
