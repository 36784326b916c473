//! What the game says.

use super::{Move, Position, Refusal};
use crate::message;
use crate::message::Message;
use crate::rules::{Describable, Piece, Side, Touchable, Typable, typed_index};

impl Describable for Position {
    fn spot_name(spot: usize) -> Message {
        message!("ball-sort-tube", tube = spot + 1)
    }

    fn move_name(mv: Move) -> Message {
        message!("ball-sort-move", from = mv.from + 1, to = mv.to + 1)
    }

    fn piece_name(Piece { symbol, name, paint }: &Piece) -> Message {
        match name {
            // The editor names a spare colour for its paint.
            Some(name) if name != paint || paint.starts_with('#') => Message::verbatim(name),
            // A file that is still being read has no paints yet.
            _ if paint.is_empty() => message!("ball-sort-symbol", symbol = symbol.to_string()),
            _ => message!("ball-sort-colour", paint = paint.replace(' ', "-")),
        }
    }

    fn explain(refusal: &Refusal) -> Message {
        match *refusal {
            Refusal::Shape => message!("ball-sort-bad-shape"),
            Refusal::OutOfRange(tubes) => message!("ball-sort-no-such-tube", tubes),
            Refusal::SameTube => message!("ball-sort-same-tube"),
            Refusal::EmptySource => message!("ball-sort-empty-source"),
            Refusal::OtherColour => message!("ball-sort-other-colour"),
            Refusal::FullTarget => message!("ball-sort-full-target"),
            Refusal::GameOver => message!("game-over"),
        }
    }

    fn caption(&self) -> Message {
        let sorted = self.tubes.iter().filter(|tube| self.is_finished(tube)).count();
        message!("ball-sort-progress", sorted, colours = self.colours().len())
    }
}

impl Typable for Position {
    fn prompt(&self) -> Message {
        message!("ball-sort-prompt-source")
    }

    fn after_half_move(&self, line: &str) -> Option<Result<Message, Refusal>> {
        Some(self.check_lift(typed_index(line)?).map(|()| message!("ball-sort-prompt-target")))
    }

    fn victory(_: Side) -> Vec<Message> {
        vec![message!("ball-sort-won"), message!("ball-sort-congratulations")]
    }
}
