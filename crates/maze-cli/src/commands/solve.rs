//! `maze solve`

use crate::exit::{CommandError, Found};
use crate::status::{StatusLine, counted};
use crate::{args::Memory, input::Input};
use bytesize::ByteSize;
use maze_core::{Leg, Maze, Options, Progress, Solver};
use maze_harness::parallel;
use maze_harness::{checks::Checker, judge_answer};
use serde_json::{Value, json};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::{num::NonZeroUsize, path::PathBuf, sync::Arc};

/// Print each maze's answer, just as the judge expects it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  maze solve heist input.txt
  maze solve escape --json --route < input.txt
  maze solve 14442 --strict input.txt
  maze solve collect --split day18.txt")]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// The files to read; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Which solver answers
    #[arg(long, value_enum, default_value_t = Choice::Tuned)]
    solver: Choice,
    /// Print a JSON object for each maze
    #[arg(long)]
    json: bool,
    /// Add a route, from the tuned solver, to the JSON
    #[arg(long, requires = "json")]
    route: bool,
    #[command(flatten)]
    memory: Memory,
    /// How many mazes to solve at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Choice {
    /// The fast one
    Tuned,
    /// The blog posts' queue search
    Blog,
    /// The naive reference
    Oracle,
}

/// Options whose long searches report to `status`.
pub fn reporting(memory: &Memory, status: &Arc<StatusLine>) -> Options {
    let status = Arc::clone(status);
    memory.options().on_progress(move |progress| {
        let Progress { states, memory, .. } = progress;
        status.show(|| format!("searching: {}, {}", counted(states, "state"), ByteSize(memory)));
    })
}

impl Solve {
    pub fn run(self) -> Result<Found, CommandError> {
        let status = Arc::new(StatusLine::new());
        let options = reporting(&self.memory, &status);
        let (mut out, is_watched) = (BufWriter::new(io::stdout()), io::stdout().is_terminal());
        let solved = self.files.iter().try_for_each(|path| {
            parallel::in_order(
                self.jobs,
                self.input.mazes(path)?,
                |maze| maze.as_ref().map_or(0, |maze| maze.grid().height() * maze.grid().width()),
                |maze| self.line(&*maze?, &options),
                |line| {
                    writeln!(out, "{}", line?)?;
                    if is_watched {
                        status.aside(|| out.flush())?;
                    }
                    Ok::<_, CommandError>(())
                },
            )
        });
        // The answers before an error are right, and go out ahead of it.
        let flushed = out.flush();
        solved?;
        flushed?;
        Ok(Found::Nothing)
    }

    fn line(&self, maze: &dyn Maze, options: &Options) -> Result<String, CommandError> {
        let puzzle = self.input.problem.puzzle;
        let answer = match self.solver {
            Choice::Tuned => maze.solve_with(options)?,
            Choice::Blog => maze.solve_with(&options.clone().solver(Solver::Blog))?,
            Choice::Oracle => {
                (puzzle.oracle)(&puzzle.mechanics.case_of(maze), Checker::FULL.cap)
                    .map_err(|limit| CommandError::Limit(format!("{limit}; use --solver tuned")))?
            }
        };
        if !self.json {
            return Ok(judge_answer(answer));
        }
        let mut object = json!({ "answer": answer });
        if self.route {
            let route = maze.route(options)?;
            let legs = route.as_ref().map(|route| route.legs());
            let only_leg = legs.filter(|legs| legs.len() == 1).map(|legs| &legs[0]);
            object["start"] = json!(only_leg.map(Leg::start));
            object["moves"] = json!(only_leg.map(Leg::moves));
            if puzzle.mechanics.most_walkers() > 1 {
                let leg = |leg: &Leg| json!({ "start": leg.start(), "moves": leg.moves() });
                object["legs"] = legs.map_or(Value::Null, |legs| legs.iter().map(leg).collect());
            }
        }
        Ok(object.to_string())
    }
}
