//! The `maze` command.

mod args;
mod commands;
mod exit;
mod input;
mod output;
mod parallel;
mod picture;
#[cfg(unix)]
mod report;
mod review;
mod status;

use clap::{CommandFactory, Parser, Subcommand};
use exit::{CommandError, Found};
use maze_diff::inert::{inert_line, is_inert};
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

/// Solve key-and-door grid mazes, and find a small one that breaks a solution.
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
  maze pathfinder --moves 4 -- python3 adapter.py
  maze gen escape --size 9x21 | maze show escape

Exit status: 0 checked and right, 1 a finding, 2 bad usage or input, 3 unchecked or in doubt.";

#[derive(Subcommand)]
enum Command {
    Solve(commands::solve::Solve),
    #[cfg(unix)]
    Stress(commands::stress::Stress),
    #[cfg(unix)]
    Pathfinder(commands::pathfinder::PathfinderCommand),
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
        #[cfg(unix)]
        Command::Pathfinder(pathfinder) => pathfinder.run(),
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

/// clap quotes an argument that it refuses, which may be any file's name.
fn parse() -> Result<Cli, CommandError> {
    Cli::try_parse().map_err(|error| {
        let is_plain = |argument: OsString| argument.to_string_lossy().chars().all(is_inert);
        if !error.use_stderr() || std::env::args_os().all(is_plain) {
            error.exit();
        }
        let message = error.render().to_string();
        CommandError::Usage(inert_line(message.trim_start_matches("error: ").trim_end()))
    })
}

fn main() -> ExitCode {
    #[cfg(unix)]
    exit::survive_limits().expect("both signals may be handled");
    match parse().and_then(|cli| run(cli.command)) {
        Ok(found) => ExitCode::from(found as u8),
        Err(error) => error.report(),
    }
}
