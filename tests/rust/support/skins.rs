//! Screenshots of made-up apps, for the picture reader.

use image::{Rgb, RgbImage};
use parlour::internals::Dice;

const PAINTS: [u32; 14] = [
    0xd93025, 0x2a56d6, 0xf7d930, 0x2fa84f, 0x7b2fa0, 0xf08a24, 0x62b8f0, 0xf07aa8, 0x8be8a0,
    0x7a4a1a, 0x8a8d92, 0x12622e, 0x14a5a0, 0x8c9a1c,
];

type Colour = [f64; 3];

fn colour(hex: u32) -> Colour {
    let [_, channels @ ..] = hex.to_be_bytes();
    channels.map(f64::from)
}

fn mix(from: Colour, to: Colour, part: f64) -> Colour {
    [0, 1, 2].map(|channel| from[channel] + (to[channel] - from[channel]) * part.clamp(0.0, 1.0))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filling {
    Water,
    FlatBalls,
    GlossyBalls,
    StripedBalls,
}

#[derive(Clone, Copy, Debug)]
pub enum Backdrop {
    Plain,
    Gradient,
    Checks,
    /// Soft blotches of colour, as a photograph out of focus has.
    Scenery,
}

#[derive(Clone, Copy, Debug)]
pub struct Skin {
    pub filling: Filling,
    pub backdrop: Backdrop,
    pub is_dark: bool,
    pub width: u32,
    pub wall: f64,
    /// How round the bottom of a tube is, in tube widths.
    pub rounding: f64,
    /// The room above the top place, likewise.
    pub headroom: f64,
    /// How much the glass lightens what is behind it.
    pub frost: f64,
    pub has_lip: bool,
    pub first_paint: usize,
}

impl Skin {
    pub fn random(dice: &mut Dice) -> Self {
        use {Backdrop::*, Filling::*};
        let filling = *dice.pick(&[Water, Water, FlatBalls, GlossyBalls, StripedBalls]).unwrap();
        Self {
            filling,
            backdrop: *dice.pick(&[Plain, Gradient, Checks, Scenery]).unwrap(),
            is_dark: dice.below(2) == 0,
            width: *dice.pick(&[414, 540, 720]).unwrap(),
            wall: *dice.pick(&[0.04, 0.06, 0.09]).unwrap(),
            rounding: *dice.pick(&[0.15, 0.5]).unwrap(),
            headroom: *dice.pick(&[0.2, 0.45, 0.7]).unwrap(),
            frost: *dice.pick(&[0.0, 0.08, 0.18]).unwrap(),
            has_lip: dice.below(2) == 0,
            first_paint: dice.below(PAINTS.len()),
        }
    }

    fn behind(&self, x: f64, y: f64) -> Colour {
        let [near, far] = if self.is_dark { [0x10142c, 0x33204a] } else { [0xf6eedd, 0xcfe2ee] };
        let (x, y) = (x / f64::from(self.width), y / f64::from(self.width));
        let part = match self.backdrop {
            Backdrop::Plain => 0.0,
            Backdrop::Gradient => y / 2.0,
            Backdrop::Checks => f64::from(((x * 9.0) as u8 + (y * 9.0) as u8) % 2) * 0.2,
            Backdrop::Scenery => {
                0.5 + (x * 11.0 + (y * 7.0).sin() * 2.0).sin() * (y * 9.0).cos() / 2.0
            }
        };
        mix(colour(near), colour(far), part)
    }

    /// A place's colour, `across` and `up` from its middle in places, if it covers that point.
    fn ball(&self, symbol: u8, across: f64, up: f64) -> Option<Colour> {
        let from_middle = across.hypot(up);
        if symbol == b'?' {
            let is_hook =
                (across.hypot(up - 0.12) - 0.13).abs() < 0.04 && (up > 0.1 || across > 0.0);
            let is_stem = across.abs() < 0.04 && (-0.1..0.0).contains(&up);
            let is_mark = is_hook || is_stem || across.hypot(up + 0.22) < 0.055;
            let is_inside = self.filling == Filling::Water || from_middle <= 0.47;
            return is_inside.then_some(if is_mark { [245.0; 3] } else { colour(0x3c3e42) });
        }
        let paint = colour(PAINTS[(usize::from(symbol - b'a') + self.first_paint) % PAINTS.len()]);
        let gleam = 0.8 - (across + 0.15).hypot(up - 0.2) * 4.0;
        match self.filling {
            Filling::Water => Some(paint),
            _ if from_middle > 0.47 => None,
            Filling::FlatBalls => Some(paint),
            Filling::GlossyBalls => {
                Some(mix(mix(paint, [0.0; 3], from_middle * 0.7), [255.0; 3], gleam))
            }
            Filling::StripedBalls => Some(if up.abs() < 0.06 { [255.0; 3] } else { paint }),
        }
    }

    /// A level in one-line notation with the colours a, b, c…, under a title and over buttons.
    pub fn draw(&self, level: &str) -> RgbImage {
        let (height, tubes) = level.split_once(' ').unwrap();
        let height: f64 = height.parse().unwrap();
        let tubes: Vec<_> =
            tubes.split('/').map(|tube| tube.trim_matches('-').as_bytes()).collect();
        let rows: Vec<_> = tubes
            .chunks(tubes.len().div_ceil(1 + tubes.len() / 7 % 2 + tubes.len() / 14))
            .collect();
        let width = f64::from(self.width);
        let step = width / (rows[0].len() as f64 + 0.4).max(5.4);
        let bore = (step * 0.6).min(width * 0.62 / (height + 1.5));
        let ink = if self.is_dark { [215.0; 3] } else { [70.0; 3] };
        let pixel = |x: f64, y: f64| {
            let behind = self.behind(x, y);
            let buttons = [0.25, 0.5, 0.75].map(|at| (x - width * at).hypot(y - width * 1.85));
            let is_title = (y - width * 0.12).abs() < width * 0.025
                && (x / width - 0.5).abs() < 0.15
                && (x / width * 20.0).fract() < 0.6;
            if is_title || buttons.iter().any(|&distance| distance < width * 0.055) {
                return colour(0xe8a020);
            }
            let storey = width * 1.4 / rows.len() as f64;
            let row = ((y - width * 0.3) / storey).floor();
            let Some(shelf) = rows.get(row as usize).filter(|_| row >= 0.0) else { return behind };
            let along = (x - width / 2.0) / step + shelf.len() as f64 / 2.0;
            let Some(tube) = shelf.get(along as usize).filter(|_| along >= 0.0) else {
                return behind;
            };
            // From the inside of the tube's bottom, in its widths.
            let across = (along.fract() - 0.5) * step / bore;
            let up =
                (width * 0.3 + (row + 0.5) * storey - y) / bore + (height + self.headroom) / 2.0;
            let over = up - height - self.headroom;
            let corner = [across.abs() - 0.5 + self.rounding, self.rounding - up];
            let outside = corner[0].max(0.0).hypot(corner[1].max(0.0)) - self.rounding;
            if self.has_lip && over.abs() < 0.07 && across.abs() < 0.66 {
                ink
            } else if over > 0.0 || outside > self.wall {
                behind
            } else if outside > 0.0 {
                ink
            } else {
                let ball =
                    tube.get(up as usize).and_then(|&it| self.ball(it, across, up.fract() - 0.5));
                ball.unwrap_or(mix(behind, [255.0; 3], self.frost))
            }
        };
        RgbImage::from_fn(self.width, self.width * 2, |x, y| {
            let [one, other] = [0.25, 0.75].map(|by| pixel(f64::from(x) + by, f64::from(y) + by));
            Rgb(mix(one, other, 0.5).map(|channel| channel as u8))
        })
    }
}
