//! Names that may be colours or may fill the empty places, such as `0`, `e` and `*`.

use super::counts::Fit;
use super::written_tubes::{Tube, WrittenTubes};

impl WrittenTubes<'_> {
    fn count(&self, name: &str) -> usize {
        self.tubes.iter().flatten().filter(|ball| ball.text == name).count()
    }

    /// Whether a name occurs, and no other ball rests on it.
    fn is_only_on_top(&self, name: &str) -> bool {
        let is_clear = |tube: &Tube| {
            let mut above = tube.iter().skip_while(|ball| ball.text != name);
            above.all(|ball| ball.text == name || ball.text.is_empty())
        };
        self.count(name) > 0 && self.tubes.iter().all(is_clear)
    }

    fn without(mut self, filler: &str) -> Self {
        self.tubes
            .iter_mut()
            .flatten()
            .filter(|ball| ball.text == filler)
            .for_each(|ball| ball.text = "");
        self
    }

    /// `e` and `-1` are empty places if nothing rests on them, except that `e` follows a colour `d`.
    pub(super) fn without_empty_letters(self) -> Self {
        [("e", "d"), ("E", "D"), ("-1", "-2")].into_iter().fold(self, |level, (filler, before)| {
            let is_filler = level.is_only_on_top(filler)
                && level.count(before) == 0
                && level.has_colour_beside(filler);
            if is_filler { level.without(filler) } else { level }
        })
    }

    /// Among letters or numbers, whole tubes of stars are the empty ones, unless the room is shown otherwise.
    pub(super) fn without_starred_tubes(self) -> Self {
        let is_plain = |tube: &Tube| {
            tube.iter().all(|ball| ball.text == "*")
                || tube.iter().all(|ball| ball.text.chars().all(char::is_alphanumeric))
        };
        let is_filler =
            !self.shows_room() && self.has_colour_beside("*") && self.tubes.iter().all(is_plain);
        if is_filler { self.without("*") } else { self }
    }

    fn has_colour_beside(&self, name: &str) -> bool {
        self.tubes.iter().flatten().any(|ball| !ball.text.is_empty() && ball.text != name)
    }

    pub(super) fn is_valid(&self) -> bool {
        self.clone().completed().is_ok()
    }

    /// The level with the filler and the height that make its counts come out, or come nearest.
    pub(super) fn interpreted(self) -> Self {
        // Zero pads a tube, unless the level writes its room otherwise and zero has a colour's count.
        let longest = self.tubes.iter().map(Vec::len).max().unwrap_or(0);
        let has_other_room = self.tubes.iter().any(Vec::is_empty) || self.count("-1") > 0;
        let usual =
            if has_other_room && self.count("0") == longest { ["", "0"] } else { ["0", ""] };
        let level = self.without_empty_letters();
        let others = ["*", "x", "X", "#", "?", "~", "+", "e", "E", "⬜", "⬛", "⚪", "⚫"]
            .into_iter()
            .filter(|it| level.is_only_on_top(it));
        let mut nearest = (usize::MAX, level.clone());
        for filler in usual.into_iter().chain(others) {
            let mut reading = level.clone().without(filler);
            let fit = Fit::of(&reading.tubes);
            if reading.height.is_none() && fit.shows_height() && !reading.is_padded() {
                reading.height = Some(fit.height);
            }
            if fit.misfits == 0 && reading.is_valid() {
                return reading;
            }
            if fit.misfits < nearest.0 {
                nearest = (fit.misfits, reading);
            }
        }
        nearest.1
    }

    /// Whether a tube is filled up to its top with empty places, which shows the height.
    fn is_padded(&self) -> bool {
        self.tubes.iter().any(|tube| tube.len() > 1 && tube.iter().any(|ball| ball.text.is_empty()))
    }
}
