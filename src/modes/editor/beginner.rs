//! Who began, which a picture does not show while both sides have played equally often.

use super::Editor;
use super::edit::Edit;
use crate::any::AnyGame;
use crate::files::Clarity;

impl Editor {
    /// Whether a board from a picture would be another legal one with the colours exchanged.
    pub(super) fn may_swap_sides(&self, game: &dyn AnyGame) -> bool {
        let swapped = self.setup().with_sides_swapped(game.side_symbols());
        self.draft.picture.is_some() && swapped != *self.setup() && game.arrange(&swapped).is_ok()
    }

    pub(super) fn asks_whose_move(&self, game: &dyn AnyGame) -> bool {
        let was_seen = self.draft.picture.as_ref().is_some_and(|it| it.clarity != Clarity::Absent);
        let is_answered = self.edits_made().iter().any(|edit| matches!(edit, Edit::Beginner(_)));
        was_seen
            && !is_answered
            && self.may_swap_sides(game)
            && game.arrange(self.setup()).is_ok_and(|position| position.outcome().is_none())
    }
}
