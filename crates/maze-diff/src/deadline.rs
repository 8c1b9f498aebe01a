//! When to stop.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Tells the time since any fixed moment. A test may bring its own.
pub type Clock<'a> = &'a (dyn Fn() -> Duration + Sync);

#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    pub clock: Clock<'a>,
    pub at: Duration,
}

impl Deadline<'static> {
    pub const NEVER: Self = Self { clock: &|| Duration::ZERO, at: Duration::MAX };

    /// So long from now, by the real clock.
    pub fn after(time: Duration) -> Self {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Self { clock: &|| START.elapsed(), at: START.elapsed().saturating_add(time) }
    }
}

impl Deadline<'_> {
    pub fn time_left(self) -> Duration {
        self.at.saturating_sub((self.clock)())
    }

    pub fn has_passed(self) -> bool {
        self.time_left().is_zero()
    }

    /// The moment when this share of the time that is left now will have gone.
    #[must_use]
    pub fn share(self, share: f64) -> Self {
        let spare = Duration::try_from_secs_f64(self.time_left().as_secs_f64() * (1.0 - share));
        Self { at: self.at.saturating_sub(spare.unwrap_or_default()), ..self }
    }
}
