//! What the counts of the colours say: a level's height, and whether a text is a level at all.

use super::written_tubes::{Tube, same};
use crate::files::UNKNOWN_MARK;
use crate::games::ball_sort::rules::{MAX_COLOURS, MAX_HEIGHT};

/// Past the limit, so that a level with too many colours can be told so.
const MOST_COUNTED: usize = 2 * MAX_COLOURS;

/// How well some tubes fit the rule that each colour has as many balls as a tube is high.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The height that fits best.
    pub(super) height: usize,
    /// How many balls would have to be added or taken away.
    pub(super) misfits: usize,
    pub(super) balls: usize,
    pub(super) colours: usize,
    longest: usize,
    tubes: usize,
    /// Whether a whole tube is of names that occur nowhere else, as a line of settings would be.
    has_stranger: bool,
}

impl Fit {
    pub(super) fn of(tubes: &[Tube]) -> Self {
        let exact = Self::counting(tubes, false);
        if exact.misfits == 0 {
            return exact;
        }
        let folded = Self::counting(tubes, true);
        if folded.misfits < exact.misfits { folded } else { exact }
    }

    fn counting(tubes: &[Tube], fold_case: bool) -> Self {
        let (mut counts, mut strays) = (Vec::<(&str, usize)>::new(), 0);
        let unknown = tubes.iter().flatten().filter(|ball| ball.text == UNKNOWN_MARK).count();
        for ball in tubes.iter().flatten().filter(|it| !["", UNKNOWN_MARK].contains(&it.text)) {
            match counts.iter().position(|(name, _)| same(name, ball.text, fold_case)) {
                Some(colour) => counts[colour].1 += 1,
                None if counts.len() < MOST_COUNTED => counts.push((ball.text, 1)),
                None => strays += 1,
            }
        }
        let longest = tubes.iter().map(Vec::len).max().unwrap_or(0);
        let misfits = |height: usize| {
            let sum = |of: &dyn Fn(usize) -> usize| counts.iter().map(|it| of(it.1)).sum::<usize>();
            if unknown == 0 {
                return strays + sum(&|count| count.abs_diff(height).min(count));
            }
            // Unknown balls make up what is short, and the rest of them are whole colours.
            let short = sum(&|count| height.saturating_sub(count));
            let unmet =
                unknown.checked_sub(short).map_or_else(|| short - unknown, |it| it % height);
            strays + unmet + sum(&|count| count.saturating_sub(height))
        };
        // The longest tube's height is tried even beyond the limit, so that the limit can be named.
        let heights = (2..=MAX_HEIGHT).chain([longest.max(2)]);
        let height = heights.min_by_key(|&it| (misfits(it), it.abs_diff(longest))).unwrap_or(2);
        let is_stranger = |tube: &Tube| {
            !tube.is_empty() && tube.iter().all(|ball| counts.contains(&(ball.text, 1)))
        };
        let has_stranger = unknown == 0 && tubes.iter().any(is_stranger);
        let (balls, colours) =
            (strays + unknown + counts.iter().map(|it| it.1).sum::<usize>(), counts.len());
        Self {
            height,
            misfits: misfits(height),
            balls,
            colours,
            longest,
            tubes: tubes.len(),
            has_stranger,
        }
    }

    /// Whether the tubes are a level but for a slip or two, rather than something else.
    pub(super) fn is_near(self) -> bool {
        let is_tube_shaped = self.longest * 2 > self.height && self.longest <= self.height + 2;
        is_tube_shaped
            && !self.has_stranger
            && self.tubes >= 2
            && self.balls >= 4
            && self.misfits <= (self.balls / 8).max(2)
            && self.misfits * 2 < self.balls
    }

    /// Whether the counts alone can be trusted to give the height, no tube being full.
    pub(super) fn shows_height(self) -> bool {
        self.is_near() && self.height > self.longest && self.tubes <= self.colours * 2 + 1
    }
}
