//! A player's own acts in the game. Each is a statement, and stands as soon as it is signed.

use super::Live;
use super::record::{Moves, before_last_move};
use super::signing::sign;
use crate::formats::live::{Party, Request, SignedLine, Stage, Statement};
use crate::rules::{BySide, Outcome, Side};
use crate::table::{Line, tidy_names};

impl Live {
    /// Signs a statement with the key of this device's seat.
    pub(super) fn say(&mut self, statement: Statement) {
        if let Some(seat) = self.standing.seat {
            self.statements.0.insert(sign(seat.key, &self.terms.0, statement));
        }
    }

    /// A line of the present game, as this side would sign it.
    fn own_line(&self, moves: Moves) -> SignedLine {
        let losses = self.side().map_or(0, |side| self.record().score[side.other()]);
        SignedLine { stage: self.record().stage, moves, losses, request: None }
    }

    pub(super) fn sign_line(&mut self, moves: Moves) {
        self.say(Statement::Line(self.own_line(moves)));
    }

    pub(super) fn give_name(&mut self, party: Party, name: &str) {
        let revisions = self.statements.0.iter().filter_map(|it| match it.statement {
            Statement::Name { party: of, revision, .. } if of == party => Some(revision),
            _ => None,
        });
        let revision = revisions.max().map_or(0, |last| last.saturating_add(1));
        let BySide([name, _]) = tidy_names(&BySide([name.to_owned(), String::new()]));
        if name != self.record().names[self.side_of(party)] {
            self.say(Statement::Name { party, revision, name });
        }
    }

    /// The moves that are left once this side's last is taken back.
    pub(super) fn without_last_move(&self, line: &Line, side: Side) -> Option<Moves> {
        let moves = &self.record().moves;
        Some(moves[..before_last_move(line.start(), moves.len(), side)?].to_vec())
    }

    /// The host asks with even eras and the guest with odd ones, so two requests are never an agreement.
    pub(super) fn ask_take_back(&mut self, party: Party, line: &Line) {
        let Some(moves) = self.without_last_move(line, self.side_of(party)) else { return };
        let now = self.record().stage;
        let eras = self.statements.0.iter().filter_map(|it| match &it.statement {
            Statement::Line(it) if it.stage.round == now.round => Some(it.stage.era),
            _ => None,
        });
        let era = (eras.fold(now.era, u16::max) | 1).saturating_add(1 + party as u16);
        let request = Some(Request { era: now.era, length: line.length() });
        let stage = Stage { era, ..now };
        self.say(Statement::Line(SignedLine { stage, request, ..self.own_line(moves) }));
    }

    /// The stage that the friend's request would lead to, while it is waiting for an answer.
    pub(super) fn friends_request(&self, line: &Line) -> Option<Stage> {
        let request = self.record().take_backs[self.side()?.other()]?;
        (!request.is_refused && !line.is_finished()).then_some(request.stage)
    }

    pub(super) fn answer_take_back(&mut self, is_allowed: bool, line: &Line) {
        let (Some(stage), Some(side)) = (self.friends_request(line), self.side()) else { return };
        match self.without_last_move(line, side.other()) {
            Some(moves) if is_allowed => {
                self.say(Statement::Line(SignedLine { stage, ..self.own_line(moves) }));
            }
            _ => self.say(Statement::Refuse { stage }),
        }
    }

    /// The score with the present game's result in it.
    pub(super) fn score(&self, line: &Line) -> BySide<u16> {
        let mut score = self.record().score;
        if let Some(Outcome::Won(winner)) = line.final_outcome() {
            score[winner] = score[winner].saturating_add(1);
        }
        score
    }

    /// The next game begins once both have signed its empty line.
    pub(super) fn ask_rematch(&mut self, party: Party, line: &Line) {
        let stage = Stage { round: self.record().stage.round.saturating_add(1), era: 0 };
        let losses = self.score(line)[self.side_of(party.other())];
        self.say(Statement::Line(SignedLine { stage, moves: Vec::new(), losses, request: None }));
    }
}
