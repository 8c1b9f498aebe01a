//! Output that loses nothing: neither a verdict nor a file.

use crate::exit::CommandError;
use std::io::{self, Write};
use std::{fs, path::PathBuf};

/// Writes all of these files or none, and never replaces one.
pub fn write_new(files: &[(PathBuf, String)]) -> Result<(), CommandError> {
    let mut created = Vec::new();
    let written = files.iter().try_for_each(|(path, text)| {
        let file = fs::File::create_new(path).inspect(|_| created.push(path));
        file.and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(|error| CommandError::file(path, error))
    });
    for path in created.into_iter().filter(|_| written.is_err()) {
        let _the_first_error_says_more = fs::remove_file(path);
    }
    written
}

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
