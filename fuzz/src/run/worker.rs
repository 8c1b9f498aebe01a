//! One libFuzzer process, as its supervisor sees it.

use super::journal::{self, Progress};
use maze_harness::diff::inert::inert;
use signal_hook::consts::{SIGINT, SIGTERM};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::{env, fs};
use tempfile::TempDir;

/// Makes a target the supervisor of its copies, which must not inherit it.
pub const SUPERVISOR_VARIABLE: &str = "MAZE_SUPERVISE";
/// libFuzzer's status after Ctrl-C.
const INTERRUPTED: i32 = 72;
/// In the name of an input that libFuzzer saves for being slow, and then goes on from.
const SLOW: &str = "slow-unit-";

pub struct Worker {
    child: Child,
    /// For its journal and its log.
    folder: TempDir,
}

pub struct SavedFinding {
    pub report: String,
    pub artifact: PathBuf,
    /// Whether it hung or ended its process, and would do so to `maze corpus add`.
    pub is_fatal: bool,
}

impl Worker {
    pub fn start(arguments: &[String]) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let child = Command::new(env::current_exe()?)
            .args(arguments)
            .env_remove(SUPERVISOR_VARIABLE)
            .env(journal::FOLDER_VARIABLE, folder.path())
            .stdout(Stdio::null())
            .stderr(fs::File::create(folder.path().join("log"))?)
            .spawn()?;
        Ok(Self { child, folder })
    }

    /// `None` while it runs.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub fn progress(&self) -> Progress {
        journal::progress(self.folder.path())
    }

    /// Ends it, and returns its finding, even one that it was still shrinking.
    pub fn stop(&mut self, arguments: &[String]) -> io::Result<Option<SavedFinding>> {
        let failure = self.status()?.filter(|&status| is_failure(status));
        self.child.kill()?;
        self.child.wait()?;
        let log = self.log();
        let artifact = artifacts(&log).find(|path| !path.contains(SLOW));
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
            (None, None, None) => return Ok(None),
        };
        let artifact = match artifact {
            Some(path) => path.into(),
            None => self.save_last_input(arguments)?,
        };
        Ok(Some(SavedFinding { report, artifact, is_fatal }))
    }

    pub fn slow_inputs(&self) -> Vec<PathBuf> {
        artifacts(&self.log()).filter(|path| path.contains(SLOW)).map(PathBuf::from).collect()
    }

    fn log(&self) -> String {
        let bytes = fs::read(self.folder.path().join("log")).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into()
    }

    /// Puts it where libFuzzer would have.
    fn save_last_input(&self, arguments: &[String]) -> io::Result<PathBuf> {
        let input = journal::last_input(self.folder.path())
            .ok_or_else(|| io::Error::other("the fuzzer died before its first input"))?;
        let prefix = arguments.iter().rev().find_map(|it| it.strip_prefix("-artifact_prefix="));
        let prefix = format!("{}crash-", prefix.unwrap_or_default());
        let (folder, stem) = prefix.rsplit_once('/').unwrap_or((".", &prefix));
        let mut file = tempfile::Builder::new().prefix(stem).tempfile_in(folder)?;
        file.write_all(&input)?;
        let (_, path) = file.keep()?;
        Ok(Path::new(folder).join(path.file_name().expect("a file has a name")))
    }
}

impl Drop for Worker {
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

fn artifacts(log: &str) -> impl Iterator<Item = &str> {
    log.lines().filter_map(|line| Some(line.split_once("Test unit written to ")?.1))
}

/// What the log says of a time-out, a lack of memory, or a panic outside the checks.
fn last_words(log: &str) -> String {
    let is_before = |line: &&str| !line.contains("panicked at") && !line.contains("ERROR:");
    log.lines().skip_while(is_before).take(3).map(|line| format!("{line}\n")).collect()
}
