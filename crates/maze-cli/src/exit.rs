//! How a command ends.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use bytesize::ByteSize;
use maze_core::{InputError, MemoryLimit};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// The result of a command that ran to its end, numbered by exit status.
#[derive(Clone, Copy, PartialEq)]
pub enum Found {
    Nothing = 0,
    Something = 1,
}

/// A flag that Ctrl-C and its kin raise, in place of ending the process.
#[cfg(unix)]
pub fn stop_flag() -> Result<std::sync::Arc<std::sync::atomic::AtomicBool>, CommandError> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let stop = std::sync::Arc::default();
    let hangup = (!maze_judge::ignores_hangups()).then_some(SIGHUP);
    for signal in [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hangup) {
        signal_hook::flag::register(signal, std::sync::Arc::clone(&stop))
            .or_else(|error| usage(error.to_string()))?;
    }
    Ok(stop)
}

/// One line on standard error.
pub fn note(message: &str) {
    let _nowhere_to_complain = writeln!(anstream::stderr(), "note: {}", inert_line(message));
}

pub fn usage<T>(message: impl Into<String>) -> Result<T, CommandError> {
    Err(CommandError::Usage(message.into()))
}

impl From<bool> for Found {
    fn from(is_something: bool) -> Self {
        if is_something { Self::Something } else { Self::Nothing }
    }
}

pub enum CommandError {
    Usage(String),
    Input {
        file: String,
        error: InputError,
    },
    Limit(String),
    #[cfg(unix)]
    Interrupted,
    /// Whoever read the output has gone.
    ClosedPipe,
}

impl CommandError {
    pub fn file(path: &Path, problem: impl std::fmt::Display) -> Self {
        Self::Usage(format!("{}: {problem}", inert_line(&path.to_string_lossy())))
    }

    pub fn report(self) -> ExitCode {
        let title = |message| Group::with_title(Level::ERROR.primary_title(message));
        let render = |message: String| Renderer::styled().render(&[title(inert(&message))]);
        let (status, message) = match self {
            Self::Usage(message) => (2, render(message)),
            Self::Input { file, error } => (2, point_at(&file, &error)),
            Self::Limit(message) => (3, render(message)),
            #[cfg(unix)]
            Self::Interrupted => (130, "interrupted".into()),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        let _nowhere_to_complain = writeln!(anstream::stderr(), "{message}");
        ExitCode::from(status)
    }
}

/// The cause, the line with a mark under the column, and the likely fix.
fn point_at(file: &str, error: &InputError) -> String {
    // The renderer drops the line number of a line with no text.
    let text = if error.text().is_empty() { " " } else { error.text() };
    // The renderer spells out only the ASCII controls. One mark for each keeps the columns true.
    let text = text.replace(|mark: char| mark.is_control() && !mark.is_ascii(), "\u{fffd}");
    let at = text.char_indices().nth(error.column() - 1).map_or(text.len(), |(at, _)| at);
    let snippet = Snippet::source(&text).path(inert_line(file)).line_start(error.line() as usize);
    let report = Level::ERROR
        .primary_title(error.cause().to_string())
        .element(snippet.annotation(AnnotationKind::Primary.span(at..at)))
        .elements(error.help().map(|help| Level::HELP.message(help)));
    Renderer::styled().render(&[report])
}

/// For errors in writing the output. Those of files go through [`CommandError::file`].
impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Usage(format!("the output can't be written: {error}")),
        }
    }
}

impl From<MemoryLimit> for CommandError {
    fn from(limit: MemoryLimit) -> Self {
        if limit.is_refused {
            return Self::Limit(limit.to_string());
        }
        let budget = ByteSize(limit.budget);
        Self::Limit(format!("the search needs more than {budget}; raise --max-memory"))
    }
}

/// Someone else's text, with the control characters that could steer a terminal spelled out.
pub fn inert(text: &str) -> String {
    let is_inert = |mark: char| !mark.is_control() || mark == '\n';
    let spell = |mark| if is_inert(mark) { mark.into() } else { mark.escape_default().to_string() };
    text.chars().map(spell).collect()
}

pub fn inert_line(text: &str) -> String {
    inert(text).replace('\n', "\\n")
}
