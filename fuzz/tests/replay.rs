//! Replays each target's corpus through the target's own body, and tries the mutator.

use maze_core::tuning::{Engine, Switch};
use maze_harness::checks::{Checker, Tally};
use maze_harness::experiment::Experiment;
use maze_harness::puzzles::{BREACH, COLLECT, ESCAPE, HEIST};
use maze_harness::{PUZZLES, Puzzle, corpus::files};
use std::path::Path;

fn corpus(target: &str) -> impl Iterator<Item = Vec<u8>> {
    let paths = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../corpus").join(target));
    assert!(paths.len() > 1, "{target} has no corpus");
    paths
        .into_iter()
        .inspect(|path| println!("{}", path.display()))
        .map(|path| std::fs::read(path).unwrap())
}

/// The corpus, and mutants of it, pass; and they starve none of the puzzle's engines and rules.
fn replay(puzzle: &'static Puzzle, unforced: &[Engine], never: &[&str]) {
    let mut tally = Tally::default();
    for (mut bytes, seed) in corpus(puzzle.name).zip((0..).step_by(100)) {
        tally += &Checker::THOROUGH.check(&maze_harness::fuzzing::decode(puzzle, &bytes)).unwrap();
        for seed in seed..seed + 30 {
            bytes = mutated(puzzle, &bytes, 4096, seed).unwrap_or(bytes);
            tally += &Checker::FUZZ.check(&maze_harness::fuzzing::decode(puzzle, &bytes)).unwrap();
        }
    }
    let switches =
        puzzle.switches.iter().copied().chain(unforced.iter().copied().map(Switch::from));
    for switch in switches.filter(|switch| !never.contains(&&*switch.to_string())) {
        assert!(tally.confirmed(switch) >= 10, "{switch} is starved:\n{}", tally.table());
    }
    assert!(tally.laws > 10 && 4 * tally.unchecked < tally.agreed, "{tally}");
}

fn mutated(puzzle: &'static Puzzle, bytes: &[u8], most: usize, seed: u32) -> Option<Vec<u8>> {
    let mut data = bytes.to_vec();
    data.resize(most.max(bytes.len()), 0);
    let size = maze_harness::fuzzing::mutate(puzzle, &mut data, bytes.len(), most, seed);
    (size > 0).then(|| data[..size].into())
}

#[test]
fn heist() {
    replay(&HEIST, &[Engine::Tiles], &[]);
}

#[test]
fn escape() {
    replay(&ESCAPE, &[Engine::CellBfs, Engine::QueueBfs], &["lone-robot"]);
}

#[test]
fn breach() {
    replay(&BREACH, &[Engine::WordBfs], &[]);
}

#[test]
fn collect() {
    replay(&COLLECT, &[Engine::CellBfs, Engine::QueueBfs], &[]);
}

#[test]
fn read() {
    corpus("read").for_each(|bytes| maze_fuzz::read(&bytes));
}

#[test]
fn every_engine_and_rule_is_held_to_that() {
    let unforced =
        [Engine::Tiles, Engine::CellBfs, Engine::QueueBfs, Engine::WordBfs].map(Switch::from);
    for switch in Switch::all().filter(|switch| !unforced.contains(switch)) {
        assert!(PUZZLES.iter().any(|puzzle| puzzle.switches.contains(&switch)), "{switch}");
    }
}

#[test]
fn any_bytes_mutate_and_cross_into_text_that_can_shrink() {
    for puzzle in PUZZLES {
        let (mut bytes, mut smaller) = (vec![7, 200, 3], 0);
        for seed in 0..2000 {
            let (next, mut child) = (mutated(puzzle, &bytes, 4096, seed).unwrap(), [0; 4096]);
            let size = maze_harness::fuzzing::cross(puzzle, [&bytes, &next], &mut child, seed);
            let less = mutated(puzzle, &next, next.len() - 1, seed);
            smaller += usize::from(less.is_some());
            for text in [&next[..], &child[..size]].into_iter().chain(less.as_deref()) {
                Experiment::parse(puzzle, text).unwrap().unwrap();
            }
            bytes = next;
        }
        assert!(smaller > 1500, "{smaller}");
    }
}
