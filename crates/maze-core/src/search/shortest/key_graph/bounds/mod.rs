//! Lower bounds on the moves still to go. All count only the letters that every solution picks up,
//! and take doors as open unless they must be shut, so none exceeds the truth, and nor does their maximum. Each is
//! exact, or nearly so, on a different kind of maze.

mod ng_route;
mod spanning;
mod tree;

use super::graph::{FAR, KeyGraph};
use super::{state::State, table::DistanceTable};
use crate::context::{Context, Stop};
use crate::keys::ones;
use crate::metered::List;
use crate::{search::shortest::EXIT, tuning::Switch};
pub use ng_route::{Ascent, NgRouteBound};
pub use {spanning::SpanningBound, tree::TreeBound};

pub struct Bounds<'a> {
    pub goal: u32,
    /// Each is for another robot, so they add up.
    pub trees: Vec<TreeBound<'a>>,
    pub spanning: Option<SpanningBound<'a>>,
    pub ng_route: Option<NgRouteBound<'a>>,
}

/// What the bounds are built from.
pub struct Targets<'a> {
    graph: &'a KeyGraph<'a>,
    table: &'a DistanceTable<'a>,
    /// The letters, and the exit, that every solution picks up.
    pub required: u32,
    context: &'a Context<'a>,
}

impl<'a> Targets<'a> {
    /// The goal is required, and so is what lies on every way to something required. `None` if
    /// any of that is out of reach.
    pub fn of(
        graph: &'a KeyGraph<'a>,
        table: &'a DistanceTable<'a>,
        context: &'a Context<'a>,
    ) -> Option<Self> {
        let mut targets = Self { graph, table, required: 0, context };
        let mut due = graph.goal;
        while let Some(letter) = ones(due & !targets.required).next() {
            targets.required |= 1 << letter;
            let ways = targets.stops(1 << letter).map(|stop| &table.required(stop)[..graph.robots]);
            due |= ways.flatten().copied().reduce(|all, way| all & way)?;
        }
        Some(targets)
    }

    /// The keys that can count as held from the start, and so need no legs of their own. Each lies
    /// on every way to all of its doors; and, if it is required, on every way to another that is.
    ///
    /// ```text
    /// @.a.A.b    Whoever gets to door A or to key b has a.
    /// ```
    pub fn implied(&self) -> u32 {
        let Self { graph, table, required, .. } = *self;
        let passed = |node: usize| {
            table.required(node)[..graph.robots].iter().fold(!0, |all, way| all & way)
        };
        let doors = graph.nodes.iter().enumerate().filter(|(_, node)| node.needs != 0);
        let met_first = doors.fold(0, |letters, (door, node)| letters | node.needs & !passed(door));
        let on_the_way = ones(required).fold(0, |letters, letter| {
            letters | self.stops(1 << letter).fold(!0, |all, stop| all & passed(stop))
        });
        let keys = graph.nodes[..graph.stops].iter().fold(0, |keys, node| keys | node.gives);
        keys & !EXIT & !met_first & (on_the_way | !required)
    }

    /// The stops that give any of `letters`.
    fn stops(&self, letters: u32) -> impl Iterator<Item = usize> + Clone {
        (0..self.graph.stops).filter(move |&stop| self.graph.nodes[stop].gives & letters != 0)
    }

    /// The distance from `from` to the nearest stop that gives any of `letters`.
    fn nearest(&self, from: usize, letters: u32) -> u32 {
        self.stops(letters).map(|to| self.table.lengths(from)[to]).min().unwrap_or(FAR)
    }
}

impl Bounds<'_> {
    pub fn is_empty(&self) -> bool {
        self.trees.is_empty() && self.spanning.is_none() && self.ng_route.is_none()
    }

    /// What one call of [`from`](Self::from) takes, in visits.
    pub fn work(&self) -> usize {
        let spanning = self.spanning.as_ref().map_or(0, SpanningBound::work);
        let ng_route = self.ng_route.as_ref().map_or(0, NgRouteBound::work);
        self.trees.iter().map(TreeBound::work).sum::<usize>() + spanning + ng_route + 2
    }

    #[inline]
    pub fn from(&self, state: State) -> u64 {
        if self.goal & !state.held() == 0 {
            return 0;
        }
        self.each(state).into_iter().fold(0, |most, (_, bound)| bound.max(most))
    }

    #[inline]
    pub fn each(&self, state: State) -> [(Switch, u64); 3] {
        let trees: u64 = self.trees.iter().map(|tree| tree.from(state)).sum();
        let ng_route = self.ng_route.as_ref().map_or(0, |ng_route| ng_route.from(state));
        let spanning = self.spanning.as_ref().map_or(0, |spanning| spanning.from(state));
        [
            (Switch::TreeBound, trees),
            (Switch::NgRouteBound, ng_route),
            (Switch::SpanningBound, spanning),
        ]
    }
}
