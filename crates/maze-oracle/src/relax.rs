//! The exhaustive search.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

/// A search met more states than its cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooManyStates {
    /// The cap.
    pub cap: usize,
}

impl fmt::Display for TooManyStates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the oracle stops at {} states, and this maze has more", self.cap)
    }
}

impl std::error::Error for TooManyStates {}

/// Finds the fewest moves to every reachable state, relaxing until nothing improves, and only then
/// looks for the nearest goal.
pub fn fewest_moves<State: Clone + Ord>(
    start: State,
    successors: impl Fn(&State) -> Vec<State>,
    is_goal: impl Fn(&State) -> bool,
    cap: usize,
) -> Result<Option<u64>, TooManyStates> {
    let mut fewest = BTreeMap::from([(start.clone(), 0)]);
    let mut improved = VecDeque::from([start]);
    while let Some(state) = improved.pop_front() {
        let moves = fewest[&state] + 1;
        for next in successors(&state) {
            if fewest.get(&next).is_none_or(|&known| moves < known) {
                fewest.insert(next.clone(), moves);
                improved.push_back(next);
            }
        }
        if fewest.len() > cap {
            return Err(TooManyStates { cap });
        }
    }
    Ok(fewest.into_iter().filter(|(state, _)| is_goal(state)).map(|(_, moves)| moves).min())
}
