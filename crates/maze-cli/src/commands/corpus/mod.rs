//! `maze corpus`

mod add;
mod isolated;
mod review;
mod reviewed;

use crate::args::Planted;
use crate::exit::{CommandError, Found};
use crate::input::open;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use maze_core::Rules;
use maze_harness::checks::{Checked, Checker};
use maze_harness::corpus::{Entry, Stored, Target, Unreadable};
use maze_harness::experiment::Experiment;
use std::{io::Read, path::Path};

/// Review and keep corpus entries and fuzzer findings
#[derive(clap::Subcommand)]
pub enum Corpus {
    Review(review::Review),
    Add(add::Add),
}

impl Corpus {
    pub fn run(self) -> Result<Found, CommandError> {
        match self {
            Self::Review(review) => review.run(),
            Self::Add(add) => add.run(),
        }
    }
}

#[derive(clap::Args)]
struct Decoding {
    /// The fuzz target that entries belong to [default: their folder's name]
    #[arg(long, value_parser = PossibleValuesParser::new(Target::all().map(Target::name))
        .try_map(|name| Target::named(&name).ok_or("no such target")))]
    target: Option<Target>,
    /// Read files in the format of the --target puzzle; - is standard input
    #[arg(long, requires = "target")]
    text: bool,
    #[command(flatten)]
    planted: Planted,
}

impl Decoding {
    /// Checks as the fuzz targets do, so that their findings come again; then with every reference,
    /// and with more patience if none could answer. Returns the last checker too.
    fn check(&self, stored: &Stored) -> (Checker, Checked) {
        let by = |checker| (checker, stored.check(&checker));
        let [fuzz, thorough, patient] = [Checker::FUZZ, Checker::THOROUGH, Checker::PATIENT]
            .map(|checker| self.planted.in_checker(checker));
        match by(fuzz) {
            failed @ (_, Err(_)) => failed,
            _ => match by(thorough) {
                (_, Ok(tally)) if tally.unchecked > 0 => by(patient),
                settled => settled,
            },
        }
    }

    fn open(&self, path: &Path) -> Result<Stored, Unreadable> {
        let (true, Some(Target::Solve(puzzle))) = (self.text, self.target) else {
            return Stored::open(path, self.target);
        };
        let mut text = Vec::new();
        open(path)?.1.read_to_end(&mut text)?;
        let cases = puzzle.parse(&text, Rules::Lenient)?;
        if cases.is_empty() {
            return Err((1, "there is no maze".into()).into());
        }
        Ok(Stored::Plain(Entry::Mazes(Experiment { puzzle, cases, setup: None })))
    }
}
