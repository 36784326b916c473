//! What the game says.

use super::rules::UNKNOWN;
use super::{Move, Position, Refusal, colours};
use crate::message;
use crate::message::Message;
use crate::rules::{Arrangeable, Describable, Piece, Side, Touchable, Typable, typed_index};

impl Describable for Position {
    fn spot_name(spot: usize) -> Message {
        message!("ball-sort-tube", tube = spot + 1)
    }

    fn move_name(mv: Move) -> Message {
        message!("ball-sort-move", from = mv.from + 1, to = mv.to + 1)
    }

    fn move_in_full(&self, Move { from, to }: Move) -> Message {
        let setup = self.setup();
        let ball = self.tubes[from].last().and_then(|&symbol| setup.piece(symbol));
        let colour = ball.map_or(Message::nothing(), Self::piece_name);
        message!("ball-sort-move-in-full", colour, from = from + 1, to = to + 1)
    }

    fn form_name(&self) -> Message {
        let size = message!("ball-sort-size", columns = self.tubes.len(), rows = self.height);
        let size = if self.pours { message!("ball-sort-with-pour", size) } else { size };
        if self.unseen.is_some() { message!("ball-sort-with-hidden", size) } else { size }
    }

    fn rule_of_moving(&self) -> Option<Message> {
        Some(message!("ball-sort-move-takes", pours = self.pours))
    }

    fn piece_name(piece: &Piece) -> Message {
        match (colours::word_for(piece), &piece.name) {
            _ if piece.symbol == UNKNOWN => message!("ball-sort-unknown-ball"),
            (Some(word), _) => message!("ball-sort-colour", paint = word.replace(' ', "-")),
            (None, Some(name)) => Message::verbatim(name),
            // A file that is still being read has no paints yet.
            (None, None) => message!("ball-sort-symbol", symbol = piece.symbol.to_string()),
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
            Refusal::UnknownOnTop => message!("ball-sort-name-it-first"),
            Refusal::GameOver => message!("game-over"),
        }
    }

    fn explain_touch(refusal: &Refusal) -> Message {
        match refusal {
            Refusal::OtherColour => message!("ball-sort-rule-2"),
            _ => Self::explain(refusal),
        }
    }

    fn caption(&self) -> Message {
        let sorted = self.tubes.iter().filter(|tube| self.is_finished(tube)).count();
        message!(
            "ball-sort-progress",
            sorted,
            colours = self.tubes.iter().flatten().count() / self.height
        )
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
        vec![message!("ball-sort-you-won"), message!("ball-sort-congratulations")]
    }
}
