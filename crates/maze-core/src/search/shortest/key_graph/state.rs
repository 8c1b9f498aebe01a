//! Where the robots stand and which keys they hold.

use crate::search::shortest::MOST_ROBOTS;
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    stops: [u16; MOST_ROBOTS],
    /// The letters and the exit.
    held: u32,
}

impl State {
    /// The stops that can be numbered. Their distance table would take 50 GB.
    pub const MOST_STOPS: usize = u16::MAX as usize;

    pub fn start(robots: usize) -> Self {
        Self { stops: std::array::from_fn(|robot| (robot % robots) as u16), held: 0 }
    }

    pub fn held(self) -> u32 {
        self.held
    }

    pub fn stop(self, robot: usize) -> usize {
        self.stops[robot].into()
    }

    pub fn with_robot(mut self, robot: usize, stop: usize) -> Self {
        self.stops[robot] = stop as u16;
        self
    }

    pub fn toggled(self, keys: u32) -> Self {
        Self { held: self.held ^ keys, ..self }
    }
}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(bytemuck::cast(self.stops));
        hasher.write_u32(self.held);
    }
}
