//! Puts a finding in our own solvers on the harness's path, and makes its configuration small too.

use crate::configuration::Configuration;
use crate::{Checker, Log};
use maze_core::tuning::{Switch, Tuning};
use maze_harness::diff::{Check, Deadline, Finding, Verdict};
use maze_harness::grid::{Case, Spec};
use maze_harness::puzzles::Puzzle;

/// All the checks, under one configuration.
struct Configured {
    checker: Checker,
    puzzle: &'static Puzzle,
    configuration: Configuration,
}

impl Check for Configured {
    type Log = Log;

    fn spec(&self) -> &dyn Spec {
        self.puzzle
    }

    fn run(&self, batch: &[&[Case]], deadline: Deadline<'_>) -> Vec<Verdict<Log>> {
        let Self { checker, puzzle, configuration } = *self;
        let run = |cases: &&[Case]| {
            if deadline.has_passed() || !configuration.suits(&puzzle.legend, &cases[0]) {
                return Verdict::Unchecked;
            }
            match checker.check_under(puzzle, cases, &[configuration]) {
                Ok(tally) if tally.unchecked == 0 => Verdict::Agreed(Log::default()),
                Ok(_) => Verdict::Unchecked,
                Err(finding) => Verdict::Failed(finding),
            }
        };
        batch.iter().map(run).collect()
    }
}

impl Checker {
    /// Leaves the finding with as few mazes, cells and switches as could be had, and explained.
    pub fn shrink(&self, finding: &mut Finding<Log>, deadline: Deadline<'_>) {
        if let Some(check) = self.quickest(finding) {
            finding.shrink(&check, deadline.share(0.8));
        }
        self.explain(finding, deadline);
    }

    /// Leaves the finding with as few switches as will do, with what the references say at their
    /// full cap, and with the near inputs that pass.
    pub fn explain(&self, finding: &mut Finding<Log>, deadline: Deadline<'_>) {
        let Some(mut check) = self.quickest(finding) else { return };
        let is_cut_short = finding.is_cut_short;
        let recurs_under = |finding: &mut Finding<Log>, configuration| {
            recurs(finding, &Configured { configuration, ..check }, deadline)
        };
        while simpler(finding.log.configuration).into_iter().any(|it| recurs_under(finding, it)) {}
        check.configuration = finding.log.configuration;
        let checker = Self { mistake: self.mistake, ..Self::FULL };
        recurs(finding, &Configured { checker, ..check }, Deadline::NEVER);
        // A near input may need more than the quickest caps to be called right.
        check.checker.cap = check.checker.cap.max(Self::THOROUGH.cap);
        finding.explain(&check, deadline);
        finding.is_cut_short = is_cut_short;
    }

    /// The cheapest check that still makes the finding, if that has mazes.
    fn quickest(&self, finding: &mut Finding<Log>) -> Option<Configured> {
        let Log { puzzle, configuration, .. } = finding.log;
        let own = Configured { checker: *self, puzzle: puzzle?, configuration };
        let hasty = Self { is_thorough: false, ..*self };
        let cheaper = [Self { cap: Self::FUZZ.cap, ..hasty }, hasty];
        let mut checks = cheaper.into_iter().map(|checker| Configured { checker, ..own });
        Some(checks.find(|check| recurs(finding, check, Deadline::NEVER)).unwrap_or(own))
    }
}

/// Whether its mazes fail in a like way under this check, which then becomes the finding.
fn recurs(finding: &mut Finding<Log>, check: &Configured, deadline: Deadline<'_>) -> bool {
    let same = [finding.cases.clone()];
    finding.move_to_one_of(&same, check, deadline).is_some()
}

/// The configurations that lack one thing of this one, or have a smaller number in its relation.
fn simpler(configuration: Configuration) -> Vec<Configuration> {
    let Configuration { tuning, relation } = configuration;
    let mut tunings = vec![Tuning::default(), tuning.at(None), tuning.limited(None)];
    tunings.extend((0..tuning.halvings).map(|halvings| tuning.halved(halvings)));
    tunings.extend(Switch::all().map(|switch| tuning.force(switch, None)));
    let mut all: Vec<_> =
        tunings.into_iter().map(|tuning| Configuration { tuning, relation }).collect();
    if let Some(relation) = relation {
        for (index, number) in relation.numbers.into_iter().enumerate() {
            for shift in 0..usize::BITS - number.leading_zeros() {
                let mut smaller = relation;
                smaller.numbers[index] -= number >> shift;
                all.push(Configuration { tuning, relation: Some(smaller) });
            }
        }
    }
    all.retain(|simpler| *simpler != configuration);
    all
}
