//! Mistakes that few random maps show, which a default run must still catch.

use maze_harness::{Game, Harness, Map, Moves, Position, TileSet};
use std::collections::{BTreeSet, HashSet, VecDeque};

#[test]
fn an_estimate_that_is_a_hundredth_too_high() {
    let solve = |map: &Map| {
        let goal = map.goal();
        let estimate = |at: Position| 101 * (at.0.abs_diff(goal.0) + at.1.abs_diff(goal.1));
        let mut queue = BTreeSet::from([(0, 0, map.start())]);
        let mut done = HashSet::new();
        while let Some((_, moves, at)) = queue.pop_first() {
            if at == goal {
                return Some(moves);
            }
            if done.insert(at) {
                let open = map.neighbours(at).filter(|&to| map[to] != '#');
                queue.extend(open.map(|to| (100 * (moves + 1) + estimate(to), moves + 1, to)));
            }
        }
        None
    };
    let failure = Harness::cost(Moves::four_way(), solve).run().unwrap_err();
    assert!(failure.maze().unwrap().len() > 200, "{failure}");
}

/// The keys that were taken and the doors that were opened.
type Used = BTreeSet<Position>;

fn count(map: &Map, used: &Used, tile: char) -> usize {
    used.iter().filter(|&&at| map[at] == tile).count()
}

fn moves(map: &Map, at: Position, used: &Used) -> Vec<(Position, Used, u8)> {
    let step = |to: Position| {
        let mut used = used.clone();
        if "kD".contains(map[to]) {
            used.insert(to);
        }
        let is_legal = map[to] != '#' && count(map, &used, 'D') <= count(map, &used, 'k');
        is_legal.then_some((to, used, 1))
    };
    map.neighbours(at).filter_map(step).collect()
}

#[test]
fn a_search_that_notes_how_many_doors_are_open_and_not_which() {
    let solve = |map: &Map| {
        let mut queue = VecDeque::from([(map.start(), Used::new(), 0)]);
        let mut seen = HashSet::new();
        while let Some((at, used, length)) = queue.pop_front() {
            if at == map.goal() {
                return Some(length);
            }
            let keys: Used = used.iter().copied().filter(|&at| map[at] == 'k').collect();
            if seen.insert((at, keys, count(map, &used, 'D'))) {
                let next = moves(map, at, &used).into_iter();
                queue.extend(next.map(|(to, used, _)| (to, used, length + 1)));
            }
        }
        None
    };
    let game = Game::new(TileSet::new().key('k', 'D'), |_| Used::new(), moves);
    let failure = Harness::cost(game, solve).run().unwrap_err();
    assert!(failure.maze().unwrap().matches('D').count() > 1, "{failure}");
}
