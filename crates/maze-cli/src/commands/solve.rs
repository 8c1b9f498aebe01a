//! `maze solve`

use crate::args::{Memory, seconds};
use crate::exit::{CommandError, Found};
use crate::parallel;
use crate::status::{StatusLine, counted};
use crate::{input::InputArgs, output::PromptOutput};
use bytesize::ByteSize;
use maze_core::{Leg, Maze, Options, Progress, Route, Solver, Unfinished};
use maze_fuzz::Checker;
use maze_puzzles::OracleLimit;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};
use std::{num::NonZeroUsize, path::PathBuf, sync::Arc};

/// Print each maze's answer, just as the judge expects it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  maze solve heist input.txt
  maze solve escape --json --route < input.txt
  maze solve 14442 --strict input.txt
  maze solve collect --split day18.txt
  maze solve collect --bounds --seconds 10 hard.txt")]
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
    /// Where a search must stop, print the bounds that it has on the answer, and go on
    #[arg(long, conflicts_with = "solver")]
    bounds: bool,
    /// Stop each maze's search after this many seconds
    #[arg(long, value_name = "N", value_parser = seconds, requires = "bounds")]
    seconds: Option<Duration>,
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
        let mut unfinished = 0;
        let solved = self.files.iter().try_for_each(|path| {
            let mut mazes = self.input.mazes(path)?;
            let solved = parallel::in_order(
                self.jobs,
                &mut mazes,
                |maze| maze.as_ref().map_or(0, |maze| maze.grid().height() * maze.grid().width()),
                |maze| self.solve(&*maze?, &options),
                |solved| {
                    let solved = solved?;
                    unfinished += u64::from(matches!(solved.known, Known::Bounds { .. }));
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
        if unfinished > 0 {
            let mazes = counted(unfinished, "maze");
            let limits =
                if self.seconds.is_some() { "--seconds or --max-memory" } else { "--max-memory" };
            return Err(CommandError::Limit(format!("{mazes} got only bounds; raise {limits}")));
        }
        Ok(Found::Nothing)
    }

    fn solve(&self, maze: &dyn Maze, options: &Options) -> Result<Solved, CommandError> {
        let answer = match self.solver {
            Choice::Tuned if self.bounds => return Ok(self.solve_or_bound(maze, options)),
            Choice::Tuned => {
                let solution = maze.solve_and_report(options, self.route).0?;
                let answer = solution.as_ref().map(|found| found.answer);
                return Ok(Solved {
                    known: Known::Answer { answer },
                    route: solution.and_then(|found| found.route),
                });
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
        let route = if self.route { maze.route(options)? } else { None };
        Ok(Solved { known: Known::Answer { answer }, route })
    }

    fn solve_or_bound(&self, maze: &dyn Maze, options: &Options) -> Solved {
        let began = Instant::now();
        let is_late = || self.seconds.is_some_and(|seconds| began.elapsed() > seconds);
        let searched = if self.route {
            maze.solve_with_route_or_bound(options, &is_late).map(Option::unzip)
        } else {
            maze.solve_or_bound(options, &is_late).map(|answer| (answer, None))
        };
        match searched {
            Ok((answer, route)) => Solved { known: Known::Answer { answer }, route },
            Err(Unfinished { at_least, at_most, route, .. }) => {
                Solved { known: Known::Bounds { at_least, at_most }, route }
            }
        }
    }

    /// Straight from the route, of which there is so never a second copy.
    fn write(&self, Solved { known, route }: Solved, out: &mut impl Write) -> io::Result<()> {
        let in_judges_units = |answer| self.input.problem.answer(answer);
        let known = match known {
            Known::Answer { answer } => Known::Answer { answer: in_judges_units(answer) },
            Known::Bounds { at_least, at_most } => Known::Bounds {
                at_least: in_judges_units(Some(at_least)).unwrap_or(0),
                at_most: in_judges_units(at_most),
            },
        };
        if !self.json {
            return known.write_line(out);
        }
        let legs = route.as_ref().map(Route::legs);
        let only_leg = legs.filter(|legs| legs.len() == 1).map(|legs| &legs[0]);
        let has_legs = self.route && self.input.problem.puzzle.legend.most_walkers() > 1;
        let json_leg = |leg| JsonLeg { moves: Leg::moves(leg), start: leg.start() };
        let object = Json {
            known,
            legs: has_legs.then(|| Some(legs?.iter().map(json_leg).collect())),
            moves: self.route.then(|| only_leg.map(Leg::moves)),
            start: self.route.then(|| only_leg.map(Leg::start)),
        };
        serde_json::to_writer(&mut *out, &object)?;
        out.write_all(b"\n")
    }
}

struct Solved {
    known: Known,
    route: Option<Route>,
}

/// What is known of a maze's answer.
#[derive(serde::Serialize)]
#[serde(untagged)]
enum Known {
    Answer { answer: Option<u64> },
    Bounds { at_least: u64, at_most: Option<u64> },
}

impl Known {
    /// Bounds start with a word, so that no script takes them for an answer.
    fn write_line(&self, out: &mut impl Write) -> io::Result<()> {
        match *self {
            Self::Answer { answer } => {
                serde_json::to_writer(&mut *out, &answer.map_or(-1, |answer| answer as i64))?;
                out.write_all(b"\n")
            }
            Self::Bounds { at_least, at_most: Some(at_most) } => {
                writeln!(out, "at least {at_least}, at most {at_most}")
            }
            Self::Bounds { at_least, at_most: None } => {
                writeln!(out, "at least {at_least}, if there is a way")
            }
        }
    }
}

/// A field is left out if the outer option is `None`, and null if the inner one is.
#[derive(serde::Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    known: Known,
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
