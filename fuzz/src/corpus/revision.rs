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
pub enum Replay {
    Fails,
    Passes,
    /// With the reason.
    Unknown(String),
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

    /// The first time for each commit, this builds its `maze`.
    pub fn replay(&self, regressions: &[&Path]) -> Vec<Replay> {
        if regressions.is_empty() {
            return Vec::new();
        }
        let program = self.build();
        let replay = |regression: &&Path| {
            let program =
                program.as_ref().map_err(|error| format!("it can't be built: {error}"))?;
            let mut review = Command::new(program);
            review.args(["corpus", "review", "--"]).arg(regression);
            let ran = review.output().map_err(|error| format!("it can't be run: {error}"))?;
            match ran.status.code() {
                Some(1) => Ok(Replay::Fails),
                Some(0) if String::from_utf8_lossy(&ran.stdout).contains(" 0 unchecked,") => {
                    Ok(Replay::Passes)
                }
                Some(0) => Err("its references can't answer the maze".to_owned()),
                _ => Err("it can't read the file".to_owned()),
            }
        };
        regressions.iter().map(|it| replay(it).unwrap_or_else(Replay::Unknown)).collect()
    }

    fn build(&self) -> io::Result<PathBuf> {
        let folder = path::absolute(target_folder().join("since"))?;
        let program = folder.join(format!("maze-{}{}", self.commit, env::consts::EXE_SUFFIX));
        if !program.exists() {
            let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
            cargo.args(["build", "--quiet", "--package", "maze-cli"]).current_dir(&self.files);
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
