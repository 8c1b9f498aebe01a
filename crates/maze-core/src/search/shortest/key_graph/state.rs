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

    /// Stands for the stop of a robot that moves no more, or that there never was.
    pub const RETIRED: usize = Self::MOST_STOPS;

    pub fn start(robots: usize) -> Self {
        let stop = |robot| if robot < robots { robot } else { Self::RETIRED };
        Self { stops: std::array::from_fn(|robot| stop(robot) as u16), held: 0 }
    }

    /// Those that may still move, each with its stop.
    #[inline]
    pub fn robots(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let stops = (0..MOST_ROBOTS).map(move |robot| (robot, self.stop(robot)));
        stops.filter(|&(_, stop)| stop != Self::RETIRED)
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
