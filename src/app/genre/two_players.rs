//! A game for two: the sides take turns, and what counts is who wins.

use super::{Genre, Rating, Ratings};
use crate::app::any::{AnyGame, AnyPosition};
use crate::app::line::Line;
use crate::app::modes::{GameKind, Goal, Versus};
use crate::app::{Command, Ending, Player, explain};
use crate::engine::{Outlook, Proof, Prospect, Review, Skill, Verdict};
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::{Outcome, Side};

pub(crate) struct TwoPlayers;

impl Genre for TwoPlayers {
    fn plies_per_round(&self) -> usize {
        2
    }

    fn ways_in(&self) -> &'static [Command] {
        &[Command::Invite, Command::Practice]
    }

    fn tools(&self) -> &'static [Command] {
        &[]
    }

    fn casual(&self, players: Versus, _: Option<u32>) -> GameKind {
        GameKind::Versus(players)
    }

    fn puzzle(&self, goal: Goal) -> GameKind {
        GameKind::PuzzleForTwo(goal)
    }

    fn does_open_task(&self, line: &Line) -> bool {
        line.place() > 0
    }

    fn turn(&self, line: &Line) -> Message {
        let side = line.position().turn();
        match line.seats.name(side) {
            _ if line.seats.lone_person() == Some(side) => {
                message!("your-move", side = line.game().side_name(side))
            }
            Some(name) => message!("name-to-move", name),
            None => game_message!(line.kind(), "to-move", side = side.key()),
        }
    }

    fn result(&self, line: &Line, outcome: Outcome) -> Message {
        let seats = &line.seats;
        match (outcome, seats.lone_person()) {
            (Outcome::Won(winner), Some(person)) if winner == person => message!("you-win"),
            (Outcome::Won(winner), Some(_)) if seats.player(winner) != Player::Person => {
                message!("computer-wins")
            }
            (Outcome::Won(winner), lone) if lone.is_some() || seats.name(winner).is_some() => {
                message!("name-wins", name = line.who(winner))
            }
            (Outcome::Won(winner), _) => game_message!(line.kind(), "won", side = winner.key()),
            (Outcome::Draw, _) => message!("game-drawn"),
        }
    }

    fn summary(&self, line: &Line, outcome: Outcome) -> Message {
        message!("summary-finished", moves = line.length(), result = self.result(line, outcome))
    }

    fn standing(&self, line: &Line) -> Message {
        // Only a player who has lost to perfect play needs to hear that nothing would have done.
        let has_lost = |side: Side| {
            line.ending() == Some(Ending::Loss)
                && line.seats.lone_computer() == Some((side.other(), Skill::Perfect))
        };
        let odds = line.start().forewarning().filter(|&(side, _)| has_lost(side));
        Message::any_of([Some(line.position().caption()), odds.map(|(_, odds)| odds)])
    }

    fn announcement(&self, line: &Line, mover: Side, move_name: Message) -> Message {
        let is_person = line.seats.player(mover) == Player::Person;
        message!("said-move-by", side = line.game().side_name(mover), is_person, move_name)
    }

    fn readiness(&self, position: &dyn AnyPosition) -> Message {
        game_message!(position.game().kind(), "to-move", side = position.turn().key())
    }

    fn rate(&self, move_name: Message, verdict: Verdict, _: Ratings) -> Rating {
        let Verdict::Proven(proof) = verdict else {
            let looks = ["bad", "even", "good"][verdict.lean() as usize];
            let text = message!("mark-estimate", move_name, looks);
            return Rating {
                grade: Some(verdict.lean() as i8 - 1),
                label: "?".into(),
                is_proven: false,
                text,
            };
        };
        let proven = |label, text| Rating {
            grade: verdict.result().map(|it| it as i8 - 1),
            label,
            is_proven: true,
            text,
        };
        if let Some(moves) = verdict.winners_moves_about() {
            let wins = verdict.result() == Some(Prospect::Win);
            return proven(format!("~{moves}"), message!("mark-in-about", move_name, wins, moves));
        }
        let text = match (proof, verdict.winners_moves()) {
            (Proof::Win(_), Some(moves)) => message!("mark-wins", move_name, moves),
            (Proof::Win(_), None) => message!("mark-wins-in-the-end", move_name),
            (Proof::Loss(_), Some(moves)) => message!("mark-loses", move_name, moves),
            (Proof::Loss(_), None) => message!("mark-loses-in-the-end", move_name),
            (Proof::Draw, _) => message!("mark-draws", move_name),
        };
        proven(verdict.winners_moves().map(|moves| moves.to_string()).unwrap_or_default(), text)
    }

    fn unanimity(&self, all: Ratings) -> Option<Message> {
        let result = all.shared_result()?.key();
        Some(message!("analysis-unanimous", result))
    }

    fn best_move(&self, position: &dyn AnyPosition, index: usize, all: Ratings) -> Option<Message> {
        if all.shared_result().is_some() {
            return explain::move_with_reason(position, index, all.reasons);
        }
        let (game, outlook) = (position.game(), Outlook::among(all.verdicts[index], all.verdicts));
        let move_name = game.move_name(position.moves()[index]);
        Some(explain::best_move(game, move_name, outlook, all.reasons[index].as_ref()))
    }

    /// A nearer win stands higher, and any proven win stands higher than any estimate.
    fn chart_height(&self, _: &Review) -> Box<dyn Fn(Verdict, Side) -> i32> {
        Box::new(|verdict, turn| {
            let moves = verdict.winners_moves().or(verdict.winners_moves_about());
            let nearness = moves.map_or(0, |moves| 40 - 2 * i32::from(moves.min(20)));
            let proven = verdict.result().map(|result| (result as i32 - 1) * (60 + nearness));
            let height = proven.unwrap_or(verdict.rank() / 2);
            if turn == Side::First { height } else { -height }
        })
    }

    fn chart_ends(&self, line: &Line) -> [Message; 2] {
        Side::BOTH.map(|side| match line.seats.name(side) {
            Some(name) => message!("name-winning", name),
            None => game_message!(line.kind(), "winning", side = side.key()),
        })
    }

    fn slip_heading(&self, line: &Line, ply: usize) -> Message {
        let side = line.session().positions()[ply].turn();
        let side = line.seats.name(side).unwrap_or_else(|| line.game().side_name(side));
        message!("slip-heading-with-side", number = ply + 1, side)
    }

    fn clean_review(&self) -> Message {
        message!("review-nothing-changed")
    }

    fn counts_moves(&self, game: &dyn AnyGame) -> bool {
        game.distance_matters()
    }

    fn what_is_kept(&self, verdict: Verdict) -> &'static str {
        match verdict.result() {
            Some(Prospect::Win) => "win",
            Some(Prospect::Draw) => "draw",
            _ => "nothing",
        }
    }
}
