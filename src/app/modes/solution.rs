//! Following a solution, a step at a time or playing by itself.

use super::{Due, GameKind, Layer, Level, Mode, Next};
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Drawing, Label, Offers, Scene};
use crate::app::seats::{Seat, Seats};
use crate::app::stored::StoredLine;
use crate::app::view::{Remark, Tone};
use crate::app::{Achievement, Action, Allowed, Command, few_steps};
use crate::catalogue::Kind;
use crate::message;
use crate::message::Message;

pub(crate) struct Solution {
    is_shortest: bool,
    is_playing: bool,
    /// Whether it waits after a few steps, rather than before one, if the player follows solutions so.
    is_grouped: bool,
    /// The numbered level that its end passes, without stars.
    level: Option<Level>,
}

impl Solution {
    /// The solution in a stored line, paused, if the moves do solve its start.
    pub(crate) fn over(
        beneath: Option<GameKind>,
        game: Kind,
        (stored, is_shortest): &(StoredLine, bool),
    ) -> Option<Layer> {
        let line = Line::new(stored.session(game).ok()?, Seats::all(Seat::Script));
        let level = if let Some(GameKind::Level(it)) = beneath { Some(it) } else { None };
        let solution = Self {
            is_shortest: *is_shortest,
            is_playing: false,
            is_grouped: few_steps::is_stop(&line),
            level,
        };
        (line.length() > 0 && line.is_finished()).then(|| Layer::new(solution, line))
    }

    fn is_running(&self, line: &Line) -> bool {
        self.is_playing && !line.is_over()
    }

    fn shows_few_steps(&self, board: &Board) -> bool {
        board.switches.few_steps && self.is_grouped
    }

    /// Back and Next keep their places throughout, for a finger that does not look.
    fn offers(&self, board: &Board) -> Offers {
        let [earlier, later] = match self.shows_few_steps(board) {
            true => [Command::EarlierSteps, Command::NextSteps],
            false => [Command::Undo, Command::Redo],
        };
        let next = match self.earned(board) {
            Some(_) => (Command::PlayAgain, message!("next-level")),
            None => (later, message!("offer-step-on")),
        };
        let pace = match self.is_running(&board.line) {
            true => (Command::Pause, message!("offer-pause")),
            false => {
                (Command::ShowSolution, message!("offer-play-on", is_over = board.line.is_over()))
            }
        };
        let back = (earlier, message!("offer-step-back"));
        vec![back, next, pace, (Command::LeaveSolution, message!("offer-leave-solution"))]
    }
}

impl Mode for Solution {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{Pause, ShowSolution};
        (board.watching().and([ShowSolution]).and(few_steps::allowed(&board.line)))
            .and_if(self.is_running(&board.line), [Pause])
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        match action {
            Action::ShowSolution => {
                (self.is_playing, self.is_grouped) = (true, false);
                if board.line.is_over() && board.line.go_to(0) {
                    board.arrive();
                }
            }
            Action::Solve if board.switches.few_steps && board.line.place() == 0 => {
                return Next::Then(Action::NextSteps);
            }
            Action::Pause | Action::Solve => self.is_playing = false,
            Action::Redo if self.shows_few_steps(board) => return Next::Then(Action::NextSteps),
            Action::Undo
                if self.shows_few_steps(board) && few_steps::on_show(&board.line).start > 0 =>
            {
                return Next::Then(Action::EarlierSteps);
            }
            Action::NextSteps | Action::EarlierSteps => {
                (self.is_playing, self.is_grouped) = (false, true);
                few_steps::turn(&action, board);
            }
            Action::LeaveSolution => return Next::Close,
            Action::Undo | Action::Redo | Action::GoTo(_) => {
                (self.is_playing, self.is_grouped) = (false, false);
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
        if self.shows_few_steps(board) {
            let remark = Message::sentences(vec![message!("steps-then-like-this"), quality]);
            let (remark, offers) = (Some(Remark(remark, Tone::Plain)), self.offers(board));
            let steps = few_steps::on_show(line);
            return Scene { remark, offers, steps, ..Scene::new(few_steps::headline(line)) };
        }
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
        self.level.filter(|_| board.line.is_over()).map(|level| level.achievement(0))
    }

    fn stored_solution(&self, line: &Line) -> Option<(StoredLine, bool)> {
        Some((line.stored(), self.is_shortest))
    }
}
