//! The readers of all the puzzles, as one type.

use maze_core::{Format, InputError, Maze, Notes, Reader, Rules, tuning::Tuning};
use std::io::Read;

pub type Source<'a> = Box<dyn Read + Send + 'a>;
pub type Mazes<'a> = Box<dyn MazeStream + 'a>;

/// A [`Reader`] of any puzzle.
pub trait MazeStream: Iterator<Item = Result<Box<dyn Maze>, InputError>> + Send {
    fn notes(&self) -> Option<Notes>;
}

struct Boxing<'a, M>(Reader<M, Source<'a>>);

impl<M: Format + 'static> Iterator for Boxing<'_, M> {
    type Item = Result<Box<dyn Maze>, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(boxed)
    }
}

impl<M: Format + 'static> MazeStream for Boxing<'_, M> {
    fn notes(&self) -> Option<Notes> {
        self.0.notes()
    }
}

pub fn read<M: Format + 'static>(source: Source<'_>, rules: Rules, tuning: Tuning) -> Mazes<'_> {
    Box::new(Boxing(Reader::<M, _>::new(source).rules(rules).tuning(tuning)))
}

pub fn boxed<E>(maze: Result<impl Maze + 'static, E>) -> Result<Box<dyn Maze>, E> {
    Ok(Box::new(maze?))
}
