//! `maze mistakes`

use crate::exit::{CommandError, Found};
use crate::parallel;
use crate::{output::IgnoreBrokenPipe, status::StatusLine};
use maze_core::scope::Scope;
use maze_diff::grid::generate::Family;
use maze_diff::grid::generate::families::UNIFORM;
use maze_puzzles::{Mistake, PUZZLES, Problem, Puzzle};
use std::io::{self, Write};

const SEEDS: u64 = 5;
const MOST_TESTS: u64 = 5000;

/// List the catalogue of wrong solvers
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  maze mistakes heist\n  maze mistakes --measure")]
pub struct Mistakes {
    /// The puzzle [default: all]
    #[arg(value_name = "PUZZLE", value_parser = crate::args::problem())]
    problem: Option<Problem>,
    /// Count the tests that catch each, from the generators and from uniform random mazes
    #[arg(long)]
    measure: bool,
}

impl Mistakes {
    pub fn run(self) -> Result<Found, CommandError> {
        let puzzles = PUZZLES
            .into_iter()
            .filter(|&puzzle| self.problem.is_none_or(|problem| problem.puzzle == puzzle));
        let mistakes =
            puzzles.flat_map(|puzzle| puzzle.mistakes().map(move |mistake| (puzzle, mistake)));
        let status = StatusLine::new();
        let mut out = IgnoreBrokenPipe(io::stdout());
        let mut is_missed = false;
        if self.measure {
            writeln!(out, "{:39} generators  uniform  (tests, median of {SEEDS} seeds)", "")?;
        }
        let describe = |(puzzle, mistake): (&Puzzle, &Mistake)| {
            status.show(|| mistake.name.into());
            let name = format!("{:8} {:30}", puzzle.name, mistake.name);
            if !self.measure {
                return (format!("{name} {}", mistake.sentence), false);
            }
            let tests = [None, Some(&UNIFORM)].map(|family| tests_needed(puzzle, mistake, family));
            let [ours, uniform] = tests
                .map(|tests| tests.map_or(format!(">{MOST_TESTS}"), |tests| tests.to_string()));
            (format!("{name} {ours:>10} {uniform:>8}"), tests[0].is_none())
        };
        parallel::in_order(None, mistakes, parallel::alone, describe, |(line, escaped)| {
            is_missed |= escaped;
            status.aside(|| writeln!(out, "{line}"))
        })?;
        Ok(Found::new(is_missed, false))
    }
}

fn tests_needed(puzzle: &Puzzle, mistake: &Mistake, family: Option<&Family>) -> Option<u64> {
    let catches =
        |seed, test| puzzle.exposes(mistake, &puzzle.generate(family, Scope::WIDE, seed, test));
    let first_catch = |seed| (1..=MOST_TESTS).find(|&test| catches(seed, test));
    let mut tests: Vec<u64> = (0..SEEDS).filter_map(first_catch).collect();
    tests.sort_unstable();
    tests.get(SEEDS as usize / 2).copied()
}
