//! A fuzzer's caps are low, for speed. A steady share of its time goes to trying again, under higher ones,
//! the inputs that those were too low for.

use crate::{Checker, Tally};
use maze_diff::Deadline;
use std::{cell::Cell, time::Duration};

/// Enough for a judge's largest maze, and then for a hard one.
const CAPS: [usize; 2] = [3_200, 40_000];
/// Each input earns so many visits for each cap, which is about a fifth of what it costs itself.
const EARNED: i64 = 5_000;
/// Only an input with a whole suite of tunings comes near it, and that must not pass for a hang.
const MOST_TIME: Duration = Duration::from_secs(3);

/// The visits that are left for each cap. Neither starts in debt, so an input that is run alone, as an
/// artifact is, gets them all.
#[derive(Default)]
pub struct Patience([Cell<i64>; CAPS.len()]);

impl Patience {
    /// With this in its environment a target has none, so that an input's coverage doesn't depend on the others.
    pub const HASTY_VARIABLE: &str = "MAZE_HASTY";

    pub fn from_environment() -> Self {
        let credit = if std::env::var_os(Self::HASTY_VARIABLE).is_some() { i64::MIN } else { 0 };
        Self(CAPS.map(|_| Cell::new(credit)))
    }

    /// An error comes with the checker that found it.
    pub fn check<Fault>(
        &self,
        hasty: Checker,
        check: impl Fn(&Checker) -> Result<Tally, Fault>,
    ) -> Result<Tally, (Fault, Checker)> {
        let mut tally = check(&hasty).map_err(|fault| (fault, hasty))?;
        for (cap, credit) in CAPS.into_iter().zip(&self.0) {
            credit.update(|credit| credit + EARNED);
            if credit.get() > 0 && tally.unchecked + tally.gaps > 0 {
                let patient = Checker { cap, ..hasty };
                let bounded = Checker { deadline: Deadline::after(MOST_TIME), ..patient };
                tally = check(&bounded).map_err(|fault| (fault, patient))?;
                credit.update(|credit| credit - tally.work as i64);
            }
        }
        Ok(tally)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_hard_input_gets_every_cap_and_later_ones_a_share() {
        let patience = Patience::default();
        let retries = Cell::new(0);
        let hopeless = |checker: &Checker| {
            retries.update(|count| count + i64::from(checker.cap > Checker::FUZZ.cap));
            let mut tally = Tally::default();
            (tally.gaps, tally.work) = (1, 100 * EARNED as u64);
            Ok::<_, ()>(tally)
        };
        assert!(patience.check(Checker::FUZZ, hopeless).is_ok() && retries.get() == 2);
        for _ in 1..1000 {
            assert!(patience.check(Checker::FUZZ, hopeless).is_ok());
        }
        assert_eq!(retries.get(), 20);
    }
}
