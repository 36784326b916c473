//! A level of the ladder: sort it in par, without help, for three stars.

use super::playing::turn_or_result;
use super::{Behaviour, Context, Exhibit, Line, Offers};
use crate::app::view::{Remark, Tone};
use crate::app::{Attempt, Command, Question};
use crate::engine::{Answer, Task};
use crate::message;
use crate::message::{Message, game_message};

pub(crate) struct Ladder;

fn attempt_at(line: &Line) -> Attempt {
    line.settings.ladder.unwrap_or_default()
}

/// The first level shows the way, at no cost.
fn is_coached(line: &Line) -> bool {
    attempt_at(line).level <= 1 && !line.is_over()
}

/// What has cost stars so far.
fn costs(line: &Line) -> Vec<Message> {
    let attempt = attempt_at(line);
    if attempt.has_seen_solution {
        return vec![message!("ladder-cost-of-solution")];
    }
    let help = attempt.is_helped.then(|| message!("ladder-cost-of-help"));
    let stack = attempt.has_extra_stack.then(|| game_message!(line.kind(), "cost-of-stack"));
    help.into_iter().chain(stack).collect()
}

impl Behaviour for Ladder {
    fn study_question(&self, Context { line, .. }: Context) -> Option<Question> {
        is_coached(line).then(|| Question::about_position(Task::Solve, line.session()))?
    }

    fn exhibit(&self, context: Context) -> Option<Exhibit> {
        match context.answers.to(self.study_question(context))? {
            Answer::Solution(_, moves) => context.read_move(moves.first()?).map(Exhibit::of_move),
            _ => None,
        }
    }

    fn headline(&self, Context { line, .. }: Context) -> Message {
        let Attempt { level, par, .. } = attempt_at(line);
        if line.is_over() {
            message!("ladder-passed", level = level.to_string())
        } else if line.position().moves().is_empty() {
            turn_or_result(line)
        } else {
            message!("moves-and-par", moves = line.place(), par = usize::from(par))
        }
    }

    fn remark(&self, Context { line, .. }: Context) -> Option<Remark> {
        let (attempt, moves) = (attempt_at(line), line.place());
        let (par, costs) = (usize::from(attempt.par), costs(line));
        let opening = if line.is_over() {
            vec![game_message!(line.kind(), "solved-in", moves), message!("ladder-par", par)]
        } else if is_coached(line) {
            vec![game_message!(line.kind(), "coaching", moves)]
        } else if moves == 0 && costs.is_empty() {
            vec![message!("ladder-terms")]
        } else {
            vec![line.position().caption()]
        };
        Some(Remark(Message::sentences([opening, costs].concat()), Tone::Plain))
    }

    fn offers(&self, Context { line, .. }: Context) -> Offers {
        let attempt = attempt_at(line);
        let mut offers = Offers::new();
        if line.is_over() {
            offers.push((Command::PlayAgain, message!("next-level")));
            if attempt.achievement(line.place()).stars < 3 {
                offers.push((Command::Restart, message!("offer-more-stars")));
            }
        } else if !is_coached(line) {
            offers.push((Command::Restart, message!("offer-start-over")));
            if !attempt.has_extra_stack {
                offers.push((Command::AddStack, game_message!(line.kind(), "offer-stack")));
            }
        }
        offers
    }
}
