//! Reviews a file in a [`Worker`], so that one that hangs, aborts or eats memory is named like any
//! other failure.
//!
//! The worker notes its review whenever it has one that could stand, so that the references' time is
//! never taken for a hang, and a failure isn't lost while it is being explained.

use crate::exit::{CommandError, unless_interrupted};
use crate::review::File;
use maze_fuzz::corpus::{Mark, Reviewed};
use maze_fuzz::worker::{Worker, WorkerEnd};
use std::{path::Path, thread, time::Duration};

/// libFuzzer's limit.
pub const MOST_BYTES: u64 = 2 << 30;
const POLLING_PERIOD: Duration = Duration::from_millis(1);

/// The `flags` make `maze corpus review` such a worker.
pub fn review(path: &Path, flags: &[String], timeout: Duration) -> Result<File, CommandError> {
    let (worker, end) =
        run(path, flags, timeout).map_err(|error| CommandError::file(path, error))?;
    unless_interrupted()?;
    let failed = |cause| Ok(File::new(path, Reviewed::bare(Mark::Failed, cause)));
    let noted = worker.note().map(|file| File { path: path.into(), ..file });
    let (fault, limit) = match end {
        WorkerEnd::Finished => {
            return noted.ok_or_else(|| CommandError::file(path, "its review was lost"));
        }
        WorkerEnd::Interrupted => return Err(CommandError::Interrupted),
        WorkerEnd::Hung => ("it hangs", format!("it was still running after {timeout:?}")),
        WorkerEnd::Failed(_) if worker.log().contains("memory allocation of") => {
            ("it eats memory", "it asked for more than it may have".into())
        }
        WorkerEnd::Failed(status) => {
            return failed(format!("it ends the process, with {status}:\n{}", worker.log()));
        }
    };
    let Some(mut file) = noted else { return failed(format!("{fault}: {limit}")) };
    file.review.details += &format!("the review was cut short: {limit}\n");
    Ok(file)
}

fn run(path: &Path, flags: &[String], timeout: Duration) -> std::io::Result<(Worker, WorkerEnd)> {
    let mut command = Worker::command()?;
    command.args(["corpus", "review"]).args(flags).arg("--").arg(path);
    let mut worker = Worker::start(&mut command, timeout)?;
    loop {
        match worker.end()? {
            Some(end) => return Ok((worker, end)),
            None if unless_interrupted().is_err() => return Ok((worker, WorkerEnd::Interrupted)),
            None => thread::sleep(POLLING_PERIOD),
        }
    }
}

/// On Linux the process aborts if `work` takes more than so many `bytes`, give or take the allocator's slack.
pub fn within_memory(bytes: u64, work: impl FnOnce()) {
    #[cfg(unix)]
    maze_judge::within_memory(bytes, work).expect("a process may lower its own limit");
    #[cfg(not(unix))]
    work();
}
