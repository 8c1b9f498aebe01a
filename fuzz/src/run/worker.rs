//! One libFuzzer process, as its supervisor sees it.

use super::journal::{self, WorkerProgress};
use super::options::RunOptions;
use maze_diff::inert::inert;
use signal_hook::consts::{SIGINT, SIGTERM};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::{env, fs, thread, time::Duration};
use tempfile::TempDir;

/// Makes a target the supervisor of its copies, which must not inherit it.
pub const SUPERVISOR_VARIABLE: &str = "MAZE_SUPERVISE";
/// libFuzzer's status after Ctrl-C.
const INTERRUPTED: i32 = 72;
/// The supervisor keeps the time. libFuzzer's clock goes on during Ctrl-Z, and its alarm needs `malloc`,
/// in which a worker may hang.
const NO_CLOCK: [&str; 2] = ["-timeout=0", "-report_slow_units=1000000000"];

pub struct Worker<'a> {
    child: Child,
    /// For its journal and its log.
    folder: TempDir,
    options: &'a RunOptions,
    /// The number of the input that is under way, and how long that has run.
    input: usize,
    time: Duration,
    pub slow_inputs: Vec<PathBuf>,
}

pub struct SavedFinding {
    pub report: String,
    pub artifact: PathBuf,
    /// Whether it hung or ended its process, and would do so to `maze corpus add`.
    pub is_fatal: bool,
}

/// Has a worker end when its supervisor does, however that ends. Its standard input then closes.
pub fn end_with_supervisor(folder: PathBuf) {
    thread::spawn(move || {
        let _nothing_is_sent = io::stdin().read(&mut [0]);
        let _nobody_to_tell = fs::remove_dir_all(folder);
        // libFuzzer would take an ordinary exit for a crash.
        signal_hook::low_level::exit(INTERRUPTED);
    });
}

impl<'a> Worker<'a> {
    pub fn start(options: &'a RunOptions) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let child = Command::new(env::current_exe()?)
            .args(&options.arguments)
            .args(NO_CLOCK)
            .env_remove(SUPERVISOR_VARIABLE)
            .env(journal::FOLDER_VARIABLE, folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(fs::File::create(folder.path().join("log"))?)
            .spawn()?;
        Ok(Self { child, folder, options, input: 0, time: Duration::ZERO, slow_inputs: Vec::new() })
    }

    /// Lets so much `time` pass. An input that has then had half of its limit is saved as slow.
    pub fn wait(&mut self, time: Duration) -> io::Result<()> {
        // libFuzzer passes over a flag that it doesn't know, before the first input.
        if self.input == 0
            && let Some((_, rest)) = self.log().split_once("unrecognized flag '")
        {
            let flag = inert(rest.split('\'').next().unwrap_or_default());
            return Err(io::Error::other(format!("libFuzzer has no option `{flag}`")));
        }
        let Some((input, _)) = journal::last_input(self.folder.path()) else { return Ok(()) };
        if input != self.input || self.status()?.is_some() {
            self.input = input;
            self.time = Duration::ZERO;
            return Ok(());
        }
        let slow = self.options.timeout / 2;
        if self.time <= slow && self.time + time > slow {
            self.slow_inputs.push(self.save_last_input("slow-unit-")?);
        }
        self.time += time;
        Ok(())
    }

    pub fn hangs(&self) -> bool {
        self.time > self.options.timeout
    }

    /// `None` while it runs.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub fn progress(&self) -> WorkerProgress {
        journal::progress(self.folder.path())
    }

    /// Ends it, and returns its finding, even one that it was still shrinking.
    pub fn stop(&mut self) -> io::Result<Option<SavedFinding>> {
        let failure = self.status()?.filter(|&status| is_failure(status));
        self.child.kill()?;
        self.child.wait()?;
        let log = self.log();
        let artifact =
            log.lines().find_map(|line| Some(line.split_once("Test unit written to ")?.1));
        let finding = self.progress().finding;
        let is_fatal = finding.is_none();
        let report = match (finding, failure, artifact) {
            (Some(report), ..) => report,
            (None, _, Some(_)) => last_words(&log),
            (None, Some(status), None) if status.code().is_none() => {
                format!("the fuzzer died of {status}, as it does when the stack overflows\n")
            }
            (None, Some(status), None) => {
                let problem = format!("the fuzzer ended with {status}:\n{}", inert(&log));
                return Err(io::Error::other(problem));
            }
            (None, None, None) if self.hangs() => {
                format!("it hangs: an input was still running after {:?}\n", self.options.timeout)
            }
            (None, None, None) => return Ok(None),
        };
        let artifact = match artifact {
            Some(path) => path.into(),
            None => self.save_last_input(if self.hangs() { "timeout-" } else { "crash-" })?,
        };
        Ok(Some(SavedFinding { report, artifact, is_fatal }))
    }

    fn log(&self) -> String {
        let bytes = fs::read(self.folder.path().join("log")).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into()
    }

    /// Puts it where libFuzzer would have.
    fn save_last_input(&self, kind: &str) -> io::Result<PathBuf> {
        let (_, input) = journal::last_input(self.folder.path())
            .ok_or_else(|| io::Error::other("the fuzzer died before its first input"))?;
        let prefix = format!("{}{kind}", self.options.artifact_prefix);
        let (folder, stem) = prefix.rsplit_once('/').unwrap_or((".", &prefix));
        let mut file = tempfile::Builder::new().prefix(stem).tempfile_in(folder)?;
        file.write_all(&input)?;
        let (_, path) = file.keep()?;
        Ok(Path::new(folder).join(path.file_name().expect("a file has a name")))
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        let _it_may_have_ended = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn is_failure(status: ExitStatus) -> bool {
    // Ctrl-C kills a worker that has yet to set up its own handler.
    #[cfg(unix)]
    if let Some(SIGINT | SIGTERM) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return false;
    }
    !status.success() && status.code() != Some(INTERRUPTED)
}

/// What the log says of a lack of memory, or a panic outside the checks.
fn last_words(log: &str) -> String {
    let is_before = |line: &&str| !line.contains("panicked at") && !line.contains("ERROR:");
    log.lines().skip_while(is_before).take(3).map(|line| format!("{line}\n")).collect()
}
