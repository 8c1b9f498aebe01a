//! The tuned solvers beside the blog posts' methods and the `pathfinding` crate's breadth-first
//! search, in process and on one core. Every answer is checked. An argument filters the rows.

use maze_core::tuning::{Tuning, Vectors};
use maze_core::{Options, Solver};
use maze_diff::grid::generate::{Shape, rng_for};
use maze_diff::grid::{Case, Matrix, Position, Start};
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, Puzzle};
use pathfinding::prelude::{bfs, bfs_reach};
use std::time::{Duration, Instant};

/// A puzzle, its side, its letters or breaks, the mazes in a row, and the families.
type Suite = (&'static Puzzle, usize, usize, u64, &'static [&'static str]);

const SUITES: [Suite; 5] = [
    (&HEIST, 100, 26, 16, &["open", "noise", "crowded", "chain", "corridor"]),
    (&ESCAPE, 50, 6, 16, &["open", "noise", "crowded", "loops", "chain", "corridor"]),
    (&ESCAPE, 50, 10, 2, &["open"]),
    (&BREACH, 300, 10, 2, &["open", "noise", "maze"]),
    (&COLLECT, 81, 10, 4, &["vault", "chain"]),
];

fn main() {
    let filter =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    println!("{:32}{:>12}{:>9}{:>14}{:>13}", "", "tuned", "blog", "blog on AVX2", "pathfinding");
    for (puzzle, side, parameters, count, families) in SUITES {
        for name in families {
            let label = format!("{} {side}x{side}/{parameters} {name}", puzzle.name);
            if label.contains(&filter) {
                let family =
                    puzzle.families.iter().find(|family| family.name == *name).expect("a family");
                let shape = Shape {
                    height: side,
                    width: side,
                    letters: parameters,
                    alphabet: parameters,
                    breaks: parameters as u64,
                };
                let cases = (0..count)
                    .map(|test| family.generate(&puzzle.legend, shape, &mut rng_for(1, test)));
                compare(&label, puzzle, &cases.collect::<Vec<_>>());
            }
        }
    }
}

fn compare(label: &str, puzzle: &Puzzle, cases: &[Case]) {
    let mazes: Vec<_> =
        cases.iter().map(|case| (puzzle.build)(case).expect("a valid maze")).collect();
    let with = |options: Options| {
        fastest(|| {
            mazes.iter().map(|maze| maze.solve_with(&options).expect("within budget")).collect()
        })
    };
    let (tuned, answers) = with(Options::new());
    let blog = with(Options::new().solver(Solver::Blog));
    let on_avx2 = with(Options::new().tuning(Tuning::default().at(Vectors::Avx2)));
    let general = fastest(|| cases.iter().map(|case| with_pathfinding(puzzle, case)).collect());
    let [blog, on_avx2, general] = [blog, on_avx2, general].map(|(time, theirs)| {
        assert_eq!(theirs, answers, "{label}");
        time.div_duration_f64(tuned)
    });
    let micros = tuned.as_secs_f64() * 1e6 / cases.len() as f64;
    println!("{label:32}{micros:>9.1} µs{blog:>8.1}x{:>13.1}x{general:>12.1}x", blog / on_avx2);
}

/// The fastest of as many rounds as fit in a fifth of a second, and the answers.
fn fastest(solve: impl Fn() -> Vec<Option<u64>>) -> (Duration, Vec<Option<u64>>) {
    let began = Instant::now();
    let mut best = Duration::MAX;
    loop {
        let round = Instant::now();
        let answers = solve();
        best = best.min(round.elapsed());
        if began.elapsed() > Duration::from_millis(200) {
            return (best, answers);
        }
    }
}

fn key(cell: u8) -> u32 {
    if cell.is_ascii_lowercase() { 1 << (cell - b'a') } else { 0 }
}

/// What someone who reached for a general search library would write.
fn with_pathfinding(puzzle: &Puzzle, case: &Case) -> Option<u64> {
    let steps = |map: &Matrix, (place, held): (Position, u32)| -> Vec<_> {
        let step = |next| match map[next] {
            cell if cell == puzzle.legend.wall => {
                (puzzle.legend.breaks_walls() && held > 0).then(|| (next, held - 1))
            }
            door @ b'A'..=b'Z' => {
                (held & key(door.to_ascii_lowercase()) != 0).then_some((next, held))
            }
            cell => Some((next, held | key(cell))),
        };
        map.neighbours(place).filter_map(step).collect()
    };
    let every_key = case.map.rows.iter().flatten().fold(0, |keys, &cell| keys | key(cell));
    let path = match puzzle.legend.start {
        Start::Outside => {
            let map = case.map.padded(puzzle.legend.floor, (1, 1), (1, 1));
            let mut held = case.held().iter().fold(0, |keys, &cell| keys | key(cell));
            loop {
                let around =
                    |&place: &Position| steps(&map, (place, held)).into_iter().map(|step| step.0);
                let cells: Vec<u8> = bfs_reach((0, 0), around).map(|place| map[place]).collect();
                let found = cells.iter().fold(held, |keys, &cell| keys | key(cell));
                if std::mem::replace(&mut held, found) == found {
                    return Some(cells.iter().filter(|&&cell| cell == b'$').count() as u64);
                }
            }
        }
        Start::Corner => {
            let start = ((0, 0), case.breaks() as u32);
            let goal = (case.map.height() - 1, case.map.width() - 1);
            return bfs(&start, |&state| steps(&case.map, state), |state| state.0 == goal)
                .map(|path| path.len() as u64);
        }
        Start::Marked(start, _) => {
            let is_goal = |&(place, held): &(Position, u32)| {
                puzzle.legend.prize().map_or(held == every_key, |exit| case.map[place] == exit)
            };
            bfs(
                &(case.map.find(|cell| cell == start)[0], 0),
                |&state| steps(&case.map, state),
                is_goal,
            )
        }
    };
    path.map(|path| path.len() as u64 - 1)
}
