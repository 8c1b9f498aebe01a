//! How a command ends.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use bytesize::ByteSize;
use maze_core::{Cause, InputError, MemoryLimit};
use maze_diff::inert::{inert, inert_line, is_inert};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

/// The result of a command that ran to its end, numbered by exit status.
#[derive(Clone, Copy, PartialEq)]
pub enum Found {
    Nothing = 0,
    Something = 1,
    /// Nothing, but not all was checked. The first line of the output says what wasn't.
    Doubt = 3,
}

static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// A flag that Ctrl-C and its kin raise from now on, in place of ending the process.
#[cfg(unix)]
pub fn stop_flag() -> Result<Arc<AtomicBool>, CommandError> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let hangup = (!maze_judge::ignores_hangups()).then_some(SIGHUP);
    for signal in [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hangup) {
        signal_hook::flag::register(signal, Arc::clone(&STOP))
            .or_else(|error| usage(error.to_string()))?;
    }
    Ok(Arc::clone(&STOP))
}

/// Ctrl-C ends other programs too, so what they said before this is not to be believed.
pub fn unless_interrupted() -> Result<(), CommandError> {
    if STOP.load(Ordering::Relaxed) { Err(CommandError::Interrupted) } else { Ok(()) }
}

/// One line on standard error.
pub fn note(message: &str) {
    tell(&format!("note: {}", inert_line(message)));
}

/// Writes to standard error. No work depends on anyone reading that.
pub fn tell(message: &str) {
    let _nowhere_to_complain = writeln!(anstream::stderr(), "{message}");
}

/// Turns two deaths by signal into errors. Where memory is refused in code that can't report it,
/// Rust says so and aborts, which becomes status 3. A write past the limit on a file's size fails
/// as on a full disk.
#[cfg(unix)]
pub fn survive_limits() -> io::Result<()> {
    use signal_hook::consts::{SIGABRT, SIGXFSZ};
    let always = Arc::new(AtomicBool::new(true));
    signal_hook::flag::register_conditional_shutdown(SIGABRT, 3, Arc::clone(&always))?;
    signal_hook::flag::register(SIGXFSZ, always).map(drop)
}

pub fn usage<T>(message: impl Into<String>) -> Result<T, CommandError> {
    Err(CommandError::Usage(message.into()))
}

impl Found {
    pub fn new(has_finding: bool, has_doubt: bool) -> Self {
        match (has_finding, has_doubt) {
            (true, _) => Self::Something,
            (false, true) => Self::Doubt,
            (false, false) => Self::Nothing,
        }
    }
}

pub enum CommandError {
    Usage(String),
    Input {
        file: String,
        error: InputError,
    },
    Limit(String),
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
            Self::Input { file, error } if matches!(error.cause(), Cause::OutOfMemory) => {
                (3, render(format!("{}: {}", inert_line(&file), error.cause())))
            }
            Self::Input { file, error } => (2, point_at(&file, &error)),
            Self::Limit(message) => (3, render(message)),
            Self::Interrupted => (130, "interrupted".into()),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        tell(&message);
        ExitCode::from(status)
    }
}

/// The cause, the line with a mark under the column, and the likely fix.
fn point_at(file: &str, error: &InputError) -> String {
    // The renderer drops the line number of a line with no text.
    let text = if error.text().is_empty() { " " } else { error.text() };
    // The renderer spells out only the ASCII controls. One mark for each keeps the columns true.
    let text = text.replace(|mark: char| !is_inert(mark) && !mark.is_ascii(), "\u{fffd}");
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
