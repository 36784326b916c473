//! Following a solution, a step at a time or playing by itself.

use super::{Due, GameKind, Layer, Mode, Next};
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Drawing, Label, Offers, Scene};
use crate::app::seats::{Seat, Seats};
use crate::app::stored::StoredLine;
use crate::app::view::{Remark, Tone};
use crate::app::{Achievement, Action, Allowed, Command};
use crate::catalogue::Kind;
use crate::message;
use crate::message::Message;

pub(crate) struct Solution {
    is_shortest: bool,
    is_playing: bool,
    /// The numbered level that its end passes, without stars.
    level: Option<u32>,
}

impl Solution {
    /// The solution in a stored line, paused, if the moves do solve its start.
    pub(crate) fn over(
        beneath: Option<GameKind>,
        game: Kind,
        (stored, is_shortest): &(StoredLine, bool),
    ) -> Option<Layer> {
        let line = Line::new(stored.session(game).ok()?, Seats::all(Seat::Script));
        let level = if let Some(GameKind::Level(it)) = beneath { Some(it.number) } else { None };
        let solution = Self { is_shortest: *is_shortest, is_playing: false, level };
        (line.length() > 0 && line.is_finished()).then(|| Layer::new(solution, line))
    }

    fn is_running(&self, line: &Line) -> bool {
        self.is_playing && !line.is_over()
    }

    /// Back and Next keep their places throughout, for a finger that does not look.
    fn offers(&self, board: &Board) -> Offers {
        let next = match self.earned(board) {
            Some(_) => (Command::PlayAgain, message!("next-level")),
            None => (Command::Redo, message!("offer-step-on")),
        };
        let pace = match self.is_running(&board.line) {
            true => (Command::Pause, message!("offer-pause")),
            false => {
                (Command::ShowSolution, message!("offer-play-on", is_over = board.line.is_over()))
            }
        };
        let back = (Command::Undo, message!("offer-step-back"));
        vec![back, next, pace, (Command::LeaveSolution, message!("offer-leave-solution"))]
    }
}

impl Mode for Solution {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{Pause, ShowSolution};
        board.watching().and([ShowSolution]).and_if(self.is_running(&board.line), [Pause])
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        match action {
            Action::ShowSolution => {
                self.is_playing = true;
                if board.line.is_over() && board.line.go_to(0) {
                    board.arrive();
                }
            }
            Action::Pause | Action::Solve => self.is_playing = false,
            Action::LeaveSolution => return Next::Close,
            Action::Undo | Action::Redo | Action::GoTo(_) => {
                self.is_playing = false;
                return board.act(action);
            }
            _ => return board.act(action),
        }
        Next::Stay
    }

    fn due(&self, board: &Board) -> Option<Due> {
        board.line.next_move().filter(|_| self.is_playing).map(Due::Play)
    }

    fn scene(&self, board: &Board) -> Scene {
        let line = &board.line;
        let headline = line.next_move().map_or(message!("solution-shown"), |mv| {
            let what = line.position().move_in_full(mv);
            message!("solution-step", step = line.place() + 1, moves = line.length(), what)
        });
        let end = line.is_over().then(|| line.genre().standing(line));
        let quality = message!("solution-quality", is_shortest = self.is_shortest);
        Scene {
            remark: Some(Remark(Message::any_of([end, Some(quality)]), Tone::Plain)),
            offers: self.offers(board),
            drawing: line.next_move().map(Drawing::of_move),
            ..Scene::new(headline)
        }
    }

    fn label(&self, line: &Line, _: &Board, label: &mut Label) {
        label.progress =
            Some(message!("summary-solution", done = line.place(), steps = line.length()));
        label.is_only_shown = true;
    }

    fn earned(&self, board: &Board) -> Option<Achievement> {
        self.level.filter(|_| board.line.is_over()).map(|level| Achievement { level, stars: 0 })
    }

    fn stored_solution(&self, line: &Line) -> Option<(StoredLine, bool)> {
        Some((line.stored(), self.is_shortest))
    }
}
