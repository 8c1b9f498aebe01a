//! A program that stays, and is spoken to a line at a time.
//!
//! A thread serves each of its pipes, so nothing that it or its children do with them can block us.

use crate::limits::{Ending, Limits, Meter};
use crate::run::ProcessGroup;
use crate::{Error, usage};
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// How often a program that is silent is held to its limits.
const TICK: Duration = Duration::from_millis(25);
/// How much of the end of its standard error is kept.
const ERROR_BYTES: usize = 4096;
/// A longer line comes in pieces.
const LONGEST_LINE: u64 = 16 << 20;
/// A shorter one counts as so many bytes of output, so that a flood of them is soon told.
const SHORTEST_LINE: u64 = 64;

/// Dropping it kills the program.
pub struct Conversation {
    group: ProcessGroup,
    /// `None` once its input is closed.
    input: Option<Sender<String>>,
    lines: Receiver<Vec<u8>>,
    errors: Arc<Mutex<VecDeque<u8>>>,
    /// It never sends, and closes when the standard error does.
    has_errors_to_come: Receiver<()>,
    stop: Arc<AtomicBool>,
}

impl Conversation {
    pub(crate) fn start(command: &mut Command, stop: Arc<AtomicBool>) -> Result<Self, Error> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = ProcessGroup::spawn(command)?;
        let mut stdin = group.0.stdin.take().expect("it is piped");
        let mut stdout = BufReader::new(group.0.stdout.take().expect("it is piped"));
        let mut stderr = group.0.stderr.take().expect("it is piped");

        let (input, texts) = mpsc::channel::<String>();
        thread::Builder::new()
            .spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;

        let (sender, lines) = mpsc::sync_channel(16);
        thread::Builder::new().spawn(move || {
            loop {
                let mut line = Vec::new();
                let read = stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
                if !matches!(read, Ok(1..)) || sender.send(line).is_err() {
                    return;
                }
            }
        })?;

        let errors = Arc::new(Mutex::new(VecDeque::new()));
        let tail = Arc::clone(&errors);
        let (is_open, has_errors_to_come) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let _is_open = is_open;
            let mut bytes = [0; ERROR_BYTES];
            while let Ok(count @ 1..) = stderr.read(&mut bytes) {
                let mut tail = tail.lock().expect("nothing panics with it");
                tail.extend(&bytes[..count]);
                let excess = tail.len().saturating_sub(ERROR_BYTES);
                tail.drain(..excess);
            }
        })?;
        Ok(Self { group, input: Some(input), lines, errors, has_errors_to_come, stop })
    }

    /// If the program has ended, that shows when it is next heard.
    pub fn say(&self, text: String) {
        if let Some(input) = &self.input {
            let _it_may_have_ended = input.send(text);
        }
    }

    /// Closes its input.
    pub fn hang_up(&mut self) {
        self.input = None;
    }

    /// Gives each line that it prints to `take`, until that makes something of one. The `limits` are
    /// for just this wait, and have no cutoff, and an [`Ending`] says why nothing came.
    ///
    /// # Errors
    /// If it was stopped.
    pub fn hear<T>(
        &mut self,
        limits: Limits,
        mut take: impl FnMut(&str) -> Option<T>,
    ) -> Result<Result<T, Ending>, Error> {
        let mut printed = 0;
        let mut meter = Meter::default();
        // Reading its time takes longer than most replies do, so that waits for the first tick.
        let mut first_time = None;
        let mut has_exited = false;
        let mut next_tick = Instant::now() + TICK;
        loop {
            if self.stop.load(Ordering::Relaxed) {
                return Err(Error::Stopped);
            }
            match self.lines.recv_timeout(TICK) {
                Ok(line) => {
                    printed += SHORTEST_LINE.max(line.len() as u64);
                    if let Some(taken) = take(String::from_utf8_lossy(&line).trim()) {
                        return Ok(Ok(taken));
                    }
                }
                Err(error) => {
                    // A child of its own may hold the pipe open.
                    // Its last line may still be on its way, so it gets one more wait.
                    if let Some(status) = self.group.0.try_wait()?
                        && std::mem::replace(&mut has_exited, true)
                    {
                        return Ok(Err(if status.success() {
                            Ending::Finished
                        } else {
                            Ending::Crashed(status)
                        }));
                    }
                    if error == RecvTimeoutError::Disconnected {
                        thread::sleep(Duration::from_millis(1));
                    }
                }
            }
            if Instant::now() >= next_tick {
                next_tick = Instant::now() + TICK;
                let mut now = usage::usage(self.group.0.id());
                now.cpu_time = now.cpu_time.saturating_sub(*first_time.get_or_insert(now.cpu_time));
                meter.add(&now, TICK);
            }
            if let Some(ending) = meter.limit_passed(limits, printed > limits.output) {
                return Ok(Err(ending));
            }
        }
    }

    /// Kills it, and returns the end of its standard error.
    pub fn end(self) -> String {
        self.group.kill();
        let _closed_or_held_by_a_child = self.has_errors_to_come.recv_timeout(4 * TICK);
        let mut errors = self.errors.lock().expect("nothing panics with it");
        String::from_utf8_lossy(errors.make_contiguous()).into()
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        self.group.kill();
        let _it_may_have_been_reaped = self.group.0.wait();
    }
}
