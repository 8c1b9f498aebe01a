//! The last lines of a run, for all its workers together.

use super::journal::Progress;
use super::worker::SavedFinding;
use crate::{Checker, Target};
use indicatif::HumanCount;
use maze_core::tuning::Switch;
use maze_harness::diff::inert::{inert, shell_word};
use std::path::PathBuf;
use std::{fmt, time::Duration};

pub enum Ending {
    TimeIsUp,
    Interrupted,
    Finding(SavedFinding),
}

pub struct Summary {
    pub target: Target,
    /// The name of the wrong solver that was planted, if this is a rehearsal.
    pub mistake: Option<&'static str>,
    pub ending: Ending,
    pub time: Duration,
    pub cores: usize,
    pub progress: Progress,
    pub slow_inputs: Vec<PathBuf>,
    /// Where new entries go, and how many it had before and after.
    pub folder: PathBuf,
    pub entries: (usize, usize),
    pub has_tables: bool,
}

impl Summary {
    pub fn status(&self) -> i32 {
        match self.ending {
            Ending::Finding(_) => 1,
            Ending::Interrupted => 130,
            Ending::TimeIsUp if self.progress.tally.agreed == 0 => 3,
            Ending::TimeIsUp => 0,
        }
    }

    fn starved(&self) -> Vec<String> {
        let is_starved = |switch: &Switch| self.progress.tally.confirmed(*switch) == 0;
        Switch::of(self.target.name()).filter(is_starved).map(|it| it.to_string()).collect()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Progress { inputs, tally, .. } = &self.progress;
        let name = self.target.name();
        let seconds = self.time.as_secs();
        let verdict = match &self.ending {
            Ending::Finding(finding) => {
                writeln!(f, "{}", inert(&finding.report))?;
                "a finding after"
            }
            Ending::Interrupted => "interrupted, with no finding in",
            Ending::TimeIsUp if tally.agreed == 0 => "nothing was checked in",
            Ending::TimeIsUp => "no finding in",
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
        if let Ending::Finding(finding) = &self.ending {
            let verb = if finding.is_fatal { "review" } else { "add" };
            let planted = |name| format!("{}={name} ", Checker::MISTAKE_VARIABLE);
            let planted = self.mistake.map(planted).unwrap_or_default();
            let artifact = shell_word(&finding.artifact);
            return writeln!(f, "  next: {planted}cargo maze corpus {verb} {artifact}");
        }
        let starved = self.starved();
        if !starved.is_empty() {
            writeln!(f, "  starved of confirmed answers: {}", starved.join(", "))?;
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
    use maze_harness::puzzles::BREACH;

    fn summary(ending: Ending, agreed: u64) -> Summary {
        let mut progress = Progress { inputs: 1200, ..Progress::default() };
        progress.tally.agreed = agreed;
        Summary {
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
    fn a_clean_run_says_so_and_names_what_it_starved() {
        let summary = summary(Ending::TimeIsUp, 1100);
        let expected = "breach: no finding in 45 s on 2 cores
  1,200 inputs: 1,100 mazes agreed, 0 unchecked
  3 new entries, which makes 8 in found
  starved of confirmed answers: monotone, byte-bfs, word-bfs
  next: cargo maze corpus merge breach
";
        assert_eq!((summary.to_string().as_str(), summary.status()), (expected, 0));
    }

    #[test]
    fn a_run_that_checked_nothing_is_no_pass() {
        assert_eq!(summary(Ending::TimeIsUp, 0).status(), 3);
    }

    #[test]
    fn a_finding_ends_with_a_command_that_can_be_pasted() {
        let finding = SavedFinding {
            report: "wrong\n".into(),
            artifact: "a b/$crash".into(),
            is_fatal: false,
        };
        let summary = summary(Ending::Finding(finding), 0);
        assert!(summary.to_string().ends_with("next: cargo maze corpus add 'a b/$crash'\n"));
        assert_eq!(summary.status(), 1);
        let rehearsal = Summary { mistake: Some("breaks-ignored"), ..summary }.to_string();
        assert!(rehearsal.contains("next: MAZE_MISTAKE=breaks-ignored cargo maze corpus add "));
    }
}
