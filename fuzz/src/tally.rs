//! What a run of checks covered, and what it didn't.

use maze_core::{SearchReport, tuning::Switch};
use maze_diff::Outcome;
use std::{fmt, iter::Sum, ops::AddAssign};
use strum::{Display, VariantArray};

/// A source of answers that shares no search with the tuned solver, the most trusted first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Reference {
    Oracle,
    KeyToKey,
    Blog,
    /// The maze was built by a relation from one whose answer a reference gave.
    Construction,
}

/// A count for each reference, and last for none.
type ByReference = [u64; Reference::VARIANTS.len() + 1];

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    /// Mazes that the tuned solver and a reference both answered, and those that they didn't.
    pub agreed: u64,
    pub unchecked: u64,
    pub routes: u64,
    /// Metamorphic relations that held.
    pub laws: u64,
    /// Distances, bounds and lists of legs.
    pub parts: u64,
    /// Mazes on which the default's cost was held against the blog's.
    pub costs: u64,
    /// Solves that the tuned solver gave up at its cap.
    pub skips: u64,
    /// Answers, routes and laws that went unchecked for that reason, with no limit in the tuning.
    pub gaps: u64,
    /// What all the searches did, in visits.
    pub work: u64,
    /// The solves that used each engine and rule, by what confirmed their answer.
    solves: [ByReference; Switch::COUNT],
}

impl Tally {
    pub(crate) fn add_solve(
        &mut self,
        outcome: &Outcome,
        report: &SearchReport,
        reference: Option<Reference>,
    ) {
        self.skips += u64::from(outcome.has_given_up());
        let confirmed_by = reference.filter(|_| outcome.answer().is_some());
        let column = confirmed_by.map_or(Reference::VARIANTS.len(), |reference| reference as usize);
        for switch in Switch::all().filter(|&switch| report.used(switch)) {
            self.solves[switch as usize][column] += 1;
        }
    }

    pub fn mazes(&self) -> u64 {
        self.agreed + self.unchecked
    }

    /// How many solves used `switch`, and gave an answer that was confirmed.
    pub fn confirmed(&self, switch: Switch) -> u64 {
        self.solves[switch as usize][..Reference::VARIANTS.len()].iter().sum()
    }

    /// A row for each engine and rule that ran.
    pub fn table(&self) -> String {
        let heads: String =
            Reference::VARIANTS.iter().map(|reference| format!("{reference:>13}")).collect();
        let row = |(switch, counts): (Switch, &ByReference)| {
            let cells: String = counts.iter().map(|count| format!("{count:>13}")).collect();
            counts.iter().any(|&count| count > 0).then(|| format!("  {switch:21}{cells}\n"))
        };
        let rows: String = Switch::all().zip(&self.solves).filter_map(row).collect();
        if rows.is_empty() {
            rows
        } else {
            format!("  solves, confirmed by:{heads}{:>13}\n{rows}", "nothing")
        }
    }
}

impl AddAssign<&Self> for Tally {
    fn add_assign(&mut self, other: &Self) {
        self.agreed += other.agreed;
        self.unchecked += other.unchecked;
        self.routes += other.routes;
        self.laws += other.laws;
        self.parts += other.parts;
        self.costs += other.costs;
        self.skips += other.skips;
        self.gaps += other.gaps;
        self.work += other.work;
        let pairs = self.solves.as_flattened_mut().iter_mut().zip(other.solves.as_flattened());
        for (count, more) in pairs {
            *count += more;
        }
    }
}

impl<'a> Sum<&'a Self> for Tally {
    fn sum<I: Iterator<Item = &'a Self>>(tallies: I) -> Self {
        let mut total = Self::default();
        for tally in tallies {
            total += tally;
        }
        total
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { agreed, unchecked, routes, laws, parts, costs, skips, .. } = self;
        write!(f, "{} mazes, {agreed} agreed, {unchecked} unchecked; ", self.mazes())?;
        write!(
            f,
            "{routes} routes, {laws} laws, {parts} parts, {costs} costs; {skips} solves over their cap"
        )
    }
}
