//! `maze verify`

use super::generate::{insist_on_room, seed_or_random, size};
use crate::args::{Planted, ShrinkTime, seconds};
use crate::exit::{CommandError, Found, tell};
use crate::output::IgnoreBrokenPipe;
use crate::parallel;
use crate::status::{StatusLine, counted};
use maze_core::{scope::Scope, tuning::Vectors};
use maze_diff::grid::Case;
use maze_diff::grid::generate::{Shape, rng_for};
use maze_diff::inert::inert_line;
use maze_diff::store::save;
use maze_diff::{Deadline, Domain};
use maze_fuzz::corpus::Target;
use maze_fuzz::{Checked, Checker, Tally, exhaustive};
use maze_fuzz::{SolverFinding, TunedMazes, cause, report};
use maze_puzzles::{PUZZLES, Problem, Puzzle, shapes};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

/// A maze that is under way when the time is up gets so much more, which is enough for most.
const GRACE: Duration = Duration::from_millis(500);

/// Hold the solvers against the oracles, on every core
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  maze verify
  maze verify escape --seconds 60 --seed 7
  maze verify collect --size 6x9 --letters 15
  maze verify --exhaustive 6
  maze verify --mistake keys-xored")]
pub struct Verify {
    /// The puzzle [default: all]
    #[arg(value_name = "PUZZLE", value_parser = crate::args::problem())]
    problem: Option<Problem>,
    /// How long to run, in all
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// The same seed gives the same mazes [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The height and width of every maze [default: any up to 100x100]
    #[arg(long, value_name = "HxW", value_parser = size)]
    size: Option<(usize, usize)>,
    /// How many letters every maze uses, where there is room [default: any]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=26))]
    letters: Option<u8>,
    /// Instead, try every maze of up to this many cells, over two letters
    #[arg(long, value_name = "CELLS", conflicts_with_all = ["seconds", "seed", "size", "letters"],
        value_parser = clap::value_parser!(u8).range(1..=exhaustive::MOST_CELLS as i64))]
    exhaustive: Option<u8>,
    /// Where to save a finding
    #[arg(long, value_name = "DIR", default_value = "fuzz/artifacts")]
    save: PathBuf,
    #[command(flatten)]
    shrinking: ShrinkTime,
    #[command(flatten)]
    planted: Planted,
}

impl Verify {
    pub fn run(self) -> Result<Found, CommandError> {
        let chosen = self.problem.map(|problem| problem.puzzle).or(self.planted.puzzle());
        let puzzles = chosen.map_or(PUZZLES.into(), |puzzle| vec![puzzle]);
        self.planted.insist_on(puzzles.iter().copied().map(Target::Solve))?;
        if let Some(size) = self.size {
            insist_on_room(size)?;
        }
        let checker = self.planted.in_checker(Checker::PATIENT);
        let time = self.seconds / puzzles.len() as u32;
        let seed = seed_or_random(self.seed);
        if self.seed.is_none() && self.exhaustive.is_none() {
            tell(&format!("To run the same mazes again, add --seed {seed}."));
        }
        let status = StatusLine::new();
        let mut out = IgnoreBrokenPipe(io::stdout());
        // The verdict may have to come first, so the rest waits for it.
        let mut text = String::new();
        if self.exhaustive.is_none() {
            text += &format!("seed {seed}\n");
        }
        let mut unchecked = 0;
        let mut doubts = Vec::new();
        for &puzzle in &puzzles {
            let checked = match self.exhaustive {
                Some(cells) => {
                    total(puzzle, exhaustive::batches(puzzle, cells.into()), &status, |batch| {
                        batch.check(&checker, puzzle)
                    })
                }
                None => self.sample(&checker, puzzle, seed, time, &status),
            };
            match checked {
                Ok(tally) => {
                    text += &format!("{}: {tally}\n{}", puzzle.name, tally.table());
                    unchecked += tally.unchecked;
                    // A search at random passes over what is too hard, but a sweep promises every maze.
                    if tally.agreed == 0 || self.exhaustive.is_some() && tally.unchecked > 0 {
                        let mazes = counted(tally.mazes(), "maze");
                        doubts.push(format!("{} of {mazes} of {}", tally.unchecked, puzzle.name));
                    }
                }
                Err(finding) => {
                    return status.aside(|| {
                        write!(out, "{text}")?;
                        self.report(&checker, puzzle, finding, &mut out)
                    });
                }
            }
        }
        if !doubts.is_empty() {
            text.insert_str(0, &format!("No pass: {} went unchecked.\n", doubts.join(", ")));
        } else if unchecked > 0 {
            text +=
                &format!("All agree, but for {} too hard to check. ", counted(unchecked, "maze"));
        } else {
            text += "All agree. ";
        }
        let levels: Vec<_> = Vectors::available().map(|vectors| vectors.to_string()).collect();
        status.aside(|| writeln!(out, "{text}Vector levels: {}.", levels.join(", ")))?;
        Ok(Found::new(false, !doubts.is_empty()))
    }

    /// The samples and the edge cases, unless a shape was asked for; then generated ones, at
    /// least one, until the time is up.
    fn sample(
        &self,
        checker: &Checker,
        puzzle: &'static Puzzle,
        seed: u64,
        time: Duration,
        status: &StatusLine,
    ) -> Checked {
        let is_free = self.size.is_none() && self.letters.is_none();
        let fixed = if is_free {
            [puzzle.sample_inputs(), puzzle.edge_case_inputs()].concat()
        } else {
            Vec::new()
        };
        let deadline = Deadline::after(time);
        let domain = TunedMazes::of(puzzle);
        let mut free = domain.generate(seed).map(|input| input.cases);
        let tests = (0..).take_while(|&test| test <= fixed.len() || !deadline.has_passed());
        let inputs = tests.map_while(|test| match fixed.get(test) {
            Some(cases) => Some((test, cases.clone())),
            None if is_free => Some((test, free.next()?)),
            None => Some((test, self.of_the_shape(puzzle, seed, test as u64))),
        });
        total(puzzle, inputs, status, |(test, cases)| {
            if test > fixed.len() && deadline.has_passed() {
                return Ok(Tally::default());
            }
            let at = if test < fixed.len() { Duration::MAX } else { deadline.at + GRACE };
            let checker = Checker { deadline: Deadline { at, ..deadline }, ..*checker };
            checker.check_suite(puzzle, &cases, seed ^ test as u64)
        })
    }

    /// All the families take turns.
    fn of_the_shape(&self, puzzle: &Puzzle, seed: u64, test: u64) -> Vec<Case> {
        let family = &puzzle.families[test as usize / 2 % puzzle.families.len()];
        let rng = &mut rng_for(seed, test);
        let any = shapes(Scope::WIDE).any(rng);
        let (height, width) = self.size.unwrap_or((any.height, any.width));
        let letters = self.letters.map_or(any.letters, usize::from);
        let shape = Shape { height, width, letters, alphabet: 26, ..any };
        vec![family.generate(&puzzle.legend, shape, rng)]
    }

    fn report(
        &self,
        checker: &Checker,
        puzzle: &Puzzle,
        mut finding: Box<SolverFinding>,
        out: &mut impl Write,
    ) -> Result<Found, CommandError> {
        writeln!(out, "{}: FAILED: {}", puzzle.name, cause(&finding))?;
        let input = &finding.input;
        match save(&self.save.join(puzzle.name), "verify", &[("", &input.to_string())]) {
            Ok(path) => writeln!(out, "Saved as {}", inert_line(&path.to_string_lossy()))?,
            Err(error) => writeln!(out, "It can't be saved ({error}):\n\n{input}")?,
        }
        checker.shrink(&mut finding, self.shrinking.deadline());
        write!(out, "\nShrunk: {}", report(&finding))?;
        Ok(Found::Something)
    }
}

fn total<Job: Send>(
    puzzle: &Puzzle,
    jobs: impl Iterator<Item = Job>,
    status: &StatusLine,
    check: impl Fn(Job) -> Checked + Sync,
) -> Checked {
    let mut total = Tally::default();
    parallel::in_order(None, jobs, parallel::alone, check, |checked| {
        total += &checked?;
        status.show(|| format!("{}: {}", puzzle.name, counted(total.mazes(), "maze")));
        Ok::<_, Box<SolverFinding>>(())
    })?;
    Ok(total)
}
