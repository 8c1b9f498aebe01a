//! A user's program, as a pathfinder.

use super::protocol;
use maze_diff::Symptom;
use maze_diff::grid::Position;
use maze_games::Map;
use maze_games::scenario::{CallResult, Pathfinder, Way};
use maze_judge::{Conversation, Ending, Limits, Program};
use std::time::{Duration, Instant};

/// A query on a large map gets so much longer for each cell.
const TIME_FOR_A_CELL: Duration = Duration::from_micros(100);
/// How long a program may work, and sit idle, before its very first reply.
const TIME_TO_START: Duration = Duration::from_secs(20);
const IDLE_TO_START: Duration = Duration::from_secs(3);
const MEGABYTES: u64 = 2048;
/// For one query, with its debug prints.
const MOST_OUTPUT: u64 = 16 << 20;

/// Why a program can't be tested. Its library is not to blame.
#[derive(Debug, thiserror::Error)]
pub enum AdapterError {
    #[error(transparent)]
    Program(#[from] maze_judge::Error),
    #[error("the first query, on a map of 2 by 2, got {fault}")]
    NoStart { fault: String, errors: String },
    #[error(
        "its reply came only once its input was closed; flush after each reply, and read a line at a time"
    )]
    Unflushed,
    #[error("its reply is malformed, as {problem}: {line}")]
    Malformed { problem: &'static str, line: String },
    #[error("it gave more than one reply to a query; reply just once to `find`, and not to `map`")]
    ExtraReply,
}

pub struct Adapter<'a> {
    program: &'a Program,
    timeout: Duration,
    /// Started when it is first needed, and again after it has failed.
    process: Option<Conversation>,
    /// What the next reply may take besides, if it is the first of its process.
    time_to_start: Duration,
    is_new: bool,
    cells: u32,
    /// The lines that need no reply go out with the next query.
    unsent: String,
    /// The end of the standard error of the last process that failed.
    pub errors: String,
    /// Once there is one, every query fails, and no verdict counts.
    pub error: Option<AdapterError>,
}

impl<'a> Adapter<'a> {
    /// Tries whether the program speaks the protocol at all. Its answer, which is not judged, comes too.
    pub fn greet(program: &'a Program, timeout: Duration) -> Result<(Self, Way), AdapterError> {
        let began = Instant::now();
        let mut process = program.converse()?;
        process.say(
            "{\"op\":\"map\",\"rows\":[\"..\",\"..\"]}\n".to_owned()
                + &protocol::find((0, 0), (1, 1)),
        );
        let idle = IDLE_TO_START.max(timeout);
        let limits =
            Limits { idle, ..Limits::new(TIME_TO_START.max(timeout), MEGABYTES, MOST_OUTPUT) };
        let way = match hear(&mut process, limits)? {
            Ok(way) => way,
            Err((Symptom::TooSlow, _)) if has_a_reply_left(&mut process)? => {
                return Err(AdapterError::Unflushed);
            }
            Err((_, fault)) => return Err(AdapterError::NoStart { fault, errors: process.end() }),
        };
        let time_to_start = 2 * began.elapsed();
        if has_a_reply_left(&mut process)? {
            return Err(AdapterError::ExtraReply);
        }
        let adapter = Self {
            program,
            timeout,
            process: None,
            time_to_start,
            is_new: true,
            cells: 0,
            unsent: String::new(),
            errors: String::new(),
            error: None,
        };
        Ok((adapter, way))
    }

    /// The next map goes to a new process.
    pub fn restart(&mut self) {
        self.process = None;
        self.unsent.clear();
        self.is_new = true;
    }

    pub fn is_new(&self) -> bool {
        self.is_new
    }

    fn ask(&mut self, query: &str) -> Result<CallResult<Way>, AdapterError> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.program.converse()?,
        };
        process.say(std::mem::take(&mut self.unsent) + query);
        let start =
            if std::mem::take(&mut self.is_new) { self.time_to_start } else { Duration::ZERO };
        let time = self.timeout + start + self.cells * TIME_FOR_A_CELL;
        let result =
            hear(&mut process, Limits { idle: time, ..Limits::new(time, MEGABYTES, MOST_OUTPUT) })?;
        match result {
            Ok(_) => self.process = Some(process),
            Err(_) => {
                self.errors = process.end();
                self.is_new = true;
            }
        }
        Ok(result)
    }
}

impl Pathfinder for Adapter<'_> {
    fn build(&mut self, map: &Map) -> CallResult<()> {
        self.cells = (map.height() * map.width()).try_into().unwrap_or(u32::MAX);
        self.unsent += &protocol::map(map);
        Ok(())
    }

    fn set(&mut self, at: Position, tile: char) -> CallResult<()> {
        self.unsent += &protocol::set(at, tile);
        Ok(())
    }

    fn find(&mut self, from: Position, to: Position) -> CallResult<Way> {
        if self.error.is_none() {
            match self.ask(&protocol::find(from, to)) {
                Ok(result) => return result,
                Err(error) => self.error = Some(error),
            }
        }
        Err((Symptom::Crash, "it can't be asked".into()))
    }
}

fn hear(process: &mut Conversation, limits: Limits) -> Result<CallResult<Way>, AdapterError> {
    let mut last_line = String::new();
    let heard = process.hear(limits, |line| {
        line.clone_into(&mut last_line);
        protocol::reply(line)
    })?;
    let malformed = |problem, line| Err(AdapterError::Malformed { problem, line });
    Ok(Err(match heard {
        Ok(Ok(way)) => return Ok(Ok(way)),
        Ok(Err(problem)) => return malformed(problem, last_line),
        Err(Ending::Stalled) if is_meant_for_a_reply(&last_line) => {
            return malformed(
                "it must be a line of JSON, an object with just a \"path\" or a \"cost\"",
                last_line,
            );
        }
        Err(Ending::Stalled) => (Symptom::TooSlow, "no reply: it sat idle, or didn't flush".into()),
        Err(Ending::TooSlow | Ending::CutOff) => (Symptom::TooSlow, "no reply: it hangs".into()),
        Err(Ending::Finished) => (Symptom::Crash, "no reply: it ended".into()),
        Err(Ending::Crashed(status)) => (Symptom::Crash, format!("a crash ({status})")),
        Err(Ending::TooLarge) => {
            (Symptom::TooLarge, format!("no reply: it took over {MEGABYTES} MiB"))
        }
        Err(Ending::OutputLimitExceeded) => {
            (Symptom::OutputLimitExceeded, "no reply: it floods its output".into())
        }
    }))
}

fn is_meant_for_a_reply(line: &str) -> bool {
    let is_an_object = line.ends_with('}') && (line.contains("path") || line.contains("cost"));
    let is_a_bare_path = line.starts_with('[') && line.parse::<serde_json::Value>().is_ok();
    is_an_object || is_a_bare_path || ["null", "None"].contains(&line)
}

/// Closes its input, at which a program ends, and whatever it has held back comes out.
fn has_a_reply_left(process: &mut Conversation) -> Result<bool, AdapterError> {
    let time = Duration::from_millis(500);
    process.hang_up();
    let limits = Limits { idle: time, ..Limits::new(time, MEGABYTES, MOST_OUTPUT) };
    Ok(process.hear(limits, protocol::reply)?.is_ok())
}
