//! Where the commands get their input: files, standard input and chance.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult};
use parlour::internals::{
    self, MAX_BYTES, MAX_PICTURE_BYTES, Opened, Picture, RuleChoices, check_picture_length,
    is_picture, undecodable_picture,
};
use parlour::{Cause, Kind, ReadError, message};

use crate::failure::{Failure, describe};

/// Enough to tell a picture from a text.
const SIGNATURE_BYTES: u64 = 32;

/// A file's bytes. One that is too large is refused unread.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let unreadable = |error: io::Error| {
        let (file, reason) = (path.display().to_string(), describe(&error));
        Failure::Input(message!("terminal-in-file", file, reason))
    };
    let mut file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    (&mut file).take(SIGNATURE_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    let length = file.metadata().map_err(unreadable)?.len().try_into().unwrap_or(usize::MAX);
    let limit = match is_picture(&bytes) {
        true => check_picture_length(length).map(|()| MAX_PICTURE_BYTES),
        false => (length <= MAX_BYTES).then_some(MAX_BYTES).ok_or(Cause::TooLarge.into()),
    };
    // A pipe has no length, so a little past the limit is read, for the reader to refuse.
    let limit = limit.map_err(|error| Failure::in_file(path, error))?;
    file.take(limit as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

fn decode_picture(file: &[u8]) -> Result<Picture, ReadError> {
    internals::check_picture(file)?;
    let pixels = upright(file).map_err(|_| undecodable_picture(file))?.into_rgba8();
    Ok(Picture::new(&pixels, pixels.width() as usize).decoded_from(file))
}

/// A picture turned as its EXIF data asks, which a browser does by itself.
fn upright(file: &[u8]) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// Reads a file of any game, and says what had to be assumed.
pub fn open(
    path: &Path,
    bytes: &[u8],
    game: Option<Kind>,
    flip: bool,
    rules: &RuleChoices,
) -> Result<Opened, Failure> {
    let opened = match is_picture(bytes) {
        true => {
            decode_picture(bytes).and_then(|picture| internals::open_picture(&picture, game, rules))
        }
        false => internals::open_with_rules(bytes, game, rules),
    };
    let mut opened = opened.map_err(|error| Failure::in_file(path, error))?;
    if game.is_some_and(|game| game != opened.kind()) {
        return Err(Failure::in_file(path, Cause::OtherGame(opened.kind()).into()));
    }
    if flip && !opened.may_be_flipped() {
        return Err(Failure::Usage(message!("usage-no-flip")));
    }
    if flip {
        opened.flip().map_err(|error| Failure::in_file(path, error))?;
        opened.notes.push(message!("terminal-flipped"));
    } else if opened.unoriented {
        opened.notes.push(message!("terminal-may-flip"));
    }
    Ok(opened)
}

/// The lines of standard input. Whatever a line has beyond the limit on input is dropped.
pub fn typed_lines() -> impl Iterator<Item = io::Result<String>> + Send {
    let mut input = BufReader::new(io::stdin());
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let read = (&mut input).take(MAX_BYTES as u64).read_until(b'\n', &mut line);
        let read = read.and_then(|length| match length {
            MAX_BYTES if !line.ends_with(b"\n") => input.skip_until(b'\n').map(|_| length),
            _ => Ok(length),
        });
        let text = |length| {
            (length > 0).then(|| {
                String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()
            })
        };
        read.map(text).transpose()
    })
}

/// The seed that was given, or else a random one.
pub fn seed(given: Option<u64>) -> Result<u64, Failure> {
    given
        .map_or_else(getrandom::u64, Ok)
        .map_err(|_| Failure::Input(message!("terminal-no-randomness")))
}
