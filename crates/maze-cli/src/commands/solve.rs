//! `maze solve`

use crate::exit::{CommandError, Found};
use crate::parallel;
use crate::status::{StatusLine, counted};
use crate::{args::Memory, input::InputArgs, output::PromptOutput};
use bytesize::ByteSize;
use maze_core::{Leg, Maze, Options, Progress, Route, Solver};
use maze_fuzz::Checker;
use maze_harness::puzzles::OracleLimit;
use std::io::{self, IsTerminal, Write};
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
    input: InputArgs,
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
        let out = PromptOutput::new();
        let is_watched = io::stdout().is_terminal();
        let solved = self.files.iter().try_for_each(|path| {
            let mut mazes = self.input.mazes(path)?;
            let solved = parallel::in_order(
                self.jobs,
                &mut mazes,
                |maze| maze.as_ref().map_or(0, |maze| maze.grid().height() * maze.grid().width()),
                |maze| self.solve(&*maze?, &options),
                |solved| {
                    let solved = solved?;
                    let write = || out.write(|out| self.write(solved, out));
                    if is_watched {
                        status.aside(|| write().and_then(|()| out.flush()))?;
                    } else {
                        write()?;
                    }
                    Ok::<_, CommandError>(())
                },
            );
            solved?;
            out.flush()?;
            status.aside(|| mazes.tell_notes());
            Ok::<_, CommandError>(())
        });
        // The answers before an error are right, and go out ahead of it.
        let flushed = out.flush();
        solved?;
        flushed?;
        Ok(Found::Nothing)
    }

    fn solve(&self, maze: &dyn Maze, options: &Options) -> Result<Solved, CommandError> {
        let answer = match self.solver {
            Choice::Tuned => {
                let solution = maze.solve_and_report(options, self.route).0?;
                return Ok(solution.map_or((None, None), |found| (Some(found.answer), found.route)));
            }
            Choice::Blog => maze.solve_with(&options.clone().solver(Solver::Blog))?,
            Choice::Oracle => {
                let budget = self.memory.max_memory;
                let answer =
                    self.input.problem.puzzle.ask_oracle(maze, budget.0, Checker::FULL.cap);
                answer.map_err(|limit| {
                    CommandError::Limit(match limit {
                        OracleLimit::Memory => {
                            format!("the oracle needs more than {budget}; raise --max-memory")
                        }
                        OracleLimit::States(limit) => format!("{limit}; use --solver tuned"),
                    })
                })?
            }
        };
        Ok((answer, if self.route { maze.route(options)? } else { None }))
    }

    /// Straight from the route, of which there is so never a second copy.
    fn write(&self, (answer, route): Solved, out: &mut impl Write) -> io::Result<()> {
        let answer = self.input.problem.answer(answer);
        if !self.json {
            serde_json::to_writer(&mut *out, &answer.map_or(-1, |answer| answer as i64))?;
            return out.write_all(b"\n");
        }
        let legs = route.as_ref().map(Route::legs);
        let only_leg = legs.filter(|legs| legs.len() == 1).map(|legs| &legs[0]);
        let has_legs = self.route && self.input.problem.puzzle.legend.most_walkers() > 1;
        let json_leg = |leg| JsonLeg { moves: Leg::moves(leg), start: leg.start() };
        let object = Json {
            answer,
            legs: has_legs.then(|| Some(legs?.iter().map(json_leg).collect())),
            moves: self.route.then(|| only_leg.map(Leg::moves)),
            start: self.route.then(|| only_leg.map(Leg::start)),
        };
        serde_json::to_writer(&mut *out, &object)?;
        out.write_all(b"\n")
    }
}

type Solved = (Option<u64>, Option<Route>);

/// A field is left out if the outer option is `None`, and null if the inner one is.
#[derive(serde::Serialize)]
struct Json<'a> {
    answer: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    legs: Option<Option<Vec<JsonLeg<'a>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Option<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Option<(i64, i64)>>,
}

#[derive(serde::Serialize)]
struct JsonLeg<'a> {
    moves: &'a str,
    start: (i64, i64),
}
