//! The past levels of a breadth-first search, from which a route is found afterwards. This way the
//! search needs no links to parents, and pays nothing unless a route is wanted.

use crate::context::{Context, Stop};
use crate::metered::List;

pub struct History<'a, Visit> {
    visits: List<'a, Visit>,
    /// How many visits each level has.
    levels: List<'a, u32>,
    context: &'a Context<'a>,
}

impl<'a, Visit: Copy> History<'a, Visit> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self { visits: List::new(context), levels: List::new(context), context }
    }

    pub fn push(&mut self, level: impl ExactSizeIterator<Item = Visit>) -> Result<(), Stop> {
        self.levels.push(level.len() as u32)?;
        self.visits.extend(level)
    }

    /// Goes back from `last` through every level, and returns the way from the start to it.
    /// `before` tells which state of a visit, if any, leads to the state after it.
    pub fn retrace<State: Copy>(
        &self,
        last: State,
        before: impl Fn(Visit, State) -> Option<State>,
    ) -> Result<List<'a, State>, Stop> {
        let mut path = List::filled(self.levels.len() + 1, last, self.context)?;
        let mut end = self.visits.len();
        for (depth, &count) in self.levels.iter().enumerate().rev() {
            let level = &self.visits[end - count as usize..end];
            let found = level.iter().find_map(|&visit| before(visit, path[depth + 1]));
            path[depth] = found.expect("each state came from the level before");
            end -= level.len();
        }
        Ok(path)
    }
}
