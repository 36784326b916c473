//! Looking back over a game. The computer waits, and another move ends the review.

use super::playing::turn_or_result;
use super::{Behaviour, Context, Line, Offers};
use crate::app::view::{Extent, Remark, ReviewView, Tone};
use crate::app::{Question, advice};
use crate::engine::{self, Slip, Task};
use crate::games::Playable;
use crate::message::{Locale, Message};

pub(crate) struct Review {
    /// About the whole line, which cannot change while the review is open.
    question: Question,
}

impl Review {
    pub(crate) fn of<G: Playable>(game: &Line<G>) -> Self {
        let session = game.session();
        Self { question: Question::new(Task::Review, session, 0..session.moves().len()) }
    }

    /// The slip that was made from the position on the board.
    pub(crate) fn slip_here<'a, G: Playable>(&self, context: Context<'a, G>) -> Option<&'a Slip> {
        let slips = &context.answers.review(&self.question)?.slips;
        slips.iter().find(|slip| slip.ply == context.line.place())
    }

    pub(crate) fn view<G: Playable>(
        &self,
        context: Context<G>,
        extent: Extent,
        locale: &Locale,
    ) -> ReviewView {
        let nothing_yet = engine::Review::default();
        let review = context.answers.review(&self.question).unwrap_or(&nothing_yet);
        ReviewView::new(context.line.session(), review, extent, locale)
    }
}

impl<G: Playable> Behaviour<G> for Review {
    fn study_question(&self, _: Context<G>) -> Option<Question> {
        Some(self.question.clone())
    }

    fn arrow(&self, context: Context<G>) -> Option<G::Move> {
        self.slip_here(context)?.better.parse().ok()
    }

    fn headline(&self, context: Context<G>) -> Message {
        turn_or_result(context.line)
    }

    fn remark(&self, context: Context<G>) -> Option<Remark> {
        let text = advice::slip::<G>(context.line.next_move()?, self.slip_here(context)?);
        Some(Remark(text, Tone::Plain))
    }

    fn offers(&self, _: Context<G>) -> Offers {
        Offers::new()
    }
}
