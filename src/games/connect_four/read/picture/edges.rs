//! How sharply the colour changes at each pixel.

use super::perspective::Point;
use crate::files::picture::Picture;
use crate::files::tint::contrast;

pub(super) struct Edges {
    width: usize,
    /// Row by row from the top left.
    pub(super) strengths: Vec<u8>,
}

impl Edges {
    pub(super) fn of(picture: &Picture) -> Self {
        let strength = |pixel: usize| {
            let (x, y) = ((pixel % picture.width) as i32, (pixel / picture.width) as i32);
            let across = contrast(picture.at(x - 1, y), picture.at(x + 1, y));
            across.max(contrast(picture.at(x, y - 1), picture.at(x, y + 1)))
        };
        let strengths = (0..picture.width * picture.height).map(strength).collect();
        Self { width: picture.width, strengths }
    }

    /// The same edges, a pixel wider on every side. That closes the gaps of a dashed line.
    pub(super) fn thickened(&self) -> Self {
        let spread = |strengths: &[u8], by: usize| -> Vec<u8> {
            let at = |pixel: usize| strengths.get(pixel).copied().unwrap_or(0);
            let strongest =
                |pixel: usize| at(pixel.wrapping_sub(by)).max(at(pixel)).max(at(pixel + by));
            (0..strengths.len()).map(strongest).collect()
        };
        Self { width: self.width, strengths: spread(&spread(&self.strengths, 1), self.width) }
    }

    /// There are no edges outside the picture.
    pub(super) fn at(&self, [x, y]: Point) -> u8 {
        let height = self.strengths.len() / self.width;
        if (0.0..self.width as f64).contains(&x) && (0.0..height as f64).contains(&y) {
            self.strengths[y as usize * self.width + x as usize]
        } else {
            0
        }
    }
}
