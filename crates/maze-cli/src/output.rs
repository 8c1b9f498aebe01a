//! Output for the commands whose exit status is a verdict.

use std::io::{self, Write};

/// Carries on when whoever read it has gone, so that the status still tells what was found.
pub struct Steadfast<W>(pub W);

fn unless_closed<T>(result: io::Result<T>, otherwise: T) -> io::Result<T> {
    result.or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe { Ok(otherwise) } else { Err(error) }
    })
}

impl<W: Write> Write for Steadfast<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}
