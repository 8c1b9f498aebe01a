//! A game with one-way tiles and keys that are used up, and a plausible solver with one mistake, which
//! the harness finds.

use maze_harness::{Game, Harness, Map, Position, TileSet};
use std::collections::{BTreeSet, HashSet, VecDeque};
use std::process::ExitCode;

/// The keys that have been taken and the doors that have been opened.
type Used = BTreeSet<Position>;

fn keys_held(map: &Map, used: &Used) -> usize {
    let taken = used.iter().filter(|&&at| map[at] == 'k').count();
    taken - (used.len() - taken)
}

/// An arrow can only be left the way it points. A door takes a key, and then stays open.
fn moves(map: &Map, at: Position, used: &Used) -> Vec<(Position, Used, u32)> {
    let ways = [('^', (-1, 0)), ('v', (1, 0)), ('<', (0, -1)), ('>', (0, 1))];
    let is_an_arrow = ways.iter().any(|&(arrow, _)| map[at] == arrow);
    let mut moves = Vec::new();
    for (arrow, way) in ways {
        let Some(to) = map.step(at, way) else { continue };
        let is_locked = map[to] == 'D' && !used.contains(&to) && keys_held(map, used) == 0;
        if map[to] == '#' || is_locked || is_an_arrow && map[at] != arrow {
            continue;
        }
        let mut used = used.clone();
        if map[to] == 'k' || map[to] == 'D' {
            used.insert(to);
        }
        moves.push((to, used, 1));
    }
    moves
}

fn solve(map: &Map) -> Option<Vec<Position>> {
    let mut queue = VecDeque::from([(vec![map.start()], Used::new())]);
    let mut seen = HashSet::new();
    while let Some((path, used)) = queue.pop_front() {
        let at = *path.last()?;
        if at == map.goal() {
            return Some(path);
        }
        // The mistake: it notes how many keys are held, and not which were taken or what they opened.
        if seen.insert((at, keys_held(map, &used))) {
            for (to, used, _) in moves(map, at, &used) {
                queue.push_back(([&path[..], &[to]].concat(), used));
            }
        }
    }
    None
}

fn main() -> ExitCode {
    let game = Game::new(TileSet::new().any("^v<>").key('k', 'D'), |_| Used::new(), moves);
    match Harness::path(game, solve).run() {
        Ok(passed) => println!("right on {} mazes", passed.agreed),
        Err(failure) => {
            println!("{failure}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
