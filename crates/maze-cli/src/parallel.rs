//! Works through a stream on several threads, and hands over the results in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::{cell::LazyCell, iter, num::NonZeroUsize, thread, time::Duration};

/// A batch is filled to this weight, so that handing it over costs little beside the work.
const BATCH_WEIGHT: usize = 2000;
/// No other batch is read while one this heavy is held, so that memory is that of the largest.
const HEAVY: usize = 16_000_000;

/// More threads than this only take memory.
const MOST_JOBS: usize = 256;

/// How long a result may wait for the rest of its batch.
const PATIENCE: Duration = Duration::from_millis(20);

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
        let mut batch = Vec::new();
        let mut total = 0;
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
        on_threads(*jobs, iter::once(first).chain(light), &work, &mut deliver)?;
    }
    Ok(())
}

/// A batch as its worker has it. Dropping it tells that no more results will come.
struct Job<Item, Done> {
    items: Vec<Item>,
    results: Arc<Mutex<Vec<Done>>>,
    _is_running: Sender<()>,
}

/// A batch as it is waited for.
struct Pending<Done> {
    results: Arc<Mutex<Vec<Done>>>,
    is_running: Receiver<()>,
    left: usize,
}

impl<Done> Pending<Done> {
    fn deliver<Error>(
        mut self,
        mut deliver: impl FnMut(Done) -> Result<(), Error>,
    ) -> Result<(), Error> {
        while self.left > 0 {
            let has_ended =
                self.is_running.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Disconnected);
            let results =
                std::mem::take(&mut *self.results.lock().expect("nothing panics with it"));
            self.left -= results.len();
            assert!(self.left == 0 || !has_ended, "a worker has panicked");
            results.into_iter().try_for_each(&mut deliver)?;
        }
        Ok(())
    }
}

/// Makes do with the threads that the system grants, if need be with none.
fn on_threads<Item: Send, Done: Send, Error>(
    mut jobs: usize,
    batches: impl Iterator<Item = Vec<Item>>,
    work: &(impl Fn(Item) -> Done + Sync),
    mut deliver: impl FnMut(Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let (queue, waiting) = mpsc::channel::<Job<Item, Done>>();
    let waiting = Mutex::new(waiting);
    let is_over = AtomicBool::new(false);
    let next_job = || waiting.lock().expect("nothing panics with it").recv().ok();
    let worker = || {
        while let Some(Job { items, results, _is_running }) = next_job() {
            for item in items.into_iter().take_while(|_| !is_over.load(Ordering::Relaxed)) {
                let result = work(item);
                results.lock().expect("nothing panics with it").push(result);
            }
        }
    };
    thread::scope(|scope| {
        let queue = queue;
        let mut threads = 0;
        let mut pending = VecDeque::new();
        let run = || {
            for items in batches {
                if threads < jobs {
                    match thread::Builder::new().spawn_scoped(scope, worker) {
                        Ok(_) => threads += 1,
                        Err(_) => jobs = threads,
                    }
                }
                if threads == 0 {
                    items.into_iter().map(work).try_for_each(&mut deliver)?;
                    continue;
                }
                let results = Arc::default();
                let (_is_running, is_running) = mpsc::channel();
                let left = items.len();
                pending.push_back(Pending { results: Arc::clone(&results), is_running, left });
                queue.send(Job { items, results, _is_running }).expect("the receiver outlives it");
                if pending.len() >= 2 * jobs
                    && let Some(oldest) = pending.pop_front()
                {
                    oldest.deliver(&mut deliver)?;
                }
            }
            pending.into_iter().try_for_each(|batch| batch.deliver(&mut deliver))
        };
        let delivered = run();
        is_over.store(true, Ordering::Relaxed);
        delivered
    })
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
