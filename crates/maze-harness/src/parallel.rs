//! Works through a stream on several threads, and hands over the results in order.

use pariter::IteratorExt;
use std::{cell::LazyCell, iter, num::NonZeroUsize, thread};

/// A batch is filled to this weight, so that handing it over costs little beside the work.
const BATCH_WEIGHT: usize = 2000;
/// No other batch is read while one this heavy is held, so that memory is that of the largest.
const HEAVY: usize = 16_000_000;

/// More threads than this only take memory.
const MOST_JOBS: usize = 256;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Calls `deliver` with the `work` of each item, in order, up to its first error. A `weight` is in
/// cells, or the like of them. At most two batches for each job are under way or waiting.
pub fn in_order<Item: Send, Done: Send, Error>(
    jobs: Option<NonZeroUsize>,
    mut items: impl Iterator<Item = Item>,
    weight: impl Fn(&Item) -> usize,
    work: impl Fn(Item) -> Done + Sync,
    mut deliver: impl FnMut(Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let next_batch = || {
        let (mut batch, mut total) = (Vec::new(), 0);
        while let Some(item) = (total < BATCH_WEIGHT).then(|| items.next()).flatten() {
            total += weight(batch.push_mut(item));
        }
        (!batch.is_empty()).then_some((batch, total >= HEAVY))
    };
    let mut batches = iter::from_fn(next_batch).fuse().peekable();
    let jobs = LazyCell::new(|| jobs.map_or_else(cores, |jobs| jobs.get().min(MOST_JOBS)));
    while let Some((first, is_heavy)) = batches.next() {
        if is_heavy || LazyCell::get(&jobs) == Some(&1) || batches.peek().is_none() || *jobs == 1 {
            first.into_iter().map(&work).try_for_each(&mut deliver)?;
            continue;
        }
        let light = iter::from_fn(|| Some(batches.next_if(|(_, is_heavy)| !is_heavy)?.0));
        let work = |batch: Vec<_>| batch.into_iter().map(&work).collect::<Vec<_>>();
        thread::scope(|scope| {
            let batches = iter::once(first).chain(light);
            let done = batches.parallel_map_scoped_custom(scope, |pool| pool.threads(*jobs), work);
            done.flatten().try_for_each(&mut deliver)
        })?;
    }
    Ok(())
}

/// The weight of an item that is worth a batch of its own.
pub fn alone<Item>(_: &Item) -> usize {
    BATCH_WEIGHT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_round_a_heavy_item_and_stop_at_an_error() {
        let mut delivered = Vec::new();
        let weight = |item: &usize| if item % 100 == 7 { HEAVY } else { BATCH_WEIGHT / 3 };
        let deliver = |item| (item < 5000).then(|| delivered.push(item)).ok_or(item);
        assert_eq!(in_order(NonZeroUsize::new(4), 0.., weight, |item| item, deliver), Err(5000));
        assert_eq!(delivered, (0..5000).collect::<Vec<_>>());
    }

    #[test]
    #[should_panic]
    fn a_panic_in_one_thread_does_not_hang_the_others() {
        let _ = in_order(NonZeroUsize::new(4), 0.., alone, |item| assert_ne!(item, 7), Ok::<_, ()>);
    }
}
