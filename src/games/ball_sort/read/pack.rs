//! A pack of levels on one line: `-` between levels, `:` between tubes, `,` between balls.

use super::levels::{Orientation, gather};
use super::written_tubes::{Tube, WrittenTubes};
use crate::files::Reading;
use crate::files::tidy::{Framed, TextLine, Token};
use crate::games::ball_sort::Position;
use crate::games::ball_sort::rules::{MAX_HEIGHT, MAX_TUBES};
use crate::message;
use crate::rules::ReadError;

fn is_pack_line(line: &TextLine) -> bool {
    line.content().text.chars().all(|c| c.is_ascii_digit() || ",:- \t".contains(c))
}

fn frame<'a, 'text>(lines: &'a [TextLine<'text>]) -> Framed<'a, 'text> {
    Framed::new(lines, |line| {
        line.text.matches(',').count() < 3 && line.text.contains(char::is_alphabetic)
    })
}

pub(super) fn is_pack(lines: &[TextLine]) -> bool {
    // `1: 1,2,2` is a tube with a label. In a pack, a colon has a tube on either side.
    let joins_tubes =
        |line: &TextLine| line.text.split_once(':').is_some_and(|(first, _)| first.contains(','));
    frame(lines).board.iter().find(|line| !line.content().text.is_empty()).is_some_and(|line| {
        joins_tubes(line) && (is_pack_line(line) || line.text.matches(':').count() > 1)
    })
}

pub(super) fn read(lines: &[TextLine]) -> Result<Reading<Position>, ReadError> {
    let framed = frame(lines);
    let mut balls = framed
        .board
        .iter()
        .flat_map(|line| balls(line.whole().trimmed(|c| c.is_whitespace() || c == '"')))
        .peekable();
    let levels = std::iter::from_fn(|| {
        while balls.next_if(|(ball, _)| ball.text.is_empty()).is_some() {}
        let place = balls.peek()?.0.place;
        let mut level =
            WrittenTubes { tubes: vec![Tube::new()], height: None, is_counted: false, place };
        for (ball, end) in balls.by_ref() {
            let tube = level.tubes.len() - 1;
            if tube == MAX_TUBES || level.tubes[tube].len() == MAX_HEIGHT && !ball.text.is_empty() {
                let limits =
                    message!("ball-sort-level-too-large", tubes = MAX_TUBES, height = MAX_HEIGHT);
                return Some(Err(ReadError::malformed(limits).at(ball.place)));
            }
            if !ball.text.is_empty() {
                level.tubes[tube].insert(0, ball);
            }
            match end {
                Some('-') => break,
                Some(':') => level.tubes.push(Tube::new()),
                _ => {}
            }
        }
        Some(Ok(level))
    });
    let mut reading = gather(levels, Orientation::TopFirst)?;
    reading.notes.extend(framed.notes());
    Ok(reading)
}

/// Each name on a line with the separator after it. A line break is not one: it may come anywhere.
fn balls(line: Token<'_>) -> impl Iterator<Item = (Token<'_>, Option<char>)> {
    let is_separator = |c: char| matches!(c, ',' | ':' | '-');
    let ends = line.text.chars().filter(move |&c| is_separator(c)).map(Some).chain([None]);
    line.split(is_separator).zip(ends)
}
