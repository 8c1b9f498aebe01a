//! The mazes in a file or on standard input.

use crate::exit::{CommandError, note, usage};
use crate::status::counted;
use maze_core::{Maze, Notes, tuning::Tuning};
use maze_puzzles::{Mazes, Problem, Puzzle, Source};
use std::{fs::File, io, path::Path};

#[derive(clap::Args)]
pub struct InputArgs {
    /// The puzzle, or its number on a judge
    #[arg(value_name = "PUZZLE", value_parser = crate::args::problem())]
    pub problem: Problem,
    /// Accept only the judge's limits and exact layout
    #[arg(long)]
    strict: bool,
    /// collect: turn the open 3x3 round the robot into four robots
    #[arg(long)]
    split: bool,
}

impl InputArgs {
    pub fn mazes(&self, path: &Path) -> Result<InputMazes, CommandError> {
        let puzzle = self.problem.puzzle;
        if self.split && puzzle.split.is_none() {
            return usage(format!("--split doesn't apply to {}", puzzle.name));
        }
        let (file, source) = open(path).map_err(|error| CommandError::file(path, error))?;
        let stream = (puzzle.read)(source, self.problem.rules(self.strict), Tuning::default());
        Ok(InputMazes { puzzle, stream, file, is_split: self.split })
    }
}

pub struct InputMazes {
    puzzle: &'static Puzzle,
    stream: Mazes<'static>,
    file: String,
    is_split: bool,
}

impl Iterator for InputMazes {
    type Item = Result<Box<dyn Maze>, CommandError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match (self.stream.next()?, self.puzzle.split.filter(|_| self.is_split)) {
            (Err(error), _) => Err(CommandError::Input { file: self.file.clone(), error }),
            (Ok(maze), None) => Ok(maze),
            (Ok(maze), Some(split)) => split(&self.puzzle.case_of(&*maze))
                .map_err(|error| CommandError::file(self.file.as_ref(), error)),
        })
    }
}

impl InputMazes {
    /// Says what was passed over, so that nothing is dropped in silence.
    pub fn tell_notes(&self) {
        if let Some(Notes { lines, first_line, .. }) = self.stream.notes() {
            let which = if lines == 1 { "at" } else { "the first at" };
            let lines = counted(lines, "line");
            note(&format!(
                "{}: passed over {lines} of notes, {which} line {first_line}",
                self.file
            ));
        }
    }
}

/// A file's name for messages, and its bytes.
pub fn open(path: &Path) -> io::Result<(String, Source<'static>)> {
    if path == "-" {
        return Ok(("<stdin>".into(), Box::new(io::stdin())));
    }
    Ok((path.display().to_string(), Box::new(File::open(path)?)))
}
