//! Picks the few near inputs that are worth showing.

use super::features::{Feature, features, lost};
use super::input::{Advice, NearInput, Variation};
use crate::grid::{Case, Spec, cells};
use std::cmp::Reverse;

const MOST_SHOWN: usize = 4;

/// Of each variation among those that `passed`, one that lacks the least.
pub fn most_telling(
    spec: &dyn Spec,
    failing: &[Case],
    mut passed: Vec<NearInput>,
) -> Vec<NearInput> {
    // In a shrunk map nearly everything is on the border. That matters only if a ring mends it.
    let blames_border = passed.iter().any(|near| near.variation == Variation::Ring);
    let mut had = features(spec, failing);
    had.retain(|feature| blames_border || !feature.is_on_the_border());
    for near in &mut passed {
        near.lost = lost(&had, &features(spec, &near.cases));
        if near.variation.keeps_the_ways() {
            // Only the choice among ways that tie can have changed.
            near.lost.retain(|feature| !feature.is_of_the_way());
        }
        if !blames_border && matches!(near.advice, Some(Advice::Edge(_))) {
            near.advice = None;
        }
        if near.variation == Variation::Ring && near.lost.iter().any(|it| it.is_on_the_border()) {
            near.advice = Some(Advice::Border);
        }
    }
    // A map that is right alone has nothing wrong with its border or its letters.
    if passed.iter().any(|near| near.advice == Some(Advice::KeptState)) {
        for near in &mut passed {
            near.advice.take_if(|advice| *advice != Advice::KeptState);
        }
    }
    let is_of_the_file = |near: &NearInput| near.variation <= Variation::MapsReversed;
    passed.retain(|near| is_of_the_file(near) || failing.len() == 1 || !near.lost.is_empty());

    // To take the way away altogether says little of what was wrong with it.
    let blocks = |near: &NearInput| near.lost.contains(&Feature::Way);
    passed.sort_by_key(|near| {
        let size = Reverse(cells(&near.cases));
        (near.variation, blocks(near), size, near.lost.is_empty(), near.lost.len())
    });
    // Each kind of tile that the failure needs is news.
    passed.dedup_by(|a, b| a.variation == b.variation && a.variation != Variation::TileRemoved);
    // So does a change that takes away no feature, and gives no advice of its own.
    let is_mute = |near: &NearInput| {
        near.lost.is_empty() && near.advice.is_none() && !near.variation.speaks_for_itself()
    };
    passed.sort_by_key(|near| (is_mute(near), blocks(near)));

    let mut shown = Vec::<NearInput>::new();
    for near in passed {
        let says_the_same = |other: &NearInput| {
            blocks(&near)
                || other.lost == near.lost
                    && if near.advice.is_some() {
                        other.advice == near.advice
                    } else {
                        !near.variation.speaks_for_itself()
                            && near.variation != Variation::Transposed
                    }
        };
        if shown.len() < MOST_SHOWN && !shown.iter().any(says_the_same) {
            shown.push(near);
        }
    }
    shown
}
