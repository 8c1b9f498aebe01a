//! What a program may use, what it has used, and how it ends.

use crate::usage::Usage;
use std::process::ExitStatus;
use std::time::Duration;

/// What a run may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time, which other work on the machine hardly changes.
    pub time: Duration,
    /// Time in which it sleeps or is blocked. Without `/proc`, that is all of its time.
    pub idle: Duration,
    /// When to give up on it, by the clock on the wall, with no verdict.
    pub cutoff: Duration,
    /// Resident memory, in MiB.
    pub megabytes: u64,
    /// Bytes of standard output.
    pub output: u64,
}

impl Limits {
    /// With no cutoff, and ample time to be idle.
    pub const fn new(time: Duration, megabytes: u64, output: u64) -> Self {
        let idle = time.saturating_mul(3).saturating_add(Duration::from_millis(500));
        Self { time, idle, cutoff: Duration::MAX, megabytes, output }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With status 0, within its limits.
    Finished,
    /// With another status, or by a signal.
    Crashed(ExitStatus),
    /// Past the time limit.
    TooSlow,
    /// Idle for too long.
    Stalled,
    /// Still within its limits at the cutoff.
    CutOff,
    /// Past the memory limit.
    TooLarge,
    /// Past the output limit.
    OutputLimitExceeded,
}

/// What a program has used since it was first watched.
#[derive(Default)]
pub struct Meter {
    pub time: Duration,
    idle: Duration,
    /// Its peak of resident memory, in bytes.
    pub memory: u64,
}

impl Meter {
    /// Takes a reading, a `pause` after the last one.
    pub fn add(&mut self, now: &Usage, pause: Duration) {
        if !now.is_busy && now.cpu_time <= self.time {
            self.idle += pause;
        }
        self.time = self.time.max(now.cpu_time);
        self.memory = self.memory.max(now.resident_bytes);
    }

    pub fn limit_passed(&self, limits: Limits, has_printed_too_much: bool) -> Option<Ending> {
        let endings = [
            (self.memory >> 20 >= limits.megabytes, Ending::TooLarge),
            (has_printed_too_much, Ending::OutputLimitExceeded),
            (self.time > limits.time, Ending::TooSlow),
            (self.idle > limits.idle, Ending::Stalled),
        ];
        endings.into_iter().find_map(|(is_passed, ending)| is_passed.then_some(ending))
    }
}
