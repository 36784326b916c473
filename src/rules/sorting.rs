//! Sorting, which the wasm then holds once: each type that is sorted in place costs a kilobyte.

/// The items by their keys, with equals in the order that they came.
pub(crate) fn sorted_by_key<T>(items: Vec<T>, key: impl Fn(&T) -> (i32, i32)) -> Vec<T> {
    let mut order: Vec<_> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.iter().filter_map(|&(_, index): &(_, usize)| items[index].take()).collect()
}
