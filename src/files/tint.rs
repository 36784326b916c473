//! Colours as the eye compares them.

use super::picture::Rgb;

/// Brightness and two differences of colour, all square-rooted: dark colours then lie further apart,
/// and a shadow matters less.
#[derive(Clone, Copy)]
pub(crate) struct Tint([i32; 3]);

impl Tint {
    pub(crate) fn of(rgb: Rgb) -> Self {
        let ([red, _, blue], luma) = (rgb.map(i32::from), luma(rgb));
        let chroma = |channel: i32| (channel - luma) * 110 / root((luma + 40) * 100);
        Self([root(luma * 255), chroma(blue), chroma(red)])
    }

    /// Brightness, then how blue and how red it is.
    pub(crate) fn axes(self) -> [i32; 3] {
        self.0
    }

    /// From 0 to about 300. Under 8 is hardly seen.
    pub(crate) fn distance(self, other: Self) -> i32 {
        root((0..3).map(|axis| (self.0[axis] - other.0[axis]).pow(2)).sum())
    }
}

pub(crate) fn luma(rgb: Rgb) -> i32 {
    let [red, green, blue] = rgb.map(i32::from);
    (77 * red + 150 * green + 29 * blue) / 256
}

/// Whether it is grey, black or white, or nearly.
pub(crate) fn is_dull(rgb: Rgb) -> bool {
    const MOST_COLOUR: u8 = 32;
    (0..3).all(|channel| rgb[channel].abs_diff(rgb[(channel + 1) % 3]) <= MOST_COLOUR)
}

fn root(number: i32) -> i32 {
    f64::from(number).sqrt() as i32
}

/// The largest difference in any channel.
pub(crate) fn contrast(one: Rgb, other: Rgb) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}

/// The middle value, or 0 if there are none.
pub(crate) fn median(mut values: Vec<i32>) -> i32 {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

/// The median of each channel, which a gleam or an emblem does not sway.
pub(crate) fn median_colour(colours: &[Rgb]) -> Rgb {
    [0, 1, 2].map(|channel| {
        let mut counts = [0; 256];
        colours.iter().for_each(|rgb| counts[usize::from(rgb[channel])] += 1);
        let mut seen = 0;
        let is_past_half = |count: &usize| {
            seen += count;
            seen > colours.len() / 2
        };
        counts.iter().position(is_past_half).unwrap_or(0) as u8
    })
}
