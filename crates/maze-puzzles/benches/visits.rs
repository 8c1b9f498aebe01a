//! Whether counted work is true to time: each engine's time for a counted visit, over many shapes. And
//! what rests on that: the default's time beside the blog's method's. An argument filters the shapes,
//! and lists each.

use maze_core::tuning::Switch;
use maze_core::{Maze, Options, SearchReport, Solver};
use maze_diff::grid::generate::{Shape, rng_for};
use maze_puzzles::{PUZZLES, Puzzle};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

const SIDES: [usize; 4] = [20, 50, 200, 700];
/// Letters, or breaks.
const PARAMETERS: [usize; 3] = [0, 6, 26];
/// A search is cut off here, which is long enough to outgrow the caches.
const MOST_WORK: u64 = 2_000_000;
/// What is not counted, in visits: setting out, and a few passes over so many cells a visit.
const SET_UP: u64 = 200;
const CELLS_PER_VISIT: u64 = 32;
/// What the promise leaves aside, in nanoseconds: this many, and one for each cell.
const SPARE_NANOS: u64 = 5000;

/// An engine, and a tuning that has it run alone. A shape counts for it only if it was used.
const ENGINES: [(Switch, &str); 13] = [
    (Switch::Rows, "+rows"),
    (Switch::Regions, "-rows +regions"),
    (Switch::Tiles, "-rows -regions"),
    (Switch::Fronts, "-key-graph"),
    (Switch::CellBfs, "-key-graph -fronts -wide-words"),
    (Switch::WideWords, "-key-graph -fronts"),
    (Switch::Corridors, "+key-graph"),
    (Switch::BitboardBfs, "+key-graph -corridors"),
    (Switch::QueueBfs, "+key-graph -corridors -bitboard-bfs"),
    (Switch::NgRouteBound, "+key-graph +ng-route-bound"),
    (Switch::Monotone, "default"),
    (Switch::ByteBfs, "-monotone"),
    (Switch::WordBfs, "-monotone -byte-bfs"),
];

/// A figure, and the shape that gave it.
type Sample = (f64, String);

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let mut nanos = BTreeMap::<String, Vec<Sample>>::new();
    let mut slowdowns = BTreeMap::<&str, Vec<Sample>>::new();
    for (puzzle, shape, maze) in shapes(filter.as_deref().unwrap_or_default()) {
        let mut note = |engine: String, timed: &Timed| {
            let each = timed.nanos_per_visit;
            if filter.is_some() {
                println!("{shape:36}{engine:16}{:>10} visits{each:>7.1} ns", timed.report.work);
            }
            nanos.entry(engine).or_default().push((each, shape.clone()));
        };
        for (switch, tuning) in ENGINES {
            let options = Options::new().tuning(tuning.parse().expect("a tuning"));
            let uses_it = || {
                maze.solve_and_report(&options.clone().max_work(MOST_WORK), false).1.used(switch)
            };
            if switch.puzzles().contains(&puzzle.name) && uses_it() {
                note(switch.to_string(), &time(&*maze, options));
            }
        }
        let blog = time(&*maze, Options::new().solver(Solver::Blog));
        note("blog".into(), &blog);
        if blog.has_answered {
            let tuned = time(&*maze, Options::new());
            let spare = Duration::from_nanos(SPARE_NANOS + cells(&*maze));
            let slowdown = tuned.time.div_duration_f64(blog.time + spare);
            slowdowns.entry(puzzle.name).or_default().push((slowdown, shape));
        }
    }
    let mut all = nanos.values().flatten().cloned().collect::<Vec<_>>();
    let usual = summarise(&mut all).0;
    println!("The usual visit takes {usual:.1} ns.\n");
    for (engine, samples) in nanos {
        print_row(&engine, samples, usual);
    }
    println!("\nThe default's time, as a part of the blog's:\n");
    for (puzzle, samples) in slowdowns {
        print_row(puzzle, samples, 1.0);
    }
}

fn print_row(name: &str, mut samples: Vec<Sample>, unit: f64) {
    let (median, (most, shape)) = summarise(&mut samples);
    println!(
        "| `{name}` | {} | {:.2} | {:.1} | {shape} |",
        samples.len(),
        median / unit,
        most / unit
    );
}

fn shapes(filter: &str) -> impl Iterator<Item = (&'static Puzzle, String, Box<dyn Maze>)> {
    let families = PUZZLES
        .into_iter()
        .flat_map(|puzzle| puzzle.families.iter().map(move |family| (puzzle, family)));
    let sizes = SIDES.into_iter().flat_map(|side| PARAMETERS.map(|count| (side, count)));
    let all = families.flat_map(move |family| sizes.clone().map(move |size| (family, size)));
    all.filter_map(move |((puzzle, family), (side, count))| {
        let label = format!("`{}` {side}x{side}/{count} {}", puzzle.name, family.name);
        let shape = Shape {
            height: side,
            width: side,
            letters: count,
            alphabet: count,
            breaks: count as u64,
        };
        let case = label
            .contains(filter)
            .then(|| family.generate(&puzzle.legend, shape, &mut rng_for(1, 0)))?;
        Some((puzzle, label, (puzzle.build)(&case).expect("a valid maze")))
    })
}

fn cells(maze: &dyn Maze) -> u64 {
    (maze.grid().height() * maze.grid().width()) as u64
}

struct Timed {
    time: Duration,
    nanos_per_visit: f64,
    report: SearchReport,
    has_answered: bool,
}

/// The fastest of as many rounds as fit in a few milliseconds; or of more, if it seems slow, as a
/// shared machine has its pauses.
fn time(maze: &dyn Maze, options: Options) -> Timed {
    let options = options.max_work(MOST_WORK);
    let began = Instant::now();
    let mut fastest = Duration::MAX;
    loop {
        let round = Instant::now();
        let (solution, report) = maze.solve_and_report(&options, false);
        fastest = fastest.min(round.elapsed());
        let visits = report.work + SET_UP + cells(maze) / CELLS_PER_VISIT;
        let nanos_per_visit = fastest.as_nanos() as f64 / visits as f64;
        if began.elapsed() > Duration::from_millis(if nanos_per_visit < 10.0 { 3 } else { 100 }) {
            return Timed {
                time: fastest,
                nanos_per_visit,
                report,
                has_answered: solution.is_ok(),
            };
        }
    }
}

/// The median, and the highest.
fn summarise(samples: &mut [Sample]) -> (f64, Sample) {
    samples.sort_by(|one, other| one.0.total_cmp(&other.0));
    let highest = samples.last().expect("some shape passes the filter");
    (samples[samples.len() / 2].0, highest.clone())
}
