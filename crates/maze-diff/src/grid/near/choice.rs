//! Picks the few near inputs that are worth showing.

use super::contrast::{Advice, Contrast, Variation};
use super::features::{features, lost};
use crate::Near;
use crate::grid::{Case, Spec, cells};
use std::cmp::Reverse;

const MOST_SHOWN: usize = 4;

/// Of each variation among those that `passed`, one that lacks the least.
pub fn most_telling<Input: AsRef<[Case]>>(
    spec: &dyn Spec,
    failing: &[Case],
    mut passed: Vec<Near<Input, Contrast>>,
) -> Vec<Near<Input, Contrast>> {
    note_what_is_lost(spec, failing, &mut passed);
    passed.retain(|Near { contrast, .. }| {
        let is_of_the_file = contrast.variation <= Variation::MapsReversed;
        is_of_the_file || failing.len() == 1 || !contrast.lost.is_empty()
    });
    passed.sort_by_key(|Near { input, contrast }| {
        let size = Reverse(cells(input.as_ref()));
        (contrast.variation, contrast.blocks(), size, contrast.lost.is_empty(), contrast.lost.len())
    });
    // Each kind of tile that the failure needs is news.
    passed.dedup_by(|a, b| {
        let variation = a.contrast.variation;
        variation == b.contrast.variation && variation != Variation::TileRemoved
    });
    passed.sort_by_key(|Near { contrast, .. }| (contrast.is_mute(), contrast.blocks()));

    let mut shown = Vec::<Near<_, _>>::new();
    for near in passed {
        let is_repeat = shown.iter().any(|other| says_the_same(&near.contrast, &other.contrast));
        if shown.len() < MOST_SHOWN && !is_repeat {
            shown.push(near);
        }
    }
    shown
}

/// Also drops the advice that the others don't bear out.
fn note_what_is_lost<Input: AsRef<[Case]>>(
    spec: &dyn Spec,
    failing: &[Case],
    passed: &mut [Near<Input, Contrast>],
) {
    // In a shrunk map nearly everything is on the border. That matters only if a ring mends it.
    let blames_border = passed.iter().any(|near| near.contrast.variation == Variation::Ring);
    // A map that is right alone has nothing wrong with its border or its letters.
    let blames_state = passed.iter().any(|near| near.contrast.advice == Some(Advice::KeptState));
    let mut had = features(spec, failing);
    had.retain(|feature| blames_border || !feature.is_on_the_border());
    for Near { input, contrast } in passed {
        contrast.lost = lost(&had, &features(spec, input.as_ref()));
        if contrast.variation.keeps_the_ways() {
            // Only the choice among ways that tie can have changed.
            contrast.lost.retain(|feature| !feature.is_of_the_way());
        }
        if !blames_border && matches!(contrast.advice, Some(Advice::Edge(_))) {
            contrast.advice = None;
        }
        let has_left_the_border = contrast.lost.iter().any(|it| it.is_on_the_border());
        if contrast.variation == Variation::Ring && has_left_the_border {
            contrast.advice = Some(Advice::Border);
        }
        contrast.advice.take_if(|advice| blames_state && *advice != Advice::KeptState);
    }
}

fn says_the_same(contrast: &Contrast, shown: &Contrast) -> bool {
    let Contrast { lost, variation, advice, .. } = contrast;
    let adds_nothing = match advice {
        Some(_) => shown.advice == *advice,
        None => !variation.speaks_for_itself() && *variation != Variation::Transposed,
    };
    contrast.blocks() || shown.lost == *lost && adds_nothing
}
