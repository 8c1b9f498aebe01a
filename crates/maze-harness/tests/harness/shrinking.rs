//! A failure that needs a whole chain of keys and doors still ends up small.

use maze_core::{Escape, Heist, Maze, Options};
use maze_harness::{Failure, Harness};

const CHAIN: usize = 13;

/// One too high wherever the route opens that many doors.
fn solve(maze: &impl Maze) -> Option<u64> {
    let (answer, route) = maze.solve_with_route(&Options::new()).unwrap()?;
    Some(answer + u64::from(route.doors(maze.grid()).len() >= CHAIN))
}

fn cells(failure: &Failure) -> usize {
    let maze = failure.maze().unwrap();
    maze.lines().filter(|line| !line.contains(' ')).map(str::len).sum()
}

#[test]
fn a_chain_is_straightened() {
    for (seed, side) in [(0, 20), (1, 50), (2, 50), (3, 50)] {
        let escape = Harness::escape(|rows| solve(&Escape::from_rows(rows).unwrap()));
        let heist =
            Harness::heist(|rows, held| solve(&Heist::from_rows(rows, held).unwrap()).unwrap());
        for harness in [escape, heist] {
            let failure =
                harness.letters(26).max_side(side).mazes(5000).seed(seed).run().unwrap_err();
            assert!(cells(&failure) < 100, "{failure}");
        }
    }
}
