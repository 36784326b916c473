//! Taking as much memory as the device can spare.

/// An empty list with room for `length` items, or fewer if the device cannot spare the memory. It
/// halves the length until it fits, so a power of two stays one.
pub(crate) fn reserve<T>(mut length: usize) -> Vec<T> {
    let mut list = Vec::new();
    while list.try_reserve_exact(length).is_err() && length > 2 {
        length /= 2;
    }
    list
}

/// As many copies of `blank` as [`reserve`] has room for.
pub(crate) fn allocate_table<T: Clone>(length: usize, blank: T) -> Vec<T> {
    let mut table = reserve(length);
    table.resize(table.capacity().clamp(2, length), blank);
    table
}
