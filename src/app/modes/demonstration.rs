//! "Show me": one move, then the engine's play for both sides, a step at a time and with reasons.

use super::{Due, Layer, Mode, Next};
use crate::app::any::{AnySession, Position};
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Drawing, Label, Scene};
use crate::app::seats::{Seat, Seats};
use crate::app::view::{Remark, Tone};
use crate::app::{Action, Allowed, Command, Question, explain};
use crate::engine::{Hint, Outlook, Task};
use crate::message;
use crate::message::Message;
use crate::rules::Gesture;

pub(crate) struct Demonstration {
    /// The move that is in question, which need not be a good one.
    first: Gesture,
    /// How many moves the player has asked to see. The engine may still be finding them.
    wanted: usize,
    /// Whether a move so far was chosen by an estimate of how soon the game ends.
    has_estimate: bool,
}

impl Demonstration {
    pub(crate) fn of(start: Position, first: Gesture) -> Layer {
        let line = Line::new(AnySession::new(start), Seats::all(Seat::Script));
        Layer::new(Self { first, wanted: 1, has_estimate: false }, line)
    }

    fn drawing(&self, board: &Board) -> Option<Drawing> {
        if board.line.place() == 0 {
            return Some(Drawing::of_move(self.first));
        }
        let Hint::Play(mv, _, reason) = board.answers.hint(self.reply_question(board))? else {
            return None;
        };
        Some(Drawing { reason: reason.clone(), ..Drawing::of_move(board.line.read_move(mv)?) })
    }
}

impl Mode for Demonstration {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{Redo, Retry, Review, TryAgain};
        (board.watching().and_if(!board.line.is_over(), [Redo]))
            .and(board.allowed_beneath.among(&[Review, TryAgain, Retry]))
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        match action {
            Action::Redo => self.wanted += 1,
            Action::Undo | Action::GoTo(_) => {
                board.act(action);
                self.wanted = board.line.place();
            }
            Action::LeaveSolution => return Next::Close,
            Action::Move(mv) => {
                self.has_estimate |= matches!(
                    board.answers.hint(self.reply_question(board)),
                    Some(Hint::Play(_, Outlook::WinsInAbout(_) | Outlook::SeemsToResist, _))
                );
                board.play(mv);
            }
            _ => return board.act(action),
        }
        Next::Stay
    }

    fn reply_question(&self, Board { line, .. }: &Board) -> Option<Question> {
        line.ask(Task::Hint).filter(|_| line.place() > 0)
    }

    fn due(&self, board: &Board) -> Option<Due> {
        self.drawing(board)?.advised.filter(|_| board.line.place() < self.wanted).map(Due::Play)
    }

    fn scene(&self, board: &Board) -> Scene {
        let line = &board.line;
        let text = match board.answers.hint(self.reply_question(board)) {
            Some(hint) => explain::hint(line.position(), hint),
            None if line.place() == 0 => {
                message!("show-me-first", move_name = line.game().move_name(self.first))
            }
            None if line.is_over() => line.position().caption(),
            None => message!("thinking"),
        };
        let caveat = (self.has_estimate && line.is_over()).then(|| message!("show-me-estimated"));
        Scene {
            remark: Some(Remark(Message::any_of([Some(text), caveat]), Tone::Plain)),
            offers: vec![
                (Command::Undo, message!("offer-step-back")),
                (Command::Redo, message!("offer-step-on")),
                (Command::LeaveSolution, message!("offer-leave-solution")),
            ],
            drawing: self.drawing(board),
            ..Scene::new(message!("show-me-heading", standing = line.turn_or_result()))
        }
    }

    fn label(&self, _: &Line, _: &Board, label: &mut Label) {
        (label.is_only_shown, label.score) = (true, None);
    }
}
