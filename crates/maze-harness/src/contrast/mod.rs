//! Explains a failure by its near twins that pass. These are things seen, so they are never false.

mod features;
mod twins;

use crate::{Case, Problem, cells};
pub use features::{Feature, features};
use std::{cmp::Reverse, fmt};

const MOST_SHOWN: usize = 4;

/// A legal input that differs from a failing one in one respect.
#[derive(Clone, Debug)]
pub struct Twin {
    /// Twins of one kind would tell the same. The lower it is, the more it tells.
    kind: usize,
    change: String,
    pub cases: Vec<Case>,
    /// What the failing input has, and this one lacks.
    pub lost: Vec<Feature>,
}

/// The twins of a failing input that are `allowed`, the most telling first.
pub fn twins(problem: Problem, failing: &[Case], allowed: impl Fn(&[Case]) -> bool) -> Vec<Twin> {
    let mut changes = Vec::new();
    if let [_, .., last] = failing {
        let change = "with the last map alone: look for what is kept from one map to the next";
        changes.push((0, change.into(), vec![last.clone()]));
        let change = "with the maps in reverse order";
        changes.push((1, change.into(), failing.iter().rev().cloned().collect()));
    }
    for (index, case) in failing.iter().enumerate().take(MOST_SHOWN) {
        for (twins, kind) in twins::kinds(problem, case).into_iter().zip(2..) {
            for (change, twin) in
                twins.into_iter().filter(|(_, twin)| problem.puzzle.mechanics.is_valid(&twin.map))
            {
                let mut cases = failing.to_vec();
                cases[index] = twin;
                let place = if failing.len() > 1 {
                    format!("if map {} is changed, ", index + 1)
                } else {
                    String::new()
                };
                changes.push((kind, place + &change, cases));
            }
        }
    }
    changes.sort_by_key(|change| change.0);
    let mut twins = Vec::<Twin>::new();
    for (kind, change, cases) in changes {
        if cases != failing && twins.iter().all(|twin| twin.cases != cases) && allowed(&cases) {
            twins.push(Twin { kind, change, cases, lost: Vec::new() });
        }
    }
    twins
}

/// The few that tell most, of the twins that passed: of each kind, one that lacks the least.
pub fn contrasts(problem: Problem, failing: &[Case], mut passed: Vec<Twin>) -> Vec<Twin> {
    // In a shrunk map nearly everything is on the border. That matters only if a ring mends it.
    let blames_border = passed.iter().any(|twin| twin.change.ends_with(twins::BORDER));
    let mut had = features(problem, failing);
    had.retain(|feature| blames_border || !feature.ends_with(twins::BORDER));
    for twin in &mut passed {
        twin.lost = features::lost(&had, &features(problem, &twin.cases));
        if let Some((change, _)) = twin
            .change
            .split_once(':')
            .filter(|(_, advice)| !blames_border && advice.ends_with("edge"))
        {
            twin.change = format!("{change}: look at {}", twins::ORDER);
        }
    }
    passed.retain(|twin| twin.kind < 2 || failing.len() == 1 || !twin.lost.is_empty());
    // To take the way away altogether says little of what was wrong with it.
    let blocks = |twin: &Twin| twin.lost.contains(&features::A_WAY);
    passed.sort_by_key(|twin| {
        (
            twin.kind,
            blocks(twin),
            Reverse(cells(&twin.cases)),
            twin.lost.is_empty(),
            twin.lost.len(),
        )
    });
    passed.dedup_by_key(|twin| twin.kind);
    // So does a change that takes away no feature, and gives no advice of its own.
    passed.sort_by_key(|twin| {
        (twin.lost.is_empty() && !twin.change.contains(':') && twin.kind > 1, blocks(twin))
    });
    let mut shown = Vec::<Twin>::new();
    for twin in passed {
        let is_said =
            |other: &Twin| blocks(&twin) || other.lost == twin.lost && !twin.change.contains(':');
        if shown.len() < MOST_SHOWN && !shown.iter().any(is_said) {
            shown.push(twin);
        }
    }
    shown
}

impl Twin {
    /// Whether it says nothing that `other` doesn't.
    pub fn echoes(&self, other: &Self) -> bool {
        self.kind == other.kind && (self.lost.is_empty() || self.lost.first() == other.lost.first())
    }
}

/// As in "right with the door A at (0, 1) as floor, so that no door is on the border".
impl fmt::Display for Twin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (change, advice) =
            self.change.split_at(self.change.find(':').unwrap_or(self.change.len()));
        let lost = self.lost[..self.lost.len().min(2)].join(" and ");
        let so = if lost.is_empty() { "" } else { ", so that " };
        write!(f, "right {change}{so}{lost}{advice}")
    }
}
