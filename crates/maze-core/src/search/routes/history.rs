//! The past levels of a breadth-first search, from which a route is found afterwards. This way the
//! search needs no links to parents, and pays nothing unless a route is wanted.

pub struct History<State> {
    states: Vec<State>,
    starts: Vec<usize>,
}

impl<State: Copy> History<State> {
    pub fn new() -> Self {
        Self { states: Vec::new(), starts: Vec::new() }
    }

    pub fn push(&mut self, level: impl Iterator<Item = State>) {
        self.starts.push(self.states.len());
        self.states.extend(level);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + size_of_val(&self.starts[..])
    }

    /// A state from each level, and then `last`, such that each `leads_to` the next.
    pub fn retrace(&self, last: State, leads_to: impl Fn(State, State) -> bool) -> Vec<State> {
        let (mut path, mut after, mut end) = (vec![last], last, self.states.len());
        for &start in self.starts.iter().rev() {
            let before = self.states[start..end].iter().find(|&&before| leads_to(before, after));
            (after, end) = (*before.expect("each state came from the level before"), start);
            path.push(after);
        }
        path.reverse();
        path
    }
}
