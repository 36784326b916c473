//! Taking in other copies of the game: from storage, a file or a link.

use super::version::{Version, settle};
use super::{Friend, OtherLine};
use crate::any::AnySession;
use crate::table::{Cue, Line, OtherCopy, Turn};

impl Friend {
    /// The line that goes on, and then the others.
    fn versions(&self, line: &Line) -> Vec<Version> {
        let start = line.start().full_notation();
        let other = |OtherLine { moves, settled }: &OtherLine| {
            let session = AnySession::replay(line.kind(), &start, moves).ok()?;
            Some(Version { friend: Self { settled: *settled, ..self.clone() }, session })
        };
        let own = Version { friend: self.clone(), session: line.session().clone() };
        [own].into_iter().chain(self.other_lines.iter().filter_map(other)).collect()
    }

    /// The end of the line, or the place before a move of the friend's that is still to be shown.
    fn latest_place(&self, session: &AnySession) -> usize {
        session.moves().len() - usize::from(self.has_unshown_move(session))
    }

    /// Goes on with what its own versions and these come to. The board is disturbed only if it has to be.
    pub(super) fn take_in(&mut self, others: Vec<Version>, turn: &mut Turn) {
        let mut versions = [self.versions(turn.line()), others].concat();
        for version in &mut versions {
            if version.has_unsent_move() && turn.scope().tree().is_taken_back(&version.moves()) {
                *version = version.as_sent();
            }
        }
        let mut lines = settle(&versions).into_iter();
        let Some(Version { friend, mut session }) = lines.next() else { return };
        let other_lines =
            lines.map(|it| OtherLine { moves: it.moves(), settled: it.friend.settled });
        let before = std::mem::replace(self, Self { other_lines: other_lines.collect(), ..friend });

        let shown = turn.line().clone();
        let is_as_shown = session.moves() == shown.session().moves()
            && self.has_unshown_move(&session) == before.has_unshown_move(&session);
        if is_as_shown {
            return;
        }
        session.go_to(self.latest_place(&session));
        self.undone = None;
        turn.replace_moves(session);
        if !turn.line().position().is(shown.position()) {
            turn.arrive(Cue::of_ending(turn.line().ending()));
        }
    }

    pub(super) fn merge_copy(&mut self, other: &OtherCopy<Self>, turn: &mut Turn) {
        self.is_invited |= other.mode.is_invited;
        turn.merge_variations(other.scope);
        self.take_in(other.mode.versions(other.scope.games_line()), turn);
    }

    /// A link from either side adds its acts. A file is a copy like any other, if it is of this side.
    pub(super) fn receive_copy(&mut self, arriving: &OtherCopy<Self>, turn: &mut Turn) -> bool {
        let own = self.versions(turn.line()).swap_remove(0);
        let its = arriving.mode.versions(arriving.scope.games_line()).swap_remove(0);
        if !own.is_same_game(&its) {
            return false;
        }
        if !its.friend.is_from_link {
            let is_own_side = its.friend.side == self.side;
            if is_own_side {
                self.merge_copy(arriving, turn);
            }
            return is_own_side;
        }
        let link = own.with_link(&its);
        let news = own.news_of(&link);
        self.take_in(vec![link], turn);
        turn.uncover();
        turn.go_to(self.latest_place(turn.line().session()));
        if let Some(news) = news {
            turn.note(news);
        }
        true
    }
}
