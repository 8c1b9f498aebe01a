//! Sees to it that a solver which hangs, or takes the process down, leaves its maze.
//!
//! A thread can't be stopped, so a hang ends the process. After a stack overflow no safe code runs in
//! it, so a small shell script is told of each maze as it starts, and reports the last one if it
//! never hears that it was done.

use maze_diff::store::{Regression, save};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

/// Takes a heading, the header of a regression, and the start of a path to keep that at, if any. Each
/// line of its input is a maze with tabs for line feeds, or empty.
const REPORTER: &str = r#"
maze=$(tail -n 1 | tr '\t' '\n')
[ -n "$maze" ] || exit 0
printf '\n%s\n\n%s\n\n' "$1" "$maze" >&2
[ -n "$3" ] && mkdir -p -- "${3%/*}" || exit 0
file=$3-$(printf %s "$maze" | cksum | cut -d ' ' -f 1).maze
[ -e "$file" ] || { printf '%s%s\n' "$2" "$maze" >"${3%/*}/.$$" && mv -- "${3%/*}/.$$" "$file"; }
printf 'kept as: %s\n' "$file" >&2
"#;

/// What `cargo test` ends with after a failure.
const FAILED: i32 = 101;

pub struct Watchdog {
    watched: Arc<Mutex<Watched>>,
    /// Dropping it ends the thread.
    _is_wanted: Sender<()>,
    /// `None` where there is no `sh`.
    reporter: Option<Child>,
}

struct Watched {
    /// The maze that the solver is at work on, and since when.
    maze: Option<(String, Instant)>,
    to_reporter: Option<ChildStdin>,
}

impl Watchdog {
    /// Mazes are kept in `folder`, if there is one, as regressions of this `puzzle`.
    pub fn start(timeout: Duration, puzzle: &str, folder: Option<PathBuf>) -> Self {
        let thread = thread::current();
        let solver = format!("the solver or a rule of {:?}", thread.name().unwrap_or("a thread"));
        let header = |cause| {
            Regression::new(puzzle, cause, "?".into(), "tuning: all\n\n".into()).to_string()
        };
        let mut reporter = Command::new("sh")
            .args(["-c", REPORTER, "sh"])
            .arg(format!("The process ended while {solver} was at work on this maze:"))
            .arg(header("the process ended"))
            .arg(folder.as_ref().map(|folder| folder.join(puzzle)).unwrap_or_default())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .ok();
        let to_reporter = reporter.as_mut().and_then(|child| child.stdin.take());
        let watched = Arc::new(Mutex::new(Watched { maze: None, to_reporter }));

        let (_is_wanted, is_wanted) = mpsc::channel();
        let shared = Arc::clone(&watched);
        let header = header("it hangs");
        let puzzle = puzzle.to_owned();
        let period = (timeout / 4).clamp(Duration::from_millis(1), Duration::from_secs(1));
        thread::spawn(move || {
            while is_wanted.recv_timeout(period) == Err(RecvTimeoutError::Timeout) {
                let mut watched = lock(&shared);
                let Some((maze, _)) = watched.maze.take_if(|(_, since)| since.elapsed() > timeout)
                else {
                    continue;
                };
                watched.set(None);
                let mut report =
                    format!("\nAfter {timeout:?}, {solver} still hangs on this maze:\n\n{maze}\n");
                if let Some(folder) = &folder {
                    report += &match save(folder, &puzzle, &[(".maze", &format!("{header}{maze}"))])
                    {
                        Ok(path) => format!("kept as: {path:?}\n"),
                        Err(error) => format!("It can't be kept in {folder:?}: {error}\n"),
                    };
                }
                // Not by `eprint`, as a test's captured output would be lost with the process.
                let _nowhere_to_complain = io::stderr().write_all(report.as_bytes());
                std::process::exit(FAILED);
            }
        });
        Self { watched, _is_wanted, reporter }
    }

    /// Runs a user's code on a maze. It must not unwind.
    pub fn watch<T>(&self, maze: String, work: impl FnOnce() -> T) -> T {
        lock(&self.watched).set(Some(maze));
        let result = work();
        lock(&self.watched).set(None);
        result
    }
}

impl Watched {
    fn set(&mut self, maze: Option<String>) {
        if let Some(pipe) = &mut self.to_reporter {
            let line = maze.as_deref().unwrap_or_default().replace('\n', "\t") + "\n";
            let _it_can_only_miss_a_maze = pipe.write_all(line.as_bytes());
        }
        self.maze = maze.map(|maze| (maze, Instant::now()));
    }
}

fn lock(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().expect("nothing panics with it")
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        lock(&self.watched).to_reporter = None;
        if let Some(reporter) = &mut self.reporter {
            let _it_has_nothing_to_say = reporter.wait();
        }
    }
}
