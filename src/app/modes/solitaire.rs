//! A game for one that was dealt or opened, with nothing at stake.

use std::cmp::Ordering;

use super::{GameKind, Layer, Mode, Next, Variation, Versus};
use crate::app::any::AnySession;
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Label, Offers, Scene};
use crate::app::seats::Seats;
use crate::app::{Action, Allowed, Branch, Command, Help, Question};
use crate::engine::{Answer, Task};
use crate::message;
use crate::message::Message;

/// A game for one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Solitaire {
    /// The number that deals this start, with these options.
    pub deal: Option<u32>,
    /// The moves that it took whoever sent it.
    pub to_beat: Option<u16>,
}

impl Solitaire {
    pub(super) fn open(self, session: AnySession) -> Layer {
        Layer::new(self, Line::new(session, Seats::default()))
    }

    /// How the game stands against the count that came with it.
    pub(super) fn challenge(self, line: &Line) -> Option<Message> {
        let (to_beat, moves) = (usize::from(self.to_beat?), line.place());
        let result = match moves.cmp(&to_beat) {
            _ if !line.is_over() => return Some(message!("moves-to-beat", moves, to_beat)),
            Ordering::Less => "beaten",
            Ordering::Equal => "matched",
            Ordering::Greater => "missed",
        };
        Some(message!("to-beat-result", result, moves, to_beat))
    }

    pub(super) fn title(self, line: &Line, board: &Board) -> Message {
        let size = line.position().form_name();
        match (self.deal, &board.source.file_name) {
            (Some(deal), _) => message!("title-deal", deal = deal.to_string(), size),
            (_, Some(name)) => Message::name(name),
            _ => size,
        }
    }

    fn offers(self, board: &Board) -> Offers {
        let (is_over, is_dealt) = (board.line.is_over(), self.deal.is_some());
        if is_over && is_dealt {
            board.offers_at_the_end([(Command::PlayAgain, message!("offer-play-again"))])
        } else if is_over {
            let again = (Command::Restart, message!("offer-play-again"));
            board.offers_at_the_end([again, (Command::PlayAgain, message!("new-deal"))])
        } else {
            let has_no_target = !is_dealt && self.to_beat.is_none() && board.here.request.is_none();
            let fewest = has_no_target.then(|| (Command::ShowFewest, message!("fewest-moves")));
            Offers::from_iter(board.offer_to_restart().or(fewest))
        }
    }

    fn progress_to_par(&self, board: &Board) -> Option<Message> {
        let Answer::Solution(verdict, _) = board.answers.to(self.study_question(board))? else {
            return None;
        };
        let (moves, par) = (board.line.place(), verdict.solution_length()?);
        match verdict.is_proven() {
            _ if board.line.position().moves().is_empty() => None,
            true => Some(message!("moves-and-par", moves, par)),
            false => Some(message!("moves-and-best-found", moves, par)),
        }
    }
}

impl Mode for Solitaire {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{AddStack, GoToLine, PlayAgain, Restart};
        let allowed = board.ordinary_play().and([Restart, PlayAgain, GoToLine]);
        allowed.and_if(!board.line.is_over(), [AddStack])
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        match action {
            Action::Move(mv) if Variation::is_begun_by(mv, board) => Next::HandDown(action),
            Action::Restart => {
                board.help = Help::default();
                Next::Begin(self.open(board.line.session().restarted()), Branch::Fork)
            }
            Action::AddStack => board.add_stack(GameKind::Solitaire(Self::default())),
            Action::PlayAgain => board.play_again(Versus::default()),
            _ => board.act(action),
        }
    }

    /// A deal shows its par unasked.
    fn study_question(&self, board: &Board) -> Option<Question> {
        self.deal.map(|_| Question::about(Task::Solve, &**board.line.start()))
    }

    fn scene(&self, board: &Board) -> Scene {
        let headline = self.challenge(&board.line).or_else(|| self.progress_to_par(board));
        let headline = headline.unwrap_or_else(|| board.line.turn_or_result());
        Scene { offers: self.offers(board), ..Scene::new(headline) }
    }

    fn label(&self, line: &Line, board: &Board, label: &mut Label) {
        label.title = self.title(line, board);
    }

    fn kind(&self) -> Option<GameKind> {
        Some(GameKind::Solitaire(*self))
    }
}
