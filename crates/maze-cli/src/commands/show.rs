//! `maze show`

use super::solve::reporting;
use crate::args::insist_on_new_file;
use crate::exit::{CommandError, Found};
use crate::picture::{Picture, svg, terminal};
use crate::{args::Memory, input::InputArgs, output::IgnoreBrokenPipe, status::StatusLine};
use maze_diff::store::write_new;
use std::{io::Write, path::PathBuf, sync::Arc};

/// Draw a maze, and why its answer is what it is
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  maze show escape input.txt
  maze show heist input.txt --svg heist.svg")]
pub struct Show {
    #[command(flatten)]
    input: InputArgs,
    /// The file to read; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    /// Draw into this new file, and print only the words
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    memory: Memory,
}

/// The width to draw for.
pub fn columns() -> usize {
    terminal_size::terminal_size_of(std::io::stdout()).map_or(100, |(width, _)| width.0.into())
}

impl Show {
    pub fn run(self) -> Result<Found, CommandError> {
        insist_on_new_file("--svg", self.svg.as_deref())?;
        let status = Arc::new(StatusLine::new());
        let mut out = anstream::stdout();
        let options = reporting(&self.memory, &status);
        let mut input = self.input.mazes(&self.file)?;
        let mut mazes = input.by_ref().zip(1..).peekable();
        let mut pictures = Vec::new();
        while let Some((maze, number)) = mazes.next() {
            let maze = maze?;
            self.check_size(maze.grid().height(), maze.grid().width())?;
            let picture = Picture::of(self.input.problem, &*maze, &options)?;
            let is_last = mazes.peek().is_none();
            let mut text =
                if number == 1 && is_last { String::new() } else { format!("Maze {number}\n") };
            if self.svg.is_some() {
                text += &(picture.summary().join("\n") + "\n");
                pictures.push(picture);
            } else {
                text += &(terminal::draw(&picture, columns()) + "\n");
                if is_last {
                    text += &terminal::legend(&picture);
                }
            }
            // The words are all that a terminal gets, but only an aside to a file.
            status.aside(|| match self.svg {
                Some(_) => IgnoreBrokenPipe(&mut out).write_all(text.as_bytes()),
                None => out.write_all(text.as_bytes()),
            })?;
        }
        input.tell_notes();
        if let Some(path) = &self.svg {
            write_new(path, svg::draw(&pictures))
                .map_err(|error| CommandError::file(path, error))?;
        }
        Ok(Found::Nothing)
    }

    fn check_size(&self, height: usize, width: usize) -> Result<(), CommandError> {
        if height.max(width)
            <= if self.svg.is_some() { svg::MOST_SIDE } else { terminal::MOST_SIDE }
        {
            return Ok(());
        }
        Err(CommandError::Limit(format!(
            "a {height}x{width} maze is too big to draw: sides may be {} in a terminal, or {} with --svg; \
             `maze solve --json --route` has no such limit",
            terminal::MOST_SIDE,
            svg::MOST_SIDE
        )))
    }
}
