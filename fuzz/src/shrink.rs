//! Chooses the checks that the engine shrinks and explains a finding in our own solvers with.

use crate::configuration::Configuration;
use crate::log::{SolverFinding, SolverVerdict};
use crate::{Checker, MazeInput, TunedMazes, blame::blame};
use maze_core::tuning::{Limit, Role, Switch, Tuning};
use maze_diff::{Check, Deadline, Verdict};

/// While shrinking, so many earlier allocations are tried for the one that is refused.
const EARLIER_REFUSALS: u32 = 8;

impl Checker {
    /// Leaves the finding with as few mazes, cells and switches as could be had, and explained.
    pub fn shrink(&self, finding: &mut SolverFinding, deadline: Deadline<'_>) {
        let domain = TunedMazes::of(finding.input.puzzle);
        let quick = self.quickest(finding);
        let used = finding.log.used.clone();
        let [first, second] = [0.6, 0.8].map(|share| deadline.share(share));
        finding.shrink(&domain, &|input: &_| quick.pinned(input, &used), first);
        finding.shrink(&domain, &quick, second);
        self.explain(finding, deadline);
    }

    /// Leaves the finding with as few switches as will do, with what the references say,
    /// with its blame, and with the near inputs that pass.
    pub fn explain(&self, finding: &mut SolverFinding, deadline: Deadline<'_>) {
        let domain = TunedMazes { puzzle: finding.input.puzzle, keeps_mazes: true };
        let is_cut_short = finding.is_cut_short;
        let mut check = self.quickest(finding);
        finding.shrink(&domain, &check, deadline);
        // A reference can't be stopped, and at the full cap one takes so long that a fuzzer sees a hang.
        let cap = self.cap.max(Self::PATIENT.cap);
        Self { cap, is_thorough: true, ..check }.repeats(finding);
        finding.is_cut_short = is_cut_short;
        // Another input may need more than the quickest caps to be called right.
        check.cap = check.cap.max(Self::THOROUGH.cap);
        let check = |input: &MazeInput| match check.run_one(input, deadline) {
            // The very step that failed may be the one that was left out.
            Verdict::Agreed(log) if log.has_gaps => Verdict::Unchecked,
            verdict => verdict,
        };
        let input = &finding.input;
        if let Some(Configuration { tuning, relation }) = input.configuration {
            finding.log.blame = blame(input.puzzle, &finding.log.used, |switch, is_on| {
                let forced = Configuration { tuning: tuning.force(switch, is_on), relation };
                check(&MazeInput { configuration: Some(forced), ..input.clone() })
            });
        }
        finding.log.passing = finding.explain(&domain, &check, deadline).passing;
    }

    /// The cheapest checker that still makes the finding.
    fn quickest(&self, finding: &mut SolverFinding) -> Self {
        let own = Self { tries_every_level: false, ..*self };
        let hasty = Self { is_thorough: false, ..own };
        let mut cheaper = [Self { cap: Self::FUZZ.cap, ..hasty }, hasty].into_iter();
        cheaper.find(|checker| checker.repeats(finding)).unwrap_or(own)
    }

    /// Whether the finding's input fails here in a like way, which then becomes the finding.
    fn repeats(&self, finding: &mut SolverFinding) -> bool {
        let domain = TunedMazes::of(finding.input.puzzle);
        let same = [finding.input.clone()];
        finding.move_to_one_of(&same, &domain, self, Deadline::NEVER).is_some()
    }

    /// On a smaller maze the strategy would turn to other engines than were `used`, and take fewer
    /// allocations. So beside the input's own configuration come those that hold it to the same.
    fn pinned(&self, input: &MazeInput, used: &[Switch]) -> SolverVerdict {
        let Some(Configuration { tuning, relation }) = input.configuration else {
            return self.run_one(input, Deadline::NEVER);
        };
        let mut pinned = tuning;
        for switch in Switch::forceable(input.puzzle.name) {
            let is_used = used.contains(&switch) || used.is_empty();
            if is_used || switch.role() == Role::Engine {
                pinned = pinned.force(switch, is_used);
            }
        }
        let mut tunings =
            vec![tuning, pinned, pinned.halved(4), pinned.halved(Tuning::MOST_HALVINGS)];
        if let Some(Limit::Refusal(granted)) = tuning.limit {
            let earlier = granted.saturating_sub(EARLIER_REFUSALS)..granted;
            tunings.extend(earlier.map(|granted| tuning.limited(Limit::Refusal(granted))));
        }
        let all: Vec<_> =
            tunings.into_iter().map(|tuning| Configuration { tuning, relation }).collect();
        crate::check::verdict(self.check_under(input.puzzle, &input.cases, &all))
    }
}

#[cfg(test)]
mod tests {
    use crate::examination::{Examination, Examined};
    use crate::{Checker, Comparison, MazeInput, references};
    use maze_diff::{Deadline, Symptom};
    use maze_puzzles::ESCAPE;
    use std::sync::atomic::{AtomicUsize, Ordering};

    #[test]
    fn a_fuzzer_explains_a_finding_under_a_higher_cap_but_not_the_full_one() {
        static HIGHEST_CAP: AtomicUsize = AtomicUsize::new(0);
        fn watched_oracle(maze: &mut Examination<'_>) -> Examined {
            HIGHEST_CAP.fetch_max(maze.checker.cap, Ordering::Relaxed);
            references::oracle(maze)
        }
        let comparison = Comparison {
            references: &[watched_oracle],
            properties: &[|maze, _| maze.fail((Symptom::Crash, "it always fails".into()))],
        };
        let checker = Checker { comparison, ..Checker::FUZZ };
        let input = MazeInput::decode(&ESCAPE, b"tuning: default\n\n1 4\n0aA1\n").unwrap();

        let mut finding = checker.check(&input).unwrap_err();
        checker.explain(&mut finding, Deadline::NEVER);
        assert_eq!(HIGHEST_CAP.load(Ordering::Relaxed), Checker::PATIENT.cap);
    }
}
