//! An adapter for each crate. The crates count in `(x, y)`, and the harness in `(row, column)`.

mod bracket_pathfinding;
mod grid_pathfinding;
mod grid_search_cardinal;
mod hierarchical_pathfinding;
mod pathfinding;
mod sark_pathfinding;
mod seastar;

use crate::trial::Trial;

/// Each crate's name and its trials, the control first.
pub fn all() -> [(&'static str, Vec<Trial>); 7] {
    [
        ("pathfinding", pathfinding::trials()),
        ("bracket-pathfinding", bracket_pathfinding::trials()),
        ("grid_pathfinding", grid_pathfinding::trials()),
        ("grid_search_cardinal_point_to_point", grid_search_cardinal::trials()),
        ("hierarchical_pathfinding", hierarchical_pathfinding::trials()),
        ("sark_pathfinding", sark_pathfinding::trials()),
        ("seastar", seastar::trials()),
    ]
}
