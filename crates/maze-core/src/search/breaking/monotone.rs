//! Tries going only right and down, a row at a time. No way is shorter than such a one.

use crate::context::Context;
use crate::{Grid, MemoryLimit};

/// The cells on such a way, if there is one.
pub fn cells(grid: &Grid, breaks: u64, context: &Context<'_>) -> Result<Option<u64>, MemoryLimit> {
    context.allow(grid.width * size_of::<u32>())?;
    // The fewest walls on the way to each cell of the current row.
    let mut walls = vec![u32::MAX; grid.width];
    let mut from_left = 0;
    for row in grid.rows() {
        context.count(row.len());
        let mut fewest = u32::MAX;
        for (from_above, &cell) in walls.iter_mut().zip(row) {
            from_left = from_left.min(*from_above) + u32::from(cell & 1);
            *from_above = from_left;
            fewest = fewest.min(from_left);
        }
        if u64::from(fewest) > breaks {
            return Ok(None);
        }
        from_left = u32::MAX;
    }
    Ok((u64::from(walls[grid.width - 1]) <= breaks)
        .then_some((grid.height() + grid.width - 1) as u64))
}
