//! A puzzle: win in so many moves against the best defence, or solve in the fewest.

use super::playing::{offer_to_resume, turn_or_result};
use super::{Behaviour, Context, Due, Exhibit, Line, Offers};
use crate::app::saved::Goal;
use crate::app::view::{Remark, Tone};
use crate::app::{Command, Question, advice};
use crate::engine::{Answer, Hint, Outlook, PuzzleSource, Reason, Task};
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::Outcome;

pub(crate) struct Puzzle {
    /// How many of their own moves the solver has.
    pub(super) moves: u8,
}

impl Line {
    /// The date of the daily puzzle, if the board shows it solved within its moves.
    pub(in crate::app::play) fn solved_daily(&self) -> Option<&str> {
        let Goal { moves, source: PuzzleSource::Daily(date) } = self.settings.puzzle.as_ref()?
        else {
            return None;
        };
        let plies = usize::from(*moves) * if self.is_for_one() { 1 } else { 2 };
        (Puzzle::is_won(self) && self.place() <= plies).then_some(date)
    }
}

impl Puzzle {
    fn budget(&self) -> usize {
        self.moves.into()
    }

    fn is_won(line: &Line) -> bool {
        line.position().outcome() == Some(Outcome::Won(line.session().start().turn()))
    }

    fn take_back(line: &Line, why: Message, reason: Option<Reason>) -> Option<Due> {
        let ply = line.undo_target().unwrap_or(0);
        let slip = *line.session().moves().get(ply)?;
        let exhibit =
            Exhibit { advised: None, slip: Some(slip), reason, to_show: Some((ply, slip)) };
        let sentences = vec![message!("puzzle-wrong-move"), why, message!("puzzle-try-another")];
        Some(Due::TakeBack(Message::sentences(sentences), exhibit))
    }

    /// Whether a puzzle for one has used up its moves, and is not done.
    fn is_spent(&self, line: &Line) -> bool {
        line.is_for_one() && !line.is_over() && line.place() >= self.budget()
    }
}

impl Behaviour for Puzzle {
    fn reply_question(&self, Context { line, .. }: Context) -> Option<Question> {
        let is_wanted = line.is_live() && !line.is_person(line.position().turn());
        if is_wanted {
            Question::about_line(Task::Defend(self.moves), line.session())
        } else {
            None
        }
    }

    fn study_question(&self, Context { line, .. }: Context) -> Option<Question> {
        Self::is_won(line).then(|| Question::new(Task::Theme, line.session(), 0..line.place()))
    }

    fn due(&self, context: Context) -> Option<Due> {
        let line = context.line;
        if line.place() > 0 && line.is_live() && line.is_over() && !Self::is_won(line) {
            return Self::take_back(line, line.position().caption(), None);
        }
        match context.answers.to(self.reply_question(context))? {
            Answer::Move(text) => context.read_move(text).map(Due::Play),
            Answer::Refuted(its) => {
                Self::take_back(line, advice::refutation(line.position(), its), its.reason.clone())
            }
            _ => None,
        }
    }

    fn headline(&self, context: Context) -> Message {
        let (line, moves) = (context.line, self.budget());
        let (made, turn) = (line.place(), line.position().turn());
        if let Some(Due::TakeBack(..)) = self.due(context) {
            message!("puzzle-not-that-one")
        } else if Self::is_won(line) && line.is_for_one() && made > moves {
            game_message!(line.kind(), "solved-late")
        } else if Self::is_won(line) {
            message!("puzzle-solved")
        } else if self.reply_question(context).is_some() {
            message!("computer-thinking")
        } else if line.position().moves().is_empty() || !line.is_person(turn) {
            turn_or_result(line)
        } else if line.is_for_one() {
            game_message!(line.kind(), "to-solve", moves, made)
        } else {
            let moves = moves.saturating_sub(made / 2);
            game_message!(line.kind(), "to-win", side = turn.key(), moves)
        }
    }

    fn remark(&self, context @ Context { line, .. }: Context) -> Option<Remark> {
        if let Some(Answer::Theme(motif)) = context.answers.to(self.study_question(context)) {
            let theme = game_message!(line.kind(), "theme", motif = motif.as_str());
            let count = line
                .is_for_one()
                .then(|| game_message!(line.kind(), "solved-in", moves = line.place()));
            let sentences = [count, Some(message!("puzzle-theme", theme))];
            return Some(Remark(Message::any_of(sentences), Tone::Plain));
        }
        self.is_spent(line).then(|| Remark(message!("puzzle-out-of-moves"), Tone::Bad))
    }

    fn objection_to(&self, hint: &Hint, Context { line, .. }: Context) -> Option<Message> {
        let Hint::Play(_, Outlook::SolvesSoonest(needed), _) = *hint else { return None };
        let is_too_late = line.place() + usize::from(needed) > self.budget();
        is_too_late.then(|| message!("puzzle-out-of-reach", moves = self.budget()))
    }

    fn offers(&self, context: Context) -> Offers {
        let line = context.line;
        let mut offers = offer_to_resume(line);
        let has_ended = line.is_over() && self.due(context).is_none();
        offers.extend(
            line.solved_daily().map(|_| (Command::ShareDaily, message!("offer-share-daily"))),
        );
        offers.extend(has_ended.then(|| (Command::PlayAgain, message!("offer-next-puzzle"))));
        if line.is_for_one() && has_ended || self.is_spent(line) {
            offers.push((Command::Restart, message!("offer-try-puzzle-again")));
        }
        offers
    }
}
