//! Carrying an action out: who gets it, and what follows.

use std::mem;

use super::any_mode::AnyMode;
use super::outbox::{Change, LeftGame};
use super::state::{Layer, State};
use super::{
    Allowed, Command, Due, Effect, Mode, Moment, NewGame, News, OwnAction, Passing, Permits, Role,
    Table, TableAction, TableCommand, Turn,
};
use crate::any::Position;
use crate::formats::{Aid, AidKind, Time};
use crate::message;
use crate::message::Locale;

impl Table {
    /// Does something at a moment, and gives all that comes of it. `deed` says whether it was allowed.
    pub(crate) fn perform(
        &mut self,
        moment: Moment,
        locale: &Locale,
        deed: impl FnOnce(&mut Self) -> bool,
    ) -> Effect {
        self.context.moment = moment;
        self.outbox.earlier_deeds = self.deeds();
        let before = self.state.outline();
        let is_refused = !deed(self);
        self.report_facts();

        let (after, now) = (self.state.outline(), self.now());
        if after.id == before.id && after.advance != before.advance {
            self.state.moved = now;
        }
        let is_changed = after != before;
        if is_changed {
            self.state.changed = now;
            self.state.stamp = moment.luck as u32;
        }
        Effect { is_refused, is_changed, ..self.outbox.take(locale) }
    }

    /// The time of the action in hand. It is later than anything in the game, whatever the clock says.
    pub(super) fn now(&self) -> Time {
        let State { changed, help, .. } = &self.state;
        self.context.moment.now.max(changed.saturating_add(1)).max(help.latest())
    }

    /// What the player may do now.
    pub(super) fn allowed(&self) -> Allowed {
        let top = self.state.top();
        let mut allowed = self.state.layers[top].mode.allowed(self.scope(top));
        for (layer, Layer { mode, .. }) in self.state.layers.iter().enumerate() {
            allowed = allowed.and(mode.always_allowed(self.scope(layer)));
        }
        let startable = self.modes.iter().filter(|mode| (mode.may_start)(self.scope(top)));
        let may_be_hinted = self.permits().hints && self.scope(top).line.is_persons_turn();
        allowed
            .and(startable.map(|mode| Command::starting(mode.name)))
            .and(self.allowed_exports())
            .and_if(self.draft().is_none(), [TableCommand::Type])
            .and_if(may_be_hinted, [TableCommand::Hint, TableCommand::Nudge])
            .and_if(self.last_solvable().is_some(), [TableCommand::Rescue])
            .and_if(self.may_retry_engine(), [TableCommand::RetryEngine])
    }

    pub(super) fn permits(&self) -> Permits {
        let top = self.state.top();
        self.state.layers[top].mode.permits(self.scope(top))
    }

    /// Says whether a command is allowed. If not, the mode on top may say why.
    fn admits(&mut self, command: Command) -> bool {
        if self.allowed().has(command) {
            return true;
        }
        let top = self.state.top();
        if let Some(why) = self.state.layers[top].mode.why_not(command, self.scope(top)) {
            self.outbox.refuse(why);
            self.passing.refusal = self.outbox.refusal.take();
        }
        false
    }

    /// Does one of the table's actions if it is allowed, and says whether it was.
    pub(crate) fn attempt(&mut self, action: TableAction) -> bool {
        self.passing.refusal = None;
        if action.command().is_some_and(|command| !self.admits(command.into())) {
            return false;
        }
        match action {
            TableAction::Type { text } => self.type_text(&text),
            TableAction::Dismiss => {
                self.passing = Passing { is_hint_written: true, ..Passing::default() };
            }
            TableAction::Tick => self.change(Self::do_what_is_due),
            action => self.change(|table| table.route(action)),
        }
        true
    }

    /// Starts a mode if that is allowed, and says whether it was.
    pub(crate) fn attempt_start<M: Mode>(&mut self, start: M::Start) -> bool {
        self.passing.refusal = None;
        let is_allowed = self.admits(M::start_command());
        if is_allowed {
            self.change(|table| M::start(start, &mut Turn { layer: table.state.top(), table }));
        }
        is_allowed
    }

    /// Does one of a mode's own actions if it is allowed, and says whether it was.
    pub(crate) fn attempt_in<M: Mode>(&mut self, action: M::Action) -> bool {
        if !M::is_news(&action) {
            self.passing.refusal = None;
        }
        if !self.admits(action.command()) {
            return false;
        }
        let Some((layer, mode)) = self.state.find::<M>() else { return false };
        let mut mode = mode.clone();
        self.change(|table| {
            mode.act(action, &mut Turn { table, layer });
            table.state.layers[layer].mode = Box::new(mode);
        });
        true
    }

    pub(crate) fn take_news(&mut self, news: News) {
        match news {
            News::Shown => self.greet(),
            News::Reworded => self.outbox.repeat_transcript(),
            News::Answer { question, answer, is_complete } => {
                self.take_answer(&question, &answer, is_complete);
            }
            News::Reconsider => self.answers = Default::default(),
            News::Engine(state) => self.context.engine = state,
            News::Preferences(preferences) => self.context.preferences = preferences,
            News::ReadyOffline => {
                self.passing.note.get_or_insert_with(|| message!("offline-ready"));
            }
        }
        self.change(|_| ());
    }

    /// Gives a mode a turn. It works on a copy of itself, so that it can read the whole table meanwhile.
    pub(super) fn with_mode<T>(
        &mut self,
        layer: usize,
        work: impl FnOnce(&mut dyn AnyMode, &mut Turn) -> T,
    ) -> T {
        let mut mode = self.state.layers[layer].mode.duplicate();
        let result = work(&mut *mode, &mut Turn { table: self, layer });
        self.state.layers[layer].mode = mode;
        self.state.seat_players();
        result
    }

    /// An action goes to the highest mode that allows it at any time, or else to the one on top.
    fn route(&mut self, action: TableAction) {
        let (top, open) = (self.state.top(), self.state.layers.len());
        if (top + 1..open)
            .any(|layer| self.with_mode(layer, |it, turn| it.intercept(&action, turn)))
        {
            return;
        }
        let owner = (0..=top).rev().find(|&layer| {
            let allowed = self.state.layers[layer].mode.always_allowed(self.scope(layer));
            action.command().is_some_and(|command| allowed.has(command))
        });
        self.with_mode(owner.unwrap_or(top), |mode, turn| mode.play(action, turn));
    }

    pub(super) fn due(&self) -> Option<Due> {
        let top = self.state.top();
        self.state.layers[top].mode.due(self.scope(top))
    }

    fn do_what_is_due(&mut self) {
        match self.due() {
            Some(Due::Play(mv)) => self.route(TableAction::Move(mv)),
            Some(Due::TakeBack(why, drawing)) => {
                Turn { layer: self.state.top(), table: self }.take_back(why, *drawing);
            }
            None => {}
        }
    }

    /// Makes a change, lets every mode follow it up, and then does whatever was to come next.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let (mode_before, position_before) = self.on_show();
        change(self);
        loop {
            self.settle_modes();
            for layer in 0..self.state.layers.len() {
                self.with_mode(layer, |mode, turn| mode.observe(turn));
            }
            if self.outbox.changes.is_empty() {
                break;
            }
        }

        let (mode, position) = self.on_show();
        let has_arrived =
            mem::take(&mut self.outbox.has_arrived) || !position.is(&*position_before);
        if has_arrived || mode != mode_before {
            self.passing = Passing::default();
            self.state.hint = None;
        }
        if has_arrived {
            self.state.seed = self.state.seed.wrapping_add(1);
            self.write_position();
        }
        self.show_messages();
        self.note_help_on_show();
        self.write_hint();
        while let Some(action) = self.outbox.next_actions.pop_front() {
            self.attempt(action);
        }
    }

    fn on_show(&self) -> (&'static str, Position) {
        let top = self.state.top();
        (self.state.layers[top].mode.name(), self.scope(top).line.session().position().clone())
    }

    fn show_messages(&mut self) {
        let (passing, outbox) = (&mut self.passing, &mut self.outbox);
        passing.refusal = outbox.refusal.take().or(passing.refusal.take());
        passing.taken_back = outbox.taken_back.take().or(passing.taken_back.take());
        passing.note = outbox.note.take().or(passing.note.take());
    }

    /// Help is noted as soon as it can be seen, so that no reload or undo can come between.
    fn note_help_on_show(&mut self) {
        let position = || self.on_show().1.full_notation();
        let is_hinted = self.state.hint.is_some() && self.hint().is_some();
        let hint = is_hinted.then(|| Aid::about(AidKind::Hint, &position()));
        let is_wrong = matches!(self.due(), Some(Due::TakeBack(..)));
        let wrong_move = is_wrong.then(|| Aid::about(AidKind::WrongMove, &position()));
        hint.into_iter().chain(wrong_move).for_each(|aid| self.note_help(aid));
    }

    pub(super) fn note_help(&mut self, aid: Aid) {
        self.state.help.add(aid, self.now());
    }

    /// Opens and closes the modes that have been asked for.
    pub(super) fn settle_modes(&mut self) {
        for change in mem::take(&mut self.outbox.changes) {
            self.open_or_close(change);
        }
        self.state.seat_players();
    }

    fn open_or_close(&mut self, change: Change) {
        let rank = |name| self.modes.iter().position(|mode| mode.name == name);
        let layers = &mut self.state.layers;
        let is_cover_above = |layer: &Layer, name| {
            layer.mode.role() == Role::Cover && rank(layer.mode.name()) > rank(name)
        };
        match change {
            Change::Open(new) => {
                let name = new.mode.name();
                layers.retain(|layer| layer.mode.name() != name && !is_cover_above(layer, name));
                let above = layers.partition_point(|layer| rank(layer.mode.name()) < rank(name));
                layers.insert(above, new);
            }
            Change::Close(name) if layers.iter().any(|layer| layer.mode.name() == name) => {
                layers.retain(|layer| layer.mode.name() != name && !is_cover_above(layer, name));
            }
            Change::Close(_) => {}
            Change::Uncover(name) => layers.retain(|layer| !is_cover_above(layer, name)),
            Change::Begin(game) => self.begin(game),
        }
    }

    fn begin(&mut self, game: NewGame) {
        let (is_same_board, is_replaced) = (game.is_same_board, game.replaces_last);
        let now = self.now();
        let mut moment = Moment { now, ..self.context.moment };
        let Some(state) = State::of(game, self.modes, &mut moment) else { return };
        self.context.moment.luck = moment.luck;

        self.report_facts();
        self.state.changed = now;
        self.outbox.left.push(LeftGame { entry: self.entry(), is_replaced });
        self.state = state;
        if let Err(why) = self.prepare() {
            self.outbox.error = Some(why);
        }
        self.outbox.earlier_deeds = self.deeds();
        self.outbox.is_another_board |= !is_same_board;
        self.passing = Passing::default();
        self.outbox.has_arrived = true;
        self.write_opening();
    }
}
