//! What each engine and rule is worth: how much longer a solve takes with it off, on the kind of maze
//! where that is most. A solve that works a hundred times as long is cut off. An argument filters
//! the families.

use maze_core::Options;
use maze_core::tuning::{Switch, Tuning, Vectors};
use maze_diff::grid::Case;
use maze_diff::grid::generate::{Shape, rng_for};
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, Puzzle};
use std::time::{Duration, Instant};

const MAZES: u64 = 6;
const PATIENCE: u64 = 100;

/// A puzzle, a family, a side, and the letters or breaks.
const KINDS: [(&Puzzle, &str, usize, usize); 22] = [
    (&HEIST, "crowded", 12, 26),
    (&HEIST, "noise", 6, 3),
    (&HEIST, "corridor", 100, 26),
    (&BREACH, "open", 300, 10),
    (&BREACH, "maze", 1000, 1),
    (&BREACH, "moat", 4000, 1),
    (&ESCAPE, "open", 50, 6),
    (&ESCAPE, "open", 50, 18),
    (&ESCAPE, "chain", 100, 6),
    (&ESCAPE, "crowded", 50, 6),
    (&ESCAPE, "crowded", 100, 6),
    (&ESCAPE, "noise", 50, 10),
    (&ESCAPE, "copies", 30, 8),
    (&ESCAPE, "sealed", 400, 26),
    (&COLLECT, "border", 200, 26),
    (&COLLECT, "vault", 81, 26),
    (&COLLECT, "keyring", 31, 20),
    (&COLLECT, "robots", 12, 8),
    (&COLLECT, "robots", 40, 20),
    (&COLLECT, "keyring", 81, 26),
    (&COLLECT, "detours", 81, 26),
    (&COLLECT, "split vault", 81, 26),
];

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let mut best = vec![(0.0, String::new()); Switch::COUNT];
    for (puzzle, name, side, parameters) in KINDS {
        if filter.as_ref().is_some_and(|filter| !name.contains(filter)) {
            continue;
        }
        let family =
            puzzle.families.iter().find(|family| name.ends_with(family.name)).expect("a family");
        let shape = Shape {
            height: side,
            width: side,
            letters: parameters,
            alphabet: 26,
            breaks: parameters as u64,
        };
        let build = |case: Case| match puzzle.split.filter(|_| name.starts_with("split")) {
            Some(split) => split(&case).expect("a vault splits"),
            None => (puzzle.build)(&case).expect("a valid maze"),
        };
        let mazes: Vec<_> = (0..MAZES)
            .map(|test| build(family.generate(&puzzle.legend, shape, &mut rng_for(1, test))))
            .collect();
        let reports: Vec<_> =
            mazes.iter().map(|maze| maze.solve_and_report(&Options::new(), false).1).collect();
        let time = |tuning| {
            let began = Instant::now();
            let mut fastest = Duration::MAX;
            let mut is_cut_off = false;
            while began.elapsed() < Duration::from_millis(60) {
                let round = Instant::now();
                for (maze, report) in mazes.iter().zip(&reports) {
                    is_cut_off |= maze
                        .solve_with(&Options::new().tuning(tuning).max_work(PATIENCE * report.work))
                        .is_err();
                }
                fastest = fastest.min(round.elapsed());
            }
            (fastest, is_cut_off)
        };
        let switches = Switch::forceable(puzzle.name).into_iter();
        for switch in switches.filter(|&switch| reports.iter().any(|report| report.used(switch))) {
            for base in [Tuning::default(), Tuning::default().at(Vectors::Avx2)] {
                let (with, _) = time(base);
                let (without, is_cut_off) = time(base.force(switch, false));
                let ratio = without.div_duration_f64(with);
                let over = if is_cut_off { "over " } else { "" };
                let vectors = if base.vectors.is_some() { ", AVX2" } else { "" };
                if ratio > best[switch as usize].0 {
                    best[switch as usize] = (
                        ratio,
                        format!(
                            "{over}{ratio:.1}x | `{}` {side}x{side}/{parameters} {name}{vectors}",
                            puzzle.name
                        ),
                    );
                }
            }
        }
    }
    for (switch, (_, row)) in Switch::all().zip(best).filter(|(_, (ratio, _))| *ratio > 0.0) {
        println!("| `{switch}` | {row} |");
    }
}
