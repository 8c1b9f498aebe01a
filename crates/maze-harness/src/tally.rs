//! What a run has checked so far, and whether that amounts to a test.

/// A fuzzer stops after so many inputs if none could be checked, or after so many if none had a way.
const FUZZED_FOR_A_CHECK: u64 = 200;
const FUZZED_FOR_A_WAY: u64 = 20_000;

const TOO_MANY_STATES: &str = "most maps have too many states to be checked; do the rules let a \
    state grow without end? If not, lower `max_side`, or raise `Game::max_states`";
const NONE_CHECKED: &str =
    "no maze within the limits could be checked: none fits them, or each has too many states";

/// What a run that found nothing did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passed {
    /// The mazes on which the solver was right. There is at least one.
    pub agreed: u64,
    /// The mazes that were too hard for our own solvers, or had too many states.
    pub unchecked: u64,
}

#[derive(Clone, Copy, Default)]
pub struct RunTally {
    pub agreed: u64,
    pub unchecked: u64,
    /// Of the agreed ones.
    with_a_way: u64,
    stuck: u64,
    /// Of the unchecked ones.
    too_many_states: u64,
}

impl RunTally {
    pub fn add_agreed(&mut self, has_a_way: bool, is_stuck: bool) {
        self.agreed += 1;
        self.with_a_way += u64::from(has_a_way);
        self.stuck += u64::from(is_stuck);
    }

    pub fn add_too_many_states(&mut self) {
        self.unchecked += 1;
        self.too_many_states += 1;
    }

    /// Each such map is slow, so the run needn't go on.
    pub fn is_hopeless(&self) -> bool {
        self.too_many_states > self.agreed.max(20)
    }

    pub fn conclude(&self, needs_a_way: bool) -> Result<Passed, String> {
        let Self { agreed, unchecked, .. } = *self;
        if self.is_hopeless() {
            return Err(TOO_MANY_STATES.into());
        }
        match self.lack().filter(|_| needs_a_way || agreed == 0) {
            Some(lack) => Err(lack),
            None => Ok(Passed { agreed, unchecked }),
        }
    }

    /// A fuzzer has no end at which to say what it lacked.
    pub fn lack_of_a_fuzzer(&self) -> Option<String> {
        let Self { agreed, unchecked, .. } = *self;
        let is_due = agreed >= FUZZED_FOR_A_WAY || agreed == 0 && unchecked >= FUZZED_FOR_A_CHECK;
        self.lack().filter(|_| is_due)
    }

    /// Why a solver that always says "no way" would have passed too, if it would.
    fn lack(&self) -> Option<String> {
        let cause = match *self {
            Self { agreed: 0, .. } => return Some(NONE_CHECKED.into()),
            Self { with_a_way: 1.., .. } => return None,
            Self { agreed, stuck, .. } if stuck == agreed => {
                "the rules never allow a move from the start; is there room for the unit?"
            }
            _ => {
                "no walk ever reaches the goal; is that a tile which the tile set lacks, or are \
                 the maps too few or too small?"
            }
        };
        Some(format!("nothing was tested, as none of {} mazes has a way: {cause}", self.agreed))
    }
}
