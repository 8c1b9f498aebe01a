//! Any rules at all: the cheapest walk under them, and what a given walk costs. This module is
//! outside the compatibility promise.

use crate::grid::Place;
use crate::relax::TooManyStates;
use crate::route::{BadRoute, ensure};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// A row and a column on the map.
pub type Square = (usize, usize);

/// The rules of a game, on one map.
pub trait StateSpace {
    /// Whatever decides a walker's moves, besides where it stands.
    type State: Clone + Ord;

    /// The height and the width.
    fn size(&self) -> (usize, usize);

    /// The one that a walk begins with.
    fn first_state(&self) -> Self::State;

    /// Where each move ends, the state after it, and its cost, which is finite and not negative.
    fn moves(&self, at: Square, state: &Self::State) -> Vec<(Square, Self::State, f64)>;

    /// Whether a walk may end here.
    fn is_goal(&self, at: Square, state: &Self::State) -> bool;
}

/// A state on a square, and the cheapest way to it so far.
struct Node<State> {
    at: Square,
    state: State,
    cost: f64,
    before: Option<usize>,
}

/// Gives each state on each square a number.
struct Nodes<State> {
    all: Vec<Node<State>>,
    /// For each square, the numbers of its nodes in the order of their states.
    by_square: Vec<Vec<usize>>,
    width: usize,
}

impl<State: Ord> Nodes<State> {
    fn new((height, width): (usize, usize)) -> Self {
        Self { all: Vec::new(), by_square: vec![Vec::new(); height * width], width }
    }

    /// A new node has no way to it yet.
    fn number(&mut self, at: Square, state: State) -> usize {
        let here = &mut self.by_square[at.0 * self.width + at.1];
        match here.binary_search_by(|&node| self.all[node].state.cmp(&state)) {
            Ok(found) => here[found],
            Err(gap) => {
                here.insert(gap, self.all.len());
                self.all.push(Node { at, state, cost: f64::INFINITY, before: None });
                here[gap]
            }
        }
    }
}

/// The least cost and the squares of one walk that has it, by Dijkstra's algorithm.
///
/// # Errors
/// If it has to go on from more than `cap` states.
pub fn cheapest<G: StateSpace>(
    game: &G,
    from: Square,
    cap: usize,
) -> Result<Option<(f64, Vec<Square>)>, TooManyStates> {
    let mut nodes = Nodes::new(game.size());
    let start = nodes.number(from, game.first_state());
    nodes.all[start].cost = 0.0;
    // Floats that aren't negative are in the order of their bits.
    let mut queue = BinaryHeap::from([Reverse((0.0_f64.to_bits(), start))]);
    let mut done = 0;
    while let Some(Reverse((queued_at, node))) = queue.pop() {
        let Node { at, ref state, cost, .. } = nodes.all[node];
        if queued_at != cost.to_bits() {
            continue;
        }
        if game.is_goal(at, state) {
            let back = std::iter::successors(Some(node), |&node| nodes.all[node].before);
            let mut squares: Vec<Square> = back.map(|node| nodes.all[node].at).collect();
            squares.reverse();
            return Ok(Some((cost, squares)));
        }
        done += 1;
        if done > cap {
            return Err(TooManyStates { cap });
        }
        for (to, state, step) in game.moves(at, state) {
            let number = nodes.number(to, state);
            let next = &mut nodes.all[number];
            if cost + step < next.cost {
                next.cost = cost + step;
                next.before = Some(node);
                queue.push(Reverse((next.cost.to_bits(), number)));
            }
        }
    }
    Ok(None)
}

/// The least cost of a walk from each of the `starts`. Every move is tried again and again, until
/// none makes a walk cheaper.
///
/// # Errors
/// If there are more than `cap` states.
pub fn cheapest_from_each<G: StateSpace>(
    game: &G,
    starts: &[Square],
    cap: usize,
) -> Result<Vec<Option<f64>>, TooManyStates> {
    let mut nodes = Nodes::new(game.size());
    let starts: Vec<_> = starts.iter().map(|&at| nodes.number(at, game.first_state())).collect();
    let mut moves = Vec::new();
    let mut to_goal = Vec::new();
    while let Some(Node { at, state, .. }) = nodes.all.get(to_goal.len()) {
        let from = to_goal.len();
        if from == cap {
            return Err(TooManyStates { cap });
        }
        to_goal.push(if game.is_goal(*at, state) { 0.0 } else { f64::INFINITY });
        for (to, state, step) in game.moves(*at, state) {
            moves.push((from, nodes.number(to, state), step));
        }
    }
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &(from, to, step) in &moves {
            if step + to_goal[to] < to_goal[from] {
                to_goal[from] = step + to_goal[to];
                has_changed = true;
            }
        }
        moves.reverse();
    }
    Ok(starts.into_iter().map(|start| Some(to_goal[start]).filter(|it| it.is_finite())).collect())
}

/// The least that it costs to stand on these `places` in turn. They needn't tell which moves were
/// made, so every state that fits them is followed.
///
/// # Errors
/// If they are no walk `from` there to a goal.
pub fn replay<G: StateSpace>(game: &G, from: Square, places: &[Place]) -> Result<f64, BadRoute> {
    let place = |(row, column): Square| (row as i64, column as i64);
    ensure(places.first() == Some(&place(from)), &format!("the route doesn't start at {from:?}"))?;
    let mut at = from;
    let mut costs = BTreeMap::from([(game.first_state(), 0.0)]);
    for (step, &next) in places.iter().enumerate().skip(1) {
        let from = at;
        let mut after = BTreeMap::new();
        for (state, cost) in &costs {
            for (to, state, more) in game.moves(from, state) {
                if place(to) == next {
                    at = to;
                    let least = after.entry(state).or_insert(f64::INFINITY);
                    *least = least.min(cost + more);
                }
            }
        }
        if after.is_empty() {
            let problem = format!("no move leads from {from:?} to {next:?}");
            return Err(BadRoute { problem, step: Some(step) });
        }
        costs = after;
    }
    let at_goals = costs.into_iter().filter(|(state, _)| game.is_goal(at, state));
    at_goals.map(|(_, cost)| cost).reduce(f64::min).ok_or_else(|| BadRoute {
        problem: format!("the route ends at {at:?}, short of its goal"),
        step: None,
    })
}
