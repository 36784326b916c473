//! Clustering into groups of one size.

/// The tightest group first, and then swaps for as long as they help.
pub(super) fn equal_groups(
    balls: &[usize],
    size: usize,
    distance: &dyn Fn(usize, usize) -> i32,
) -> Vec<Vec<usize>> {
    let cost =
        |ball, group: &[usize]| group.iter().map(|&other| distance(ball, other)).sum::<i32>();
    let nearest_first = |ball| {
        let mut others = balls.to_vec();
        others.sort_by_cached_key(|&other| distance(ball, other));
        others
    };
    let nearest: Vec<_> = balls.iter().map(|&ball| (ball, nearest_first(ball))).collect();
    let (mut sorted, mut is_free) =
        (Vec::new(), vec![true; balls.iter().max().map_or(0, |last| last + 1)]);
    while sorted.len() < balls.len() {
        let groups = nearest.iter().filter(|(ball, _)| is_free[*ball]).map(|(ball, others)| {
            let free = others.iter().copied().filter(|&other| is_free[other]);
            let group: Vec<_> = free.take(size).collect();
            (cost(*ball, &group), group)
        });
        for ball in groups.min_by_key(|(cost, _)| *cost).unwrap_or_default().1 {
            is_free[ball] = false;
            sorted.push(ball);
        }
    }
    let mut has_swapped = true;
    while std::mem::take(&mut has_swapped) {
        for one in 0..sorted.len() {
            for other in (one / size + 1) * size..sorted.len() {
                let misfit = |sorted: &[usize], at: usize| {
                    cost(sorted[at], &sorted[at / size * size..][..size])
                };
                let before = misfit(&sorted, one) + misfit(&sorted, other);
                sorted.swap(one, other);
                match misfit(&sorted, one) + misfit(&sorted, other) < before {
                    true => has_swapped = true,
                    false => sorted.swap(one, other),
                }
            }
        }
    }
    sorted.chunks(size).map(<[usize]>::to_vec).collect()
}
