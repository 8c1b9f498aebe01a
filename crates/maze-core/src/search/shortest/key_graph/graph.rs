//! A maze reduced to its starts, keys and doors, and the distances between neighbouring ones.

use crate::keys::door_bit;
use crate::search::shortest::Problem;

/// Stands for "no way". It exceeds any distance, and two of it still fit a `u32`.
pub const FAR: u32 = 1 << 30;

#[derive(Clone, Copy)]
pub struct Node {
    pub at: usize,
    /// The bit of its key or exit, or 0.
    pub gives: u32,
    /// The bit of its door, or 0.
    pub needs: u32,
}

impl Node {
    /// The starts, and then the `marks` that matter.
    pub fn list(problem: &Problem<'_>, marks: &[usize]) -> Vec<Self> {
        let node = |&at: &usize| {
            let cell = problem.grid.cells[at];
            Self { at, gives: problem.gain(cell), needs: door_bit(cell) & problem.letters }
        };
        let marks = marks.iter().map(node).filter(|node| node.gives | node.needs != 0);
        problem.starts.iter().map(node).chain(marks).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: usize,
    pub length: u32,
}

pub struct KeyGraph {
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

pub trait Distances {
    /// The ways from a node that end at the first node they meet. Each node is asked for once.
    fn measure(&mut self, from: usize) -> Vec<Edge>;
}

impl KeyGraph {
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

/// The graph while it is being built, with its nodes as they came from the grid.
pub struct Draft {
    /// The nodes that are reachable and still of use.
    order: Vec<usize>,
    edges: Vec<Vec<Edge>>,
}

impl Draft {
    /// Spreads from the starts. A door is parked until its key turns up, and left out if none does.
    pub fn measure(distances: &mut dyn Distances, nodes: &[Node], robots: usize) -> Self {
        let (mut order, mut parked): (Vec<_>, _) = ((0..robots).collect(), Vec::new());
        let mut edges = vec![Vec::new(); nodes.len()];
        let mut is_found: Vec<bool> = (0..nodes.len()).map(|node| node < robots).collect();
        let (mut measured, mut held) = (0, 0);
        while let Some(&from) = order.get(measured) {
            edges[from] = distances.measure(from);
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
    /// end. That is exact, as each two of its neighbours keep an edge that is no longer and asks for
    /// no key. A key whose last door is gone gives nothing any more, so this repeats. Returns
    /// whether any node went.
    ///
    /// ```text
    /// a.0.1    Door A leads nowhere, so it goes.
    /// ##A##    Then key a opens nothing, and goes too.
    /// ```
    pub fn bypass(&mut self, nodes: &mut [Node], robots: usize, goal: u32) -> bool {
        let (mut direct, at_first) = (vec![FAR; nodes.len()], self.order.len());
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
                return count < at_first;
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
    pub fn into_graph(mut self, nodes: &[Node], robots: usize, goal: u32) -> KeyGraph {
        let is_stop = |node: usize| node < robots || nodes[node].gives != 0;
        let mut sorted = self.order.clone();
        sorted.sort_by_key(|&node| !is_stop(node));
        let mut number = vec![0; nodes.len()];
        sorted.iter().enumerate().for_each(|(new, &old)| number[old] = new);
        self.edges.iter_mut().flatten().for_each(|edge| edge.to = number[edge.to]);
        KeyGraph {
            nodes: sorted.iter().map(|&node| nodes[node]).collect(),
            robots,
            stops: sorted.partition_point(|&node| is_stop(node)),
            edges: sorted.iter().map(|&node| std::mem::take(&mut self.edges[node])).collect(),
            order: self.order.iter().map(|&node| number[node]).collect(),
            goal,
        }
    }
}
