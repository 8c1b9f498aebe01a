//! One libFuzzer process, and what is saved of it.

use super::options::RunOptions;
use super::progress::WorkerProgress;
use crate::worker::{Worker, WorkerEnd};
use maze_diff::inert::inert;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Makes a target the supervisor of its copies, which must not inherit it.
pub const SUPERVISOR_VARIABLE: &str = "MAZE_SUPERVISE";
/// The watchdog keeps the time. libFuzzer's clock goes on during Ctrl-Z, and its alarm needs `malloc`,
/// in which a solver may hang.
const NO_CLOCK: [&str; 2] = ["-timeout=0", "-report_slow_units=1000000000"];

pub struct SavedFinding {
    pub report: String,
    pub artifact: PathBuf,
    /// Whether it hung or ended its process, and would do so to `maze corpus add`.
    pub is_fatal: bool,
}

pub fn start(options: &RunOptions) -> io::Result<Worker> {
    let mut command = Worker::command()?;
    command.args(&options.arguments).args(NO_CLOCK).env_remove(SUPERVISOR_VARIABLE);
    Worker::start(&mut command, options.timeout)
}

/// libFuzzer itself passes over a flag that it doesn't know, before the first input.
pub fn refuse_unknown_flag(worker: &Worker) -> io::Result<()> {
    let log = worker.log();
    let Some((_, rest)) = log.split_once("unrecognized flag '") else { return Ok(()) };
    let flag = inert(rest.split('\'').next().unwrap_or_default());
    Err(io::Error::other(format!("libFuzzer has no option `{flag}`")))
}

/// Ends it, and returns its finding, even one that it was still shrinking.
pub fn stop(worker: &mut Worker, options: &RunOptions) -> io::Result<Option<SavedFinding>> {
    let end = worker.end()?;
    worker.kill()?;
    let log = worker.log();
    let artifact = log.lines().find_map(|line| Some(line.split_once("Test unit written to ")?.1));
    let finding = worker.note::<WorkerProgress>().and_then(|progress| progress.finding);
    let is_fatal = finding.is_none();
    let report = match (finding, end) {
        (Some(report), _) => report,
        _ if artifact.is_some() => last_words(&log),
        (_, Some(WorkerEnd::Hung)) => {
            format!("it hangs: an input was still running after {:?}\n", options.timeout)
        }
        (_, Some(WorkerEnd::Failed(status))) if status.code().is_none() => {
            format!("the fuzzer died of {status}, as it does when the stack overflows\n")
        }
        (_, Some(WorkerEnd::Failed(status))) => {
            let problem = format!("the fuzzer ended with {status}:\n{}", inert(&log));
            return Err(io::Error::other(problem));
        }
        _ => return Ok(None),
    };
    let artifact = match (artifact, worker.last_input()) {
        (Some(path), _) => path.into(),
        (None, Some(input)) if end == Some(WorkerEnd::Hung) => save(&input, "timeout-", options)?,
        (None, Some(input)) => save(&input, "crash-", options)?,
        (None, None) => return Err(io::Error::other("the fuzzer died before its first input")),
    };
    Ok(Some(SavedFinding { report, artifact, is_fatal }))
}

/// Puts an input where libFuzzer would have.
pub fn save(input: &[u8], kind: &str, options: &RunOptions) -> io::Result<PathBuf> {
    let prefix = format!("{}{kind}", options.artifact_prefix);
    let (folder, stem) = prefix.rsplit_once('/').unwrap_or((".", &prefix));
    let mut file = tempfile::Builder::new().prefix(stem).tempfile_in(folder)?;
    file.write_all(input)?;
    let (_, path) = file.keep()?;
    Ok(Path::new(folder).join(path.file_name().expect("a file has a name")))
}

/// What the log says of a lack of memory, or a panic outside the checks.
fn last_words(log: &str) -> String {
    let is_before = |line: &&str| !line.contains("panicked at") && !line.contains("ERROR:");
    log.lines().skip_while(is_before).take(3).map(|line| format!("{line}\n")).collect()
}
