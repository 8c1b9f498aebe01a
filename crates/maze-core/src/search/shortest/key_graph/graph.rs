//! A maze reduced to its starts, keys and doors, and the distances between neighbouring ones.

use super::state::State;
use crate::MAX_CELLS;
use crate::context::{Context, Stop};
use crate::keys::door_bit;
use crate::metered::List;
use crate::search::shortest::{Question, for_each_mark};

/// Stands for "no way". It exceeds any distance, and two of it still fit a `u32`.
pub const FAR: u32 = 1 << 30;
// A shortest way visits no cell twice.
const _: () = assert!(MAX_CELLS < FAR as u64 && FAR.checked_mul(2).is_some());

#[derive(Clone, Copy)]
pub struct Node {
    pub at: usize,
    /// The bit of its key or exit, or 0.
    pub gives: u32,
    /// The bit of its door, or 0.
    pub needs: u32,
}

impl Node {
    /// The starts, and then in order the marks that matter.
    pub fn list<'a>(
        question: &Question<'_>,
        context: &'a Context<'a>,
    ) -> Result<List<'a, Self>, Stop> {
        context.spend(question.grid.cells.len() / 64 + question.marks)?;
        let mut nodes = List::with_capacity(2 * question.marks, context)?;
        nodes.extend(question.starts().iter().map(|&at| Self { at, gives: 0, needs: 0 }))?;
        let mut pushed = Ok(());
        for_each_mark(question.grid, context, |at, cell| {
            let gives = question.gain(cell);
            let needs = door_bit(cell) & question.letters;
            if gives | needs != 0 && pushed.is_ok() {
                pushed = nodes.push(Self { at, gives, needs });
            }
        });
        pushed?;
        Ok(nodes)
    }

    /// The number of the node at a cell, in such a list.
    pub fn number(nodes: &[Self], robots: usize, at: usize) -> Option<usize> {
        let mark = nodes[robots..].binary_search_by_key(&at, |node| node.at).ok();
        mark.map(|mark| robots + mark)
            .or_else(|| nodes[..robots].iter().position(|node| node.at == at))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Edge {
    pub to: usize,
    pub length: u32,
}

/// For each node, the shortest ways to others that pass through no third.
pub struct Edges<'a> {
    all: List<'a, Edge>,
    /// Where each node's start and end.
    spans: List<'a, [usize; 2]>,
}

impl Edges<'_> {
    #[inline]
    pub fn of(&self, node: usize) -> &[Edge] {
        &self.all[self.spans[node][0]..self.spans[node][1]]
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    fn retain(&mut self, node: usize, is_kept: impl Fn(&Edge) -> bool) {
        let [start, end] = self.spans[node];
        let mut kept = start;
        for index in start..end {
            self.all[kept] = self.all[index];
            kept += usize::from(is_kept(&self.all[kept]));
        }
        self.spans[node][1] = kept;
    }
}

pub struct KeyGraph<'a> {
    /// The starts, then the other stops (keys and exits), then doors and forks.
    pub nodes: List<'a, Node>,
    pub robots: usize,
    /// How many nodes a robot may stand on between two legs, the starts included.
    pub stops: usize,
    pub edges: Edges<'a>,
    /// The nodes in the order that they were found from the starts.
    pub order: List<'a, usize>,
    pub goal: u32,
}

pub trait Distances {
    /// Appends the ways from a node that end at the first node they meet. Each node is asked for once.
    fn measure(&mut self, from: usize, edges: &mut List<'_, Edge>) -> Result<(), Stop>;
}

impl KeyGraph<'_> {
    /// What a robot picks up by going to a stop. It gets nothing by retiring.
    #[inline]
    pub fn gives(&self, stop: usize) -> u32 {
        if stop == State::RETIRED { 0 } else { self.nodes[stop].gives }
    }

    /// The letters that only one stop gives.
    pub fn single_letters(&self) -> u32 {
        let mut seen = 0;
        let mut repeated = 0;
        for node in &self.nodes[..self.stops] {
            repeated |= seen & node.gives;
            seen |= node.gives;
        }
        seen & !repeated
    }
}

/// The graph while it is being built, with its nodes as they came from the grid.
pub struct Draft<'a> {
    /// The nodes that are reachable and still of use.
    order: List<'a, usize>,
    edges: Edges<'a>,
    context: &'a Context<'a>,
}

impl<'a> Draft<'a> {
    /// Spreads from the starts. A door is parked until its key turns up, and left out if none does.
    pub fn measure(
        distances: &mut dyn Distances,
        nodes: &[Node],
        robots: usize,
        context: &'a Context<'a>,
    ) -> Result<Self, Stop> {
        let mut order = List::with_capacity(nodes.len(), context)?;
        let mut parked = List::new(context);
        let all = List::with_capacity(nodes.len() * nodes.len().min(8), context)?;
        let mut edges = Edges { all, spans: List::zeroed(nodes.len(), context)? };
        let mut is_found = List::collect((0..nodes.len()).map(|node| node < robots), context)?;
        let mut measured = 0;
        let mut held = 0;
        order.extend(0..robots)?;
        while let Some(&from) = order.get(measured) {
            let start = edges.all.len();
            distances.measure(from, &mut edges.all)?;
            edges.spans[from] = [start, edges.all.len()];
            if nodes[from].gives & !held != 0 {
                held |= nodes[from].gives;
                let is_open = |node: &usize| nodes[*node].needs & !held == 0;
                order.extend(parked.iter().copied().filter(is_open))?;
                parked.retain(|node| !is_open(node));
            }
            for edge in edges.of(from) {
                if is_found[edge.to] {
                    continue;
                }
                is_found[edge.to] = true;
                if nodes[edge.to].needs & !held == 0 {
                    order.push(edge.to)?;
                } else {
                    parked.push(edge.to)?;
                }
            }
            measured += 1;
        }
        if !parked.is_empty() {
            for &node in order.iter() {
                edges.retain(node, |edge| nodes[edge.to].needs & !held == 0);
            }
        }
        Ok(Self { order, edges, context })
    }

    /// Drops each node that gives nothing and that no way is shorter through, like a door to a dead
    /// end. That is exact, as each two of its neighbours keep an edge that is no longer and asks for
    /// no key. A key whose last door is gone gives nothing any more, so this repeats. Returns
    /// whether any node went.
    ///
    /// ```text
    /// a.0.1    Door A leads nowhere, so it goes.
    /// ##A##    Then key a opens nothing, and goes too.
    /// ```
    pub fn bypass(&mut self, nodes: &mut [Node], robots: usize, goal: u32) -> Result<bool, Stop> {
        const GONE: usize = usize::MAX;
        let mut direct = List::filled(nodes.len(), FAR, self.context)?;
        let at_first = self.order.len();
        loop {
            let count = self.order.len();
            let doors = self.order.iter().fold(goal, |doors, &node| doors | nodes[node].needs);
            for &node in self.order.iter() {
                nodes[node].gives &= doors;
            }
            for position in (robots..count).rev() {
                let node = self.order[position];
                if nodes[node].gives == 0 && self.is_bypassed(node, &mut direct)? {
                    self.order[position] = GONE;
                    for index in 0..self.edges.of(node).len() {
                        self.edges.retain(self.edges.of(node)[index].to, |edge| edge.to != node);
                    }
                }
            }
            self.order.retain(|&node| node != GONE);
            if self.order.len() == count {
                return Ok(count < at_first);
            }
        }
    }

    fn is_bypassed(&self, node: usize, direct: &mut [u32]) -> Result<bool, Stop> {
        let edges = self.edges.of(node);
        let mut work = 1;
        let is_bypassed = edges.iter().enumerate().skip(1).all(|(position, inward)| {
            let around = self.edges.of(inward.to);
            for edge in around.iter() {
                direct[edge.to] = edge.length;
            }
            let is_no_longer =
                |out: &Edge| direct[out.to] <= (inward.length + out.length).min(FAR - 1);
            let holds = edges[..position].iter().all(is_no_longer);
            for edge in around.iter() {
                direct[edge.to] = FAR;
            }
            work += around.len() / 2;
            holds
        });
        self.context.spend(work)?;
        Ok(is_bypassed)
    }

    /// Renumbers the nodes so that the stops come first.
    pub fn into_graph(
        self,
        nodes: &[Node],
        robots: usize,
        goal: u32,
    ) -> Result<KeyGraph<'a>, Stop> {
        let Self { mut order, edges: Edges { mut all, spans }, context } = self;
        let is_stop = |&node: &usize| node < robots || nodes[node].gives != 0;
        let mut sorted = List::with_capacity(order.len(), context)?;
        sorted.extend(order.iter().copied().filter(is_stop))?;
        let stops = sorted.len();
        if stops > State::MOST_STOPS {
            return Err(Stop::Budget);
        }
        sorted.extend(order.iter().copied().filter(|node| !is_stop(node)))?;
        let mut number = List::zeroed(nodes.len(), context)?;
        for (new, &old) in sorted.iter().enumerate() {
            number[old] = new;
        }
        for edge in all.iter_mut() {
            edge.to = number[edge.to];
        }
        for node in order.iter_mut() {
            *node = number[*node];
        }
        let edges =
            Edges { all, spans: List::collect(sorted.iter().map(|&node| spans[node]), context)? };
        let nodes = List::collect(sorted.iter().map(|&node| nodes[node]), context)?;
        Ok(KeyGraph { nodes, robots, stops, edges, order, goal })
    }
}
