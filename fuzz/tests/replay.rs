//! Replays each target's corpus through the target's own body.

use maze_harness::corpus::files;
use maze_harness::puzzles::{BREACH, COLLECT, ESCAPE, HEIST};
use std::path::Path;

fn replay(target: &str, body: impl Fn(&[u8])) {
    let paths = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../corpus").join(target));
    assert!(paths.len() > 1, "{target} has no corpus");
    for path in paths {
        println!("{}", path.display());
        body(&std::fs::read(path).unwrap());
    }
}

#[test]
fn heist() {
    replay("heist", |bytes| maze_fuzz::solve(&HEIST, bytes));
}

#[test]
fn escape() {
    replay("escape", |bytes| maze_fuzz::solve(&ESCAPE, bytes));
}

#[test]
fn breach() {
    replay("breach", |bytes| maze_fuzz::solve(&BREACH, bytes));
}

#[test]
fn collect() {
    replay("collect", |bytes| maze_fuzz::solve(&COLLECT, bytes));
}

#[test]
fn read() {
    replay("read", maze_fuzz::read);
}
