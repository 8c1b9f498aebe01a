//! `escape` and `collect`: a plain search where that is sure to be quick, or else a race between
//! that and the key graph.

use super::{fallback, key_graph, race};
use crate::context::Context;
use crate::search::blog;
use crate::search::shortest::cell_bfs::{CellBfs, Word};
use crate::search::shortest::fronts::{self, Fronts};
use crate::search::shortest::{EXIT, Question};
use crate::solution::Searched;
use crate::tuning::Switch;

/// Words of 64 bits take eight times the blog's memory, so they are only for up to 2 MiB of them.
const MOST_WIDE_CELLS: usize = 1 << 18;
/// With all its letters in one word, a cell is visited about this often at most.
const VISITS_PER_CELL: usize = 12;
/// What the smallest key graph costs, in visits.
const KEY_GRAPH_SET_UP: usize = 1200;
/// Measuring from one mark costs about a visit for this many cells.
const CELLS_PER_MEASURING_VISIT: usize = 3;

pub fn fewest_moves(question: Question<'_>, context: &Context<'_>) -> Searched {
    let search = |context: &Context<'_>| {
        context.spend(question.marks / 2)?;
        context.or_blog(|| tuned(&question, context), || blog::fewest_moves(&question, context))
    };
    if context.options.keeps_best {
        fallback::with_a_route(&question, search, context)
    } else {
        search(context)
    }
}

fn tuned(question: &Question<'_>, context: &Context<'_>) -> Searched {
    if context.forced(Switch::KeyGraph) == Some(true) {
        return key_graph::search(*question, context);
    }
    if question.goal & !question.letters != 0 {
        return Ok(None);
    }
    let letters = (question.letters & !EXIT).count_ones();
    let cells = question.grid.cells.len();
    let is_one_word = question.robots == 1 && letters <= u64::LOW_LETTERS;
    let is_wide =
        is_one_word && letters > u8::LOW_LETTERS && cells <= context.scaled(MOST_WIDE_CELLS);
    let set_up = context.scaled(
        KEY_GRAPH_SET_UP + question.marks.saturating_mul(cells / CELLS_PER_MEASURING_VISIT),
    );
    let visits = if is_wide { VISITS_PER_CELL } else { usize::MAX }.min(1 << letters);
    let races = context.tries(Switch::KeyGraph, !is_one_word || set_up < cells * visits);
    let key_graph = |context: &Context<'_>| key_graph::search(*question, context);
    let challenger: Option<race::Challenger<'_>> = if races { Some(&key_graph) } else { None };
    // The fronts keep no history, which for a route would take a bitboard for each step.
    let has_fronts = question.robots == 1
        && letters <= fronts::MOST_LETTERS
        && !context.wants_route
        && question.grid.width <= fronts::MOST_WIDTH
        && cells <= context.scaled(fronts::MOST_CELLS);
    if has_fronts && context.tries(Switch::Fronts, context.forced(Switch::WideWords).is_none()) {
        race::run::<Fronts<'_>>(question, &[Switch::Fronts], challenger, context)
    } else if is_wide && context.tries(Switch::WideWords, true) {
        let engines = [Switch::CellBfs, Switch::WideWords];
        race::run::<CellBfs<'_, u64>>(question, &engines, challenger, context)
    } else {
        race::run::<CellBfs<'_, u8>>(question, &[Switch::CellBfs], challenger, context)
    }
}
