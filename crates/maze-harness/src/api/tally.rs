//! What a run has checked so far, and whether that amounts to a test.

use maze_diff::Verdict;

/// What the reference said of one maze on which nothing failed.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub has_a_way: bool,
    /// Whether the rules allow no move at all from the start.
    pub is_stuck: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub agreed: u64,
    pub unchecked: u64,
    /// Of the agreed ones.
    with_a_way: u64,
    stuck: u64,
}

impl Tally {
    pub fn add<Log>(&mut self, verdict: &Verdict<Log>, seen: Seen) {
        if verdict.is_agreed() {
            self.agreed += 1;
            self.with_a_way += u64::from(seen.has_a_way);
            self.stuck += u64::from(seen.is_stuck);
        } else {
            self.unchecked += 1;
        }
    }

    /// Why a solver that always says "no way" would have passed too, if it would.
    pub fn lack(&self) -> Option<String> {
        let cause = match *self {
            Self { agreed: 0, .. } => {
                let lack = "no maze within the limits could be checked: none fits them, or each \
                    has too many states";
                return Some(lack.into());
            }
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
