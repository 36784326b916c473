//! Screenshots: their limits, and their pixels at the size that readers work on. The browser or the
//! terminal program decodes them.

use imagesize::ImageType;

use crate::message;
use crate::rules::ReadError;
use crate::rules::limits::{MAX_PICTURE_BYTES, MAX_PIXELS};

/// A phone's screen at about 500 pixels wide. More only adds time and texture.
const WORKING_PIXELS: usize = 550_000;
const LONGEST_SIDE: usize = 10_000;
/// What shows through a transparent picture. No app's balls or tubes are of this grey.
const BACKDROP: Rgb = [178, 184, 190];

pub(crate) type Rgb = [u8; 3];

/// Whether a file that begins so is a picture, though perhaps of a kind that cannot be decoded.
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
    let size = imagesize::blob_size(file).ok().map(|size| (size.width, size.height));
    let (width, height) =
        jpeg_frame(file).map(|it| it.0).or(size).ok_or_else(|| undecodable_picture(file))?;
    let too_many = || ReadError::malformed(message!("picture-too-many-pixels"));
    (width.saturating_mul(height) <= MAX_PIXELS).then_some(()).ok_or_else(too_many)
}

/// A JPEG's width and height, and the rest of the file. `imagesize` takes the fill bytes that may
/// come before a marker for damage.
fn jpeg_frame(file: &[u8]) -> Option<((usize, usize), &[u8])> {
    let number = |bytes: &[u8]| Some(usize::from(u16::from_be_bytes(*bytes.first_chunk()?)));
    let mut rest = file.strip_prefix(b"\xff\xd8")?;
    loop {
        rest = match rest {
            [0xff, 0xff, ..] => &rest[1..],
            [0xff, 0xc0..=0xc3, _, _, _, size @ ..] => {
                return Some(((number(size.get(2..)?)?, number(size)?), size));
            }
            [0xff, _, segment @ ..] => segment.get(number(segment)?..)?,
            _ => return None,
        };
    }
}

/// Whether a file lacks the mark that ends its format. Decoders give as much of it as there is.
fn is_cut_off(file: &[u8]) -> bool {
    let lacks = |bytes: &[u8], end: &[u8]| !bytes.windows(end.len()).rev().any(|it| it == end);
    match jpeg_frame(file) {
        Some((_, rest)) => lacks(rest, b"\xff\xd9"),
        None => file.starts_with(b"\x89PNG") && lacks(file, b"IEND"),
    }
}

pub(crate) fn damaged_picture() -> ReadError {
    ReadError::malformed(message!("picture-damaged"))
}

/// The refusal of a picture that could not be decoded. Every decoder knows three formats.
pub fn undecodable_picture(file: &[u8]) -> ReadError {
    match imagesize::image_type(file) {
        Ok(ImageType::Png | ImageType::Jpeg | ImageType::Webp) => damaged_picture(),
        _ => ReadError::malformed(message!("picture-unknown-format")),
    }
}

/// A decoded picture.
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Row by row from the top left.
    pub(crate) pixels: Vec<Rgb>,
    /// Whether its file ends too soon, so that part of it may be missing.
    pub(crate) is_cut_off: bool,
}

impl Picture {
    /// Takes rows of `width` pixels of four bytes each, and scales them down if they are many.
    pub fn new(rgba: &[u8], width: usize) -> Self {
        let (source, _) = rgba.as_chunks::<4>();
        let height = source.len().checked_div(width).unwrap_or(0);
        let scale = (WORKING_PIXELS as f64 / source.len().max(WORKING_PIXELS) as f64).sqrt();
        let [across, down] = [width, height].map(|length| (length as f64 * scale) as usize);
        // A mere sliver holds no level, so it is reduced to a dot.
        let [across, down] = if across.max(down) > LONGEST_SIDE || across.min(down) == 0 {
            [1, 1]
        } else {
            [across, down]
        };
        let mean = |at: usize| {
            let (x, y) = (at % across, at / across);
            let (mut sums, mut count) = ([0_u64; 3], 0_u64);
            for row in y * height / down..(y + 1) * height / down {
                for &pixel in &source[row * width..][x * width / across..(x + 1) * width / across] {
                    sums = [0, 1, 2].map(|channel| sums[channel] + on_backdrop(pixel, channel));
                    count += 1;
                }
            }
            sums.map(|sum| (sum / count.max(1)) as u8)
        };
        let pixels = (0..across * down).map(mean).collect();
        Self { width: across, height: down, pixels, is_cut_off: false }
    }

    /// The picture, with a note of what its file shows.
    #[must_use]
    pub fn decoded_from(self, file: &[u8]) -> Self {
        Self { is_cut_off: is_cut_off(file), ..self }
    }

    /// A pixel, or the nearest one if the place is outside.
    pub(crate) fn at(&self, x: i32, y: i32) -> Rgb {
        let within = |at: i32, length: usize| (at.max(0) as usize).min(length - 1);
        self.pixels[within(y, self.height) * self.width + within(x, self.width)]
    }
}

fn on_backdrop(pixel: [u8; 4], channel: usize) -> u64 {
    let [own, behind, alpha] = [pixel[channel], BACKDROP[channel], pixel[3]].map(u64::from);
    (own * alpha + behind * (255 - alpha)) / 255
}
