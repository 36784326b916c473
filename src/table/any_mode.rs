//! A mode whose type is erased, so that a table can hold any. Each method is that of [`Mode`].

use std::any::Any;

use serde_json::Value;

use super::{
    Allowed, Command, Deed, Due, Label, Line, Mode, Offer, OtherCopy, Permits, Role, Scene, Scope,
    Seats, TableAction, Turn,
};
use crate::any::Question;
use crate::engine::{Hint, Task};
use crate::formats::{Link, SavedGame, Subject};
use crate::message::Message;
use crate::rules::{ReadError, Setup};

/// What there is to know of a mode while it is closed.
pub(crate) struct ModeType {
    pub(super) name: &'static str,
    pub(super) read: fn(Value) -> Result<Box<dyn AnyMode>, ReadError>,
    pub(super) for_board: fn(&Line) -> Option<Box<dyn AnyMode>>,
    pub(super) fits: fn(&Line) -> bool,
    pub(super) may_start: fn(Scope) -> bool,
    pub(super) offer_to_start: fn(&Scene) -> Option<Offer>,
}

impl ModeType {
    pub(crate) const fn of<M: Mode>() -> Self {
        Self {
            name: M::NAME,
            read: |state| Ok(Box::new(SavedGame::read_fields::<M>(state)?)),
            for_board: |line| Some(Box::new(M::for_board(line)?)),
            fits: M::fits,
            may_start: M::may_start,
            offer_to_start: M::offer_to_start,
        }
    }
}

pub(super) trait AnyMode: Any {
    fn name(&self) -> &'static str;
    fn role(&self) -> Role;
    fn shelf(&self) -> &'static str;
    fn rebuilds_line(&self) -> bool;
    fn written(&self) -> Value;
    fn duplicate(&self) -> Box<dyn AnyMode>;
    fn without_secrets(&self) -> Box<dyn AnyMode>;

    fn prepare(&mut self, turn: &mut Turn) -> Result<(), Message>;
    fn seats(&self, line: &Line, beneath: &Seats) -> Seats;
    fn allowed(&self, scope: Scope) -> Allowed;
    fn always_allowed(&self, scope: Scope) -> Allowed;
    fn permits(&self, scope: Scope) -> Permits;
    fn why_not(&self, command: Command, scope: Scope) -> Option<Message>;
    fn play(&mut self, action: TableAction, turn: &mut Turn);
    fn intercept(&mut self, action: &TableAction, turn: &mut Turn) -> bool;
    fn observe(&mut self, turn: &mut Turn);
    fn choose_start(&mut self, turn: &mut Turn);
    fn hint_task(&self) -> Task;
    fn objection_to(&self, hint: &Hint, scope: Scope) -> Option<Message>;
    fn reply_question(&self, scope: Scope) -> Option<Question>;
    fn study_questions(&self, scope: Scope) -> Vec<Question>;
    fn due(&self, scope: Scope) -> Option<Due>;
    fn scene(&self, scope: Scope) -> Scene;
    fn amend(&self, scene: &mut Scene, scope: Scope);
    fn label(&self, scope: Scope, label: &mut Label);
    fn draft(&self) -> Option<&Setup>;
    fn board_file(&self, scope: Scope) -> Option<String>;
    fn link(&self, scope: Scope) -> Option<Link>;
    fn subject(&self, scope: Scope) -> Option<Subject>;
    fn deeds(&self, scope: Scope) -> Vec<Deed>;
    fn is_worth_keeping(&self, scope: Scope) -> bool;
    fn tags(&self, scope: Scope) -> Vec<String>;
    fn advance(&self, scope: Scope) -> (u32, usize);
    /// `other` is the scope of the other copy's game.
    fn merge(&mut self, other: Scope, turn: &mut Turn);
    fn receive(&mut self, arriving: Scope, turn: &mut Turn) -> bool;
}

/// Implements the methods that only pass their arguments on.
macro_rules! forward {
    (&self: $(fn $method:ident($($name:ident: $Type:ty),*) $(-> $Output:ty)?;)*) => {
        $(fn $method(&self $(, $name: $Type)*) $(-> $Output)? { M::$method(self $(, $name)*) })*
    };
    (&mut self: $(fn $method:ident($($name:ident: $Type:ty),*) $(-> $Output:ty)?;)*) => {
        $(fn $method(&mut self $(, $name: $Type)*) $(-> $Output)? { M::$method(self $(, $name)*) })*
    };
}

impl<M: Mode> AnyMode for M {
    fn name(&self) -> &'static str {
        M::NAME
    }

    fn role(&self) -> Role {
        M::ROLE
    }

    fn shelf(&self) -> &'static str {
        M::SHELF
    }

    fn rebuilds_line(&self) -> bool {
        M::REBUILDS_LINE
    }

    fn written(&self) -> Value {
        // A mode's state is made of strings, numbers and lists, which always serialise.
        serde_json::to_value(self).unwrap_or_default()
    }

    fn duplicate(&self) -> Box<dyn AnyMode> {
        Box::new(self.clone())
    }

    fn without_secrets(&self) -> Box<dyn AnyMode> {
        Box::new(M::without_secrets(self))
    }

    fn merge(&mut self, other: Scope, turn: &mut Turn) {
        if let Some(mode) = other.mode() {
            M::merge(self, OtherCopy { mode, scope: other }, turn);
        }
    }

    fn receive(&mut self, arriving: Scope, turn: &mut Turn) -> bool {
        arriving
            .mode()
            .is_some_and(|mode| M::receive(self, OtherCopy { mode, scope: arriving }, turn))
    }

    forward! { &mut self:
        fn prepare(turn: &mut Turn) -> Result<(), Message>;
        fn play(action: TableAction, turn: &mut Turn);
        fn intercept(action: &TableAction, turn: &mut Turn) -> bool;
        fn observe(turn: &mut Turn);
        fn choose_start(turn: &mut Turn);
    }

    forward! { &self:
        fn seats(line: &Line, beneath: &Seats) -> Seats;
        fn allowed(scope: Scope) -> Allowed;
        fn always_allowed(scope: Scope) -> Allowed;
        fn permits(scope: Scope) -> Permits;
        fn why_not(command: Command, scope: Scope) -> Option<Message>;
        fn hint_task() -> Task;
        fn objection_to(hint: &Hint, scope: Scope) -> Option<Message>;
        fn reply_question(scope: Scope) -> Option<Question>;
        fn study_questions(scope: Scope) -> Vec<Question>;
        fn due(scope: Scope) -> Option<Due>;
        fn scene(scope: Scope) -> Scene;
        fn amend(scene: &mut Scene, scope: Scope);
        fn label(scope: Scope, label: &mut Label);
        fn draft() -> Option<&Setup>;
        fn board_file(scope: Scope) -> Option<String>;
        fn link(scope: Scope) -> Option<Link>;
        fn subject(scope: Scope) -> Option<Subject>;
        fn deeds(scope: Scope) -> Vec<Deed>;
        fn is_worth_keeping(scope: Scope) -> bool;
        fn tags(scope: Scope) -> Vec<String>;
        fn advance(scope: Scope) -> (u32, usize);
    }
}
