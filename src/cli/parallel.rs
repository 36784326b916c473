//! Work on a stream of items, shared among the cores, with the results in the items' order.

use std::io;
use std::iter::Fuse;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

/// A thread's solver takes about 75 MB, so their number must stop somewhere.
const MOST_THREADS: usize = 32;
/// How far the other threads may run ahead of a slow item, or of a slow reader.
const SLOTS_IN_QUEUE: usize = 4096;
/// A larger item takes several slots, which bounds the queue's memory too.
const BYTES_PER_PLACE: usize = 4096;
/// As much as a main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// One thread's part in the work. Each thread that gets an item makes its own.
pub trait Worker: 'static {
    type Settings: Clone + Send + Sync;
    type Item;
    type Output: Send;

    fn new(settings: Self::Settings) -> Self;

    /// Roughly the memory that an item's result holds while it waits for its turn.
    fn bytes(item: &Self::Item) -> usize;

    fn work(&mut self, item: Self::Item) -> Self::Output;
}

/// Each result comes as soon as it and those before it are ready, without waiting for more items.
///
/// The threads are never joined, since one may be waiting for input that is no longer wanted.
pub fn map<W: Worker>(
    items: impl Iterator<Item = W::Item> + Send + 'static,
    settings: W::Settings,
) -> io::Result<impl Iterator<Item = W::Output>> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let (queue, slots) = mpsc::sync_channel(SLOTS_IN_QUEUE);
    let source = Source::<W, _> { items: items.fuse(), queue };
    start_thread(Arc::new(Mutex::new(source)), settings, cores.min(MOST_THREADS) - 1)?;
    Ok(slots.into_iter().flatten().map(|result| result.recv().expect("a worker has panicked")))
}

struct Source<W: Worker, I> {
    items: Fuse<I>,
    /// Where each item's result will arrive, after a `None` for each further slot that it takes.
    queue: SyncSender<Option<Receiver<W::Output>>>,
}

impl<W: Worker, I: Iterator<Item = W::Item>> Source<W, I> {
    /// The next item and where to send its result, once the queue has room for it.
    fn take(&mut self) -> Option<(W::Item, SyncSender<W::Output>)> {
        let item = self.items.next()?;
        for _ in 0..W::bytes(&item) / BYTES_PER_PLACE {
            self.queue.send(None).ok()?;
        }
        let (sender, receiver) = mpsc::sync_channel(1);
        self.queue.send(Some(receiver)).ok()?;
        Some((item, sender))
    }
}

/// Starts a thread, which on getting its first item starts the next of `more`.
fn start_thread<W: Worker, I: Iterator<Item = W::Item> + Send + 'static>(
    source: Arc<Mutex<Source<W, I>>>,
    settings: W::Settings,
    more: usize,
) -> io::Result<()> {
    let run = move || {
        let mut worker = None;
        while let Some((item, result)) = source.lock().ok().and_then(|mut source| source.take()) {
            if worker.is_none() && more > 0 {
                // If the system has no thread to spare, those that run already do the work.
                let _ = start_thread(Arc::clone(&source), settings.clone(), more - 1);
            }
            // This fails only if no more results are wanted, which the next `take` finds too.
            let _ = result.send(worker.get_or_insert_with(|| W::new(settings.clone())).work(item));
        }
    };
    thread::Builder::new().stack_size(STACK_BYTES).spawn(run).map(drop)
}
