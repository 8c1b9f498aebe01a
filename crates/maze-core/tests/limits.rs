//! The memory budget and the progress reports.

use maze_core::{Breach, Collect, Escape, Heist, KeySet, Maze, Options, Solver};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// An open square with `top` at the start of its first row, and `bottom` at the end of its last.
fn square(side: usize, top: &str, bottom: &str) -> Vec<String> {
    let mut rows = vec![".".repeat(side); side];
    (rows[0], rows[side - 1]) = (format!("{top:.<side$}"), format!("{bottom:.>side$}"));
    rows
}

/// So many keys that the search goes from cell to cell, and so many letters that it is long.
fn crowded(exit: &str) -> Escape {
    let mut rows = square(60, "0", exit);
    rows[58] = format!("{:#>60}", ".##########");
    rows[2..12].fill("abcdefghij".repeat(6));
    Escape::from_rows(rows).unwrap()
}

#[test]
fn every_search_stops_at_its_budget_and_not_before() {
    let mut walls = vec!["0".repeat(200); 200];
    walls[100..103].fill("1".repeat(200));
    let mazes: [(&dyn Maze, Option<u64>); 4] = [
        (&Heist::from_rows(square(300, "$", "$"), KeySet::EMPTY).unwrap(), Some(2)),
        (&Escape::from_rows(square(300, "0", "1")).unwrap(), Some(598)),
        (&Collect::from_rows(square(300, "@", "a")).unwrap(), Some(598)),
        (&Breach::from_rows(walls, 2).unwrap(), None),
    ];
    for (maze, answer) in mazes {
        for solver in [Solver::Tuned, Solver::Blog] {
            let within = |bytes| Options::new().solver(solver).max_memory(bytes);
            assert_eq!(maze.solve_with(&within(4 << 20)), Ok(answer));
            assert_eq!(maze.solve_with(&within(20_000)).unwrap_err().budget, 20_000);
        }
        assert!(maze.route(&Options::new().max_memory(20_000)).is_err());
    }
}

#[test]
fn a_narrow_map_takes_less_memory_than_square_tiles_would() {
    let within = Options::new().max_memory(1 << 20);
    let wide = Heist::from_rows(["$.".repeat(50_000)], KeySet::EMPTY).unwrap();
    let tall = Heist::from_rows(["$", "."].repeat(50_000), KeySet::EMPTY).unwrap();
    for maze in [wide, tall] {
        assert_eq!(maze.solve_with(&within), Ok(Some(50_000)));
        assert!(maze.solve_with(&within.clone().max_memory(150_000)).is_err());
    }
}

#[test]
fn no_way_out_needs_no_search() {
    let small = Options::new().max_memory(20_000);
    assert!(crowded("ABCDEFGHIJ1").solve_with(&small).is_err());
    assert_eq!(crowded("ABCDEFGHIZ1").solve_with(&small), Ok(None));
    assert!(crowded("ABCDEFGHIZ1").solve_with(&small.solver(Solver::Blog)).is_err());
}

#[test]
fn only_a_long_search_reports_progress() {
    let states = Arc::new(AtomicU64::new(0));
    let seen = Arc::clone(&states);
    let options =
        Options::new().on_progress(move |progress| seen.store(progress.states, Ordering::Relaxed));
    Escape::from_rows(["a0A1"]).unwrap().solve_with(&options).unwrap();
    assert_eq!(states.load(Ordering::Relaxed), 0);
    crowded("ABCDEFGHIJ1").solve_with(&options.solver(Solver::Blog)).unwrap();
    assert!(states.load(Ordering::Relaxed) > 100_000);
}
