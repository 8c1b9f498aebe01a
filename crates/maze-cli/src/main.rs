//! The `maze` command.

mod args;
mod commands;
mod exit;
mod input;
mod output;
mod picture;
#[cfg(unix)]
mod report;
mod status;

use clap::{CommandFactory, Parser, Subcommand};
use exit::{CommandError, Found};
use std::io::{self, Write};
use std::process::ExitCode;

/// Solve key-and-door grid mazes, and find the smallest one that breaks a solution.
#[derive(Parser)]
#[command(name = "maze", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  maze solve heist input.txt
  maze stress escape solution.py
  maze gen escape --size 9x21 | maze show escape

Exit status: 0 nothing found, 1 a finding, 2 bad usage or input, 3 a limit was reached.";

#[derive(Subcommand)]
enum Command {
    Solve(commands::solve::Solve),
    #[cfg(unix)]
    Stress(commands::stress::Stress),
    Show(commands::show::Show),
    Gen(commands::generate::Gen),
    Verify(commands::verify::Verify),
    Mistakes(commands::mistakes::Mistakes),
    #[command(subcommand)]
    Corpus(commands::corpus::Corpus),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(maze completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

fn run(command: Command) -> Result<Found, CommandError> {
    match command {
        Command::Solve(solve) => solve.run(),
        #[cfg(unix)]
        Command::Stress(stress) => stress.run(),
        Command::Show(show) => show.run(),
        Command::Gen(generate) => generate.run(),
        Command::Verify(verify) => verify.run(),
        Command::Mistakes(mistakes) => mistakes.run(),
        Command::Corpus(corpus) => corpus.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "maze", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Found::Nothing)
        }
    }
}

fn main() -> ExitCode {
    run(Cli::parse().command).map_or_else(CommandError::report, |found| ExitCode::from(found as u8))
}
