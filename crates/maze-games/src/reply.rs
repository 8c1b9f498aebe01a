//! The answers that users' solvers give, and when two count as the same.

use maze_diff::Answer;
use std::{cmp::Ordering, fmt};

/// Enough for hundreds of additions of `f32`.
const USUAL_TOLERANCE: f64 = 1e-5;

/// What a pathfinder must do when the start or the goal of a query is on a wall, or has no room for the unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnAWall {
    /// Anything but hang: it may even panic. What it keeps from that must not spoil its later answers.
    #[default]
    Anything,
    /// Say that there is no way.
    NoWay,
    /// Step off a wall at the start, as it would off floor, and find no way to a wall.
    StepOff,
    /// Take both cells for floor, as when a unit heads for a building.
    AsFloor,
}

/// What a solver is held to.
#[derive(Clone, Copy, Default)]
pub struct Standard {
    pub tolerance: Option<f64>,
    /// Whether a path has only to be legal.
    pub takes_any_path: bool,
    pub on_a_wall: OnAWall,
}

impl Standard {
    pub fn cost(self, cost: Option<f64>) -> Reply {
        Reply::Cost { cost, tolerance: self.tolerance }
    }

    /// That of a path which has been replayed.
    pub fn path_cost(self, cost: Option<f64>) -> Reply {
        let tolerance = if self.takes_any_path { Some(f64::INFINITY) } else { self.tolerance };
        Reply::Cost { cost, tolerance }
    }
}

#[derive(Clone, Debug)]
pub enum Reply {
    /// The answer to one of our puzzles.
    Count(Option<u64>),
    /// What a path costs, if there is one.
    Cost {
        cost: Option<f64>,
        /// The share of the right cost by which it may be off. Unless set, whole numbers must be equal.
        tolerance: Option<f64>,
    },
    /// A value of a user's own type, which may not outlive their closure. So it has been compared already.
    Own { debug: String, is_right: bool },
}

impl Reply {
    /// Whether it is anything but "there is no way".
    pub fn is_a_way(&self) -> bool {
        match self {
            Self::Count(count) => count.is_some(),
            Self::Cost { cost, .. } => cost.is_some(),
            Self::Own { debug, .. } => debug != "None",
        }
    }
}

impl Answer for Reply {
    fn compare(&self, right: &Self) -> Option<Ordering> {
        match (self, right) {
            (Self::Count(count), Self::Count(right)) => count.compare(right),
            (&Self::Cost { cost, tolerance }, &Self::Cost { cost: right, .. }) => {
                compare_costs(cost, right, tolerance)
            }
            (Self::Own { is_right: true, .. }, _) => Some(Ordering::Equal),
            _ => None,
        }
    }

    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Count(count) => Answer::fmt(&count, f),
            // Seven digits tell apart any two that don't count as the same.
            Self::Cost { cost: Some(cost), .. } if cost.fract() != 0.0 => {
                write!(f, "{}", format!("{cost:.6e}").parse().unwrap_or(cost))
            }
            Self::Cost { cost: Some(cost), .. } => write!(f, "{cost}"),
            Self::Cost { cost: None, .. } => f.write_str("no way"),
            Self::Own { ref debug, .. } => f.write_str(debug),
        }
    }
}

fn compare_costs(
    cost: Option<f64>,
    right: Option<f64>,
    tolerance: Option<f64>,
) -> Option<Ordering> {
    let (Some(cost), Some(right)) = (cost, right) else {
        return Some(cost.is_none().cmp(&right.is_none()));
    };
    let are_whole = cost.fract() == 0.0 && right.fract() == 0.0;
    let tolerance = tolerance.unwrap_or(if are_whole { 0.0 } else { USUAL_TOLERANCE });
    // Where the right cost is 0, even a tolerance without end would leave no room.
    if (cost - right).abs() <= tolerance * right.max(f64::MIN_POSITIVE) {
        return Some(Ordering::Equal);
    }
    cost.partial_cmp(&right)
}
