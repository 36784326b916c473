//! Pictures of Connect Four boards, as apps that do not exist might draw them, or a camera see them.

use image::{Rgb, RgbImage};
use parlour::internals::Dice;

type Colour = [f64; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Discs seen through the holes of a frame.
    Holes,
    /// A ring for each place, and no frame.
    Outlines,
    /// Discs in the squares of a grid of lines.
    Lines,
    /// Crosses and noughts in such a grid.
    Letters,
    /// Holes through which a cluttered room shows.
    SeeThrough,
}

#[derive(Clone, Debug)]
pub struct DiscSkin {
    pub style: Style,
    /// The colours of `X` and `O`.
    pub discs: [Colour; 2],
    pub frame: Colour,
    pub background: Colour,
    /// The pixels from one place to the next, across and down.
    pub spacing: [f64; 2],
    /// A disc's radius, as a share of the lesser spacing.
    pub radius: f64,
    pub is_glossy: bool,
    /// How far the camera is rolled, turned aside and tipped.
    pub tilt: [f64; 3],
    /// How much darker the left of the picture is than the right, from 0 to 1.
    pub shade: f64,
    /// The column over which a disc waits.
    pub hovering: Option<usize>,
}

pub const RED: Colour = [215.0, 45.0, 40.0];
pub const YELLOW: Colour = [245.0, 205.0, 50.0];

fn mix(one: Colour, other: Colour, share: f64) -> Colour {
    [0, 1, 2].map(|it| one[it] + (other[it] - one[it]) * share)
}

impl DiscSkin {
    pub fn plain() -> Self {
        Self {
            style: Style::Holes,
            discs: [RED, YELLOW],
            frame: [30.0, 80.0, 200.0],
            background: [240.0; 3],
            spacing: [40.0; 2],
            radius: 0.4,
            is_glossy: false,
            tilt: [0.0; 3],
            shade: 0.0,
            hovering: None,
        }
    }

    pub fn random(dice: &mut Dice) -> Self {
        let pairs = [
            [RED, YELLOW],
            [YELLOW, RED],
            [[40.0, 170.0, 70.0], [150.0, 60.0, 190.0]],
            [[250.0, 140.0, 30.0], [30.0, 190.0, 220.0]],
            [RED, [50.0, 90.0, 235.0]],
        ];
        let frames = [[30.0, 80.0, 200.0], [150.0, 110.0, 70.0], [110.0, 115.0, 125.0]];
        let backgrounds = [[245.0; 3], [20.0, 22.0, 34.0], [200.0, 215.0, 205.0]];
        let spacing = 26.0 + dice.below(24) as f64;
        Self {
            style: [Style::Holes, Style::Outlines, Style::Lines, Style::Letters][dice.below(4)],
            discs: pairs[dice.below(pairs.len())],
            frame: frames[dice.below(frames.len())],
            background: backgrounds[dice.below(backgrounds.len())],
            spacing: [spacing * (1.0 + dice.below(3) as f64 * 0.12), spacing],
            radius: 0.32 + dice.below(14) as f64 / 100.0,
            is_glossy: dice.below(2) == 0,
            hovering: (dice.below(2) == 0).then(|| dice.below(4)),
            ..Self::plain()
        }
    }

    /// A plastic board, seen askew and in uneven light.
    pub fn photographed(dice: &mut Dice) -> Self {
        let mut within = |most: f64| (dice.below(201) as f64 / 100.0 - 1.0) * most;
        Self {
            style: Style::SeeThrough,
            is_glossy: true,
            tilt: [within(0.2), within(0.04), within(0.04)],
            shade: 0.2 + within(0.2),
            ..Self::plain()
        }
    }

    /// Draws rows of `X`, `O` and `.`, joined by `/`. A `x` is an `X` that is half transparent, and a
    /// `#` is a disc of a third colour.
    pub fn draw(&self, board: &str) -> RgbImage {
        let rows = Vec::from_iter(board.split('/').map(str::as_bytes));
        let counts = [rows[0].len() as f64, rows.len() as f64];
        let [width, height] = [0, 1].map(|it| (counts[it] + 4.0) * self.spacing[it]);
        let [roll, turn, tip] = self.tilt;
        let seen_at = |x: f64, y: f64| {
            let [x, y] =
                [(x - width / 2.0) / self.spacing[0], (y - height / 2.0) / self.spacing[1]];
            let depth = 1.0 + turn * x + tip * y;
            let on_board = [(x + roll * y) / depth, (y - roll * x) / depth];
            self.colour(&rows, [0, 1].map(|it| on_board[it] + counts[it] / 2.0))
        };
        RgbImage::from_fn(width as u32, height as u32, |x, y| {
            let [x, y] = [x, y].map(f64::from);
            let colour = mix(seen_at(x + 0.25, y + 0.25), seen_at(x + 0.75, y + 0.75), 0.5);
            Rgb(mix(colour, [0.0; 3], self.shade * (1.0 - x / width)).map(|it| it as u8))
        })
    }

    /// The colour at a point, measured in places from the board's top left corner.
    fn colour(&self, rows: &[&[u8]], [x, y]: [f64; 2]) -> Colour {
        let is_within = |margin: f64| {
            (-margin..rows[0].len() as f64 + margin).contains(&x)
                && (-margin..rows.len() as f64 + margin).contains(&y)
        };
        let from_middle = [x - x.floor() - 0.5, y - y.floor() - 0.5];
        // In the radius of a disc.
        let [across, down] =
            [0, 1].map(|it| from_middle[it] * self.spacing[it] / self.spacing[1] / self.radius);
        let reach = across.hypot(down);
        let is_hovering =
            y.floor() == -1.0 && self.hovering.is_some_and(|it| it as f64 == x.floor());
        let mark = match (is_within(0.0), is_hovering) {
            (true, _) => rows[y as usize][x as usize],
            (false, true) => b'X',
            (false, false) => b'.',
        };
        let behind = self.behind([x, y]);
        let is_inked = match (self.style, mark) {
            (Style::Letters, b'O') => (0.55..0.8).contains(&reach),
            (Style::Letters, _) => reach < 0.85 && (across.abs() - down.abs()).abs() < 0.2,
            _ => reach < 1.0,
        };
        if mark != b'.' && is_inked {
            let paint = match mark {
                b'X' => self.discs[0],
                b'O' => self.discs[1],
                b'x' => mix(self.discs[0], behind, 0.5),
                _ => [40.0, 170.0, 70.0],
            };
            let gleam = (0.7 - (across + 0.35).hypot(down + 0.35) * 1.5).max(0.0);
            return mix(paint, [255.0; 3], if self.is_glossy { gleam } else { 0.0 });
        }
        let is_frame = match self.style {
            Style::Holes | Style::SeeThrough => {
                is_within(0.15) && (reach >= 1.0 || !is_within(0.0))
            }
            Style::Outlines => is_within(0.0) && (0.88..1.0).contains(&reach),
            Style::Lines | Style::Letters => {
                is_within(0.03) && from_middle.iter().any(|it| it.abs() > 0.47)
            }
        };
        if is_frame { self.frame } else { behind }
    }

    fn behind(&self, [x, y]: [f64; 2]) -> Colour {
        let room =
            [[225.0, 220.0, 210.0], [60.0, 55.0, 50.0], [150.0, 125.0, 100.0], [90.0, 120.0, 95.0]];
        match self.style {
            Style::SeeThrough => {
                let patch = (x * 0.37 + y * 0.11 + 9.0) as usize + (y * 0.29 + 9.0) as usize * 3;
                room[patch % room.len()]
            }
            _ => self.background,
        }
    }
}
