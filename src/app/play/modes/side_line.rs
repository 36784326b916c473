//! Trying another move in place of one that was played. The game itself is left as it is.

use super::playing::{Playing, offer_to_resume};
use super::{Behaviour, Context, Due, Exhibit, Line, Offers};
use crate::app::view::{Remark, Tone};
use crate::app::{Command, Player, Question, advice};
use crate::engine::Task;
use crate::message;
use crate::message::Message;

pub(crate) struct SideLine {
    pub(crate) line: Line,
    /// How many moves come before the one that is being tried.
    ply: usize,
}

impl SideLine {
    /// The game up to `ply`, with a person to make the next move.
    pub(crate) fn new(game: &Line, ply: usize) -> Self {
        let mut line = game.clone();
        line.go_to(ply);
        line.drop_undone();
        let side = line.position().turn();
        if !line.is_person(side) {
            line.seat(side.other(), line.player(side));
        }
        line.seat(side, Player::Person);
        Self { line, ply }
    }

    pub(crate) fn ply(&self) -> usize {
        self.ply
    }

    /// A review of the one move that was tried, for as long as it is the player's latest.
    fn question(&self) -> Option<Question> {
        let (ply, round) = (self.ply, if self.line.is_for_one() { 1 } else { 2 });
        let is_latest = (ply + 1..=ply + round).contains(&self.line.place());
        is_latest.then(|| Question::new(Task::Review, self.line.session(), ply..ply + 1))
    }
}

impl Behaviour for SideLine {
    fn reply_question(&self, context: Context) -> Option<Question> {
        Playing.reply_question(context)
    }

    fn study_question(&self, _: Context) -> Option<Question> {
        self.question()
    }

    fn due(&self, context: Context) -> Option<Due> {
        Playing.due(context)
    }

    fn exhibit(&self, context: Context) -> Option<Exhibit> {
        let slip = context.answers.review(&self.question()?)?.slips.first()?;
        let tried = (self.ply, self.line.session().moves()[self.ply]);
        Some(Exhibit {
            reason: slip.fault.clone().filter(|_| self.line.place() == self.ply + 1),
            to_show: (!self.line.is_for_one()).then_some(tried),
            ..Exhibit::default()
        })
    }

    fn headline(&self, context: Context) -> Message {
        Playing.headline(context)
    }

    fn remark(&self, context: Context) -> Option<Remark> {
        if self.line.place() == self.ply {
            return Some(Remark(message!("try-find-better"), Tone::Plain));
        }
        let review = context.answers.review(&self.question()?)?;
        let mv = self.line.session().moves()[self.ply];
        let move_name = self.line.game().move_name(mv);
        Some(match (review.slips.first(), &review.verdicts[..]) {
            (Some(slip), _) => {
                let sentences =
                    vec![message!("try-fails"), advice::harm(self.line.game(), mv, slip)];
                Remark(Message::sentences(sentences), Tone::Bad)
            }
            (None, [after, before]) if after.is_proven() && before.is_proven() => {
                let kept = match before.result() {
                    Some(1) if self.line.is_for_one() => "shortest",
                    Some(1) => "win",
                    Some(0) => "draw",
                    _ => "nothing",
                };
                Remark(message!("try-holds", move_name, kept), Tone::Good)
            }
            (None, [_, _]) => Remark(message!("try-unproven", move_name), Tone::Plain),
            (None, _) => return None,
        })
    }

    fn offers(&self, _: Context) -> Offers {
        let retry = self.question().map(|_| (Command::Retry, message!("offer-retry")));
        let back = (Command::Review, message!("offer-back-to-review"));
        retry.into_iter().chain([back]).chain(offer_to_resume(&self.line)).collect()
    }
}
