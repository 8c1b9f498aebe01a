//! Shrinks and explains a finding in our own solvers, its configuration as well as its mazes.

use crate::configuration::Configuration;
use crate::configured::Configured;
use crate::{Checker, Log, blame::blame};
use maze_core::tuning::{Limit, Role, Switch, Tuning};
use maze_diff::grid::cells;
use maze_diff::{Check, Deadline, Finding};

/// What a relation makes of a maze is tried in its place up to this size.
const MOST_CELLS_SPELLED_OUT: usize = 5000;
/// While shrinking, so many earlier allocations are tried for the one that is refused.
const EARLIER_REFUSALS: u32 = 8;

impl Checker {
    /// Leaves the finding with as few mazes, cells and switches as could be had, and explained.
    pub fn shrink(&self, finding: &mut Finding<Log>, deadline: Deadline<'_>) {
        if let Some(check) = self.quickest(finding) {
            let deadline = deadline.share(0.8);
            shrink_by_turns(finding, &check, deadline);
            if let Some(mut plain) = without_relation(finding, &check, deadline) {
                shrink_by_turns(&mut plain, &check, deadline);
                // A maze that fails as it stands is easier to follow, even if it is a little larger.
                if cells(&plain.cases) <= 2 * cells(&finding.cases) {
                    *finding = plain;
                }
            }
        }
        self.explain(finding, deadline);
    }

    /// Leaves the finding with as few switches as will do, with what the references say at their
    /// full cap, with its blame, and with the near inputs that pass.
    pub fn explain(&self, finding: &mut Finding<Log>, deadline: Deadline<'_>) {
        let is_cut_short = finding.is_cut_short;
        let Some(check) = self.quickest(finding) else { return };
        simplify_configuration(finding, &check, deadline);
        let mut check = check.under([finding.log.configuration]);
        let checker = Self { mistake: self.mistake, ..Self::FULL };
        Configured { checker, ..check.clone() }.repeats(finding, Deadline::NEVER);
        // Another input may need more than the quickest caps to be called right.
        check.checker.cap = check.checker.cap.max(Self::THOROUGH.cap);
        let configuration = finding.log.configuration;
        finding.log.blame = blame(&finding.log, |switch, is_on| {
            let tuning = configuration.tuning.force(switch, is_on);
            let forced = check.under([Configuration { tuning, ..configuration }]);
            forced.run_one(&finding.cases, deadline)
        });
        finding.explain(&check, deadline);
        finding.is_cut_short = is_cut_short;
    }

    /// The cheapest check that still makes the finding, if that has mazes.
    fn quickest(&self, finding: &mut Finding<Log>) -> Option<Configured> {
        let Log { puzzle, configuration, .. } = finding.log;
        let puzzle = puzzle?;
        let by = |checker| Configured { checker, puzzle, configurations: vec![configuration] };
        let hasty = Self { is_thorough: false, tries_every_level: false, ..*self };
        let mut cheaper = [Self { cap: Self::FUZZ.cap, ..hasty }, hasty].into_iter().map(by);
        Some(cheaper.find(|check| check.repeats(finding, Deadline::NEVER)).unwrap_or(by(*self)))
    }
}

fn shrink_by_turns(finding: &mut Finding<Log>, check: &Configured, deadline: Deadline<'_>) {
    loop {
        let before = (cells(&finding.cases), finding.log.configuration.relation);
        finding.shrink(&check.under(for_smaller_mazes(&finding.log, check)), deadline);
        if finding.is_cut_short {
            return;
        }
        simplify_configuration(finding, check, deadline);
        if (cells(&finding.cases), finding.log.configuration.relation) == before {
            return;
        }
    }
}

/// On a smaller maze the strategy would turn to other engines, and take fewer allocations. So beside
/// the finding's own configuration come those that hold it to the same.
fn for_smaller_mazes(log: &Log, check: &Configured) -> Vec<Configuration> {
    let Configuration { tuning, relation } = log.configuration;
    let mut pinned = tuning;
    for switch in Switch::forceable(check.puzzle.name) {
        let is_used = log.used.contains(&switch) || log.used.is_empty();
        if is_used || switch.role() == Role::Engine {
            pinned = pinned.force(switch, is_used);
        }
    }
    let mut tunings = vec![tuning, pinned, pinned.halved(4), pinned.halved(Tuning::MOST_HALVINGS)];
    if let Some(Limit::Refusal(granted)) = tuning.limit {
        let earlier = granted.saturating_sub(EARLIER_REFUSALS)..granted;
        tunings.extend(earlier.map(|granted| tuning.limited(Limit::Refusal(granted))));
    }
    tunings.into_iter().map(|tuning| Configuration { tuning, relation }).collect()
}

/// The same finding on the maze that its relation makes.
fn without_relation(
    finding: &Finding<Log>,
    check: &Configured,
    deadline: Deadline<'_>,
) -> Option<Finding<Log>> {
    let Configuration { tuning, relation } = finding.log.configuration;
    let (changed, _) = relation?.apply(&check.puzzle.legend, &finding.cases[0])?;
    if changed.map.area() > MOST_CELLS_SPELLED_OUT {
        return None;
    }
    check.under([tuning.into()]).run_one(&[changed], deadline).into_finding()
}

fn simplify_configuration(finding: &mut Finding<Log>, check: &Configured, deadline: Deadline<'_>) {
    loop {
        let mut simpler = simpler(finding.log.configuration).into_iter();
        if !simpler.any(|configuration| check.under([configuration]).repeats(finding, deadline)) {
            return;
        }
    }
}

/// The configurations that lack one thing of this one, or have a smaller number in its relation.
fn simpler(configuration: Configuration) -> Vec<Configuration> {
    let Configuration { tuning, relation } = configuration;
    let mut tunings = vec![Tuning::default(), tuning.at(None), tuning.limited(None)];
    tunings.extend((0..tuning.halvings).map(|halvings| tuning.halved(halvings)));
    tunings.extend(Switch::all().map(|switch| tuning.force(switch, None)));
    let mut all: Vec<_> =
        tunings.into_iter().map(|tuning| Configuration { tuning, relation }).collect();
    all.push(tuning.into());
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
