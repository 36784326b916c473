//! Moves and steps along the line, and what is said of them.

use super::{Board, PositionState};
use crate::app::modes::Next;
use crate::app::scene::Drawing;
use crate::app::seats::Seat;
use crate::app::{Action, Branch, Cue, Ending, typed};
use crate::message;
use crate::message::Message;
use crate::rules::{Gesture, Piece};

impl Board {
    pub(crate) fn greet(&mut self) {
        self.output.say(typed::opening(self.line.position()));
        self.output.say(self.key_to_symbols());
        self.prompt();
    }

    /// What the text board's symbols look like on the canvas. A game's instructions name only the
    /// symbols of its sides.
    fn key_to_symbols(&self) -> Option<Message> {
        let (game, pieces) = (self.line.game(), self.line.position().setup().pieces);
        let entry = |piece: &Piece| {
            message!(
                "typed-symbol",
                symbol = piece.symbol.to_string(),
                name = game.piece_name(piece)
            )
        };
        let symbols = Message::list(pieces.iter().map(entry).collect());
        game.side_symbols().is_empty().then(|| message!("typed-key", symbols))
    }

    /// Asks for a move, if it is one that can be typed here.
    pub(crate) fn prompt(&mut self) {
        if self.line.mover() == Some(Seat::Person) {
            self.output.say([self.here.typing.prompt(self.line.position())]);
        }
    }

    pub(crate) fn refuse(&mut self, why: Message) {
        self.output.say([why.clone()]);
        (self.output.cue, self.here.refusal) = (Some(Cue::Refusal), Some(why));
    }

    /// Forgets what belonged to the last position, and shows the new one.
    pub(crate) fn arrive(&mut self) {
        self.vary();
        self.here = PositionState::default();
        self.output.say(typed::report(self.line.position()));
        self.prompt();
    }

    pub(crate) fn go_to(&mut self, place: Option<usize>) {
        if place.is_some_and(|place| self.line.go_to(place)) {
            self.announce_place();
        }
    }

    /// Shows a position that was reached by a jump.
    pub(crate) fn announce_place(&mut self) {
        let place = self.line.place();
        self.output.cue = Some(Cue::Move);
        self.output.announcement = Some(match self.line.last_move() {
            Some(mv) => {
                message!("said-after-move", place, move_name = self.line.game().move_name(mv))
            }
            None => message!("said-at-start"),
        });
        self.arrive();
    }

    /// Undone moves that would be missed stay behind, as a game of their own.
    pub(crate) fn play(&mut self, mv: Gesture) {
        let line = &mut self.line;
        let (mover, forks) = (
            line.position().turn(),
            line.next_move() != Some(mv) && line.has_undone_moves_worth_keeping(),
        );
        if let Err(why) = line.play(mv) {
            return self.refuse(why);
        }
        let announcement = line.genre().announcement(line, mover, line.game().move_name(mv));
        // A person's move is in the transcript already, as they typed or made it.
        self.output.say((!line.seats.is_person(mover)).then(|| announcement.clone()));
        self.output.announcement = Some(announcement);
        self.output.branch = forks.then_some(Branch::Fork).or(self.output.branch);
        self.output.cue = Some(match line.ending() {
            None => Cue::Move,
            Some(Ending::Win) => Cue::Win,
            Some(_) => Cue::End,
        });
        self.arrive();
    }

    /// Takes a wrong move off the line, and says why.
    pub(crate) fn take_back(&mut self, why: Message, drawing: Drawing) {
        self.go_to(self.line.undo_target().or(Some(0)));
        self.line.drop_undone();
        self.output.help.wrong_moves += 1;
        self.refuse(why.clone());
        self.here.taken_back = Some((why, drawing));
    }

    /// Picks a piece up or puts it back, unless the touch completes a move.
    pub(super) fn touch(&mut self, spot: usize, is_drag: bool) -> Next {
        let (game, position) = (self.line.game(), self.line.position());
        let size = position.options().size;
        if spot >= if game.is_stacked() { size.columns } else { size.area() } {
            return Next::Stay;
        }
        match (self.here.lifted.take(), position.check_lift(spot)) {
            _ if !game.lifts() => return self.complete(Gesture { from: None, to: spot }),
            (Some(from), _) if from == spot => {}
            // Where pieces do not stack, a tap on another of one's own is a change of mind.
            (from @ Some(_), lift) if game.is_stacked() || is_drag || lift.is_err() => {
                return self.complete(Gesture { from, to: spot });
            }
            _ if is_drag => {}
            (_, Err(why)) => self.refuse(why),
            (_, Ok(())) => {
                self.here.lifted = Some(spot);
                self.output.announcement =
                    Some(message!("said-lifted", spot = game.spot_name(spot)));
            }
        }
        Next::Stay
    }

    /// Only a legal move goes on to the mode.
    fn complete(&mut self, gesture: Gesture) -> Next {
        if let Ok(notation) = self.line.game().notation(gesture) {
            self.output.echo(&notation);
        }
        match self.line.position().after(gesture) {
            Ok(_) => return Next::Then(Action::Move(gesture)),
            Err(why) => self.refuse(why),
        }
        Next::Stay
    }
}
