//! The edges of the solvers and readers that each input runs, as the fuzz target itself counts them.

use super::Target;
use crate::Checker;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

pub type Edges = BTreeSet<u32>;

/// A fuzz target's program.
pub struct Instrumented(PathBuf);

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

    /// The edges of each file, or `None` for one on which the target fails.
    ///
    /// This is the first step of libFuzzer's merge. It takes a list of files, adds a line of features
    /// for each, and goes on from the next file if it is started again after a crash.
    pub fn edges(&self, files: &[PathBuf]) -> io::Result<Vec<Option<Edges>>> {
        let folder = tempfile::tempdir()?;
        let list = folder.path().join("list");
        let mut text = format!("{}\n0\n", files.len());
        for (file, number) in files.iter().zip(0..) {
            fs::copy(file, folder.path().join(format!("{number}")))?;
            text += &format!("{number}\n");
        }
        fs::write(&list, &text)?;
        let mut counters = 0;
        let mut started = 0;
        while started < files.len() {
            let ran = Command::new(&self.0)
                .args([
                    "-merge_inner=2",
                    "-merge_control_file=list",
                    "-use_counters=0",
                    "-timeout=20",
                ])
                .current_dir(&folder)
                .env_remove(Checker::MISTAKE_VARIABLE)
                .output()?;
            text = fs::read_to_string(&list)?;
            let before = std::mem::replace(&mut started, text.matches("STARTED ").count());
            counters = counters_in(&String::from_utf8_lossy(&ran.stderr))
                .filter(|_| started > before)
                .ok_or_else(|| io::Error::other("the fuzz target doesn't report its coverage"))?;
        }
        let mut edges = vec![None; files.len()];
        for line in text.lines().filter_map(|line| line.strip_prefix("FT ")) {
            let mut numbers = line.split(' ').filter_map(|number| number.parse::<u32>().ok());
            if let Some(file) = numbers.next().and_then(|file| edges.get_mut(file as usize)) {
                // Each counter has room for 8 features. Above them comes one for the stack's depth.
                *file = Some(numbers.filter(|&feature| feature < 8 * counters).collect());
            }
        }
        Ok(edges)
    }
}

fn counters_in(log: &str) -> Option<u32> {
    log.split_once(" inline 8-bit counters")?.0.rsplit_once('(')?.1.parse().ok()
}

pub fn union<'a>(all: impl IntoIterator<Item = &'a Option<Edges>>) -> Edges {
    all.into_iter().flatten().flatten().copied().collect()
}
