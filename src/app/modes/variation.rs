//! Exploring: with analysis on, another move from an earlier position begins a variation. The game
//! stays as it was, and the list of moves shows both.

use super::{Due, Layer, Mode, Next, Review, Versus};
use crate::app::any::AnySession;
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Label, Scene};
use crate::app::seats::Seat;
use crate::app::{Action, Allowed, Command, Question, variations};
use crate::message;
use crate::rules::Gesture;

pub(super) struct Variation {
    /// Plays the computer's side, if the game has one.
    players: Box<dyn Mode>,
    /// The line of the game itself.
    game: AnySession,
}

impl Variation {
    /// It begins on the game's own line. The action that opens it leads off that.
    pub(super) fn over(game: &Line) -> Layer {
        let kind = game.genre().casual(Versus::taking_over(&game.seats), None);
        let players = kind.open(game.session().clone()).mode;
        Layer::new(Self { players, game: game.session().clone() }, game.clone())
    }

    /// Whether a move in a casual game should leave the moves ahead of it alone.
    pub(super) fn is_begun_by(mv: Gesture, board: &Board) -> bool {
        board.switches.analysis && board.line.next_move().is_some_and(|next| next != mv)
    }

    /// Puts a variation on the board, as far as `place`.
    fn turn_to(index: usize, place: usize, board: &mut Board) {
        if let Some(mut session) = board.variations.all().get(index).cloned()
            && session.go_to(place)
        {
            board.line = Line::new(session, board.line.seats.clone());
        }
    }

    fn play(mv: Gesture, board: &mut Board) {
        let place = board.line.place();
        let moves = [&board.line.session().moves()[..place], &[mv]].concat();
        match board.variations.find(&moves) {
            _ if board.line.next_move() == Some(mv) => {}
            Some(index) => Self::turn_to(index, place, board),
            None if !board.variations.have_room() && board.line.mover() == Some(Seat::Person) => {
                return board.refuse(message!("variations-full"));
            }
            None => {}
        }
        board.play(mv);
        if board.line.place() > place {
            board.variations.keep(board.line.session().clone());
        }
    }
}

impl Mode for Variation {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{GoToLine, LeaveSolution, PlayAgain, Restart, Seat};
        (board.ordinary_play().and([GoToLine, LeaveSolution]))
            .and(self.players.allowed(board).among(&[Seat]))
            .and(board.allowed_beneath.among(&[Restart, PlayAgain]))
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        let next = match action {
            Action::Move(mv) => {
                Self::play(mv, board);
                Next::Stay
            }
            Action::GoToLine(Some(index), place) => {
                Self::turn_to(index, place, board);
                board.announce_place();
                Next::Stay
            }
            Action::GoToLine(None, place) => Next::HandDown(Action::GoTo(place)),
            Action::Review(true) => Next::Open(Review::of(&board.line, true)),
            Action::Seat(..) => self.players.act(action, board),
            Action::LeaveSolution => Next::Close,
            _ => board.act(action),
        };
        let place = board.line.place();
        match next {
            // Before the fork, the way forward is the game's.
            Next::Stay if place <= variations::fork(&self.game, board.line.session()) => {
                Next::PlayOn(Action::GoTo(place))
            }
            _ => next,
        }
    }

    fn reply_question(&self, board: &Board) -> Option<Question> {
        self.players.reply_question(board)
    }

    fn due(&self, board: &Board) -> Option<Due> {
        self.players.due(board)
    }

    fn scene(&self, board: &Board) -> Scene {
        let back = (Command::LeaveSolution, message!("offer-leave-solution"));
        Scene {
            standing: board.line.is_over().then(|| message!("try-does-not-count")),
            offers: [back].into_iter().chain(board.offer_to_resume()).collect(),
            ..Scene::new(message!("show-me-heading", standing = self.players.scene(board).headline))
        }
    }

    fn label(&self, line: &Line, _: &Board, label: &mut Label) {
        label.variation = Some(variations::written(line.session(), line.place()));
        label.is_guided = false;
    }
}
