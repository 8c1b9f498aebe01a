//! Sees to it that a solver which hangs, or takes the process down, leaves its maze.

use crate::settings::Settings;
use maze_diff::store::Regression;
use maze_diff::watchdog::Watchdog;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self, Child, Command, Stdio};
use std::thread;

/// A test has no parent of ours to read the watchdog's journal after a stack overflow, so this does.
/// It waits until its input closes, and has the journal for its output. It takes a heading, the
/// start of a regression, and the start of a path to keep that at, if any.
const JOURNAL_READER: &str = r#"
exec 3<&1
read -r _
maze=$({ read -r length && head -c "${length:-0}"; } <&3 2>/dev/null)
[ -n "$maze" ] || exit 0
printf '\n%s\n\n%s\n\n' "$1" "$maze" >&2
[ -n "$3" ] && mkdir -p -- "${3%/*}" || exit 0
file=$3-$(printf %s "$maze" | cksum | cut -d ' ' -f 1).maze
[ -e "$file" ] || { printf '%s%s\n' "$2" "$maze" >"${3%/*}/.$$" && mv -- "${3%/*}/.$$" "$file"; }
printf 'kept as: %s\n' "$file" >&2
"#;

/// What `cargo test` ends with after a failure.
const FAILED: i32 = 101;

pub struct Guard {
    watchdog: Watchdog,
    /// `None` where there is no `sh`.
    journal_reader: Option<Child>,
}

impl Guard {
    /// `blank` gives a regression with this cause, to which the text of an input can be added.
    pub fn start(settings: &Settings, blank: impl Fn(&str) -> Regression) -> Self {
        let thread = thread::current();
        let solver = format!("the solver or a rule of {:?}", thread.name().unwrap_or("a thread"));
        let folder = settings.keeping().cloned();
        let (journal, journal_reader) =
            start_journal_reader(&solver, &blank("the process ended"), &folder).ok().unzip();

        let emptied = journal.as_ref().and_then(|journal| journal.try_clone().ok());
        let timeout = settings.timeout;
        let mut regression = blank("it hangs");
        let on_hang = move |input: &[u8]| {
            // Its reader would tell of the maze a second time.
            let _at_worst_it_does = emptied.map(|journal| journal.set_len(0));
            let maze = String::from_utf8_lossy(input);
            regression.body += &maze;
            let kept = folder.map_or(String::new(), |folder| match regression.keep(&folder) {
                Ok(path) => format!("kept as: {path:?}\n"),
                Err(error) => format!("It can't be kept in {folder:?}: {error}\n"),
            });
            // Not by `eprint`, as a test's captured output would be lost with the process.
            let _nowhere_to_complain = write!(
                io::stderr(),
                "\nAfter {timeout:?}, {solver} still hangs on this maze:\n\n{maze}\n{kept}"
            );
            process::exit(FAILED);
        };
        Self { watchdog: Watchdog::start(timeout, journal, on_hang), journal_reader }
    }

    /// Runs a user's code on the input that has this `text`.
    pub fn watch<T>(&self, text: &str, work: impl FnOnce() -> T) -> T {
        self.watchdog.set(Some(text.into()));
        let result = work();
        self.watchdog.set(None);
        result
    }

    /// Gives the input that is under way its whole time again.
    pub fn restart(&self) {
        self.watchdog.restart();
    }
}

/// The journal has no name, so that it is gone however the two processes end.
fn start_journal_reader(
    solver: &str,
    blank: &Regression,
    folder: &Option<PathBuf>,
) -> io::Result<(File, Child)> {
    let journal = tempfile::NamedTempFile::new()?;
    let reader = Command::new("sh")
        .args(["-c", JOURNAL_READER, "sh"])
        .arg(format!("The process ended while {solver} was at work on this maze:"))
        .arg(blank.to_string())
        .arg(folder.as_ref().map(|folder| folder.join(&blank.target)).unwrap_or_default())
        .stdin(Stdio::piped())
        .stdout(journal.reopen()?)
        .spawn()?;
    Ok((journal.into_file(), reader))
}

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(reader) = &mut self.journal_reader {
            let _it_has_nothing_to_say = reader.wait();
        }
    }
}
