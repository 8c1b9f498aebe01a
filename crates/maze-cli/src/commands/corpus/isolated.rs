//! Reviews each file in a process of its own, so that one that hangs, aborts or eats memory is named
//! like any other failure. That takes a Unix system; elsewhere it is done in this process.
//!
//! That process sends its review whenever it has one that could stand, so that the references' time
//! is never taken for a hang, and a failure isn't lost while it is being explained.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

use crate::exit::CommandError;
use crate::review::File;
use std::{path::Path, time::Duration};

/// To the process that started this one.
pub fn send(file: File) {
    println!("{}", serde_json::to_string(&file).expect("a review is plain data"));
}

#[cfg(unix)]
mod unix {
    use super::*;
    use maze_fuzz::corpus::{Mark, Reviewed};
    use maze_fuzz::{read_and_drop, reading_allowance};
    use maze_judge::{Ending, Error, Limits, Program};
    use std::ffi::OsString;
    use std::sync::{Arc, atomic::AtomicBool};

    /// libFuzzer's limit.
    const MEGABYTES: u64 = 2048;

    pub struct Runner {
        flags: Vec<String>,
        limits: Limits,
        stop: Arc<AtomicBool>,
    }

    impl Runner {
        pub fn new(flags: Vec<String>, time: Duration) -> Result<Self, CommandError> {
            let limits = Limits { idle: time, ..Limits::new(time, MEGABYTES, 64 << 20) };
            Ok(Self { flags, limits, stop: crate::exit::stop_flag()? })
        }

        pub fn review(
            &self,
            path: &Path,
            here: impl FnOnce() -> File,
        ) -> Result<File, CommandError> {
            // Only this process has the standard input.
            if path == "-" {
                return Ok(here());
            }
            let flags = self.flags.iter().map(String::as_str);
            let arguments = ["corpus", "review"].into_iter().chain(flags).chain(["--"]);
            let arguments = arguments.map(OsString::from).chain([path.into()]);
            let command = [std::env::current_exe()?.into()].into_iter().chain(arguments).collect();
            let program = Program::command(command, self.stop.clone());
            let run =
                program.and_then(|program| program.run(b"", self.limits)).map_err(|error| {
                    match error {
                        Error::Stopped => CommandError::Interrupted,
                        error => CommandError::file(path, error),
                    }
                })?;
            let failed = |cause| Ok(File::new(path, Reviewed::bare(Mark::Failed, cause)));
            // It may have been stopped in the middle of a line.
            let sent = run.output.lines().rev().find_map(|line| serde_json::from_str(line).ok());
            let sent = sent.map(|file| File { path: path.into(), ..file });
            let (fault, limit) = match run.ending {
                Ending::Finished => {
                    return sent.ok_or_else(|| CommandError::file(path, "its review was lost"));
                }
                Ending::OutputLimitExceeded => return failed("its report has no end".into()),
                Ending::Crashed(status) => {
                    return failed(format!("it ends the process, with {status}:\n{}", run.errors));
                }
                Ending::TooSlow | Ending::Stalled | Ending::CutOff => {
                    ("it hangs", format!("it was still running after {:?}", self.limits.time))
                }
                Ending::TooLarge => {
                    ("it eats memory", format!("it took more than {MEGABYTES} MiB"))
                }
            };
            let Some(mut file) = sent else { return failed(format!("{fault}: {limit}")) };
            file.review.details += &format!("the review was cut short: {limit}\n");
            Ok(file)
        }
    }

    /// Aborts if a reader takes more than its allowance, give or take the allocator's slack.
    pub fn read_within_allowance(bytes: &[u8]) {
        let read = maze_judge::within_memory(reading_allowance(bytes), || read_and_drop(bytes));
        read.expect("a process may lower its own limit");
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use super::*;

    pub struct Runner;

    impl Runner {
        pub fn new(_: Vec<String>, _: Duration) -> Result<Self, CommandError> {
            Ok(Self)
        }

        pub fn review(&self, _: &Path, here: impl FnOnce() -> File) -> Result<File, CommandError> {
            Ok(here())
        }
    }

    pub fn read_within_allowance(_: &[u8]) {}
}
