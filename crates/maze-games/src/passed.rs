//! What a pass amounts to.

use std::fmt;

/// What a run that found nothing did. `Display` says it in a line or two.
///
/// A query is one question to the solver. Only in a scenario does a map get more than one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passed {
    /// The queries on which the solver was right. There is at least one.
    pub agreed: u64,
    /// Those of them that had a way.
    pub with_a_way: u64,
    /// The queries that were too hard for our own solvers, or had too many states.
    pub unchecked: u64,
    /// The queries with an end on a wall that no rule was stated for.
    pub on_a_wall: u64,
    /// The maps.
    pub maps: u64,
    /// The height and the width of the map with most cells.
    pub largest: (usize, usize),
    /// The tiles that were set.
    pub edits: u64,
}

impl fmt::Display for Passed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { agreed, with_a_way, unchecked, on_a_wall, maps, largest, edits } = *self;
        let (height, width) = largest;
        let queries = counted(agreed, "query", "queries");
        let maps = counted(maps, "map", "maps");
        let edits = counted(edits, "edit", "edits");
        write!(f, "Passed {queries}, of which {with_a_way} had a way, ")?;
        write!(f, "on {maps}, the largest {height}x{width}, with {edits}.")?;
        let gaps =
            [(unchecked, "that were too hard to check"), (on_a_wall, "with an end on a wall")];
        let gaps = gaps.iter().filter(|&&(count, _)| count > 0);
        let gaps: Vec<_> = gaps.map(|(count, kind)| format!("{count} {kind}")).collect();
        if gaps.is_empty() { Ok(()) } else { write!(f, "\nUnchecked: {}.", gaps.join(", and ")) }
    }
}

fn counted(count: u64, one: &str, many: &str) -> String {
    match count {
        0 => format!("no {many}"),
        1 => format!("1 {one}"),
        _ => format!("{count} {many}"),
    }
}
