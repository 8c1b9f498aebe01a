//! Searches for the mazes that strain a plain search most, by hill climbing, and rewrites `worst/`.
//!
//! ```sh
//! cargo run --release -p maze-stress --example find_worst_cases -- SECONDS [PROBLEM...]
//! ```
//!
//! Each measure of each problem gets so many seconds. A maze on file gives way only to a worse one,
//! and none is kept that a family of the worst-case stage already matches.

use fastrand::Rng;
use maze_diff::Deadline;
use maze_diff::grid::generate::{Shape, Strain};
use maze_diff::grid::{Case, Matrix, Parameters, Spec, Start};
use maze_puzzles::{Problem, shapes};
use maze_stress::worst::{Measure, WorstCase, at_full_size};
use std::{env, error::Error, fs, time::Duration};
use strum::VariantArray;

/// A larger map is searched as a pattern with one of the other sides, which is repeated to fill it.
const MOST_SIDE: usize = 100;
const PATTERN_SIDES: [usize; 4] = [4, 6, 9, 14];
/// The share of the time in which several starts are climbed from, before only the best goes on.
const TRIALS: f64 = 0.4;

struct Search {
    problem: Problem,
    measure: Measure,
    rng: Rng,
}

type Scored = (usize, Case);

impl Search {
    fn scored(&self, pattern: Case) -> Scored {
        let case = at_full_size(self.problem, &pattern);
        let legend = self.problem.puzzle.legend();
        let is_allowed =
            legend.is_valid(&pattern.map) && self.problem.allows(std::slice::from_ref(&case));
        (if is_allowed { self.measure.of(legend, &case) } else { 0 }, pattern)
    }

    /// The best of a few mazes of each family that has at `least` this strain, the best first.
    fn generated(&mut self, side: usize, least: Strain) -> Vec<Scored> {
        let Problem { puzzle, judge, .. } = self.problem;
        let mut shape = Shape { height: side, width: side, ..shapes(judge.scope).largest() };
        shape.breaks = shape.breaks.min(2 * judge.scope.sides.1 as u64);
        let mut all = Vec::new();
        for family in puzzle.families.iter().filter(|family| family.strain >= least) {
            let mut draw =
                |_| self.problem.fit(family.generate(&puzzle.legend, shape, &mut self.rng));
            let cases: Vec<Case> = (0..8).map(&mut draw).collect();
            all.extend(cases.into_iter().map(|case| self.scored(case)).max_by_key(|it| it.0));
        }
        all.sort_by_key(|&(value, _)| std::cmp::Reverse(value));
        all
    }

    fn best(&mut self, on_file: Option<Case>, deadline: Deadline<'_>) -> Scored {
        let full_side = self.problem.judge.scope.sides.1;
        let mut starts = Vec::from_iter(on_file.map(|pattern| self.scored(pattern)));
        if full_side <= MOST_SIDE {
            starts.extend(self.generated(full_side, Strain::Light).into_iter().take(4));
        } else {
            starts.extend(PATTERN_SIDES.map(|side| self.generated(side, Strain::Light).remove(0)));
        }
        let time = deadline.time_left().mul_f64(TRIALS) / starts.len() as u32;
        let climbed = starts.into_iter().map(|start| self.climb(start, Deadline::after(time)));
        let best = climbed.max_by_key(|it| it.0).expect("there are starts");
        self.climb(best, deadline)
    }

    /// An edit stays unless it lowers the measure.
    fn climb(&mut self, mut best: Scored, deadline: Deadline<'_>) -> Scored {
        while !deadline.has_passed() {
            let mut case = best.1.clone();
            for _ in 0..self.rng.usize(1..=2) {
                self.edit(&mut case);
            }
            if case != best.1
                && let edited = self.scored(case)
                && edited.0 >= best.0
            {
                best = edited;
            }
        }
        best
    }

    fn edit(&mut self, Case { map, parameters }: &mut Case) {
        let Self { problem: Problem { puzzle, judge, .. }, rng, .. } = self;
        let legend = &puzzle.legend;
        // Every cell that a thief can reach is a document, so that each lost one shows.
        let open =
            legend.prize().filter(|_| legend.start == Start::Outside).unwrap_or(legend.floor);
        let plain = if rng.bool() { open } else { legend.wall };
        let any_place =
            |map: &Matrix, rng: &mut Rng| (rng.usize(..map.height()), rng.usize(..map.width()));
        let anywhere = any_place(map, rng);
        let thing = rng.choice(map.find(|cell| legend.is_thing(cell))).unwrap_or(anywhere);
        let beside = |map: &Matrix, place, rng: &mut Rng| {
            rng.choice(Vec::from_iter(map.neighbours(place))).unwrap_or(place)
        };
        match (rng.usize(..8), parameters) {
            (0, _) => map.swap(thing, anywhere),
            (1 | 2, _) => map.swap(thing, beside(map, thing, rng)),
            (3, _) => map.swap(anywhere, beside(map, anywhere, rng)),
            (4, Parameters::Breaks(breaks)) if judge.scope.breaks.1 > 10 => {
                *breaks = rng.u64(1..=(map.height() + map.width()) as u64);
            }
            (4, Parameters::Nothing) => {
                map[anywhere] = rng.choice(legend.cells(judge.scope.letters)).unwrap_or(plain);
            }
            (5, _) => map[thing] = plain,
            _ => map[anywhere] = plain,
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let time = Duration::from_secs(arguments.next().ok_or("expected SECONDS")?.parse()?);
    let names: Vec<String> = arguments.collect();
    let is_wanted = |it: &Problem| names.is_empty() || names.iter().any(|name| name == it.name());
    println!("| Problem | Measure | Families | Found |\n|---|---|--:|--:|");
    for problem in Problem::all().filter(|it| it.is_numbered).filter(is_wanted) {
        let on_file = WorstCase::all(problem);
        let mut text = String::new();
        for &measure in Measure::VARIANTS {
            let mut search = Search { problem, measure, rng: Rng::new() };
            let families = search.generated(problem.judge.scope.sides.1, Strain::Heavy)[0].0;
            let kept = on_file.iter().find(|kept| kept.measure == measure);
            let (value, pattern) =
                search.best(kept.map(|it| it.pattern.clone()), Deadline::after(time));
            println!("| {} | {measure} | {families} | {value} |", problem.name());
            if value > families {
                text += &format!("// {measure} {value}\n{}", problem.puzzle.text(&[pattern]));
            }
        }
        fs::write(format!("{}/worst/{}.txt", env!("CARGO_MANIFEST_DIR"), problem.name()), text)?;
    }
    Ok(())
}
