//! One run of a command under limits.
//!
//! Its input and output are files, not pipes, so nothing that it or its children do with them can
//! block us. It leads a process group of its own, which is killed however the run ends.

use crate::{Error, processes};
use rustix::process::{Pid, Signal, kill_process_group};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::os::unix::{fs::FileExt, process::CommandExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use wait4::Wait4;

/// How much of the standard error is kept, from its start and from its end.
const ERROR_BYTES: u64 = 4096;
/// Programs may chatter on standard error far more than they may print.
const MOST_ERROR_BYTES: u64 = 256 << 20;

/// What a run may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// By the clock on the wall, so that a program that sleeps is stopped too.
    pub time: Duration,
    /// Resident memory, in MiB.
    pub megabytes: u64,
    /// Bytes of standard output.
    pub output: u64,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With status 0, within its limits.
    Finished,
    /// With another status, or by a signal.
    Crashed(ExitStatus),
    /// Past the time limit.
    TooSlow,
    /// Past the memory limit.
    TooLarge,
    /// Past the output limit.
    TooLoud,
}

/// What a run did.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output, up to the limit.
    pub output: String,
    /// The start and the end of its standard error.
    pub errors: String,
    /// How long it took.
    pub time: Duration,
    /// Its peak of resident memory in bytes, or 0 if it was too brief and too small to measure.
    pub memory: u64,
}

struct ProcessGroup(Child);

impl ProcessGroup {
    fn kill(&self) {
        let _already_gone = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn run(
    command: &mut Command,
    input: &[u8],
    limits: Limits,
    stop: &AtomicBool,
) -> Result<Run, Error> {
    // The input has a name while the program runs, as some systems need one to open /dev/stdin.
    let (mut stdin, stdout, stderr) =
        (tempfile::NamedTempFile::new()?, tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input)?;
    stdin.rewind()?;
    command
        .stdin(stdin.as_file().try_clone()?)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    let started = Instant::now();
    let mut group =
        ProcessGroup(command.process_group(0).spawn().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::Missing(command.get_program().display().to_string()),
            _ => error.into(),
        })?);
    let (process, mut memory, mut passed) = (group.0.id().to_string(), 0, None);
    let limit_passed = |memory: u64| -> io::Result<_> {
        let is_loud =
            stdout.metadata()?.len() > limits.output || stderr.metadata()?.len() > MOST_ERROR_BYTES;
        let limits = [
            (memory >> 20 >= limits.megabytes, Ending::TooLarge),
            (is_loud, Ending::TooLoud),
            (started.elapsed() > limits.time, Ending::TooSlow),
        ];
        Ok(limits.into_iter().find_map(|(is_passed, ending)| is_passed.then_some(ending)))
    };
    let usage = loop {
        std::thread::sleep(
            (started.elapsed() / 8).clamp(Duration::from_micros(300), Duration::from_millis(5)),
        );
        if let Some(usage) = group.0.try_wait4()? {
            break usage;
        }
        memory = processes::family_memory(&process).max(memory);
        passed = passed.or(limit_passed(memory)?);
        if passed.is_some() || stop.load(Ordering::Relaxed) {
            group.kill();
        }
    };
    let time = started.elapsed();
    drop(group);
    if stop.load(Ordering::Relaxed) {
        return Err(Error::Stopped);
    }
    // The kernel's figure misses no spike, but on Linux it starts from our own peak.
    if usage.rusage.maxrss > processes::memory("self", "VmHWM") {
        memory = memory.max(usage.rusage.maxrss);
    }
    let errors = both_ends(&stderr)?;
    let is_out_of_heap =
        ["OutOfMemoryError", "heap out of memory"].iter().any(|sign| errors.contains(sign));
    let ending = passed.or(limit_passed(memory)?).unwrap_or(match usage.status {
        status if status.success() => Ending::Finished,
        _ if is_out_of_heap => Ending::TooLarge,
        status => Ending::Crashed(status),
    });
    let output = read(&stdout, 0, stdout.metadata()?.len().min(limits.output))?;
    Ok(Run { ending, output, errors, time, memory })
}

fn both_ends(file: &File) -> io::Result<String> {
    match file.metadata()?.len() {
        length if length <= 2 * ERROR_BYTES => read(file, 0, length),
        length => Ok(read(file, 0, ERROR_BYTES)?
            + "\n...\n"
            + &read(file, length - ERROR_BYTES, ERROR_BYTES)?),
    }
}

fn read(file: &File, offset: u64, length: u64) -> io::Result<String> {
    let mut bytes = vec![0; length as usize];
    file.read_exact_at(&mut bytes, offset)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
