//! From a finding to the least that shows it.

use super::{Checker, Finding};
use crate::experiment::{Experiment, Setup};
use crate::shrink::shrink;
use maze_core::tuning::Switch;
use std::time::Instant;

impl Checker {
    /// The finding with as few mazes, cells and switches as could be had by the `deadline`.
    pub fn shrunk(&self, mut finding: Box<Finding>, deadline: Instant) -> Box<Finding> {
        if let Some(Experiment { puzzle, cases, setup }) = finding.experiment.clone() {
            let checker = self.quickest(&mut finding);
            shrink(&puzzle.mechanics, cases, |cases| {
                let smaller = Experiment { puzzle, cases: cases.into(), setup };
                (Instant::now() < deadline).then(|| checker.recurs(&mut finding, &smaller))
            });
        }
        self.explained(finding, deadline)
    }

    /// The finding with as few switches as will do, and with what the references say at their full cap.
    pub fn explained(&self, mut finding: Box<Finding>, deadline: Instant) -> Box<Finding> {
        let checker = self.quickest(&mut finding);
        while let Some(experiment) = finding.experiment.clone() {
            let mut simpler = simpler(experiment.setup.unwrap_or_default())
                .take_while(|_| Instant::now() < deadline);
            if !simpler.any(|setup| {
                checker
                    .recurs(&mut finding, &Experiment { setup: Some(setup), ..experiment.clone() })
            }) {
                Self { mistake: self.mistake, ..Self::FULL }.recurs(&mut finding, &experiment);
                break;
            }
        }
        finding
    }

    fn quickest(&self, finding: &mut Box<Finding>) -> Self {
        let hasty = Self { is_thorough: false, ..*self };
        let experiment = finding.experiment.clone();
        let recurs =
            |checker: &Self| experiment.as_ref().is_some_and(|same| checker.recurs(finding, same));
        [Self { cap: Self::FUZZ.cap, ..hasty }, hasty].into_iter().find(recurs).unwrap_or(*self)
    }

    /// Whether `experiment` fails in the same way, and so becomes the finding.
    fn recurs(&self, finding: &mut Box<Finding>, experiment: &Experiment) -> bool {
        let checked =
            self.check_under(experiment.puzzle, &experiment.cases, experiment.setup.as_slice());
        let again =
            checked.err().filter(|again| again.kind == finding.kind && again.experiment.is_some());
        again.map(|again| *finding = again).is_some()
    }
}

/// The setups that lack one thing of this one, or have a smaller number in its law.
fn simpler(setup: Setup) -> impl Iterator<Item = Setup> {
    let Setup { tuning, law } = setup;
    let fewer_halvings = (0..tuning.halvings).map(move |halvings| tuning.halved(halvings));
    let tunings = [Default::default(), tuning.at(None)].into_iter().chain(fewer_halvings);
    let tunings = tunings.chain(Switch::all().map(move |switch| tuning.force(switch, None)));
    let laws = law.into_iter().flat_map(|law| {
        let steps = (0..3).flat_map(|index| (0..23).map(move |shift| (index, shift)));
        steps.map(move |(index, shift)| {
            let mut smaller = law;
            smaller.numbers[index] -= law.numbers[index] >> shift;
            Some(smaller)
        })
    });
    let setups = tunings
        .map(move |tuning| Setup { tuning, law })
        .chain(laws.map(move |law| Setup { tuning, law }));
    setups.filter(move |simpler| *simpler != setup)
}
