//! Where the robots stand and which keys they hold, in one word.

use crate::search::shortest::{EXIT, MOST_ROBOTS, Problem};

/// The letters and the exit.
const KEY_BITS: usize = EXIT.ilog2() as usize + 1;
/// The number of any node.
const STOP_BITS: usize = Problem::MOST_NODES.next_power_of_two().ilog2() as usize;
const _: () = assert!(KEY_BITS + MOST_ROBOTS * STOP_BITS <= u64::BITS as usize);

/// The keys held, and above them each robot's stop.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(u64);

impl State {
    pub fn start(robots: usize) -> Self {
        (0..robots).fold(Self(0), |state, robot| state.with_robot(robot, robot))
    }

    pub fn held(self) -> u32 {
        self.0 as u32 % (1 << KEY_BITS)
    }

    pub fn stop(self, robot: usize) -> usize {
        (self.0 >> (KEY_BITS + STOP_BITS * robot)) as usize % (1 << STOP_BITS)
    }

    pub fn with_robot(self, robot: usize, stop: usize) -> Self {
        Self(self.0 ^ ((self.stop(robot) ^ stop) as u64) << (KEY_BITS + STOP_BITS * robot))
    }

    pub fn toggled(self, keys: u32) -> Self {
        Self(self.0 ^ u64::from(keys))
    }
}
