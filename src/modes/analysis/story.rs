//! How a game for two was decided: the move that lost it, what won it, and from when nothing could be done.

use crate::any::Question;
use crate::engine::{Answer, Prospect, Review, Task, Threat};
use crate::message::{Message, game_message};
use crate::rules::{Outcome, Side};
use crate::table::{Drawing, Line, Scope};
use crate::{explain, message};

/// A threat that has stood for fewer plies belongs to the last combination.
const LASTING_PLIES: usize = 5;

/// The last stretch of a game, in which its result with best play no longer changed.
pub(super) struct Story<'a> {
    scope: Scope<'a>,
    outcome: Outcome,
    /// How many moves come before the stretch.
    decided: usize,
    /// Whether the position before it is known to have had another result.
    has_turning_move: bool,
}

impl<'a> Story<'a> {
    /// There is none until the review is whole, or if it cannot tell how the game stands.
    pub(super) fn new(scope: Scope<'a>, review: &Review) -> Option<Self> {
        let line = scope.line;
        if line.game().is_for_one() || line.length() == 0 || review.verdicts.len() <= line.length()
        {
            return None;
        }
        let outcome_at = |place: usize| {
            let mover = line.position_at(place).turn();
            Some(match review.verdicts[line.length() - place].result()? {
                Prospect::Win => Outcome::Won(mover),
                Prospect::Draw => Outcome::Draw,
                Prospect::Loss => Outcome::Won(mover.other()),
            })
        };
        let outcome = outcome_at(line.length())?;
        let before = (0..line.length()).rev().find(|&place| outcome_at(place) != Some(outcome));
        let has_turning_move = before.and_then(outcome_at).is_some();
        Some(Self {
            scope,
            outcome,
            decided: before.map_or(0, |place| place + 1),
            has_turning_move,
        })
    }

    fn winner(&self) -> Option<Side> {
        if let Outcome::Won(side) = self.outcome { Some(side) } else { None }
    }

    /// Asks where the winner first had a plan.
    pub(super) fn question(&self) -> Option<Question> {
        let line = self.scope.line;
        self.winner().map(|_| {
            Question::about_moves(Task::FirstPlan, line.session(), self.decided..line.length())
        })
    }

    /// After how many moves the winner first had a plan.
    pub(super) fn first_plan(&self) -> Option<usize> {
        let Answer::Place(place) = self.scope.answers.to(self.question())? else { return None };
        Some(self.decided + place).filter(|&place| place <= self.scope.line.length())
    }

    pub(super) fn in_words(&self) -> Message {
        Message::any_of([Some(self.turning_point()), self.point_of_no_return(), self.finish()])
    }

    fn turning_point(&self) -> Message {
        let (line, number) = (self.scope.line, self.decided);
        if self.has_turning_move {
            let side = line.position_at(number - 1).turn().key();
            let move_name = line.game().move_name(line.session().moves()[number - 1]);
            let is_lost = self.winner().is_some();
            if is_lost && !line.is_finished() {
                return game_message!(line.kind(), "story-losing", side, number, move_name);
            }
            return game_message!(line.kind(), "story-turned", side, is_lost, number, move_name);
        }
        match self.winner() {
            Some(side) => game_message!(
                line.kind(),
                "story-winning",
                side = side.key(),
                since = from_move(number)
            ),
            None => message!("story-even", since = from_move(number)),
        }
    }

    /// What the winner's last moves did, if the game has been played to its end.
    fn finish(&self) -> Option<Message> {
        let (line, winner) = (self.scope.line, self.winner()?);
        line.session().end().outcome()?;
        let losers_last =
            (0..line.length()).rev().find(|&ply| line.position_at(ply).turn() != winner)?;
        if let Some((threat, number)) = lasting_threat(line, winner) {
            let (side, column) =
                (winner.key(), threat.cell % line.start().options().size.columns + 1);
            let (since, is_forced) = (from_move(number), had_no_safe_move(line, losers_last));
            return Some(message!(
                "story-threat",
                side,
                column,
                row = threat.row,
                since,
                is_forced
            ));
        }
        if !had_no_safe_move(line, losers_last) {
            let position = line.position_at(losers_last);
            let why = explain::why(
                &**position,
                &position.fault_of_loss(line.session().moves()[losers_last])?,
            );
            return Some(message!("story-oversight", number = losers_last + 1, why));
        }
        let ply = losers_last.checked_sub(1)?;
        let position = line.position_at(ply);
        let why = explain::why(&**position, &position.merit_of_win(line.session().moves()[ply])?);
        Some(message!("story-finish", number = ply + 1, why))
    }

    fn point_of_no_return(&self) -> Option<Message> {
        let (line, side) = (self.scope.line, self.winner()?.key());
        line.final_outcome()?;
        match self.first_plan() {
            Some(number) => {
                Some(game_message!(line.kind(), "story-plan", side, since = from_move(number)))
            }
            None => self.has_turning_move.then(|| message!("story-no-way-back")),
        }
    }

    /// A ring round the threat that the story names.
    pub(super) fn drawing(&self) -> Option<Drawing> {
        let (threat, _) = lasting_threat(self.scope.line, self.winner()?)?;
        Some(Drawing::of_cells(vec![threat.cell]))
    }
}

fn from_move(number: usize) -> Message {
    message!("from-move", number)
}

/// The threat that the last move carried out, and the move since which it had stood, if that was long.
fn lasting_threat(line: &Line, winner: Side) -> Option<(Threat, usize)> {
    let (end, last) = (line.session().end(), line.length() - 1);
    let cells = end.outcome().map(|_| end.setup().cells)?;
    let mut threats = line.position_at(last).threats().into_iter();
    let threat = threats.find(|it| it.side == winner && cells[it.cell].is_some())?;
    let since = (0..=last)
        .rev()
        .take_while(|&place| line.position_at(place).threats().contains(&threat))
        .last()?;
    (last - since >= LASTING_PLIES).then_some((threat, since))
}

/// Whether every move after so many lost at once, or let the other side win at once.
fn had_no_safe_move(line: &Line, place: usize) -> bool {
    let position = line.position_at(place);
    position.moves().into_iter().all(|mv| position.is_fatal(mv) || position.allows_loss(mv))
}
