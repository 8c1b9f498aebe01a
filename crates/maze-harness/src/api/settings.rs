//! What a user's solver is held to.

use crate::game::Total;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Settings {
    pub tolerance: Option<f64>,
    /// Whether a path has only to be legal.
    pub takes_any_path: bool,
    pub timeout: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self { tolerance: None, takes_any_path: false, timeout: Duration::from_secs(20) }
    }
}

impl Settings {
    pub fn cost(self, cost: Option<f64>) -> Total {
        Total { cost, tolerance: self.tolerance }
    }

    /// That of a path which has been replayed.
    pub fn path_cost(self, cost: Option<f64>) -> Total {
        let tolerance = if self.takes_any_path { Some(f64::INFINITY) } else { self.tolerance };
        Total { cost, tolerance }
    }
}
