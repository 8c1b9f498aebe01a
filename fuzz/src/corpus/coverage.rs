//! The edges of the solvers and readers that inputs run, as the fuzz target itself counts them.

use super::Target;
use crate::{Checker, patience::Patience};
use maze_diff::store::files;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io, slice, thread};
use tempfile::TempDir;

/// A fuzz target's program.
pub struct Instrumented(PathBuf);

pub struct Cover {
    /// A few files that have all the edges.
    pub needed: Vec<PathBuf>,
    /// Those on which the target fails. Their edges don't count.
    pub failed: Vec<PathBuf>,
}

impl Instrumented {
    /// The one that `fuzz/run` built in the current folder, brought up to date.
    pub fn build(target: Target) -> io::Result<Self> {
        let script = Path::new("fuzz/build");
        if !script.is_file() {
            return Err(io::Error::other(
                "there is no fuzz/build here; run it at a checkout's top",
            ));
        }
        let built = Command::new(script).arg(target.name()).stderr(Stdio::inherit()).output()?;
        if !built.status.success() {
            return Err(io::Error::other("the fuzz target can't be built"));
        }
        Ok(Self(String::from_utf8_lossy(&built.stdout).trim_end().into()))
    }

    /// Covers the edges that the `paths` add to those of the `known` files.
    pub fn cover(&self, known: &[PathBuf], paths: &[PathBuf]) -> io::Result<Cover> {
        let [into, from, artifacts] = [copies(known)?, copies(paths)?, copies(&[])?];
        let mut prefix = std::ffi::OsString::from("-artifact_prefix=");
        prefix.push(artifacts.path().join(""));
        self.run(
            self.command().arg("-set_cover_merge=1").arg(prefix).args([into.path(), from.path()]),
        )?;
        // libFuzzer gives them other names.
        let those_in = |folder: &TempDir| -> io::Result<Vec<PathBuf>> {
            let saved = files(folder.path()).into_iter().map(fs::read);
            let mut saved = saved.collect::<io::Result<HashSet<_>>>()?;
            let is_saved = |path: &&PathBuf| fs::read(path).is_ok_and(|it| saved.remove(&it));
            Ok(paths.iter().filter(is_saved).cloned().collect())
        };
        Ok(Cover { needed: those_in(&into)?, failed: those_in(&artifacts)? })
    }

    /// How many edges these files have together. The target must fail on none.
    pub fn edges(&self, paths: &[PathBuf]) -> io::Result<usize> {
        let folder = copies(paths)?;
        let log =
            self.run(self.command().arg("-runs=0").arg(folder.path()).current_dir(&folder))?;
        let count = log.rsplit_once(" cov: ").and_then(|(_, rest)| rest.split(' ').next());
        let count = count.and_then(|count| count.parse().ok());
        count.ok_or_else(|| io::Error::other("the fuzz target doesn't report its coverage"))
    }

    /// The edges of the `known` files together with each of the `paths`, measured on every core.
    pub fn edges_with_each(&self, known: &[PathBuf], paths: &[PathBuf]) -> io::Result<Vec<usize>> {
        let share = paths.len().div_ceil(thread::available_parallelism()?.get()).max(1);
        let with = |path| self.edges(&[known, slice::from_ref(path)].concat());
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for paths in paths.chunks(share) {
                threads.push(scope.spawn(|| paths.iter().map(with).collect::<Vec<_>>()));
            }
            threads.into_iter().flat_map(|it| it.join().expect("nothing in it panics")).collect()
        })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.0);
        command.args(["-use_counters=0", "-timeout=20"]).env_remove(Checker::MISTAKE_VARIABLE);
        command.env(Patience::HASTY_VARIABLE, "1");
        command
    }

    /// Returns its log.
    fn run(&self, command: &mut Command) -> io::Result<String> {
        let ran = command.output()?;
        if !ran.status.success() {
            return Err(io::Error::other(format!("the fuzz target ended with {}", ran.status)));
        }
        Ok(String::from_utf8_lossy(&ran.stderr).into())
    }
}

fn copies(paths: &[PathBuf]) -> io::Result<TempDir> {
    let folder = tempfile::tempdir()?;
    for (number, path) in paths.iter().enumerate() {
        fs::copy(path, folder.path().join(number.to_string()))?;
    }
    Ok(folder)
}
