//! Trying another move in place of one that was played. It is an ordinary game of its own, whose
//! first move is judged.

use super::{Due, GameKind, Layer, Mode, Next, Versus};
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Drawing, Label, Offers, Scene};
use crate::app::view::{Remark, Tone};
use crate::app::{Action, Allowed, Command, Player, Question, explain};
use crate::engine::{self, Task};
use crate::message;
use crate::message::Message;

pub(super) struct SideLine {
    game: Box<dyn Mode>,
    /// How many moves come before the one that is being tried.
    ply: usize,
}

impl SideLine {
    /// The line up to `ply`, with a person to make the next move, if a move was made there.
    pub(super) fn of(reviewed: &Line, ply: usize) -> Option<Layer> {
        let mut session = reviewed.session().clone();
        (ply < reviewed.length()).then(|| session.go_to(ply))?;
        session.drop_undone();
        let mut versus = Versus::taking_over(&reviewed.seats);
        let side = session.position().turn().index();
        if versus.players[side] != Player::Person {
            versus.players = [versus.players[side]; 2];
            versus.players[side] = Player::Person;
        }
        let Layer { mode: game, line } = reviewed.genre().casual(versus, None).open(session);
        Some(Layer::new(Self { game, ply }, line))
    }

    fn findings<'a>(&self, board: &'a Board) -> Option<&'a engine::Review> {
        board.answers.review(&self.study_question(board)?)
    }

    fn remark(&self, board: &Board) -> Option<Remark> {
        let line = &board.line;
        if line.place() == self.ply {
            return Some(Remark(message!("try-find-better"), Tone::Plain));
        }
        let (review, mv) = (self.findings(board)?, line.session().moves()[self.ply]);
        let move_name = line.game().move_name(mv);
        Some(match (review.slips.first(), &review.verdicts[..]) {
            (Some(slip), _) => {
                let harm = explain::harm(&*line.session().positions()[self.ply], mv, slip);
                let sentences = vec![message!("try-fails"), harm];
                Remark(Message::sentences(sentences), Tone::Bad)
            }
            (None, [after, before]) if after.is_proven() && before.is_proven() => {
                let kept = line.genre().what_is_kept(*before);
                Remark(message!("try-holds", move_name, kept), Tone::Good)
            }
            (None, [_, _]) => Remark(message!("try-unproven", move_name), Tone::Plain),
            (None, _) => return None,
        })
    }

    fn drawing(&self, board: &Board) -> Option<Drawing> {
        let (line, slip) = (&board.line, self.findings(board)?.slips.first()?);
        let has_refutation = line.genre().plies_per_round() > 1;
        Some(Drawing {
            reason: slip.refutation.reason().cloned().filter(|_| line.place() == self.ply + 1),
            to_show: has_refutation.then(|| (self.ply, line.session().moves()[self.ply])),
            ..Drawing::default()
        })
    }
}

impl Mode for SideLine {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{PlayAgain, Receive, Restart, Retry, Seat};
        (board.ordinary_play().and([Retry]).and(self.game.allowed(board).among(&[Seat])))
            .and(board.allowed_beneath.among(&[Restart, PlayAgain, Receive]))
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        match action {
            Action::Retry => Next::HandDown(Action::TryAgain(self.ply)),
            Action::Seat(..) => self.game.act(action, board),
            _ => board.act(action),
        }
    }

    fn reply_question(&self, board: &Board) -> Option<Question> {
        self.game.reply_question(board)
    }

    /// A review of the one move that was tried, for as long as it is the player's latest.
    fn study_question(&self, Board { line, .. }: &Board) -> Option<Question> {
        let ply = self.ply;
        let is_latest = (ply + 1..=ply + line.genre().plies_per_round()).contains(&line.place());
        is_latest.then(|| Question::about_moves(Task::Review, line.session(), ply..ply + 1))
    }

    fn due(&self, board: &Board) -> Option<Due> {
        self.game.due(board)
    }

    fn scene(&self, board: &Board) -> Scene {
        let retry = self.study_question(board).map(|_| (Command::Retry, message!("offer-retry")));
        let back = (Command::Review, message!("offer-back-to-review"));
        Scene {
            remark: self.remark(board),
            standing: board.line.is_over().then(|| message!("try-does-not-count")),
            offers: Offers::from_iter(
                retry.into_iter().chain([back]).chain(board.offer_to_resume()),
            ),
            drawing: self.drawing(board),
            ..Scene::new(self.game.scene(board).headline)
        }
    }

    fn label(&self, line: &Line, board: &Board, label: &mut Label) {
        *label = Label { is_under_review: true, ..Label::default() };
        self.game.label(line, board, label);
    }

    fn kind(&self) -> Option<GameKind> {
        self.game.kind()
    }
}
