//! One run of a command under limits.
//!
//! Its input and output are files, not pipes, so nothing that it or its children do with them can
//! block us. It leads a process group of its own, which is killed however the run ends.

use crate::Error;
use crate::limits::{Ending, Limits, Meter};
use crate::usage::{self, own_memory};
use rustix::process::{Pid, Signal, kill_process_group};
use std::fs::{self, File};
use std::os::unix::{fs::FileExt, process::CommandExt};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, path::Path};
use wait4::Wait4;

pub const INPUT_FILE: &str = "input.txt";
/// How much of the standard error is kept, from its start and from its end.
const ERROR_BYTES: u64 = 4096;
/// Programs may chatter on standard error far more than they may print.
const MOST_ERROR_BYTES: u64 = 256 << 20;

/// What a run did.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output, up to the limit.
    pub output: String,
    /// The start and the end of its standard error.
    pub errors: String,
    /// Its CPU time.
    pub time: Duration,
    /// Its peak of resident memory in bytes, or 0 if it was too brief and too small to measure.
    pub memory: u64,
}

pub(crate) struct ProcessGroup(pub Child);

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> Result<Self, Error> {
        command.process_group(0).spawn().map(Self).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::Missing(command.get_program().display().to_string()),
            _ => error.into(),
        })
    }

    pub fn kill(&self) {
        let _already_gone = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The input is kept in `folder` while it runs.
pub fn run(
    command: &mut Command,
    folder: &Path,
    input: &[u8],
    limits: Limits,
    stop: &AtomicBool,
) -> Result<Run, Error> {
    let stdout = tempfile::tempfile()?;
    let stderr = tempfile::tempfile()?;
    fs::write(folder.join(INPUT_FILE), input)?;
    command
        .stdin(File::open(folder.join(INPUT_FILE))?)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    let started = Instant::now();
    let mut group = ProcessGroup::spawn(command)?;
    let process = group.0.id();
    let mut passed = None;
    let mut meter = Meter::default();
    let limit_passed = |meter: &Meter| -> io::Result<_> {
        let has_printed_too_much =
            stdout.metadata()?.len() > limits.output || stderr.metadata()?.len() > MOST_ERROR_BYTES;
        Ok(meter.limit_passed(limits, has_printed_too_much))
    };
    let usage = loop {
        let pause =
            (started.elapsed() / 8).clamp(Duration::from_micros(300), Duration::from_millis(10));
        std::thread::sleep(pause);
        if let Some(usage) = group.0.try_wait4()? {
            break usage;
        }
        meter.add(&usage::usage(process), pause);
        passed = passed
            .or(limit_passed(&meter)?)
            .or((started.elapsed() > limits.cutoff).then_some(Ending::CutOff));
        if passed.is_some() || stop.load(Ordering::Relaxed) {
            group.kill();
        }
    };
    meter.time = meter.time.max(usage.rusage.utime + usage.rusage.stime);
    drop(group);
    if stop.load(Ordering::Relaxed) {
        return Err(Error::Stopped);
    }
    // The kernel's figure misses no spike, but on Linux it starts from our own peak.
    if own_memory().is_none_or(|own| usage.rusage.maxrss > own.peak_resident) {
        meter.memory = meter.memory.max(usage.rusage.maxrss);
    }
    let errors = both_ends(&stderr)?;
    let is_out_of_heap =
        ["OutOfMemoryError", "heap out of memory"].iter().any(|sign| errors.contains(sign));
    let ending = passed.or(limit_passed(&meter)?).unwrap_or(match usage.status {
        status if status.success() => Ending::Finished,
        _ if is_out_of_heap => Ending::TooLarge,
        status => Ending::Crashed(status),
    });
    let output = read(&stdout, 0, stdout.metadata()?.len().min(limits.output))?;
    Ok(Run { ending, output, errors, time: meter.time, memory: meter.memory })
}

fn both_ends(file: &File) -> io::Result<String> {
    match file.metadata()?.len() {
        length if length <= 2 * ERROR_BYTES => read(file, 0, length),
        length => Ok(read(file, 0, ERROR_BYTES)?
            + "\n...\n"
            + &read(file, length - ERROR_BYTES, ERROR_BYTES)?),
    }
}

pub fn read(file: &File, offset: u64, length: u64) -> io::Result<String> {
    let mut bytes = vec![0; length as usize];
    file.read_exact_at(&mut bytes, offset)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
