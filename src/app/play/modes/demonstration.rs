//! "Show me": one move, then the engine's play for both sides, a step at a time and with reasons.

use super::playing::turn_or_result;
use super::{Behaviour, Context, Due, Exhibit, Line, Mode, Offers};
use crate::app::any::{AnySession, Position};
use crate::app::view::{Remark, Tone};
use crate::app::{Command, Question, Settings, advice};
use crate::engine::{Answer, Hint, Task};
use crate::message;
use crate::message::Message;
use crate::rules::Gesture;

pub(crate) struct Demonstration {
    pub(super) line: Line,
    /// The move that is in question, which need not be a good one.
    first: Gesture,
    /// How many moves the player has asked to see. The engine may still be finding them.
    wanted: usize,
    /// The mode to go back to.
    pub(super) beneath: Box<Mode>,
}

impl Demonstration {
    pub(crate) fn new(start: Position, first: Gesture, beneath: Mode) -> Self {
        let line = Line::new(AnySession::new(start), Settings::default());
        Self { line, first, wanted: 1, beneath: Box::new(beneath) }
    }

    pub(crate) fn into_beneath(self) -> Mode {
        *self.beneath
    }

    pub(crate) fn step_on(&mut self) {
        self.wanted += usize::from(!self.line.is_over());
    }

    pub(super) fn pause(&mut self) {
        self.wanted = self.line.place();
    }

    fn hint<'a>(&self, context: Context<'a>) -> Option<&'a Hint> {
        match context.answers.to(self.reply_question(context))? {
            Answer::Hint(hint) => Some(hint),
            _ => None,
        }
    }
}

impl Behaviour for Demonstration {
    fn reply_question(&self, _: Context) -> Option<Question> {
        Question::about_position(Task::Hint, self.line.session()).filter(|_| self.line.place() > 0)
    }

    fn due(&self, context: Context) -> Option<Due> {
        self.exhibit(context)?.advised.filter(|_| self.line.place() < self.wanted).map(Due::Play)
    }

    fn exhibit(&self, context: Context) -> Option<Exhibit> {
        if self.line.place() == 0 {
            return Some(Exhibit::of_move(self.first));
        }
        let Hint::Play(mv, _, reason) = self.hint(context)? else { return None };
        Some(Exhibit { reason: reason.clone(), ..Exhibit::of_move(context.read_move(mv)?) })
    }

    fn headline(&self, _: Context) -> Message {
        message!("show-me-heading", standing = turn_or_result(&self.line))
    }

    fn remark(&self, context: Context) -> Option<Remark> {
        let text = match self.hint(context) {
            Some(hint) => advice::hint(self.line.position(), hint),
            None if self.line.place() == 0 => {
                message!("show-me-first", move_name = self.line.game().move_name(self.first))
            }
            None if self.line.is_over() => self.line.position().caption(),
            None => message!("thinking"),
        };
        Some(Remark(text, Tone::Plain))
    }

    fn offers(&self, _: Context) -> Offers {
        vec![
            (Command::Undo, message!("offer-step-back")),
            (Command::Redo, message!("offer-step-on")),
            (Command::LeaveSolution, message!("offer-leave-solution")),
        ]
    }
}
