//! Looking back over a game. The computer waits, and a move goes back to the game to be played there.

use super::side_line::SideLine;
use super::{Layer, Mode, Next};
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Drawing, Label, Scene};
use crate::app::seats::Seat;
use crate::app::view::{Remark, Tone};
use crate::app::{Action, Allowed, Command, Question, explain};
use crate::engine::{self, Harm, Slip, Task};

static NOTHING_YET: engine::Review = engine::Review { verdicts: Vec::new(), slips: Vec::new() };

pub(super) struct Review {
    /// About the whole line, which cannot change while the review is open.
    question: Question,
}

impl Review {
    pub(super) fn of(game: &Line) -> Layer {
        let question = Question::about_moves(Task::Review, game.session(), 0..game.length());
        let mut line = game.clone();
        line.set_resumed(false);
        Layer::new(Self { question }, line)
    }
}

fn drawing(line: &Line, slip: &Slip) -> Option<Drawing> {
    let (played, better) = (line.next_move()?, line.read_move(&slip.better)?);
    // A lost game has a refutation to show. Otherwise the better move says more.
    let is_refuted = matches!(slip.harm, Harm::WinToLoss | Harm::DrawToLoss | Harm::LosesSooner(_));
    Some(Drawing {
        advised: Some(better),
        slip: Some(played),
        reason: slip.fault.as_ref().or(slip.merit.as_ref()).cloned(),
        to_show: Some((slip.ply, if is_refuted { played } else { better })),
        ..Drawing::default()
    })
}

impl Mode for Review {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{AddStack, CloseReview, Name, PlayAgain, Receive, Restart, Seat as Reseat};
        // A game with a friend cannot be played on from an earlier position.
        let may_play_on = !board.line.seats.sides.contains(&Seat::Friend);
        (board.stepping().and(board.study()).and([CloseReview]))
            .and_if(may_play_on, board.moving())
            .and(
                board.allowed_beneath.among(&[Restart, PlayAgain, AddStack, Reseat, Name, Receive]),
            )
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        board.output.help.has_seen_analysis = true;
        match action {
            Action::Review(true) => Next::Stay,
            Action::Review(false) => Next::Close,
            Action::TryAgain(ply) => {
                // Its marks would give the answer away.
                board.switches.analysis = false;
                SideLine::of(&board.line, ply).map_or(Next::Stay, Next::Open)
            }
            Action::Move(_) | Action::Resume | Action::Seat(..) => Next::PlayOn(action),
            Action::ShowSolution | Action::Solve => Next::PlayOn(action),
            _ => board.act(action),
        }
    }

    fn study_question(&self, _: &Board) -> Option<Question> {
        Some(self.question.clone())
    }

    fn scene(&self, board: &Board) -> Scene {
        let (line, slips) = (&board.line, self.review(board).into_iter().flat_map(|it| &it.slips));
        let slip = slips.into_iter().find(|slip| slip.ply == line.place());
        let told =
            |(slip, played)| Remark(explain::slip(line.position(), played, slip), Tone::Plain);
        Scene {
            remark: slip.zip(line.next_move()).map(told),
            drawing: slip.and_then(|slip| drawing(line, slip)),
            ..Scene::new(line.turn_or_result())
        }
    }

    fn label(&self, line: &Line, _: &Board, label: &mut Label) {
        (label.is_under_review, label.place) = (true, Some(line.place()));
    }

    fn review<'a>(&self, board: &'a Board) -> Option<&'a engine::Review> {
        Some(board.answers.review(&self.question).unwrap_or(&NOTHING_YET))
    }
}
