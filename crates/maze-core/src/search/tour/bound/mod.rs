//! Lower bounds on the moves still to go. All take the doors as open, and count only the letters
//! that every solution picks up. Each is exact, or nearly so, on a different kind of maze.

mod spanning;
mod table;
mod tree;

use super::{FAR, Network, astar::State, legs::Legs};
use crate::Options;
use crate::keys::ones;
use crate::search::quest::EXIT;
use crate::tuning::Trick;
use spanning::Spanning;
use table::Table;
use tree::Tree;

pub struct Bound<'a> {
    /// The letters, and the exit, that every solution picks up.
    pub required: u32,
    goal: u32,
    table: Option<Table>,
    trees: Vec<Tree<'a>>,
    spanning: Option<Spanning>,
}

/// What the bounds are built from.
struct Errands<'a> {
    network: &'a Network,
    legs: &'a Legs,
    required: u32,
}

impl Errands<'_> {
    /// The stops that give any of `letters`.
    fn stops(&self, letters: u32) -> impl Iterator<Item = usize> + Clone {
        (0..self.network.stops).filter(move |&stop| self.network.nodes[stop].gives & letters != 0)
    }

    /// The distance from `from` to the nearest stop that gives any of `letters`.
    fn nearest(&self, from: usize, letters: u32) -> u32 {
        self.stops(letters).map(|to| self.legs.lengths(from)[to]).min().unwrap_or(FAR)
    }
}

impl<'a> Bound<'a> {
    /// The bounds that suit this network, or `None` if a required letter is out of reach.
    pub fn of(network: &'a Network, legs: &'a Legs, options: &Options) -> Option<Self> {
        let mut errands = Errands { network, legs, required: 0 };
        let mut due = network.goal;
        while let Some(letter) = ones(due & !errands.required).next() {
            errands.required |= 1 << letter;
            let ways = errands.stops(1 << letter).map(|stop| &legs.musts(stop)[..network.robots]);
            due |= ways.flatten().copied().reduce(|all, way| all & way)?;
        }

        let letters = errands.required & !EXIT;
        let is_alone = network.robots == 1;
        let is_few = letters.count_ones() <= 6;
        let has_copies = letters & !network.single_letters() != 0;
        let table = (is_alone && options.uses(Trick::TableBound, is_few || has_copies))
            .then(|| Table::of(&errands));
        let is_settled = table.as_ref().is_some_and(|table| table.letters == letters);

        let mut trees = Vec::new();
        if options.uses(Trick::TreeBound, !is_settled) {
            trees.extend((0..network.robots).filter_map(|robot| Tree::of(&errands, robot)));
        }
        let fits = trees.len() == network.robots && trees.iter().all(Tree::fits_closely);
        let spanning = options
            .uses(Trick::SpanningBound, !is_settled && (has_copies || !fits))
            .then(|| Spanning::of(&errands));
        Some(Self { required: errands.required, goal: network.goal, table, trees, spanning })
    }

    pub fn bytes(&self) -> usize {
        self.table.as_ref().map_or(0, Table::bytes)
    }

    #[inline]
    pub fn from(&self, state: State) -> u64 {
        if self.goal & !state.held() == 0 {
            return 0;
        }
        let trees: u64 = self.trees.iter().map(|tree| tree.from(state)).sum();
        let table = self.table.as_ref().map_or(0, |table| table.from(state));
        let spanning = self.spanning.as_ref().map_or(0, |spanning| spanning.from(state));
        trees.max(table).max(spanning)
    }
}
