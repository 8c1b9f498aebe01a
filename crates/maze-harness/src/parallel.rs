//! Works through a stream on several threads, and hands over the results in order.
//!
//! Every thread reads, works and delivers by turns, so nothing crosses between cores but results,
//! and a stream of one batch starts no thread at all.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// A batch is filled to this weight, so that taking turns costs little beside the work.
const BATCH_WEIGHT: usize = 2000;
/// No other batch is read while one this heavy is held, so that memory is that of the largest.
const HEAVY: usize = 16_000_000;
/// How many batches may be done ahead of a slow one.
const MOST_AHEAD: usize = 1024;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Calls `deliver` with the `work` of each item, in order, up to its first error. A `weight` is in
/// cells, or the like of them.
pub fn in_order<Item, Done: Send, Error: Send>(
    jobs: Option<NonZeroUsize>,
    items: impl Iterator<Item = Item> + Send,
    weight: impl Fn(&Item) -> usize + Sync,
    work: impl Fn(Item) -> Done + Sync,
    deliver: impl FnMut(Done) -> Result<(), Error> + Send,
) -> Result<(), Error>
where
    Item: Send,
{
    let intake = Mutex::new((items.peekable(), 0));
    let outlet = Mutex::new(Outlet { deliver, due: 0, early: BTreeMap::new(), result: Ok(()) });
    let has_room = Condvar::new();
    // Returns whether there may be more.
    let take_turn = |on_more: &mut dyn FnMut()| {
        let mut guard = lock(&intake);
        let (batch, total) = next_batch(&mut guard.0, &weight);
        let number = guard.1;
        guard.1 += 1;
        if number == 0 && total < HEAVY && guard.0.peek().is_some() {
            on_more();
        }
        let held_back = (total >= HEAVY).then_some(guard);
        let done = panic::catch_unwind(AssertUnwindSafe(|| {
            batch.into_iter().map(&work).collect::<Vec<_>>()
        }));
        drop(held_back);
        let mut turn = lock(&outlet);
        // Panicking with the lock held poisons it, which ends the other threads' wait for this batch.
        let done = done.unwrap_or_else(|panic| {
            has_room.notify_all();
            panic::resume_unwind(panic)
        });
        let is_last = done.is_empty();
        let was_crowded = turn.early.len() >= MOST_AHEAD;
        turn.accept(number, done);
        if was_crowded {
            has_room.notify_all();
        }
        let must_wait = |waiting: &mut Outlet<_, _, _>| {
            waiting.early.len() >= MOST_AHEAD && !outlet.is_poisoned()
        };
        let turn = has_room.wait_while(turn, must_wait);
        turn.is_ok_and(|turn| turn.result.is_ok()) && !is_last && !outlet.is_poisoned()
    };
    thread::scope(|scope| {
        let mut start_helpers = || {
            for _ in 1..jobs.map_or_else(cores, NonZeroUsize::get) {
                // With fewer threads than asked for, the work is still done.
                let _ =
                    thread::Builder::new().spawn_scoped(scope, || while take_turn(&mut || {}) {});
            }
        };
        while take_turn(&mut start_helpers) {}
    });
    outlet.into_inner().unwrap_or_else(PoisonError::into_inner).result
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn next_batch<I: Iterator>(
    items: &mut Peekable<I>,
    weight: impl Fn(&I::Item) -> usize,
) -> (Vec<I::Item>, usize) {
    let (mut batch, mut total) = (Vec::new(), 0);
    while total < BATCH_WEIGHT
        && let Some(item) = items.next()
    {
        total += weight(&item);
        batch.push(item);
    }
    (batch, total)
}

/// The weight of an item that is worth a batch of its own.
pub fn alone<Item>(_: &Item) -> usize {
    BATCH_WEIGHT
}

struct Outlet<Deliver, Done, Error> {
    deliver: Deliver,
    /// The number of the batch to deliver next, and those done before their turn.
    due: usize,
    early: BTreeMap<usize, Vec<Done>>,
    result: Result<(), Error>,
}

impl<Deliver: FnMut(Done) -> Result<(), Error>, Done, Error> Outlet<Deliver, Done, Error> {
    fn accept(&mut self, number: usize, done: Vec<Done>) {
        self.early.insert(number, done);
        while let Some(done) = self.early.remove(&self.due) {
            self.due += 1;
            if self.result.is_ok() {
                self.result = done.into_iter().try_for_each(&mut self.deliver);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicUsize, Ordering};

    #[test]
    fn results_keep_their_order_behind_a_slow_item_and_stop_at_an_error() {
        let (done, mut delivered) = (AtomicUsize::new(0), Vec::new());
        let work = |item| {
            while item == 1 && done.load(Ordering::Relaxed) <= MOST_AHEAD {
                thread::yield_now();
            }
            done.fetch_add(1, Ordering::Relaxed);
            item
        };
        let deliver = |item| (item < 5000).then(|| delivered.push(item)).ok_or(item);
        assert_eq!(in_order(NonZeroUsize::new(4), 0.., alone, work, deliver), Err(5000));
        assert_eq!(delivered, (0..5000).collect::<Vec<_>>());
    }

    #[test]
    #[should_panic]
    fn a_panic_in_one_thread_does_not_hang_the_others() {
        let _ = in_order(NonZeroUsize::new(4), 0.., alone, |item| assert_ne!(item, 7), Ok::<_, ()>);
    }
}
