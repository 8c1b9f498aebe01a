//! Costs, and when two count as the same.

use maze_diff::Answer;
use std::cmp::Ordering;

/// A number that a move or a path can cost: any of the primitive integers and floats.
pub trait Cost: Copy {
    /// The same number. An integer is exact up to 2 to the 53rd.
    fn to_f64(self) -> f64;
}

macro_rules! costs {
    ($($number:ty),*) => {
        $(impl Cost for $number {
            fn to_f64(self) -> f64 {
                self as f64
            }
        })*
    };
}
costs!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64);

/// Enough for hundreds of additions of `f32`.
const USUAL_TOLERANCE: f64 = 1e-5;

/// What a path costs, if there is one, as a solver's answer.
pub struct Total {
    pub cost: Option<f64>,
    /// The share of the right cost by which it may be off. Unless set, whole numbers must be equal.
    pub tolerance: Option<f64>,
}

impl Answer for Total {
    fn compare(&self, right: &Self) -> Option<Ordering> {
        let (Some(cost), Some(right)) = (self.cost, right.cost) else {
            return Some(self.cost.is_none().cmp(&right.cost.is_none()));
        };
        let are_whole = cost.fract() == 0.0 && right.fract() == 0.0;
        let tolerance = self.tolerance.unwrap_or(if are_whole { 0.0 } else { USUAL_TOLERANCE });
        // Where the right cost is 0, even a tolerance without end would leave no room.
        if (cost - right).abs() <= tolerance * right.max(f64::MIN_POSITIVE) {
            return Some(Ordering::Equal);
        }
        cost.partial_cmp(&right)
    }

    fn is_a_way(&self) -> bool {
        self.cost.is_some()
    }

    fn text(&self) -> String {
        match self.cost {
            // Seven digits tell apart any two that don't count as the same.
            Some(cost) if cost.fract() != 0.0 => {
                format!("{cost:.6e}").parse().unwrap_or(cost).to_string()
            }
            Some(cost) => cost.to_string(),
            None => "no way".into(),
        }
    }
}
