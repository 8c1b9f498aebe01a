//! Watches code that may hang, or take its process down.
//!
//! A thread can't be stopped, so a hang has to end the process. After a stack overflow no safe code
//! runs in it at all. So the input that is under way is also in a journal, for whoever outlives it.

use std::fs::File;
use std::io::{Seek, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{thread, time::Duration};

pub struct Watchdog {
    watched: Arc<Mutex<Watched>>,
    /// Dropping it ends the thread.
    _is_wanted: Sender<()>,
}

struct Watched {
    /// The input that is under way, and how long it has run.
    work: Option<(Vec<u8>, Duration)>,
    /// A line with that input's length, and then its bytes. With none, the line is empty.
    journal: Option<File>,
}

impl Watchdog {
    /// `on_hang` gets an input that has run for longer than `timeout`, and must end the process.
    pub fn start(
        timeout: Duration,
        journal: Option<File>,
        on_hang: impl FnOnce(&[u8]) + Send + 'static,
    ) -> Self {
        let watched = Arc::new(Mutex::new(Watched { work: None, journal }));
        let shared = Arc::clone(&watched);
        let (_is_wanted, is_wanted) = mpsc::channel();
        let tick = (timeout / 10).clamp(Duration::from_millis(1), Duration::from_millis(100));
        thread::spawn(move || {
            while is_wanted.recv_timeout(tick) == Err(RecvTimeoutError::Timeout) {
                let mut watched = lock(&shared);
                let Some((input, time)) = &mut watched.work else { continue };
                // Counted and not measured, so that time spent stopped by Ctrl-Z is no hang.
                *time += tick;
                if *time > timeout {
                    return on_hang(input);
                }
            }
        });
        Self { watched, _is_wanted }
    }

    /// Gives the input that is under way its whole time again.
    pub fn restart(&self) {
        if let Some((_, time)) = &mut lock(&self.watched).work {
            *time = Duration::ZERO;
        }
    }

    /// Starts the clock for an input, or with `None` stops it. Returns the one before, with its time.
    pub fn set(&self, input: Option<Vec<u8>>) -> Option<(Vec<u8>, Duration)> {
        let mut watched = lock(&self.watched);
        if let Some(journal) = &mut watched.journal {
            let entry = match &input {
                Some(input) => [format!("{}\n", input.len()).as_bytes(), input].concat(),
                None => b"\n".into(),
            };
            let _it_can_only_miss_an_input =
                journal.rewind().and_then(|()| journal.write_all(&entry));
        }
        std::mem::replace(&mut watched.work, input.map(|input| (input, Duration::ZERO)))
    }
}

/// The input that was under way, going by the bytes of a journal.
pub fn under_way(journal: &[u8]) -> Option<&[u8]> {
    let line = journal.iter().position(|&byte| byte == b'\n')?;
    let length = str::from_utf8(&journal[..line]).ok()?.parse().ok()?;
    journal[line + 1..].get(..length)
}

fn lock(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().expect("nothing panics with it")
}
