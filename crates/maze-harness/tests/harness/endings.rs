//! A solver that hangs or takes the process down leaves its maze. Each is run in a process of its own.

use maze_harness::{Game, Harness, Map, Moves, TileSet};
use std::process::Command;
use std::{cell::Cell, env, fs, hint::black_box, rc::Rc, time::Duration};

fn run_in_child(solver: &str) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut child = Command::new(env::current_exe().unwrap());
    child
        .args(["--ignored", "--exact", "endings::child"])
        .env("SOLVER", solver)
        .current_dir(&folder);
    let output = child.output().unwrap();
    let kept = fs::read_dir(folder.path().join("it's kept")).unwrap().next().unwrap().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    (output.status.code(), errors, fs::read_to_string(kept.path()).unwrap())
}

fn recurse(depth: u64) -> u64 {
    if black_box(depth) == u64::MAX { 0 } else { black_box(recurse(depth + 1)) + 1 }
}

/// It fails on the first map that has a wall.
#[test]
#[ignore = "the others run it"]
fn child() {
    let Ok(solver) = env::var("SOLVER") else { return };
    if solver == "right" {
        return hang_in_the_rules();
    }
    let game = Game::from(Moves::four_way());
    let solve = |map: &Map| {
        while map.find('#').next().is_some() {
            match &*solver {
                "hangs" => std::thread::park(),
                _ => drop(recurse(0)),
            }
        }
        game.best(map).unwrap().map(|best| best.0)
    };
    let harness = Harness::cost(Moves::four_way(), solve).timeout(Duration::from_secs(1));
    harness.regressions("it's kept").keep_failures().assert();
}

/// In a run of 19 maps the sixth is bred, and the breeder is the first to search it.
fn hang_in_the_rules() {
    let solved = Rc::new(Cell::new(0));
    let seen = Rc::clone(&solved);
    let is_goal = move |map: &Map, at, (): &()| {
        while seen.get() >= 5 && map.find('#').next().is_some() {
            std::thread::park();
        }
        at == map.goal()
    };
    let right = Game::from(Moves::four_way());
    let solve = |map: &Map| {
        solved.update(|count| count + 1);
        right.best(map).unwrap().map(|best| best.0)
    };
    let game = Game::new(
        TileSet::new().key('k', 'D'),
        |_| (),
        |map, at, ()| {
            map.neighbours(at).filter(|&to| map[to] != '#').map(|to| (to, (), 1)).collect()
        },
    );
    let harness =
        Harness::cost(game.goal(is_goal), solve).mazes(19).timeout(Duration::from_secs(1));
    harness.regressions("it's kept").keep_failures().assert();
}

#[track_caller]
fn assert_names_its_maze(errors: &str, kept: &str) {
    let (header, maze) = kept.split_once("\n\n").unwrap();
    assert!(
        header.starts_with("maze regression 2\ntarget: game\n") && maze.contains('#'),
        "{kept}"
    );
    assert_eq!(errors.matches(&format!("this maze:\n\n{maze}")).count(), 1, "{errors}");
}

#[test]
fn a_hang_in_the_solver_or_in_the_rules_ends_the_test() {
    for solver in ["hangs", "right"] {
        let (status, errors, kept) = run_in_child(solver);
        assert_eq!(status, Some(101));
        assert_names_its_maze(&errors, &kept);
    }
}

#[test]
#[cfg(unix)]
fn a_stack_overflow_leaves_its_maze() {
    let (_, errors, kept) = run_in_child("overflows");
    assert!(errors.contains("overflowed its stack"), "{errors}");
    assert_names_its_maze(&errors, &kept);
}
