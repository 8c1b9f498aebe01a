//! The last lines of a run, for all its workers together.

use super::instance::SavedFinding;
use super::progress::WorkerProgress;
use crate::{Checker, Target};
use indicatif::HumanCount;
use maze_core::tuning::Switch;
use maze_diff::inert::{inert, shell_word};
use std::path::PathBuf;
use std::{fmt, time::Duration};

pub enum RunEnd {
    TimeIsUp,
    Interrupted,
    Finding(SavedFinding),
}

pub struct RunSummary {
    pub target: Target,
    /// The name of the wrong solver that was planted, if this is a rehearsal.
    pub mistake: Option<&'static str>,
    pub ending: RunEnd,
    pub time: Duration,
    pub cores: usize,
    pub progress: WorkerProgress,
    pub slow_inputs: Vec<PathBuf>,
    /// Where new entries go, and how many it had before and after.
    pub folder: PathBuf,
    pub entries: (usize, usize),
    pub has_tables: bool,
}

impl RunSummary {
    pub fn status(&self) -> i32 {
        match self.ending {
            RunEnd::Finding(_) => 1,
            RunEnd::Interrupted => 130,
            RunEnd::TimeIsUp if self.progress.tally.agreed == 0 => 3,
            RunEnd::TimeIsUp => 0,
        }
    }

    fn never_exercised(&self) -> Vec<String> {
        let is_never_exercised = |switch: &Switch| self.progress.tally.confirmed(*switch) == 0;
        Switch::of(self.target.name()).filter(is_never_exercised).map(|it| it.to_string()).collect()
    }
}

impl fmt::Display for RunSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let WorkerProgress { inputs, tally, .. } = &self.progress;
        let name = self.target.name();
        let seconds = self.time.as_secs();
        let verdict = match &self.ending {
            RunEnd::Finding(finding) => {
                writeln!(f, "{}", inert(&finding.report))?;
                "a finding after"
            }
            RunEnd::Interrupted => "interrupted, with no finding in",
            RunEnd::TimeIsUp if tally.agreed == 0 => "nothing was checked in",
            RunEnd::TimeIsUp => "no finding in",
        };
        writeln!(f, "{name}: {verdict} {seconds} s on {} cores", self.cores)?;
        let [inputs, agreed, unchecked] = [*inputs, tally.agreed, tally.unchecked].map(HumanCount);
        writeln!(f, "  {inputs} inputs: {agreed} mazes agreed, {unchecked} unchecked")?;
        if self.has_tables {
            writeln!(f, "{tally}\n{}", tally.table())?;
        }
        let (before, after) = self.entries;
        let new = after.saturating_sub(before);
        writeln!(f, "  {new} new entries, which makes {after} in {}", shell_word(&self.folder))?;
        for input in &self.slow_inputs {
            writeln!(f, "  slow: {}", shell_word(input))?;
        }
        if let RunEnd::Finding(finding) = &self.ending {
            let verb = if finding.is_fatal { "review" } else { "add" };
            let planted = |name| format!("{}={name} ", Checker::MISTAKE_VARIABLE);
            let planted = self.mistake.map(planted).unwrap_or_default();
            let artifact = shell_word(&finding.artifact);
            return writeln!(f, "  next: {planted}cargo maze corpus {verb} {artifact}");
        }
        let never_exercised = self.never_exercised();
        if !never_exercised.is_empty() {
            writeln!(
                f,
                "  never exercised with a confirmed answer: {}",
                never_exercised.join(", ")
            )?;
        }
        if after > 0 {
            return writeln!(f, "  next: cargo maze corpus merge {name}");
        }
        writeln!(f, "  next: fuzz/run {name} {}", (2 * seconds).max(60))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use maze_puzzles::BREACH;

    fn summary(ending: RunEnd, agreed: u64) -> RunSummary {
        let mut progress = WorkerProgress { inputs: 1200, ..WorkerProgress::default() };
        progress.tally.agreed = agreed;
        RunSummary {
            target: Target::Solve(&BREACH),
            mistake: None,
            ending,
            time: Duration::from_secs(45),
            cores: 2,
            progress,
            slow_inputs: Vec::new(),
            folder: "found".into(),
            entries: (5, 8),
            has_tables: false,
        }
    }

    #[test]
    fn a_clean_run_says_so_and_names_what_it_never_exercised() {
        let summary = summary(RunEnd::TimeIsUp, 1100);
        let expected = "breach: no finding in 45 s on 2 cores
  1,200 inputs: 1,100 mazes agreed, 0 unchecked
  3 new entries, which makes 8 in found
  never exercised with a confirmed answer: monotone, byte-bfs, word-bfs
  next: cargo maze corpus merge breach
";
        assert_eq!((summary.to_string().as_str(), summary.status()), (expected, 0));
    }

    #[test]
    fn a_run_that_checked_nothing_is_no_pass() {
        assert_eq!(summary(RunEnd::TimeIsUp, 0).status(), 3);
    }

    #[test]
    fn a_finding_ends_with_a_command_that_can_be_pasted() {
        let finding = SavedFinding {
            report: "wrong\n".into(),
            artifact: "a b/$crash".into(),
            is_fatal: false,
        };
        let summary = summary(RunEnd::Finding(finding), 0);
        assert!(summary.to_string().ends_with("next: cargo maze corpus add 'a b/$crash'\n"));
        assert_eq!(summary.status(), 1);
        let rehearsal = RunSummary { mistake: Some("breaks-ignored"), ..summary }.to_string();
        assert!(rehearsal.contains("next: MAZE_MISTAKE=breaks-ignored cargo maze corpus add "));
    }
}
