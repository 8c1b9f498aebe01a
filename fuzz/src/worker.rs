//! A copy of this program that works under a [`Watchdog`]: a fuzzer, or the review of one file.
//!
//! It may end at any moment, and run no destructor when it does. So all that it has to tell is in files.

use maze_diff::store::replace;
use maze_diff::watchdog::{Watchdog, under_way};
use serde::{Serialize, de::DeserializeOwned};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level::exit;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::{env, fs, thread, time::Duration};
use tempfile::TempDir;

/// They name a worker's folder, and its timeout in milliseconds.
const FOLDER_VARIABLE: &str = "MAZE_WORKER";
const TIMEOUT_VARIABLE: &str = "MAZE_WORKER_TIMEOUT";
/// libFuzzer's status after Ctrl-C.
const INTERRUPTED: i32 = 72;
/// And after a timeout.
const HUNG: i32 = 70;

/// A worker, as the process that started it sees it.
pub struct Worker {
    child: Child,
    folder: TempDir,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WorkerEnd {
    Finished,
    Interrupted,
    Hung,
    Failed(ExitStatus),
}

impl Worker {
    pub fn command() -> io::Result<Command> {
        Ok(Command::new(env::current_exe()?))
    }

    /// An input that takes longer than `timeout` ends it.
    pub fn start(command: &mut Command, timeout: Duration) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let child = command
            .env(FOLDER_VARIABLE, folder.path())
            .env(TIMEOUT_VARIABLE, timeout.as_millis().to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(fs::File::create(folder.path().join("log"))?)
            .spawn()?;
        Ok(Self { child, folder })
    }

    /// `None` while it runs.
    pub fn end(&mut self) -> io::Result<Option<WorkerEnd>> {
        let Some(status) = self.child.try_wait()? else { return Ok(None) };
        #[cfg(unix)]
        if let Some(SIGINT | SIGTERM) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Ok(Some(WorkerEnd::Interrupted));
        }
        Ok(Some(match status.code() {
            Some(0) => WorkerEnd::Finished,
            Some(INTERRUPTED) => WorkerEnd::Interrupted,
            Some(HUNG) => WorkerEnd::Hung,
            _ => WorkerEnd::Failed(status),
        }))
    }

    pub fn kill(&mut self) -> io::Result<()> {
        self.child.kill()?;
        self.child.wait().map(drop)
    }

    /// The last that it [noted](Supervision::note).
    pub fn note<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&self.read("note")).ok()
    }

    /// The one that was under way when it ended.
    pub fn last_input(&self) -> Option<Vec<u8>> {
        under_way(&self.read("journal")).map(Vec::from)
    }

    /// Its standard error.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&self.read("log")).into()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.path().join(name)).unwrap_or_default()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _it_may_have_ended = self.kill();
    }
}

/// A worker's own side.
pub struct Supervision {
    folder: PathBuf,
    pub timeout: Duration,
    pub watchdog: Watchdog,
}

impl Supervision {
    /// `None` unless this process is a worker. It then ends when the one that started it does,
    /// however that ends.
    pub fn begin() -> io::Result<Option<Self>> {
        let Some(folder) = env::var_os(FOLDER_VARIABLE).map(PathBuf::from) else { return Ok(None) };
        let timeout = env::var(TIMEOUT_VARIABLE).ok().and_then(|number| number.parse().ok());
        let timeout = timeout.map_or(Duration::MAX, Duration::from_millis);
        let journal = fs::File::create(folder.join("journal"))?;
        let own_folder = folder.clone();
        // libFuzzer would take an ordinary exit for a crash.
        thread::Builder::new().spawn(move || {
            let _it_only_ever_closes = io::stdin().read(&mut [0]);
            let _nobody_to_tell = fs::remove_dir_all(own_folder);
            exit(INTERRUPTED);
        })?;
        let watchdog = Watchdog::start(timeout, Some(journal), |_| exit(HUNG));
        Ok(Some(Self { folder, timeout, watchdog }))
    }

    pub fn note(&self, value: &impl Serialize) {
        let text = serde_json::to_string(value).expect("a note is plain data");
        replace(&self.folder.join("note"), &text).expect("the temporary folder has room");
    }
}
