//! A maze reduced to its starts, keys and doors, and the distances between neighbouring ones.

use super::{FAR, corridors::Corridors, ripple::Ripple, wave::Waves};
use crate::keys::door_bit;
use crate::search::quest::{EXIT, Plan};
use crate::tuning::Trick;
use crate::{MemoryLimit, Options};

#[derive(Clone, Copy)]
pub struct Node {
    pub at: usize,
    /// The bit of its key or exit, or 0.
    pub gives: u32,
    /// The bit of its door, or 0.
    pub needs: u32,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: usize,
    pub length: u32,
}

pub struct Network {
    /// The starts, then the other stops (keys and exits), then doors and forks.
    pub nodes: Vec<Node>,
    pub robots: usize,
    /// How many nodes a robot may stand on between two legs, the starts included.
    pub stops: usize,
    /// For each node, the shortest ways to others that pass through no third.
    pub edges: Vec<Vec<Edge>>,
    /// The nodes in the order that they were found from the starts.
    pub order: Vec<usize>,
    pub goal: u32,
}

pub trait Gauge {
    /// The ways from a node that end at the first node they meet. Each node is asked for once.
    fn measure(&mut self, from: usize) -> Vec<Edge>;
}

impl Network {
    /// A node's number fits 9 bits, and the tables a few megabytes.
    pub const MOST_NODES: usize = 512;
    pub const MOST_MARKS: usize = Self::MOST_NODES - 4;

    /// Whether a network is likely to beat a sweep. Measuring may pass over the grid once for each
    /// mark, and a sweep once for each key set.
    pub fn suits(plan: &Plan<'_>, options: &Options) -> bool {
        let sets = 1 << (plan.letters & !EXIT).count_ones();
        let pays = plan.starts.len() > 1 || plan.marks.len() <= sets + 8;
        plan.marks.len() <= Self::MOST_MARKS && options.uses(Trick::Network, pays)
    }

    /// The part of the maze that can be reached.
    pub fn of(plan: &Plan<'_>, options: &Options) -> Result<Self, MemoryLimit> {
        let node = |&at: &usize| {
            let cell = plan.grid.cells[at];
            Node { at, gives: plan.gain(cell), needs: door_bit(cell) & plan.letters }
        };
        let marks = plan.marks.iter().map(node).filter(|node| node.gives | node.needs != 0);
        let mut nodes: Vec<Node> = plan.starts.iter().map(node).chain(marks).collect();
        let (robots, corridors) = (plan.starts.len(), Corridors::of(plan, &mut nodes, options)?);
        options.allow(Self::bytes(nodes.len()))?;
        let mut links = if let Some(mut corridors) = corridors {
            Links::measure(&mut corridors, &nodes, robots)
        } else if let Some(mut waves) = Waves::of(plan, &nodes, options) {
            Links::measure(&mut waves, &nodes, robots)
        } else {
            Links::measure(&mut Ripple::of(plan, &nodes, options)?, &nodes, robots)
        };
        if options.uses(Trick::Bypass, true) {
            links.bypass(&mut nodes, robots, plan.goal);
        }
        Ok(links.into_network(&nodes, robots, plan.goal))
    }

    /// The letters that only one stop gives.
    pub fn single_letters(&self) -> u32 {
        let (mut seen, mut repeated) = (0, 0);
        for node in &self.nodes[..self.stops] {
            repeated |= seen & node.gives;
            seen |= node.gives;
        }
        seen & !repeated
    }

    /// The most that the edges and the tables take.
    pub fn bytes(nodes: usize) -> usize {
        64 * nodes * nodes
    }
}

/// The network while it is being built, with its nodes as they came from the grid.
struct Links {
    /// The nodes that are reachable and still of use.
    order: Vec<usize>,
    edges: Vec<Vec<Edge>>,
}

impl Links {
    /// Spreads from the starts. A door is parked until its key turns up, and left out if none does.
    fn measure(gauge: &mut dyn Gauge, nodes: &[Node], robots: usize) -> Self {
        let (mut order, mut parked): (Vec<_>, _) = ((0..robots).collect(), Vec::new());
        let mut edges = vec![Vec::new(); nodes.len()];
        let mut is_found: Vec<bool> = (0..nodes.len()).map(|node| node < robots).collect();
        let (mut measured, mut held) = (0, 0);
        while let Some(&from) = order.get(measured) {
            edges[from] = gauge.measure(from);
            let found = edges[from].iter().map(|edge| edge.to);
            parked.extend(found.filter(|&to| !std::mem::replace(&mut is_found[to], true)));
            held |= nodes[from].gives;
            order.extend(parked.extract_if(.., |node| nodes[*node].needs & !held == 0));
            measured += 1;
        }
        if !parked.is_empty() {
            edges
                .iter_mut()
                .for_each(|edges| edges.retain(|edge| nodes[edge.to].needs & !held == 0));
        }
        Self { order, edges }
    }

    /// Drops each node that gives nothing and that no way is shorter through, like a door to a dead
    /// end. A key whose last door is gone gives nothing any more, so this repeats.
    fn bypass(&mut self, nodes: &mut [Node], robots: usize, goal: u32) {
        let mut direct = vec![FAR; nodes.len()];
        loop {
            let count = self.order.len();
            let doors = self.order.iter().fold(goal, |doors, &node| doors | nodes[node].needs);
            nodes.iter_mut().for_each(|node| node.gives &= doors);
            for position in (robots..count).rev() {
                let node = self.order[position];
                if nodes[node].gives == 0 && self.is_bypassed(node, &mut direct) {
                    self.order.remove(position);
                    for Edge { to, .. } in std::mem::take(&mut self.edges[node]) {
                        self.edges[to].retain(|edge| edge.to != node);
                    }
                }
            }
            if self.order.len() == count {
                return;
            }
        }
    }

    fn is_bypassed(&self, node: usize, direct: &mut [u32]) -> bool {
        let edges = &self.edges[node];
        edges.iter().enumerate().skip(1).all(|(position, inward)| {
            let around = &self.edges[inward.to];
            around.iter().for_each(|edge| direct[edge.to] = edge.length);
            let is_no_longer =
                |out: &Edge| direct[out.to] <= (inward.length + out.length).min(FAR - 1);
            let holds = edges[..position].iter().all(is_no_longer);
            around.iter().for_each(|edge| direct[edge.to] = FAR);
            holds
        })
    }

    /// Renumbers the nodes so that the stops come first.
    fn into_network(mut self, nodes: &[Node], robots: usize, goal: u32) -> Network {
        let is_stop = |node: usize| node < robots || nodes[node].gives != 0;
        let mut sorted = self.order.clone();
        sorted.sort_by_key(|&node| !is_stop(node));
        let mut number = vec![0; nodes.len()];
        sorted.iter().enumerate().for_each(|(new, &old)| number[old] = new);
        self.edges.iter_mut().flatten().for_each(|edge| edge.to = number[edge.to]);
        Network {
            nodes: sorted.iter().map(|&node| nodes[node]).collect(),
            robots,
            stops: sorted.partition_point(|&node| is_stop(node)),
            edges: sorted.iter().map(|&node| std::mem::take(&mut self.edges[node])).collect(),
            order: self.order.iter().map(|&node| number[node]).collect(),
            goal,
        }
    }
}
