//! Screenshots: their limits, and their pixels at the size that readers work on. The browser or the
//! terminal program decodes them.

use crate::message;
use crate::rules::ReadError;
use crate::rules::limits::{MAX_PICTURE_BYTES, MAX_PIXELS};

/// A phone's screen at about 500 pixels wide. More only adds time and texture.
const WORKING_PIXELS: usize = 550_000;

pub(crate) type Rgb = [u8; 3];

/// Whether a file that begins so is a PNG, JPEG or WebP picture.
pub fn is_picture(start: &[u8]) -> bool {
    imagesize::image_type(start).is_ok()
}

/// Refuses a picture by the length of its file.
pub fn check_picture_length(bytes: usize) -> Result<(), ReadError> {
    let too_large = || ReadError::malformed(message!("picture-too-large"));
    (bytes <= MAX_PICTURE_BYTES).then_some(()).ok_or_else(too_large)
}

/// Refuses a picture that is past the limits, without decoding it.
pub fn check_picture(file: &[u8]) -> Result<(), ReadError> {
    check_picture_length(file.len())?;
    let size = imagesize::blob_size(file).map_err(|_| damaged_picture())?;
    let too_many = || ReadError::malformed(message!("picture-too-many-pixels"));
    (size.width.saturating_mul(size.height) <= MAX_PIXELS).then_some(()).ok_or_else(too_many)
}

/// The refusal of a picture that cannot be decoded.
pub fn damaged_picture() -> ReadError {
    ReadError::malformed(message!("picture-damaged"))
}

/// A decoded picture.
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    /// Takes rows of `width` pixels of four bytes each, and scales them down if they are many.
    pub fn new(rgba: &[u8], width: usize) -> Self {
        let (source, _) = rgba.as_chunks::<4>();
        let height = source.len().checked_div(width).unwrap_or(0);
        let scale = (WORKING_PIXELS as f64 / source.len().max(WORKING_PIXELS) as f64).sqrt();
        let [across, down] = [width, height].map(|length| (length as f64 * scale) as usize);
        let mean = |at: usize| {
            let (x, y) = (at % across, at / across);
            let (mut sums, mut count) = ([0; 3], 0);
            for row in y * height / down..(y + 1) * height / down {
                for pixel in &source[row * width..][x * width / across..(x + 1) * width / across] {
                    sums = [0, 1, 2].map(|channel| sums[channel] + u32::from(pixel[channel]));
                    count += 1;
                }
            }
            sums.map(|sum| (sum / count) as u8)
        };
        Self { width: across, height: down, pixels: (0..across * down).map(mean).collect() }
    }

    /// A pixel, or the nearest one if the place is outside.
    pub(crate) fn at(&self, x: i32, y: i32) -> Rgb {
        let within = |at: i32, length: usize| (at.max(0) as usize).min(length - 1);
        self.pixels[within(y, self.height) * self.width + within(x, self.width)]
    }
}
