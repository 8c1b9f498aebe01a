//! The mazes in a file or on standard input.

use crate::args::PuzzleName;
use crate::exit::{CommandError, usage};
use maze_core::{Maze, Rules, tuning::Tuning};
use maze_harness::puzzles::Source;
use std::{fs::File, io, path::Path};

#[derive(clap::Args)]
pub struct Input {
    /// The puzzle, or its number on a judge
    #[arg(value_name = "PUZZLE", value_parser = PuzzleName::parser())]
    pub problem: PuzzleName,
    /// Accept only the judge's limits and exact layout
    #[arg(long)]
    strict: bool,
    /// collect: turn the open 3x3 round the robot into four robots
    #[arg(long)]
    split: bool,
}

impl Input {
    pub fn mazes(
        &self,
        path: &Path,
    ) -> Result<
        impl Iterator<Item = Result<Box<dyn Maze>, CommandError>> + Send + use<>,
        CommandError,
    > {
        let puzzle = self.problem.puzzle;
        let split = puzzle.split.filter(|_| self.split);
        if self.split && split.is_none() {
            return usage(format!("--split doesn't apply to {}", puzzle.name));
        }
        let (file, source) = open(path).map_err(|error| CommandError::file(path, error))?;
        let rules = if self.strict { self.problem.strict_rules() } else { Rules::Lenient };
        Ok((puzzle.read)(source, rules, Tuning::default()).map(move |maze| match (maze, split) {
            (Err(error), _) => Err(CommandError::Input { file: file.clone(), error }),
            (Ok(maze), None) => Ok(maze),
            (Ok(maze), Some(split)) => split(&puzzle.mechanics.case_of(&*maze))
                .map_err(|error| CommandError::file(file.as_ref(), error)),
        }))
    }
}

/// A file's name for messages, and its bytes.
pub fn open(path: &Path) -> io::Result<(String, Source<'static>)> {
    if path == "-" {
        return Ok(("<stdin>".into(), Box::new(io::stdin())));
    }
    Ok((path.display().to_string(), Box::new(File::open(path)?)))
}
