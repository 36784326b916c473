//! Putting short lists in order, without the 5 KB of wasm that each use of `slice::sort` costs.

/// The items in order of their keys. Equal ones keep their order. It takes quadratic time.
pub(crate) fn sorted_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        let place = sorted.partition_point(|earlier| key(earlier) <= key(&item));
        sorted.insert(place, item);
    }
    sorted
}

/// Removes the greatest of the first `count` numbers. A search seldom needs more than one or two of
/// its moves, so this beats sorting them.
#[inline(always)]
pub(crate) fn take_greatest(numbers: &mut [i32], count: &mut usize) -> Option<i32> {
    *count = count.checked_sub(1)?;
    let mut greatest = numbers[*count];
    for number in &mut numbers[..*count] {
        (*number, greatest) = (greatest.min(*number), greatest.max(*number));
    }
    Some(greatest)
}
