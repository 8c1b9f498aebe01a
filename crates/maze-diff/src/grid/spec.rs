//! What a domain of maps needs to know of a puzzle.

use super::generate::Family;
use super::{Case, Legend, Position};
use crate::BadLine;

pub trait Spec {
    /// The name that its regressions are kept under.
    fn name(&self) -> &str;

    fn legend(&self) -> &Legend;

    fn families(&self) -> &[Family];

    /// How many mazes a generated file may hold.
    fn most_mazes(&self) -> usize;

    /// The mazes as one file.
    fn text(&self, cases: &[Case]) -> String;

    /// The rows of one maze, as its user knows them.
    fn rows(&self, case: &Case) -> Vec<String> {
        case.drawing().lines().map(String::from).collect()
    }

    /// Undoes [`text`](Self::text).
    fn parse_text(&self, text: &str) -> Result<Vec<Case>, BadLine>;

    /// The cells of one best way, which are none if there is no way. `None` if that isn't known.
    fn best_way(&self, case: &Case) -> Option<Vec<Position>>;
}
