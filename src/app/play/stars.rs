//! Keeping the score of a level of the ladder, through whichever modes the player visits.

use super::Play;
use super::modes::Mode;
use super::questions::Request;
use crate::app::{Achievement, Attempt};

impl Play {
    /// Notes the help that is on show. Looking back over a level that is won costs nothing.
    pub(super) fn note_help(&mut self) {
        let is_helped = self.switches.analysis
            || matches!(self.moment.request, Some(Request::Idea | Request::Hint))
                && self.hint().is_some()
            || matches!(self.mode, Mode::Review(_));
        if is_helped && self.own.is_finished() {
            // A resignation cannot be taken back by somebody who has seen the analysis.
            self.note_sent();
        }
        let is_open = self.is_for_one() && !self.own.is_finished();
        if let Some(attempt) = self.own.settings.ladder.as_mut().filter(|_| is_open) {
            attempt.is_helped |= is_helped;
            attempt.has_seen_solution |= self.mode.is_shown();
        }
    }

    /// What the board on show has earned. The end of a solution passes the level too.
    pub(super) fn achievement(&self) -> Option<Achievement> {
        let attempt =
            self.own.settings.ladder.filter(|_| self.is_for_one() && self.line().is_over())?;
        match self.mode {
            Mode::Ladder(_) => Some(attempt.achievement(self.line().place())),
            Mode::Solution(_) => {
                Some(Attempt { has_seen_solution: true, ..attempt }.achievement(0))
            }
            _ => None,
        }
    }
}
