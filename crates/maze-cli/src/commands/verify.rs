//! `maze verify`

use super::generate::seed_or_random;
use crate::args::{Planted, PuzzleName, seconds};
use crate::exit::{CommandError, Found};
use crate::status::{StatusLine, counted};
use maze_core::{scope::Scope, tuning::Tuning};
use maze_harness::checks::{Checker, Tally};
use maze_harness::corpus::Entry;
use maze_harness::parallel;
use maze_harness::{PUZZLES, Puzzle, exhaustive};
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// Hold the solvers against the oracles, on every core
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  maze verify
  maze verify escape --seconds 60 --seed 7
  maze verify --exhaustive 6
  maze verify --mistake keys-xored")]
pub struct Verify {
    /// The puzzle [default: all]
    #[arg(value_name = "PUZZLE", value_parser = PuzzleName::parser())]
    problem: Option<PuzzleName>,
    /// How long to run, in all
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// The same seed gives the same mazes [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Instead, try every maze of up to this many cells, over two letters
    #[arg(long, value_name = "CELLS", conflicts_with_all = ["seconds", "seed"],
        value_parser = clap::value_parser!(u8).range(1..=exhaustive::MOST_CELLS as i64))]
    exhaustive: Option<u8>,
    #[command(flatten)]
    planted: Planted,
}

type Checked = Result<Tally, Entry>;

impl Verify {
    pub fn run(self) -> Result<Found, CommandError> {
        let chosen = self.problem.map(|problem| problem.puzzle).or(self.planted.puzzle());
        let puzzles = chosen.map_or(PUZZLES.into(), |puzzle| vec![puzzle]);
        let checker = if self.exhaustive.is_some() { Checker::QUICK } else { Checker::PATIENT };
        let (checker, time) =
            (self.planted.in_checker(checker), self.seconds / puzzles.len() as u32);
        let (seed, status, mut out) = (seed_or_random(self.seed), StatusLine::new(), io::stdout());
        if self.exhaustive.is_none() {
            writeln!(out, "seed {seed}")?;
        }
        for &puzzle in &puzzles {
            let checked = match self.exhaustive {
                Some(cells) => sweep(&checker, puzzle, cells.into(), &status),
                None => sample(&checker, puzzle, seed, time, &status),
            };
            match checked {
                Ok(tally) => status.aside(|| writeln!(out, "{}", summary(puzzle, tally)))?,
                Err(entry) => {
                    status.show(|| "shrinking a finding".into());
                    let finding = entry.shrunk(&checker).check(&checker).err();
                    let finding = finding
                        .map_or("a finding came only once".into(), |finding| finding.to_string());
                    status.aside(|| write!(out, "{}: FAILED: {finding}", puzzle.name))?;
                    return Ok(Found::Something);
                }
            }
        }
        let levels: Vec<_> = Tuning::levels().iter().map(|level| format!("{level:?}")).collect();
        status.aside(|| writeln!(out, "All agree. Vector levels: {}.", levels.join(", ")))?;
        Ok(Found::Nothing)
    }
}

/// The samples and the directed mazes, then generated ones until the time is up.
fn sample(
    checker: &Checker,
    puzzle: &'static Puzzle,
    seed: u64,
    time: Duration,
    status: &StatusLine,
) -> Checked {
    let (deadline, fixed) =
        (Instant::now() + time, [puzzle.sample_inputs(), puzzle.directed_inputs()].concat());
    let tests = (0..).take_while(|&test| test < fixed.len() || Instant::now() < deadline);
    total(puzzle, tests, status, |test| {
        let generated = || puzzle.generate(None, Scope::WIDE, seed, test as u64);
        let cases = fixed.get(test).cloned().unwrap_or_else(generated);
        checker.check(puzzle, &cases).map_err(|_| Entry::Mazes(puzzle, cases))
    })
}

fn sweep(checker: &Checker, puzzle: &'static Puzzle, cells: usize, status: &StatusLine) -> Checked {
    total(puzzle, exhaustive::batches(puzzle, cells), status, |batch| {
        batch.check(checker, puzzle).map_err(|case| Entry::Mazes(puzzle, vec![case]))
    })
}

fn total<Job: Send>(
    puzzle: &Puzzle,
    jobs: impl Iterator<Item = Job> + Send,
    status: &StatusLine,
    check: impl Fn(Job) -> Checked + Sync,
) -> Checked {
    let mut total = Tally::default();
    parallel::in_order(None, jobs, parallel::alone, check, |tally| {
        total += tally?;
        status.show(|| format!("{}: {}", puzzle.name, counted(total.mazes, "maze")));
        Ok(())
    })?;
    Ok(total)
}

fn summary(puzzle: &Puzzle, tally: Tally) -> String {
    let Tally { mazes, answers, routes, laws, oracle_skips: skips, unanswered } = tally;
    let counts = [(mazes, "maze"), (answers, "answer"), (routes, "route"), (laws, "law")];
    let counts = counts.iter().filter(|count| count.0 > 0).map(|count| counted(count.0, count.1));
    let summary = format!("{}: {}", puzzle.name, counts.collect::<Vec<_>>().join(", "));
    let skipped =
        format!("; {skips} past the oracle's cap, {unanswered} of them past every solver's");
    summary + if skips > 0 { &skipped } else { "" }
}
