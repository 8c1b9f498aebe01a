//! The simpler inputs of one kind that the shrinker may try.

use std::{cell::LazyCell, ops::Range, rc::Rc};

/// Nothing is listed until the pass is due, and a candidate is made only when its turn comes.
pub struct Pass<'a, Input> {
    count: Box<dyn Fn() -> usize + 'a>,
    candidate: Box<dyn Fn(usize) -> Option<Input> + 'a>,
}

impl<'a, Input: 'a> Pass<'a, Input> {
    /// `list` gives the steps, the boldest first. `apply` makes the candidate of one, if there is any.
    pub fn new<Step: 'a>(
        list: impl FnOnce() -> Vec<Step> + 'a,
        apply: impl Fn(&Step) -> Option<Input> + 'a,
    ) -> Self {
        let steps = Rc::new(LazyCell::new(list));
        let counted = Rc::clone(&steps);
        Self {
            count: Box::new(move || counted.len()),
            candidate: Box::new(move |step| apply(&steps[step])),
        }
    }

    /// For an input that this pass's is a part of, or that has further limits.
    pub fn and_then<Whole>(self, change: impl Fn(Input) -> Option<Whole> + 'a) -> Pass<'a, Whole> {
        let Self { count, candidate } = self;
        Pass { count, candidate: Box::new(move |step| change(candidate(step)?)) }
    }

    pub fn steps(&self) -> Range<usize> {
        0..(self.count)()
    }

    pub fn candidate(&self, step: usize) -> Option<Input> {
        (self.candidate)(step)
    }
}

impl<'a, Item: Clone> Pass<'a, Vec<Item>> {
    /// The list without each of its [`runs`] in turn. It never becomes empty.
    pub fn drop_runs(items: &'a [Item]) -> Self {
        Self::new(
            || runs(items.len()),
            |gone| Some([&items[..gone.start], &items[gone.end..]].concat()),
        )
    }
}

/// The halves of a list, then its quarters, and so on down to single items. None is all of it.
pub fn runs(length: usize) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    let mut run = length;
    while run > 1 {
        run = run.div_ceil(2);
        runs.extend((1..=length).rev().step_by(run).map(|end| end.saturating_sub(run)..end));
    }
    runs
}
