//! The checkout as it was at an earlier commit: its files, and what its code makes of a regression.

use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};
use tempfile::TempDir;

pub struct Revision {
    /// As the user gave it.
    pub name: String,
    commit: String,
    /// What lay in the current folder.
    files: TempDir,
}

/// What a revision's code does with a regression.
#[derive(Clone, Debug, PartialEq)]
pub enum OldCode {
    Fails,
    Passes,
    /// With the reason.
    Unknown(String),
}

impl OldCode {
    /// What a revision's `program`, if it could be built, makes of this `regression`.
    pub fn by(program: &io::Result<PathBuf>, regression: &Path) -> Self {
        let program = match program {
            Ok(program) => program,
            Err(error) => return Self::Unknown(format!("it can't be built: {error}")),
        };
        let ran =
            match Command::new(program).args(["corpus", "review", "--"]).arg(regression).output() {
                Ok(ran) => ran,
                Err(error) => return Self::Unknown(format!("it can't be run: {error}")),
            };
        // Some revisions give status 0 for a file that went unchecked.
        let is_checked = String::from_utf8_lossy(&ran.stdout).contains(" 0 unchecked,");
        match ran.status.code() {
            Some(1) => Self::Fails,
            Some(0) if is_checked => Self::Passes,
            Some(0 | 3) => Self::Unknown("its references can't answer the maze".into()),
            _ => Self::Unknown("it can't read the file".into()),
        }
    }
}

/// Where builds and the fuzzers' finds go.
pub fn target_folder() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()).into()
}

impl Revision {
    pub fn open(name: &str) -> io::Result<Self> {
        let spelled = format!("{name}^{{commit}}");
        let commit = output(Command::new("git").args([
            "rev-parse",
            "--verify",
            "--end-of-options",
            &spelled,
        ]))
        .map_err(|error| io::Error::other(format!("git has no commit {name:?}: {error}")))?;
        let files = tempfile::tempdir()?;
        let archive = tempfile::NamedTempFile::new()?;
        output(Command::new("git").args(["archive", &commit, "--output"]).arg(archive.path()))?;
        // With the commit's own times, cargo could take the build of another commit for this one's.
        output(Command::new("tar").arg("-xmf").arg(archive.path()).current_dir(&files))?;
        Ok(Self { name: name.into(), commit, files })
    }

    pub fn folder(&self) -> &Path {
        self.files.path()
    }

    /// Its `maze`, which is built once for each commit.
    pub fn build(&self) -> io::Result<PathBuf> {
        let folder = path::absolute(target_folder().join("since"))?;
        let program = folder.join(format!("maze-{}{}", self.commit, env::consts::EXE_SUFFIX));
        if !program.exists() {
            let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
            cargo
                .args(["build", "--locked", "--quiet", "--package", "maze-cli"])
                .current_dir(&self.files);
            output(cargo.env("CARGO_TARGET_DIR", &folder))?;
            fs::rename(folder.join(format!("debug/maze{}", env::consts::EXE_SUFFIX)), &program)?;
        }
        Ok(program)
    }
}

/// What a command prints, or as an error the first line of its complaint.
fn output(command: &mut Command) -> io::Result<String> {
    let ran = command.stdin(Stdio::null()).output()?;
    if !ran.status.success() {
        let complaint = String::from_utf8_lossy(&ran.stderr);
        let first = complaint.lines().find(|line| line.starts_with("error"));
        return Err(io::Error::other(first.or(complaint.lines().next()).unwrap_or("it failed")));
    }
    Ok(String::from_utf8_lossy(&ran.stdout).trim_end().into())
}
