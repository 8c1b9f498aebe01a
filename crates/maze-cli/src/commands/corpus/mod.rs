//! `maze corpus`

mod add;
mod isolated;
mod merge;
mod review;
mod reviewer;
mod shrink;

use crate::args::Planted;
use crate::exit::{CommandError, Found};
use crate::input::open;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use maze_core::Rules;
use maze_diff::{BadLine, store::Stored};
use maze_fuzz::MazeInput;
use maze_fuzz::corpus::{self, FuzzInput, Target, Unreadable};
use std::{io::Read, path::Path};

/// The last line of a command that has changed the corpus.
const NEXT_REVIEW: &str = "next: cargo maze corpus review --since HEAD";

/// Review and keep corpus entries and fuzzer findings
#[derive(clap::Subcommand)]
pub enum Corpus {
    Review(review::Review),
    Add(add::Add),
    Shrink(shrink::Shrink),
    Merge(merge::Merge),
}

impl Corpus {
    pub fn run(self) -> Result<Found, CommandError> {
        match self {
            Self::Review(review) => review.run(),
            Self::Add(add) => add.run(),
            Self::Shrink(shrink) => shrink.run(),
            Self::Merge(merge) => merge.run(),
        }
    }
}

fn target() -> impl TypedValueParser<Value = Target> {
    PossibleValuesParser::new(Target::all().map(Target::name))
        .try_map(|name| Target::named(&name).ok_or("no such target"))
}

#[derive(clap::Args, Default)]
struct Decoding {
    /// The fuzz target that entries belong to [default: their folder's name]
    #[arg(long, value_parser = target())]
    target: Option<Target>,
    /// Read files in the format of the --target puzzle; - is standard input
    #[arg(long, requires = "target")]
    text: bool,
    #[command(flatten)]
    planted: Planted,
}

impl Decoding {
    fn flags(&self) -> Vec<String> {
        let mut flags =
            Vec::from_iter(self.target.map(|target| format!("--target={}", target.name())));
        flags.extend(self.text.then(|| "--text".into()));
        flags.extend(self.planted.mistake().map(|mistake| format!("--mistake={}", mistake.name)));
        flags
    }

    fn open_or_refuse(&self, path: &Path) -> Result<Stored<FuzzInput>, CommandError> {
        self.open(path).map_err(|problem| match problem {
            Unreadable::BadMaze(error) => {
                CommandError::Input { file: path.display().to_string(), error }
            }
            problem => CommandError::file(path, problem),
        })
    }

    fn open(&self, path: &Path) -> Result<Stored<FuzzInput>, Unreadable> {
        let (true, Some(Target::Solve(puzzle))) = (self.text, self.target) else {
            return corpus::open(path, self.target);
        };
        let mut text = Vec::new();
        open(path)?.1.read_to_end(&mut text)?;
        let cases = puzzle.parse(&text, Rules::Lenient)?;
        if cases.is_empty() {
            return Err(BadLine::new(1, "there is no maze").into());
        }
        Ok(Stored {
            input: FuzzInput::Mazes(MazeInput::new(puzzle, cases, None)),
            regression: None,
        })
    }
}
