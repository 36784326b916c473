//! Move ordering.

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
