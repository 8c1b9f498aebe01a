//! What `quickcheck` and `arbitrary` need of a kind of map.

use crate::maps::Maps;
use maze_diff::grid::Case;
#[cfg(feature = "quickcheck")]
use maze_diff::grid::{Legend, shrink};

#[cfg(feature = "quickcheck")]
impl Maps<'_> {
    pub fn any_for_quickcheck(&self, source: &mut quickcheck::Gen) -> Case {
        const MOST_TRIES: u64 = 1000;
        // quickcheck favours a few special numbers, which would repeat mazes.
        let (seed, test): (u64, u64) = quickcheck::Arbitrary::arbitrary(source);
        let most = self.limits.side;
        let mut side = most.min(source.size()).max(1);
        for tries in 0..MOST_TRIES {
            if let Some(case) = self.any(seed, test.wrapping_add(tries), side) {
                return case;
            }
            side = most;
        }
        panic!("sides of {most} leave no room for the tiles that a map must have");
    }
}

/// Each first step that the shrinker would try.
#[cfg(feature = "quickcheck")]
pub fn smaller(legend: &Legend, case: Case) -> impl Iterator<Item = Case> + use<> {
    let mut smaller = Vec::new();
    for pass in shrink::passes(legend, &[case]) {
        smaller.extend(pass.steps().filter_map(|step| pass.candidate(step)?.pop()));
    }
    smaller.into_iter()
}

#[cfg(feature = "arbitrary")]
impl Maps<'_> {
    pub fn any_of_bytes(&self, bytes: &mut arbitrary::Unstructured<'_>) -> arbitrary::Result<Case> {
        let spec = self.spec();
        let case = maze_diff::grid::raw::one_maze(spec.legend(), spec.families(), bytes)?;
        self.fitted(&case).ok_or(arbitrary::Error::IncorrectFormat)
    }
}
