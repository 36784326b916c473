//! Looking back over a game. The computer waits, and a move goes back to the game to be played there.

use super::practice::Practice;
use super::side_line::SideLine;
use super::{Layer, Mode, Next};
use crate::app::any::Position;
use crate::app::board::Board;
use crate::app::journal::Event;
use crate::app::line::Line;
use crate::app::scene::{Drawing, Label, Offers, Scene};
use crate::app::seats::Seat;
use crate::app::view::{Remark, Tone};
use crate::app::{Action, Allowed, Command, Question, explain};
use crate::engine::{self, Harm, Prospect, Slip, Task};
use crate::message;
use crate::rules::Side;

static NOTHING_YET: engine::Review = engine::Review { verdicts: Vec::new(), slips: Vec::new() };

pub(super) struct Review {
    /// About the whole line, which cannot change while the review is open.
    question: Question,
    /// A variation's mistakes may have been made on purpose.
    is_of_variation: bool,
}

impl Review {
    pub(super) fn of(game: &Line, is_of_variation: bool) -> Layer {
        let question = Question::about_moves(Task::Review, game.session(), 0..game.length());
        let mut line = game.clone();
        line.set_resumed(false);
        Layer::new(Self { question, is_of_variation }, line)
    }

    /// The side that could practise winning from the position on the board.
    fn winner(&self, board @ Board { line, .. }: &Board) -> Option<Side> {
        let verdict = self.review(board)?.verdicts.get(line.length() - line.place())?;
        let turn = line.position().turn();
        match verdict
            .result()
            .filter(|_| can_be_practised(line) && line.position().outcome().is_none())?
        {
            Prospect::Win => Some(turn),
            Prospect::Loss => Some(turn.other()),
            Prospect::Draw => None,
        }
    }
}

/// Practice has to know the truth about every move.
fn can_be_practised(line: &Line) -> bool {
    line.genre().ways_in().contains(&Command::Practice)
        && line.game().is_solved(line.start().options().size)
}

fn drawing(line: &Line, slip: &Slip) -> Option<Drawing> {
    let (refuted, better) =
        (Drawing::of_slip(line, slip.ply, &slip.refutation)?, line.read_move(&slip.better)?);
    // A lost game has a refutation to show. Otherwise the better move says more.
    let is_refuted = matches!(slip.harm, Harm::WinToLoss | Harm::DrawToLoss | Harm::LosesSooner(_));
    Some(Drawing {
        advised: Some(better).filter(|_| !slip.is_only_mistake),
        reason: refuted.reason.or(slip.merit.clone()),
        to_show: if is_refuted { refuted.to_show } else { Some((slip.ply, better)) },
        ..refuted
    })
}

impl Mode for Review {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{AddStack, CloseReview, Name, PlayAgain, Receive, Restart, Seat as Reseat};
        // A game with a friend cannot be played on from an earlier position.
        let may_play_on = !board.line.seats.sides.contains(&Seat::Friend);
        (board.stepping().and(board.study()).and([CloseReview]))
            .and_if(may_play_on, board.moving())
            .and_if(self.winner(board).is_some(), [Command::PractiseHere])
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
            Action::PractiseHere => {
                let start = board.line.session().position().clone();
                self.winner(board)
                    .map_or(Next::Stay, |side| Next::Open(Practice::from_review(side, start)))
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
        let practise = |_| (Command::PractiseHere, message!("offer-practise-here"));
        Scene {
            offers: Offers::from_iter(self.winner(board).map(practise)),
            remark: slip.zip(line.next_move()).map(told),
            drawing: slip.and_then(|slip| drawing(line, slip)),
            ..Scene::new(line.turn_or_result())
        }
    }

    fn label(&self, line: &Line, _: &Board, label: &mut Label) {
        (label.is_under_review, label.place) = (true, Some(line.place()));
    }

    /// The player's own mistakes. A file may hold anybody's game.
    fn events(&self, line: &Line, board: &Board) -> Vec<(Event, Position)> {
        let is_own_game = board.source.file_name.is_none() || line.seats.lone_person().is_some();
        let slips = self
            .review(board)
            .filter(|_| is_own_game && !self.is_of_variation && can_be_practised(line));
        // Where moves are counted, a slip of one or two is no more than a matter of style.
        let is_telling = |slip: &&Slip| slip.harm.is_decisive() || !line.game().distance_matters();
        let slips = slips.into_iter().flat_map(|review| &review.slips).filter(is_telling);
        let positions = slips.map(|slip| line.session().positions()[slip.ply].clone());
        positions
            .filter(|it| line.seats.is_person(it.turn()))
            .map(|it| (Event::Mistake, it))
            .collect()
    }

    fn review<'a>(&self, board: &'a Board) -> Option<&'a engine::Review> {
        Some(board.answers.review(&self.question).unwrap_or(&NOTHING_YET))
    }
}
