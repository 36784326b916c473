//! A name for each colour of a picture, so that a solution can say "green".

use crate::files::picture::Rgb;
use crate::files::tint::Tint;
use crate::games::ball_sort::colours::{PALETTE, SALMON, word_for};
use crate::games::ball_sort::rules::MAX_COLOURS;
use crate::rules::Piece;

/// What people mean by the names of the palette, in its order.
const MEANINGS: [u32; MAX_COLOURS] = [
    0xd82a22, 0x2f55e0, 0xf5dc40, 0x28b040, 0x7a2a9a, 0xec8c30, 0x5cb0ee, 0xee6c96, 0xffffff,
    0x151515, 0x7be08a, 0x7c4a14, 0x707274, 0x18208a, 0x14622e, 0xe020c0, 0x10908c, 0x821422,
    0xb48cec, 0x80961a, 0xdcbc90, 0x20e4ec,
];

/// Apps have a colour between pink and beige, which neither word fits.
const MEANING_OF_SALMON: u32 = 0xf0907c;

fn distance(paint: Rgb, meaning: u32) -> i32 {
    let [_, meaning @ ..] = meaning.to_be_bytes();
    Tint::of(paint).distance(Tint::of(meaning))
}

/// Two shades are one colour in two pictures of a level if they are nearer than this.
const SAME_SHADE: i32 = 10;

fn shade(piece: &Piece) -> Option<u32> {
    u32::from_str_radix(piece.paint.strip_prefix('#').filter(|it| it.len() == 6)?, 16).ok()
}

/// Which of some known colours a picture's is: one of its shade, or else one that was chosen by its name.
pub(crate) fn likeliest_twin<'a>(
    piece: &Piece,
    mut known: impl Iterator<Item = &'a Piece> + Clone,
) -> Option<&'a Piece> {
    let apart = |other: &'a Piece| {
        let [_, paint @ ..] = shade(piece)?.to_be_bytes();
        Some((distance(paint, shade(other)?), other))
    };
    let nearest = known.clone().filter_map(apart).min_by_key(|&(apart, _)| apart);
    let by_shade = nearest.filter(|&(apart, _)| apart < SAME_SHADE).map(|(_, other)| other);
    by_shade.or_else(|| {
        known.find(|other| shade(other).is_none() && word_for(other) == word_for(piece))
    })
}

/// A piece for each paint, no two with one name. The best matches choose first.
pub(super) fn pieces(paints: &[Rgb]) -> Vec<Piece> {
    let with_each_name = |paint| (0..MAX_COLOURS).map(move |name| (paint, name));
    let mut pairs: Vec<_> = (0..paints.len()).flat_map(with_each_name).collect();
    pairs.sort_by_cached_key(|&(paint, name)| distance(paints[paint], MEANINGS[name]));
    let mut names = vec![None; paints.len()];
    for (paint, name) in pairs {
        if names[paint].is_none() && !names.contains(&Some(name)) {
            names[paint] = Some(name);
        }
    }
    let piece = |(&rgb, name): (&Rgb, usize)| {
        let [red, green, blue] = rgb;
        let ((symbol, word), paint) = (PALETTE[name], format!("#{red:02x}{green:02x}{blue:02x}"));
        let is_salmon =
            word == "beige" && distance(rgb, MEANING_OF_SALMON) < distance(rgb, MEANINGS[name]);
        let word = if is_salmon { SALMON } else { word };
        Piece { symbol, name: Some(format!("{word} {paint}")), paint }
    };
    paints.iter().zip(names.into_iter().flatten()).map(piece).collect()
}
