//! What a run has checked so far, and whether that amounts to a test.

use crate::Passed;
use maze_diff::grid::Matrix;

/// A fuzzer stops after so many inputs if none could be checked, or after so many if none had a way.
const FUZZED_FOR_A_CHECK: u64 = 200;
const FUZZED_FOR_A_WAY: u64 = 20_000;

const TOO_MANY_STATES: &str = "most maps have too many states to be checked; do the rules let a \
    state grow without end? If not, lower `max_side`, or raise `Game::max_states`";
const NONE_CHECKED: &str = "no maze within the limits could be checked: none was asked for, none fits them, or each has too many states";

#[derive(Clone, Copy, Default)]
pub struct RunTally {
    pub passed: Passed,
    /// Of the agreed queries, those on which the rules allow no move at all.
    stuck: u64,
    /// Of the unchecked ones.
    too_many_states: u64,
}

impl RunTally {
    pub fn add_map(&mut self, map: &Matrix) {
        let Passed { maps, largest, .. } = &mut self.passed;
        *maps += 1;
        if map.area() > largest.0 * largest.1 {
            *largest = (map.height(), map.width());
        }
    }

    pub fn add_agreed(&mut self, has_a_way: bool, is_stuck: bool) {
        self.passed.agreed += 1;
        self.passed.with_a_way += u64::from(has_a_way);
        self.stuck += u64::from(is_stuck);
    }

    pub fn add_too_many_states(&mut self) {
        self.passed.unchecked += 1;
        self.too_many_states += 1;
    }

    /// Each such map is slow, so the run needn't go on.
    pub fn is_hopeless(&self) -> bool {
        self.too_many_states > self.passed.agreed.max(20)
    }

    pub fn conclude(&self, needs_a_way: bool) -> Result<Passed, String> {
        if self.is_hopeless() {
            return Err(TOO_MANY_STATES.into());
        }
        match self.lack().filter(|_| needs_a_way || self.passed.agreed == 0) {
            Some(lack) => Err(lack),
            None => Ok(self.passed),
        }
    }

    /// A fuzzer has no end at which to say what it lacked.
    pub fn lack_of_a_fuzzer(&self) -> Option<String> {
        let Passed { agreed, unchecked, .. } = self.passed;
        let is_due = agreed >= FUZZED_FOR_A_WAY || agreed == 0 && unchecked >= FUZZED_FOR_A_CHECK;
        self.lack().filter(|_| is_due)
    }

    /// Why a solver that always says "no way" would have passed too, if it would.
    fn lack(&self) -> Option<String> {
        let cause = match self.passed {
            Passed { agreed: 0, .. } => return Some(NONE_CHECKED.into()),
            Passed { with_a_way: 1.., .. } => return None,
            Passed { agreed, .. } if self.stuck == agreed => {
                "the rules never allow a move from the start; is there room for the unit?"
            }
            _ => {
                "no walk ever reaches the goal; is that a tile which the tile set lacks, or are \
                 the maps too few or too small?"
            }
        };
        Some(format!(
            "nothing was tested, as none of {} mazes has a way: {cause}",
            self.passed.agreed
        ))
    }
}
