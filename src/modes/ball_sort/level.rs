//! A numbered level: solve it in the fewest moves, without help, for three stars.

use serde::{Deserialize, Serialize};

use super::{LevelMaker, extra_tube, is_in_plain_sight, start_of};
use crate::any::{AnySession, Question};
use crate::engine::{Answer, Task};
use crate::formats::{Aid, AidKind, Event, Help, Link, LinkKind, Subject};
use crate::message;
use crate::message::{Locale, Message};
use crate::progress::{MOST_STARS, stars_after};
use crate::table::{
    Allowed, Deed, Drawing, Label, Line, Mode, NewGame, Offer, Permits, Role, Scene, Scope,
    TableAction, TableCommand, Turn,
};

/// One try at a numbered level.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level {
    /// Counted from 1.
    pub(super) number: u32,
    /// The fewest moves that solve the level as it is dealt.
    pub(super) target: u8,
    pub(super) has_extra_tube: bool,
    /// The most stars that the level had earned before this try.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) best_before: Option<u8>,
}

/// A numbered level to play.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LevelStart {
    /// Counted from 1.
    pub number: u32,
    /// Whether it is one of the mystery levels, which have their own numbers.
    pub is_mystery: bool,
}

actions! {
    LevelAction and LevelCommand of Level {
        /// Goes on to the next level.
        Next,
        /// Adds an empty tube, for a star.
        AddTube,
    }
}

/// What a level shows of its own.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelView {
    /// What it has earned, while the board shows its end.
    pub stars: Option<u8>,
    /// Which level it is, if it is a numbered one.
    pub number: Option<u32>,
}

/// The most stars that a level has earned so far.
pub(super) fn best_of(LevelStart { number, is_mystery }: LevelStart, scope: Scope) -> Option<u8> {
    scope.standing()?.summary.stars(number, is_mystery)
}

/// The news that a try has done better than any before it.
pub(super) fn bettered(best_before: Option<u8>, stars: u8) -> Option<Message> {
    let before = best_before.filter(|&before| stars > before)?;
    Some(message!("ladder-bettered", before = usize::from(before)))
}

/// What the help has cost so far.
pub(super) fn costs(help: &Help) -> Vec<Message> {
    if help.has(AidKind::Solution) {
        return vec![message!("ladder-cost-of-solution")];
    }
    let advice = help.has_advice().then(|| message!("ladder-cost-of-help"));
    let tube = help.has(AidKind::ExtraTube).then(|| message!("ball-sort-cost-of-tube"));
    advice.into_iter().chain(tube).collect()
}

/// A level that has been solved is shared as a challenge, without its moves.
pub(super) fn challenge(line: &Line) -> Option<Link> {
    let kind = LinkKind::ToBeat(line.length().try_into().ok()?);
    line.is_finished().then(|| Link { session: AnySession::new(line.start().clone()), kind })
}

impl Level {
    /// What the whole line's moves earn, before the cost of any help.
    fn stars_for_moves(self, line: &Line) -> Option<u8> {
        let (moves, target) = (line.length(), usize::from(self.target));
        line.is_finished()
            .then(|| 1 + u8::from(moves <= target) + u8::from(moves * 4 <= target * 5))
    }

    /// What the end on the board has earned.
    fn stars(self, scope: Scope) -> Option<u8> {
        let stars = stars_after(self.stars_for_moves(scope.line)?, &scope.help());
        scope.line.is_over().then_some(stars)
    }

    /// The fact that it has been passed, with so many stars for the moves.
    pub(super) fn passed(self, stars: u8, scope: Scope) -> Deed {
        let event = Event::Passed { level: self.number, is_mystery: false, stars };
        scope.deed(Subject::Try(scope.id().clone()), event)
    }

    /// The first level shows the way, at no cost.
    fn is_coached(self, line: &Line) -> bool {
        self.number <= 1 && !line.is_over()
    }

    fn coaching_question(self, line: &Line) -> Option<Question> {
        if self.is_coached(line) { line.ask(Task::Solve) } else { None }
    }

    fn headline(self, line: &Line) -> Message {
        if line.is_over() {
            message!("ladder-passed", level = self.number.to_string())
        } else if line.position().moves().is_empty() {
            line.turn_or_result()
        } else {
            message!("moves-and-par", moves = line.place(), par = usize::from(self.target))
        }
    }

    fn standing(self, scope: Scope) -> Message {
        let (line, costs) = (scope.line, costs(&scope.help()));
        let opening = if let Some(stars) = self.stars(scope) {
            let par = usize::from(self.target);
            let verdict = if stars == MOST_STARS {
                vec![message!("ladder-perfect", moves = line.place())]
            } else {
                vec![line.standing(), message!("ladder-par", par)]
            };
            verdict.into_iter().chain(bettered(self.best_before, stars)).collect()
        } else if self.is_coached(line) {
            vec![message!("ball-sort-coaching", moves = line.place())]
        } else if line.place() == 0 && costs.is_empty() {
            line.position().rule_of_moving().into_iter().chain([message!("ladder-terms")]).collect()
        } else {
            vec![line.position().caption()]
        };
        Message::sentences([opening, costs].concat())
    }

    fn offers(self, scope: Scope) -> Vec<Offer> {
        let mut offers = Vec::new();
        if let Some(stars) = self.stars(scope) {
            offers.push(Offer::primary(LevelCommand::Next, message!("next-level")));
            if stars < MOST_STARS {
                offers.push(Offer::new(TableCommand::Restart, message!("offer-more-stars")));
            }
        } else if scope.line.position().moves().is_empty() {
            offers.extend(scope.offer_to_restart());
            if !self.has_extra_tube {
                offers.push(Offer::new(LevelCommand::AddTube, message!("ball-sort-offer-tube")));
            }
        }
        offers
    }
}

impl Mode for Level {
    const NAME: &'static str = "level";
    const ROLE: Role = Role::Game;
    type Start = LevelStart;
    type Action = LevelAction;
    type View = LevelView;

    fn may_start(scope: Scope) -> bool {
        start_of(scope.line).is_some()
    }

    fn start(start: LevelStart, turn: &mut Turn) {
        LevelMaker::order(start, turn);
    }

    fn fits(line: &Line) -> bool {
        is_in_plain_sight(line)
    }

    fn prepare(&mut self, turn: &mut Turn) -> Result<(), Message> {
        if self.has_extra_tube {
            turn.note_help(Aid::once(AidKind::ExtraTube));
        }
        Ok(())
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        let may_add_tube = !self.has_extra_tube && !scope.line.is_over();
        scope.stepping().and(scope.moving()).and_if(may_add_tube, [LevelCommand::AddTube])
    }

    fn always_allowed(&self, _: Scope) -> Allowed {
        Allowed::of([TableCommand::Restart]).and([LevelCommand::Next])
    }

    /// Playing a hint out would give up every star, so a solution is shown only from the menu.
    fn permits(&self, _: Scope) -> Permits {
        Permits { playing_out: false, variations: false, ..Permits::ALL }
    }

    fn act(&mut self, action: LevelAction, turn: &mut Turn) {
        match action {
            LevelAction::Next => {
                let number = self.number.saturating_add(1);
                LevelMaker::order(LevelStart { number, is_mystery: false }, turn);
            }
            LevelAction::AddTube => {
                extra_tube::add(Self { has_extra_tube: true, ..*self }, turn);
            }
        }
    }

    /// Restart begins a fresh try.
    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            TableAction::Restart if self.has_extra_tube => {
                LevelMaker::order(LevelStart { number: self.number, is_mystery: false }, turn);
            }
            TableAction::Restart => {
                let start = LevelStart { number: self.number, is_mystery: false };
                let level = Self { best_before: best_of(start, turn.scope()), ..*self };
                let again = NewGame::new(level, turn.line().start().clone());
                turn.begin(again.on_same_board(turn.scope()));
            }
            _ => turn.usual(action),
        }
    }

    fn study_questions(&self, scope: Scope) -> Vec<Question> {
        Vec::from_iter(self.coaching_question(scope.line))
    }

    fn scene(&self, scope: Scope) -> Scene {
        let coached_move = match scope.answers.to(self.coaching_question(scope.line)) {
            Some(Answer::Solution(_, moves)) => {
                moves.first().and_then(|mv| scope.line.read_move(mv))
            }
            _ => None,
        };
        Scene {
            standing: Some(self.standing(scope)),
            offers: self.offers(scope),
            drawing: coached_move.map(Drawing::showing_how),
            ..Scene::new(self.headline(scope.line))
        }
    }

    fn label(&self, _: Scope, label: &mut Label) {
        label.title = message!("title-level", level = self.number.to_string());
    }

    fn view(&self, scope: Scope, _: &Locale) -> LevelView {
        let stars = if scope.is_on_top() { self.stars(scope) } else { None };
        LevelView { stars, number: Some(self.number) }
    }

    fn link(&self, scope: Scope) -> Option<Link> {
        challenge(scope.line)
    }

    fn subject(&self, scope: Scope) -> Option<Subject> {
        Some(Subject::Try(scope.id().clone()))
    }

    fn deeds(&self, scope: Scope) -> Vec<Deed> {
        Vec::from_iter(self.stars_for_moves(scope.line).map(|stars| self.passed(stars, scope)))
    }

    fn is_worth_keeping(&self, scope: Scope) -> bool {
        scope.is_touched() || !scope.all_help().is_none()
    }

    fn tags(&self, _: Scope) -> Vec<String> {
        vec![format!("level {}", self.number)]
    }
}
