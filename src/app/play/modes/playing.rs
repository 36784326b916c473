//! An ordinary game, between people or against the computer.

use super::{Behaviour, Context, Due, Line, Offers};
use crate::app::{Command, Player, Question};
use crate::engine::{Answer, Task};
use crate::message;
use crate::message::{Message, game_message};

pub(crate) struct Playing;

impl Behaviour for Playing {
    fn reply_question(&self, Context { line, seed, .. }: Context) -> Option<Question> {
        match line.player(line.position().turn()) {
            Player::Computer(skill) if line.is_live() => {
                Question::about_position(Task::Reply(skill, seed), line.session())
            }
            _ => None,
        }
    }

    fn study_question(&self, Context { line, .. }: Context) -> Option<Question> {
        par_question(line)
    }

    fn due(&self, context: Context) -> Option<Due> {
        match context.answers.to(self.reply_question(context))? {
            Answer::Move(text) => context.read_move(text).map(Due::Play),
            _ => None,
        }
    }

    fn headline(&self, context: Context) -> Message {
        match self.reply_question(context) {
            Some(_) => message!("computer-thinking"),
            None => progress_to_par(context).unwrap_or_else(|| turn_or_result(context.line)),
        }
    }

    fn offers(&self, Context { line, .. }: Context) -> Offers {
        if !line.is_over() {
            return offer_to_resume(line);
        }
        let again = message!("offer-play-again", swaps_sides = !line.is_for_one());
        let mut offers = vec![(Command::PlayAgain, again)];
        offers.extend((line.place() > 0).then(|| (Command::Review, message!("offer-review"))));
        let download = || (Command::DownloadBoard, message!("offer-download-board"));
        offers.extend(line.settings.name.is_some().then(download));
        offers
    }
}

/// A deal shows its par unasked.
fn par_question(line: &Line) -> Option<Question> {
    let is_deal = line.is_for_one() && line.settings.deal.is_some();
    is_deal.then(|| Question::new(Task::Solve, line.session(), 0..0))
}

fn progress_to_par(Context { line, answers, .. }: Context) -> Option<Message> {
    let Answer::Solution(verdict, _) = answers.to(par_question(line))? else { return None };
    let (moves, par) = (line.place(), usize::from(verdict.solution_length()?));
    match verdict.is_proven() {
        _ if line.position().moves().is_empty() => None,
        true => Some(message!("moves-and-par", moves, par)),
        false => Some(message!("moves-and-best-found", moves, par)),
    }
}

pub(super) fn turn_or_result(line: &Line) -> Message {
    let position = line.position();
    let side = position.turn().key();
    match (line.outcome(), line.lone_person()) {
        (Some(outcome), _) => line.result(outcome),
        (None, _) if position.moves().is_empty() => message!("no-moves-left"),
        (None, _) if line.is_for_one() => message!("moves-made", moves = line.place()),
        (None, Some(person)) if person == position.turn() => {
            message!("your-move", side = game_message!(line.kind(), "side", side))
        }
        (None, _) => match line.name(position.turn()) {
            Some(name) => message!("name-to-move", name),
            None => game_message!(line.kind(), "to-move", side),
        },
    }
}

/// The way on from an earlier position, where the computer is waiting.
pub(super) fn offer_to_resume(line: &Line) -> Offers {
    let is_waiting = !line.is_live() && !line.is_person(line.position().turn());
    is_waiting.then(|| (Command::Resume, message!("offer-resume"))).into_iter().collect()
}
