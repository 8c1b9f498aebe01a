//! The outside of a building, as cells.

use crate::context::{Context, Lease, Stop};
use crate::grid::{EDGE, Grid};
use crate::metered::List;

impl Grid {
    /// This grid with a ring of floor round it, and the lease on its memory.
    pub(crate) fn framed<'a>(&self, context: &'a Context<'a>) -> Result<(Self, Lease<'a>), Stop> {
        let width = self.width + 2;
        let stride = self.width + 3;
        let mut cells = List::filled((self.height() + 2) * stride, b'.', context)?;
        for row in cells.chunks_exact_mut(stride) {
            row[width] = EDGE;
        }
        for (framed, row) in cells[stride + 1..].chunks_mut(stride).zip(self.rows()) {
            framed[..self.width].copy_from_slice(row);
        }
        let cells = cells.into_inner();
        let lease = context.lease(cells.len())?;
        Ok((Self { cells, width, wall: self.wall }, lease))
    }
}
