//! Output that loses nothing: neither a verdict nor an answer.

use maze_diff::inert::is_inert;
use std::io::{self, BufWriter, Stdout, Write};
use std::sync::{Arc, Mutex};
use std::{thread, time::Duration};

/// Standard output with a buffer that is emptied every few milliseconds, so that an answer is out
/// before Ctrl-C or a kill can end a long search for the next one.
pub struct PromptOutput {
    buffer: Arc<Mutex<BufWriter<Stdout>>>,
    has_timer: bool,
}

impl PromptOutput {
    const PERIOD: Duration = Duration::from_millis(20);

    pub fn new() -> Self {
        let buffer = Arc::new(Mutex::new(BufWriter::new(io::stdout())));
        let shared = Self { buffer: Arc::clone(&buffer), has_timer: true };
        let timer = thread::Builder::new().spawn(move || {
            // What can't be written stays in the buffer, so the error comes again where it counts.
            while shared.flush().is_ok() {
                thread::sleep(Self::PERIOD);
            }
        });
        Self { buffer, has_timer: timer.is_ok() }
    }

    /// The timer keeps out of the way until `write` is done.
    pub fn write(
        &self,
        write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut buffer = self.buffer.lock().expect("no writer panics");
        write(&mut buffer)?;
        if self.has_timer { Ok(()) } else { buffer.flush() }
    }

    pub fn flush(&self) -> io::Result<()> {
        self.write(BufWriter::flush)
    }
}

/// A writer that carries on when whoever read it has gone, so that the status still tells what was found.
pub struct IgnoreBrokenPipe<W>(pub W);

fn unless_closed<T>(result: io::Result<T>, otherwise: T) -> io::Result<T> {
    result.or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe { Ok(otherwise) } else { Err(error) }
    })
}

impl<W: Write> Write for IgnoreBrokenPipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

/// JSON may hold most characters as they are, but this line may be read on a terminal.
pub fn json_line(value: &serde_json::Value) -> String {
    let mut line = String::new();
    for mark in value.to_string().chars() {
        if is_inert(mark) {
            line.push(mark);
        } else {
            line.extend(mark.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        }
    }
    line + "\n"
}
