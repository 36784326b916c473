//! The end of a game for two: whether it counts, and what comes next.

use super::sitting::Opponent;
use super::{Versus, VersusCommand};
use crate::any::skill_key;
use crate::formats::{Ending, Event};
use crate::message;
use crate::message::Message;
use crate::modes::analysis::Review;
use crate::table::{Line, Offer, Scene, Scope};

/// So many wins in a row show that a player is ready for the next difficulty.
const WINS_TO_MOVE_UP: u16 = 2;

impl Versus {
    fn line_as_played(&self, line: &Line) -> Line {
        let mut line = line.clone();
        line.seats = self.seats_as_played();
        line
    }

    /// The result, if the game is over and was against the computer from the usual start.
    pub(super) fn result_for_record(&self, line: &Line) -> Option<Event> {
        let (game, options) = (line.game(), line.start().options());
        if !line.is_finished() || !game.is_usual_start(line.start(), &options) {
            return None;
        }
        let line = self.line_as_played(line);
        let (_, skill) = line.seats.lone_computer()?;
        let size = (options.size != game.usual_size()).then_some(options.size);
        Some(Event::Ended { skill, size, ending: line.final_ending()? })
    }

    /// Why a win over the computer does not count, if it does not.
    fn why_not_on_record(&self, scope: Scope) -> Option<Message> {
        let Event::Ended { ending: Ending::Win, .. } = self.result_for_record(scope.line)? else {
            return None;
        };
        let had_help = !scope.help().is_none();
        if self.was_guessing && !had_help {
            return Some(message!("not-on-record-without-book"));
        }
        (had_help || self.is_off_record).then(|| message!("not-on-record", had_help))
    }

    /// Praise for a player who has outgrown this difficulty.
    fn praise(&self, scope: Scope) -> Option<Message> {
        let Event::Ended { skill, size, ending: Ending::Win } =
            self.result_for_record(scope.line)?
        else {
            return None;
        };
        let wins = scope.standing()?.summary.wins_in_a_row(skill, size);
        let board = scope.line.start().options().size;
        let next = skill_key(Opponent::Harder.after(skill)?, scope.line.kind(), board);
        (wins >= WINS_TO_MOVE_UP)
            .then(|| message!("wins-running", wins, next = message!("skill", skill = next)))
    }

    /// The ways to the next game, with the obvious one first.
    fn next_games(&self, line: &Line, has_outgrown: bool) -> Vec<Offer> {
        use VersusCommand::{Easier, Harder, PlayAgain, SwapSides};
        if line.seats.lone_computer().is_none() {
            return vec![
                Offer::primary(SwapSides, message!("offer-play-again-swapped")),
                Offer::new(PlayAgain, message!("offer-same-sides")),
            ];
        }
        let (opponent, other) = match line.ending() {
            Some(Ending::Loss) => (Opponent::Easier, Offer::new(Easier, message!("offer-easier"))),
            _ => (Opponent::Harder, Offer::primary(Harder, message!("offer-harder"))),
        };
        let mut offers = vec![
            Offer::primary(PlayAgain, message!("offer-play-again")),
            Offer::new(SwapSides, message!("offer-swap-sides")),
        ];
        if self.next_against(opponent, line).is_some() {
            offers.insert(if has_outgrown { 0 } else { 1 }, other);
        }
        offers
    }

    pub(super) fn scene_at_the_end(&self, scope: Scope) -> Scene {
        let line = self.line_as_played(scope.line);
        let excuse = self.why_not_on_record(scope);
        let praise = if excuse.is_none() { self.praise(scope) } else { None };
        let mut scene = Scene::new(line.turn_or_result());
        scene.offers = self.next_games(scope.line, praise.is_some());
        scene.offers.extend(Review::offer(scope.line).into_iter().chain(scope.offer_to_download()));
        let comfort = (line.ending() == Some(Ending::Loss)).then(|| message!("loss-comfort"));
        if let Some(news) = excuse.or(praise).or(comfort) {
            scene.standing = Some(Message::sentences(vec![line.standing(), news]));
        }
        scene
    }
}
