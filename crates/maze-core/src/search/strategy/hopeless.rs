//! Proofs that the blog's method would take long. It meets every state that takes fewer moves than the
//! answer, so a lower bound on the answer is one on its work too. A [race](super::race) lets the key
//! graph go that far alone.

use crate::context::{Context, MOST_ROBOTS, Room, Stop};
use crate::keys::LETTERS;
use crate::search::blog::{STATE_WORK, layer_work};
use crate::search::shortest::key_graph::graph::KeyGraph;
use crate::search::shortest::{EXIT, Question, flood::Flood};
use std::ops::ControlFlow;

/// Four of this multiply to more states than any search gets through.
const MOST_PLACES: u64 = 200;
/// Round trips are counted in so many parts of the lower bound.
const PARTS: usize = 128;

/// The blog's method does the work of at least so many states.
pub fn sure_states(context: &Context<'_>) -> u64 {
    // It tries each placing in which no robot has made more than an equal share of the moves.
    let share = context.ledger.at_least.get().saturating_sub(1) / MOST_ROBOTS as u64;
    let places = |room: Room| if share < room.radius { share + 1 } else { room.cells.max(1) };
    let placings: u64 = context.ledger.rooms.get().map(places).iter().product();
    (placings - 1).max(context.ledger.sure_layer_work.get() / STATE_WORK as u64)
}

/// Notes how many cells each of several robots can get to with no key, and in how many moves.
pub fn measure_rooms(question: &Question<'_>, context: &Context<'_>) -> Result<(), Stop> {
    let mut flood = Flood::new(question, context)?;
    let mut rooms = [Room::default(); MOST_ROBOTS];
    for (room, &start) in rooms.iter_mut().zip(question.starts()) {
        flood.spread(&[start], 0, |_, moves| {
            *room = Room { cells: room.cells + 1, radius: moves };
            if room.cells < MOST_PLACES {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
    }
    context.ledger.rooms.set(rooms);
    Ok(())
}

/// Notes the sets of keys that can be had by a round trip from the start to each. The blog's method
/// takes a layer of `cells` for each set.
pub fn count_key_sets(graph: &KeyGraph<'_>, cells: usize, context: &Context<'_>) {
    let at_least = context.ledger.at_least.get().max(1);
    // An edge passes no other key, so no trip spoils a set.
    let mut trips = [PARTS; LETTERS];
    for edge in graph.edges.of(0) {
        if let Some(letter) = (graph.nodes[edge.to].gives & !EXIT).checked_ilog2() {
            let parts = (2 * u64::from(edge.length) * PARTS as u64).div_ceil(at_least);
            trips[letter as usize] = trips[letter as usize].min(parts as usize);
        }
    }
    let mut sets_by_length = [0_usize; PARTS];
    sets_by_length[0] = 1;
    for trip in trips {
        for length in (trip..PARTS).rev() {
            sets_by_length[length] += sets_by_length[length - trip];
        }
    }
    // The first layers are cheaper.
    let half = sets_by_length.iter().sum::<usize>() / 2;
    let work = half as u64 * layer_work(cells, half) as u64;
    context.ledger.sure_layer_work.set(work);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::context::Ledger;
    use crate::maze::Sealed;
    use crate::tuning::{Switch, Tuning};
    use crate::{Collect, Maze, Options, Solver};

    #[test]
    fn the_blogs_method_does_all_the_work_that_is_claimed() {
        let mut rng = fastrand::Rng::with_seed(1);
        let tuning =
            Tuning::default().force(Switch::NgRouteBound, true).force(Switch::Corridors, false);
        let mut telling = 0;
        for (side, marks) in [(30, "@abcdefghAB"), (20, "@aabbccddeefgh"), (4, "@@@abC")].repeat(8)
        {
            let mut cells = [marks.as_bytes(), &vec![b'#'; side * side / 8]].concat();
            cells.resize(side * side, b'.');
            rng.shuffle(&mut cells);
            let rows = cells.chunks(side).map(|row| str::from_utf8(row).unwrap());
            let maze = Collect::from_rows(rows).unwrap();
            let (options, ledger) = (Options::new().tuning(tuning), Ledger::default());
            let context = Context::new(&options, &ledger, false);
            maze.run_search(&context).unwrap();
            let claimed = STATE_WORK as u64 * sure_states(&context);
            let blog = maze.solve_and_report(&Options::new().solver(Solver::Blog), false).1;
            assert!(claimed <= blog.work, "{claimed} of {} on {maze}", blog.work);
            telling += usize::from(claimed > 0);
        }
        assert!(telling > 12, "{telling}");
    }
}
