//! Looking back over a game. The computer waits, and another move ends the review.

use super::playing::turn_or_result;
use super::{Behaviour, Context, Exhibit, Line, Offers};
use crate::app::view::{Extent, Remark, ReviewView, Tone};
use crate::app::{Question, advice};
use crate::engine::{self, Harm, Slip, Task};
use crate::message::{Locale, Message};

pub(crate) struct Review {
    /// About the whole line, which cannot change while the review is open.
    question: Question,
}

impl Review {
    pub(crate) fn of(game: &Line) -> Self {
        let session = game.session();
        Self { question: Question::new(Task::Review, session, 0..session.moves().len()) }
    }

    /// The slip that was made from the position on the board.
    fn slip_here<'a>(&self, context: Context<'a>) -> Option<&'a Slip> {
        let slips = &context.answers.review(&self.question)?.slips;
        slips.iter().find(|slip| slip.ply == context.line.place())
    }

    pub(crate) fn view(&self, context: Context, extent: Extent, locale: &Locale) -> ReviewView {
        let nothing_yet = engine::Review::default();
        let review = context.answers.review(&self.question).unwrap_or(&nothing_yet);
        ReviewView::new(context.line.session(), review, extent, locale)
    }
}

impl Behaviour for Review {
    fn study_question(&self, _: Context) -> Option<Question> {
        Some(self.question.clone())
    }

    fn exhibit(&self, context: Context) -> Option<Exhibit> {
        let (slip, played) = (self.slip_here(context)?, context.line.next_move()?);
        let better = context.read_move(&slip.better)?;
        // A lost game has a refutation to show. Otherwise the better move says more.
        let is_refuted =
            matches!(slip.harm, Harm::WinToLoss | Harm::DrawToLoss | Harm::LosesSooner(_));
        Some(Exhibit {
            advised: Some(better),
            slip: Some(played),
            reason: slip.fault.as_ref().or(slip.merit.as_ref()).cloned(),
            to_show: Some((slip.ply, if is_refuted { played } else { better })),
        })
    }

    fn headline(&self, context: Context) -> Message {
        turn_or_result(context.line)
    }

    fn remark(&self, context: Context) -> Option<Remark> {
        let text = advice::slip(
            context.line.position(),
            context.line.next_move()?,
            self.slip_here(context)?,
        );
        Some(Remark(text, Tone::Plain))
    }

    fn offers(&self, _: Context) -> Offers {
        Offers::new()
    }
}
