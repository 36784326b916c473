//! Turning touches into moves.

use super::{Table, TableAction};
use crate::message;
use crate::rules::Gesture;

impl Table {
    /// Picks a piece up or puts it back, unless the touch completes a move.
    pub(super) fn touch(&mut self, spot: usize, is_drag: bool) {
        let line = self.shown_line();
        let (game, size) = (line.game(), line.position().options().size);
        if spot >= if game.is_stacked() { size.columns } else { size.area() } {
            return;
        }
        if !game.lifts() {
            return self.complete(Gesture { from: None, to: spot });
        }
        let lift = line.position().check_lift(spot);
        match (self.passing.lifted.take(), lift) {
            (Some(from), _) if from == spot => {}
            // Where pieces do not stack, a tap on another of one's own is a change of mind.
            (from @ Some(_), lift) if game.is_stacked() || is_drag || lift.is_err() => {
                self.complete(Gesture { from, to: spot });
            }
            _ if is_drag => {}
            (_, Err(why)) => self.outbox.refuse(why),
            (_, Ok(())) => {
                self.passing.lifted = Some(spot);
                self.outbox.announcement =
                    Some(message!("said-lifted", spot = game.spot_name(spot)));
            }
        }
    }

    /// Only a legal move goes on to the mode.
    fn complete(&mut self, gesture: Gesture) {
        if let Ok(notation) = self.shown_line().game().notation(gesture) {
            self.outbox.echo(&notation);
        }
        match self.shown_line().position().after(gesture) {
            Ok(_) => self.outbox.next_actions.push_back(TableAction::Move(gesture)),
            Err(why) => self.outbox.refuse(why),
        }
    }
}
