//! A game that was dealt or opened, with nothing at stake.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Mystery, Solution, extra_tube, is_in_plain_sight, start_of};
use crate::any::{AnySession, Question};
use crate::engine::{Answer, Task, Verdict};
use crate::formats::{Link, LinkKind, is_default};
use crate::message::Message;
use crate::modes::analysis::Review;
use crate::rules::{Dice, Options};
use crate::table::{
    Allowed, Label, Line, Mode, NewGame, NoView, Offer, OtherCopy, Role, Scene, Scope, TableAction,
    TableCommand, Turn,
};
use crate::{explain, message};

/// A deal's number is short enough to pass on.
const DEALS: u64 = 1_000_000;

/// Where a game with nothing at stake came from.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Deal {
    /// The number that deals this start, with these options.
    #[serde(rename = "deal", skip_serializing_if = "is_default")]
    number: Option<u32>,
    /// The moves that it took whoever sent it.
    #[serde(skip_serializing_if = "is_default")]
    to_beat: Option<u16>,
}

impl Deal {
    /// Begins the game with this number, or with any.
    fn begin(options: &Options, number: Option<u32>, turn: &mut Turn) {
        let number = number.unwrap_or_else(|| (turn.draw() % DEALS) as u32);
        let deal = Self { number: Some(number), to_beat: None };
        match turn.line().game().start(options, &mut Dice::new(number.into())) {
            Ok(start) if start.hides_pieces() => turn.begin(NewGame::new(Mystery::of(deal), start)),
            Ok(start) => turn.begin(NewGame::new(Solitaire { deal, shows_target: false }, start)),
            Err(flaw) => turn.reject(flaw.sentence()),
        }
    }

    /// Deals a game like the one in play. A file may be of a size that is never dealt.
    pub(super) fn begin_another(turn: &mut Turn) {
        let (game, options) = (turn.line().game(), turn.line().start().options());
        let is_possible = game.start(&options, &mut Dice::new(0)).is_ok();
        Self::begin(
            &if is_possible { options } else { Options::sized(game.usual_size()) },
            None,
            turn,
        );
    }

    /// How the game stands against the count that came with it.
    pub(super) fn challenge(self, line: &Line) -> Option<Message> {
        let (to_beat, moves) = (usize::from(self.to_beat?), line.place());
        let result = match moves.cmp(&to_beat) {
            _ if !line.is_over() => return Some(message!("moves-to-beat", moves, to_beat)),
            Ordering::Less => "beaten",
            Ordering::Equal => "matched",
            Ordering::Greater => "missed",
        };
        Some(message!("to-beat-result", result, moves, to_beat))
    }

    pub(super) fn title(self, scope: Scope) -> Message {
        let size = scope.line.position().form_name();
        match (self.number, &scope.source().file_name) {
            (Some(deal), _) => message!("title-deal", deal = deal.to_string(), size),
            (_, Some(name)) => Message::name(name),
            _ => size,
        }
    }

    /// A challenge is passed on as it came.
    pub(super) fn link(self, line: &Line) -> Option<Link> {
        let session = AnySession::new(line.start().clone());
        Some(Link { session, kind: LinkKind::ToBeat(self.to_beat?) })
    }
}

/// A game of Ball Sort with every ball on show.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Solitaire {
    #[serde(flatten)]
    deal: Deal,
    /// Whether the player has asked how few moves it can be done in.
    #[serde(skip_serializing_if = "is_default")]
    shows_target: bool,
}

/// A game to deal. With the rule that hides balls, it is a mystery game.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolitaireStart {
    /// The size and the rules.
    pub options: Options,
    /// The deal's number. Without one, any will do.
    #[cfg_attr(test, ts(optional))]
    pub deal: Option<u32>,
}

actions! {
    SolitaireAction and SolitaireCommand of Solitaire {
        /// Deals another game like this one.
        NewDeal,
        /// Asks how few moves the game can be done in.
        ShowTarget,
        /// Adds an empty tube, and keeps the moves.
        AddTube,
        /// Adds one, and shows the solution that it makes possible.
        AddTubeAndSolve,
    }
}

impl Solitaire {
    /// A deal shows its target unasked, and so does any game at its end.
    fn target_question(&self, line: &Line) -> Option<Question> {
        let is_wanted = self.deal.number.is_some() || self.shows_target || line.is_over();
        is_wanted.then(|| Question::about(Task::Solve, &**line.start()))
    }

    fn target(&self, scope: Scope) -> Option<Verdict> {
        match scope.answers.to(self.target_question(scope.line))? {
            Answer::Solution(verdict, _) => Some(*verdict),
            _ => None,
        }
    }

    fn progress_to_target(&self, scope: Scope) -> Option<Message> {
        if self.deal.number.is_none() || scope.line.position().moves().is_empty() {
            return None;
        }
        let target = self.target(scope)?;
        let (moves, par) = (scope.line.place(), target.solution_length()?);
        Some(if target.is_proven() {
            message!("moves-and-par", moves, par)
        } else {
            message!("moves-and-best-found", moves, par)
        })
    }

    /// What is said of the target, where the headline does not have it.
    fn word_on_target(&self, scope: Scope) -> Option<Message> {
        let line = scope.line;
        if !line.is_over() && !self.shows_target {
            return None;
        }
        let Some(target) = self.target(scope) else {
            return (!line.is_over()).then(|| message!("thinking"));
        };
        let is_met = target.solution_length().map(usize::from) == Some(line.place());
        let is_matched = line.is_over() && target.is_proven() && is_met;
        Some(if is_matched { message!("fewest-matched") } else { explain::fewest(target) })
    }

    fn offers(&self, scope: Scope) -> Vec<Offer> {
        use SolitaireCommand::{AddTubeAndSolve, NewDeal, ShowTarget};
        let mut offers = Vec::new();
        if scope.line.is_over() {
            if self.deal.number.is_some() {
                offers.push(Offer::primary(NewDeal, message!("offer-play-again")));
            } else {
                offers.push(Offer::new(TableCommand::Restart, message!("offer-play-again")));
                offers.push(Offer::primary(NewDeal, message!("new-deal")));
            }
            offers.extend(Review::offer(scope.line).into_iter().chain(scope.offer_to_download()));
            return offers;
        }
        let has_target =
            self.deal.number.is_some() || self.deal.to_beat.is_some() || self.shows_target;
        let target = || Offer::new(ShowTarget, message!("fewest-moves"));
        offers.extend(
            scope.offer_to_restart().or((!has_target && !scope.is_hint_wanted()).then(target)),
        );
        if extra_tube::would_do(scope) == Some(true) {
            offers
                .push(Offer::primary(AddTubeAndSolve, message!("ball-sort-offer-tube-and-solve")));
        }
        offers
    }
}

impl Mode for Solitaire {
    const NAME: &'static str = "solitaire";
    const ROLE: Role = Role::Game;
    type Start = SolitaireStart;
    type Action = SolitaireAction;
    type View = NoView;

    fn may_start(scope: Scope) -> bool {
        start_of(scope.line).is_some()
    }

    fn start(SolitaireStart { options, deal }: SolitaireStart, turn: &mut Turn) {
        Deal::begin(&options, deal, turn);
    }

    fn for_board(line: &Line) -> Option<Self> {
        Self::fits(line).then(Self::default)
    }

    fn choose_start(&mut self, turn: &mut Turn) {
        Deal::begin_another(turn);
    }

    fn fits(line: &Line) -> bool {
        is_in_plain_sight(line)
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        use SolitaireCommand::{AddTube, AddTubeAndSolve, ShowTarget};
        (scope.stepping().and(scope.moving()).and([ShowTarget]).and([TableCommand::Solve]))
            .and_if(!scope.line.is_over(), [AddTube])
            .and_if(extra_tube::would_do(scope) == Some(true), [AddTubeAndSolve])
    }

    fn always_allowed(&self, _: Scope) -> Allowed {
        Allowed::of([TableCommand::Restart]).and([SolitaireCommand::NewDeal])
    }

    fn act(&mut self, action: SolitaireAction, turn: &mut Turn) {
        match action {
            SolitaireAction::NewDeal => Deal::begin_another(turn),
            SolitaireAction::ShowTarget => {
                self.shows_target = true;
                turn.retry_engine();
                turn.pause();
            }
            SolitaireAction::AddTube | SolitaireAction::AddTubeAndSolve => {
                let is_added = extra_tube::add(Self::default(), turn);
                if is_added && action == SolitaireAction::AddTubeAndSolve {
                    turn.then(TableAction::Solve);
                }
            }
        }
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            TableAction::Solve => turn.open(Solution::step_by_step(), None),
            TableAction::Restart => {
                let again = NewGame::new(self.clone(), turn.line().start().clone());
                turn.begin(again.on_same_board(turn.scope()));
            }
            _ => turn.usual(action),
        }
    }

    fn study_questions(&self, scope: Scope) -> Vec<Question> {
        extra_tube::question(scope).into_iter().chain(self.target_question(scope.line)).collect()
    }

    fn scene(&self, scope: Scope) -> Scene {
        let line = scope.line;
        let headline = self.deal.challenge(line).or_else(|| self.progress_to_target(scope));
        let mut scene = Scene::new(headline.unwrap_or_else(|| line.turn_or_result()));
        scene.offers = self.offers(scope);
        scene.after_hint = extra_tube::remedy(scope);
        if let Some(target) = self.word_on_target(scope) {
            scene.standing = Some(Message::sentences(vec![line.standing(), target.clone()]));
            // A warning of a dead end takes the place of the standing, and must not hide the answer.
            if !scope.is_hint_wanted() {
                scene.after_hint = Some(Message::any_of([scene.after_hint, Some(target)]));
            }
        }
        scene
    }

    fn label(&self, scope: Scope, label: &mut Label) {
        label.title = self.deal.title(scope);
    }

    fn link(&self, scope: Scope) -> Option<Link> {
        self.deal.link(scope.line)
    }

    fn merge(&mut self, other: OtherCopy<Self>, turn: &mut Turn) {
        self.shows_target |= other.mode.shows_target;
        turn.merge_moves(other.scope);
    }
}
