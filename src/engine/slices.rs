//! Search in slices, so that a worker can be told to stop without shared memory.
//!
//! A search is a future that returns `Pending` between slices. Polling it again goes on with it,
//! and dropping it cancels it. Nothing ever waits, so no executor or waker is involved.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// About 30 ms of search.
const SLICE_NODES: u64 = 40_000;

/// Runs a search to its end.
pub fn finish<T>(search: impl Future<Output = T>) -> T {
    let mut search = pin!(search);
    loop {
        if let Poll::Ready(result) = search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Ends a slice.
pub(crate) async fn pause() {
    let mut paused = false;
    let once = |_: &mut Context| match std::mem::replace(&mut paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(once).await;
}

/// The slice is used up.
pub(crate) struct Paused;

/// Counts down the nodes of a slice.
pub(crate) struct Meter(u64);

impl Meter {
    pub(crate) fn new(nodes: u64) -> Self {
        Self(nodes)
    }

    pub(crate) fn tick(&mut self) -> Result<(), Paused> {
        self.0 = self.0.checked_sub(1).ok_or(Paused)?;
        Ok(())
    }

    pub(crate) fn left(&self) -> u64 {
        self.0
    }
}

/// Repeats a recursive search, a slice at a time, until it ends or `nodes` are spent. What it left
/// in its table takes it back to where it was.
pub(crate) async fn in_slices<T>(
    nodes: u64,
    mut search: impl FnMut(&mut Meter) -> Result<T, Paused>,
) -> Option<T> {
    let mut spent = 0;
    while spent < nodes {
        // Slices grow slowly, so that a search ends even if its table is too small to help.
        let slice = (SLICE_NODES + spent / 1024).min(nodes - spent);
        let mut meter = Meter(slice);
        if let Ok(result) = search(&mut meter) {
            // Or several searches in a row could add up to many slices.
            if slice - meter.left() > SLICE_NODES / 8 {
                pause().await;
            }
            return Some(result);
        }
        spent += slice;
        pause().await;
    }
    None
}
