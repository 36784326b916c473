//! A game whose balls turn over as they are uncovered. No target can be known, so a numbered level
//! earns its stars by how seldom it is begun again.

use serde::{Deserialize, Serialize};

use super::solitaire::Deal;
use super::{LevelMaker, LevelStart, LevelView, extra_tube, level, start_of};
use crate::any::{Question, erase};
use crate::formats::{Aid, AidKind, Event, Link, Subject, is_default};
use crate::games::ball_sort::{Position, Unseen};
use crate::message;
use crate::message::{Locale, Message};
use crate::modes::analysis::Review;
use crate::progress::{MOST_STARS, stars_after};
use crate::rules::{Arrangeable, Game, Touchable};
use crate::table::{
    Allowed, Deed, Label, Line, Mode, Never, NewGame, Offer, OtherCopy, Permits, Role, Scene,
    Scope, TableAction, TableCommand, Turn,
};

/// One try at a mystery game, with all its restarts.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Mystery {
    /// Present in a numbered level.
    #[serde(skip_serializing_if = "is_default")]
    level: Option<MysteryLevel>,
    #[serde(flatten)]
    deal: Deal,
    /// The balls that the player has yet to see. It is absent until the game has been prepared.
    unseen: Option<Unseen>,
    /// Those that they had yet to see at the latest restart, or else at the beginning.
    unseen_at_restart: Option<Unseen>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct MysteryLevel {
    number: u32,
    has_extra_tube: bool,
    /// The most stars that the level had earned before this try.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best_before: Option<u8>,
}

actions! {
    MysteryAction and MysteryCommand of Mystery {
        /// Goes on to the next level, or deals another game.
        Next,
        /// Adds an empty tube, and keeps the moves.
        AddTube,
    }
}

/// The line's start, as somebody would see it who had not played yet.
fn fresh_start(line: &Line) -> Option<Position> {
    Some(start_of(line)?.clone().concealed())
}

fn has_secrets(line: &Line) -> bool {
    start_of(line).and_then(Position::unseen_balls).is_some_and(|unseen| !unseen.is_empty())
}

impl Mystery {
    pub(super) fn of(deal: Deal) -> Self {
        Self { deal, ..Self::default() }
    }

    pub(super) fn numbered(number: u32, best_before: Option<u8>) -> Self {
        Self {
            level: Some(MysteryLevel { number, has_extra_tube: false, best_before }),
            ..Self::default()
        }
    }

    /// What would be unseen on the board, had the player come straight here from the latest restart.
    fn unseen_on_the_way(&self, line: &Line) -> Option<Unseen> {
        let mut position = fresh_start(line)?.having_seen(self.unseen_at_restart.as_ref()?);
        for &gesture in &line.session().moves()[..line.place()] {
            position = position.play(Position::intended(gesture).ok()?).ok()?;
        }
        position.unseen_balls().cloned()
    }

    /// Knowing a ball that the moves on the board have not uncovered is what a restart gives. That
    /// is so whether it came by Restart, by Undo or from another tab.
    fn count_restart(&mut self, turn: &mut Turn) {
        let line = turn.line();
        if !line.is_finished() && self.unseen_on_the_way(line) != self.unseen {
            turn.note_help(Aid::about(AidKind::Restart, &line.start().seen_notation()));
            self.unseen_at_restart = self.unseen.clone();
        }
    }

    /// After a win it is a fresh try. Before one, what has been seen stays seen.
    fn restart(&self, turn: &mut Turn) {
        match (turn.line().is_finished(), self.level) {
            (false, _) => turn.rewind(),
            (true, Some(MysteryLevel { number, has_extra_tube: true, .. })) => {
                LevelMaker::order(LevelStart { number, is_mystery: true }, turn);
            }
            (true, level) => {
                let Some(start) = fresh_start(turn.line()) else { return };
                let level = level.map(|it| {
                    let start = LevelStart { number: it.number, is_mystery: true };
                    MysteryLevel { best_before: level::best_of(start, turn.scope()), ..it }
                });
                let again = NewGame::new(Self { level, ..Self::of(self.deal) }, erase(start));
                turn.begin(again.on_same_board(turn.scope()));
            }
        }
    }

    fn headline(&self, scope: Scope) -> Message {
        let line = scope.line;
        match (self.deal.challenge(line), self.level) {
            (Some(challenge), _) => challenge,
            (_, Some(level)) if line.is_over() => {
                message!("mystery-passed", level = level.number.to_string())
            }
            _ if line.position().moves().is_empty() => line.turn_or_result(),
            _ => {
                let restarts = scope.help().count(AidKind::Restart);
                message!("moves-and-restarts", moves = line.place(), restarts)
            }
        }
    }

    fn standing(&self, scope: Scope) -> Option<Message> {
        let (line, help) = (scope.line, scope.help());
        if line.length() == 0 && help.is_none() {
            let terms = self.level.map(|_| message!("mystery-terms"));
            return Some(Message::any_of([Some(message!("ball-sort-mystery-how")), terms]));
        }
        let best_before = self.level?.best_before;
        let mut sentences = vec![line.standing()];
        if line.is_over() {
            let stars = stars_after(MOST_STARS, &help);
            sentences.extend((stars == MOST_STARS).then(|| message!("mystery-perfect")));
            sentences.extend(level::bettered(best_before, stars));
        }
        if help.has(AidKind::Restart) {
            sentences.push(message!("mystery-cost-of-restarts"));
        }
        Some(Message::sentences([sentences, level::costs(&help)].concat()))
    }

    fn may_add_tube(&self, line: &Line) -> bool {
        !line.is_over() && self.level.is_none_or(|level| !level.has_extra_tube)
    }

    fn offers(&self, scope: Scope) -> Vec<Offer> {
        let mut offers = Vec::new();
        if !scope.line.is_over() {
            let is_stuck = scope.line.position().moves().is_empty();
            if is_stuck || self.level.is_none() {
                offers.extend(scope.offer_to_restart());
            }
            if is_stuck && self.may_add_tube(scope.line) {
                offers.push(Offer::new(MysteryCommand::AddTube, message!("ball-sort-offer-tube")));
            }
        } else if self.level.is_some() {
            offers.push(Offer::primary(MysteryCommand::Next, message!("mystery-next")));
        } else {
            offers.push(Offer::primary(MysteryCommand::Next, message!("new-deal")));
            offers.extend(Review::offer(scope.line).into_iter().chain(scope.offer_to_download()));
        }
        offers
    }
}

impl Mode for Mystery {
    const NAME: &'static str = "mystery";
    const ROLE: Role = Role::Game;
    type Start = Never;
    type Action = MysteryAction;
    type View = LevelView;

    /// It begins as a deal or a level does.
    fn may_start(_: Scope) -> bool {
        false
    }

    fn start(never: Never, _: &mut Turn) {
        match never {}
    }

    fn for_board(line: &Line) -> Option<Self> {
        Self::fits(line).then(Self::default)
    }

    fn fits(line: &Line) -> bool {
        start_of(line).is_some_and(|start| start.is_mystery() && !start.is_unknown())
    }

    fn prepare(&mut self, turn: &mut Turn) -> Result<(), Message> {
        if let Some((start, unseen)) = start_of(turn.line()).zip(self.unseen.as_ref()) {
            turn.learn_from(&erase(start.having_seen(unseen)));
        }
        self.unseen = start_of(turn.line()).and_then(Position::unseen_balls).cloned();
        if self.unseen_at_restart.is_none() {
            let has_restarted = turn.scope().all_help().has(AidKind::Restart);
            let at_first = fresh_start(turn.line()).and_then(|start| start.unseen_balls().cloned());
            self.unseen_at_restart = if has_restarted { self.unseen.clone() } else { at_first };
        }
        if self.level.is_some_and(|level| level.has_extra_tube) {
            turn.note_help(Aid::once(AidKind::ExtraTube));
        }
        Ok(())
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        (scope.stepping().and(scope.moving()))
            .and_if(self.may_add_tube(scope.line), [MysteryCommand::AddTube])
    }

    fn always_allowed(&self, _: Scope) -> Allowed {
        Allowed::of([TableCommand::Restart]).and([MysteryCommand::Next])
    }

    /// A review, a solution and the editor would show a ball before its time, or need them all.
    fn permits(&self, scope: Scope) -> Permits {
        let is_all_seen = !has_secrets(scope.line);
        Permits {
            playing_out: false,
            variations: false,
            study: is_all_seen,
            editing: is_all_seen,
            ..Permits::ALL
        }
    }

    fn act(&mut self, action: MysteryAction, turn: &mut Turn) {
        match (action, self.level) {
            (MysteryAction::Next, None) => Deal::begin_another(turn),
            (MysteryAction::Next, Some(level)) => {
                let number = level.number.saturating_add(1);
                LevelMaker::order(LevelStart { number, is_mystery: true }, turn);
            }
            (MysteryAction::AddTube, level) => {
                let level = level.map(|level| MysteryLevel { has_extra_tube: true, ..level });
                extra_tube::add(Self { level, deal: Deal::default(), ..self.clone() }, turn);
            }
        }
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            TableAction::Restart => self.restart(turn),
            // A board file has every ball in it.
            TableAction::DownloadBoard if has_secrets(turn.line()) => {
                turn.note_help(Aid::once(AidKind::Analysis));
                turn.usual(action);
            }
            _ => turn.usual(action),
        }
    }

    fn observe(&mut self, turn: &mut Turn) {
        self.unseen = start_of(turn.line()).and_then(Position::unseen_balls).cloned();
        self.count_restart(turn);
    }

    fn study_questions(&self, scope: Scope) -> Vec<Question> {
        Vec::from_iter(extra_tube::question(scope))
    }

    fn scene(&self, scope: Scope) -> Scene {
        Scene {
            standing: self.standing(scope),
            offers: self.offers(scope),
            after_hint: extra_tube::remedy(scope),
            ..Scene::new(self.headline(scope))
        }
    }

    fn label(&self, scope: Scope, label: &mut Label) {
        label.title = match self.level {
            Some(level) => message!("title-mystery", level = level.number.to_string()),
            None => self.deal.title(scope),
        };
    }

    fn view(&self, scope: Scope, _: &Locale) -> LevelView {
        let is_passed = self.level.is_some() && scope.is_on_top() && scope.line.is_over();
        let stars = is_passed.then(|| stars_after(MOST_STARS, &scope.help()));
        LevelView { stars, number: self.level.map(|level| level.number) }
    }

    fn link(&self, scope: Scope) -> Option<Link> {
        if self.level.is_some() { level::challenge(scope.line) } else { self.deal.link(scope.line) }
    }

    fn subject(&self, scope: Scope) -> Option<Subject> {
        self.level.map(|_| Subject::Try(scope.id().clone()))
    }

    fn deeds(&self, scope: Scope) -> Vec<Deed> {
        let Some(MysteryLevel { number, .. }) = self.level else { return Vec::new() };
        let passed = Event::Passed { level: number, is_mystery: true, stars: MOST_STARS };
        let deed = || scope.deed(Subject::Try(scope.id().clone()), passed);
        Vec::from_iter(scope.line.is_finished().then(deed))
    }

    fn is_worth_keeping(&self, scope: Scope) -> bool {
        scope.is_touched() || !scope.all_help().is_none()
    }

    fn tags(&self, _: Scope) -> Vec<String> {
        Vec::from_iter(self.level.map(|level| format!("mystery {}", level.number)))
    }

    fn merge(&mut self, other: OtherCopy<Self>, turn: &mut Turn) {
        let in_both = |own: &mut Option<Unseen>, its: &Option<Unseen>| {
            *own = own.take().zip(its.as_ref()).map(|(own, its)| own.and(its));
        };
        in_both(&mut self.unseen, &other.mode.unseen);
        in_both(&mut self.unseen_at_restart, &other.mode.unseen_at_restart);
        turn.merge_moves(other.scope);
    }
}
