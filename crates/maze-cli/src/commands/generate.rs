//! `maze gen`

use crate::exit::{CommandError, Found, tell, usage};
use maze_core::{MAX_CELLS, Rules};
use maze_diff::grid::generate;
use maze_diff::grid::generate::{Family, Shape};
use maze_puzzles::{Problem, shapes};
use maze_stress::stages::Stages;
use std::io::{self, Write};
use std::path::PathBuf;

/// The most that a family takes to draw, in either orientation.
const BYTES_PER_CELL: usize = 72;
const BYTES_PER_ROW: usize = 400;

/// Print a maze in which the rules matter
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  maze gen escape --seed 7
  maze gen heist --family chain --size 100x100 --letters 26
  maze gen collect --family vault --size 81x81 --letters 26
  maze gen 2206 --suite tests
  maze gen breach --list")]
pub struct Gen {
    /// The puzzle, or its number on a judge
    #[arg(value_name = "PUZZLE", value_parser = crate::args::problem())]
    problem: Problem,
    /// The kind of maze [default: any]
    #[arg(long, value_name = "F")]
    family: Option<String>,
    /// The height and width [default: any within the judge's limits]
    #[arg(long, value_name = "HxW", value_parser = size)]
    size: Option<(usize, usize)>,
    /// The most letters to use
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=26))]
    letters: Option<u8>,
    /// breach: the walls that may be broken
    #[arg(long, value_name = "K")]
    breaks: Option<u32>,
    /// The same seed gives the same maze [default: a random one, printed on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write a judge's whole set of tests into this folder instead
    #[arg(long, value_name = "DIR", conflicts_with_all = ["family", "size", "letters", "breaks", "list"])]
    suite: Option<PathBuf>,
    /// List the families instead
    #[arg(long)]
    list: bool,
}

pub fn size(text: &str) -> Result<(usize, usize), String> {
    let sides =
        text.split_once(['x', 'X']).and_then(|(h, w)| Some((h.parse().ok()?, w.parse().ok()?)));
    let fits = |&(height, width): &(usize, usize)| {
        (1..=MAX_CELLS).contains(&(height.saturating_mul(width) as u64))
    };
    sides
        .filter(fits)
        .ok_or_else(|| format!("expected a size like 20x30, of 1 to {MAX_CELLS} cells"))
}

/// The seed that was given, or a fresh one that is short enough to type.
pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| fastrand::u32(..).into())
}

/// Asks for a maze's memory in one piece, so that a refusal comes at once and names the size.
pub fn insist_on_room((height, width): (usize, usize)) -> Result<(), CommandError> {
    let bytes = height
        .saturating_mul(width.saturating_mul(BYTES_PER_CELL).saturating_add(BYTES_PER_ROW))
        .max(width.saturating_mul(BYTES_PER_ROW));
    let mut probe = Vec::<u8>::new();
    let reserved = std::hint::black_box(&mut probe).try_reserve_exact(bytes);
    std::hint::black_box(probe);
    reserved.map_err(|_| {
        let bytes = bytesize::ByteSize(bytes as u64);
        CommandError::Limit(format!(
            "a {height}x{width} maze may take {bytes} to draw, which the system refuses"
        ))
    })
}

impl Gen {
    pub fn run(self) -> Result<Found, CommandError> {
        let puzzle = self.problem.puzzle;
        let judge = self.problem.judge;
        let mut out = io::stdout();
        if self.list {
            for Family { name, about, .. } in puzzle.families {
                writeln!(out, "{name:9} {about}")?;
            }
            return Ok(Found::Nothing);
        }
        let misplaced = [
            self.breaks.filter(|_| !puzzle.legend.breaks_walls()).map(|_| "--breaks"),
            self.letters.filter(|_| puzzle.legend.alphabet == 0).map(|_| "--letters"),
        ];
        if let Some(flag) = misplaced.into_iter().flatten().next() {
            return usage(format!("{flag} doesn't apply to {}", puzzle.name));
        }
        let is_2206 = judge.rules == Rules::Baekjoon2206;
        let most_side = judge.scope.sides.1;
        if is_2206
            && (self.breaks.is_some_and(|breaks| breaks != 1)
                || self.size.is_some_and(|(h, w)| h.max(w) > most_side))
        {
            return usage(format!(
                "2206 has one break, and sides up to {most_side}; `maze gen breach` has no such limits"
            ));
        }
        let named = self.family.as_deref().map(|name| self.family_named(name)).transpose()?;
        let seed = seed_or_random(self.seed);
        if self.seed.is_none() {
            tell(&format!("seed {seed}"));
        }
        if let Some(folder) = &self.suite {
            return super::suite::write(Stages { problem: self.problem, seed }, folder);
        }
        let rng = &mut generate::rng_for(seed, 0);
        let family = named.unwrap_or_else(|| Family::any(puzzle.families, rng));
        let drawn = shapes(judge.scope.up_to(100)).any(rng);
        let (height, width) = self.size.unwrap_or((drawn.height, drawn.width));
        let letters = self.letters.map_or(drawn.letters, usize::from);
        let alphabet = if self.letters.is_some() { letters.max(1) } else { drawn.alphabet };
        let breaks = self.breaks.map_or(drawn.breaks, u64::from);
        let shape = Shape { height, width, letters, alphabet, breaks };
        insist_on_room((height, width))?;
        let mut case = family.generate(&puzzle.legend, shape, rng);
        if self.problem.is_numbered && self.breaks.is_none() && letters <= judge.scope.letters {
            case = (judge.fit)(case);
        }
        out.write_all((puzzle.write)(&[case], judge.rules).as_bytes())?;
        Ok(Found::Nothing)
    }

    fn family_named(&self, name: &str) -> Result<&'static Family, CommandError> {
        let families = self.problem.puzzle.families;
        families.iter().find(|family| family.name == name).ok_or_else(|| {
            let names: Vec<_> = families.iter().map(|family| family.name).collect();
            CommandError::Usage(format!(
                "there is no family {name:?}; choose from {}",
                names.join(", ")
            ))
        })
    }
}
