//! What a way to play provides.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{
    Allowed, Command, Deed, Drawing, Label, Line, Offer, OwnAction, Scene, Scope, Seats,
    TableAction, Turn,
};
use crate::any::Question;
use crate::engine::{Hint, Task};
use crate::formats::{Link, Subject};
use crate::message::{Locale, Message};
use crate::rules::{Gesture, Setup};

/// A way to play. The type is its state, and is stored as it serialises: whatever a reload must
/// bring back is a field. The defaults are those of an ordinary game.
///
/// A mode reads the table through a [`Scope`], and changes it through a [`Turn`].
pub trait Mode: Clone + Serialize + DeserializeOwned + 'static {
    /// Its key in a saved game, in an action and in the view. It must never change.
    const NAME: &'static str;
    /// How it stands to the other modes.
    const ROLE: Role;
    /// For a game: which of the page's addresses it is open at. Each keeps a current game of its own.
    const SHELF: &'static str = "play";

    /// Whether it makes its own line afresh in [`prepare`](Self::prepare). If not, the table stores that.
    const REBUILDS_LINE: bool = false;

    /// What it needs to be told in order to start.
    type Start: DeserializeOwned;
    /// Its own actions.
    type Action: OwnAction + DeserializeOwned;
    /// What its part of the page shows.
    type View: Serialize + Default;

    /// The command that starts it.
    fn start_command() -> Command {
        Command::starting(Self::NAME)
    }

    /// Whether it can start from the table as that is now.
    fn may_start(scope: Scope) -> bool {
        Self::fits(scope.line)
    }

    /// Begins a game in this mode, or opens it over the one in play.
    fn start(start: Self::Start, turn: &mut Turn);

    /// A button that starts it, for while it is closed and this scene calls for it.
    fn offer_to_start(_scene: &Scene) -> Option<Offer> {
        None
    }

    /// The mode for a board that has come with none, if this is the ordinary way to play it.
    fn for_board(_line: &Line) -> Option<Self> {
        None
    }

    /// Whether it can be played on this board. A saved game that says otherwise is refused.
    fn fits(_line: &Line) -> bool {
        true
    }

    /// Makes ready after it has been started, read or merged. The error says why it cannot be so.
    fn prepare(&mut self, _turn: &mut Turn) -> Result<(), Message> {
        Ok(())
    }

    /// Who plays its line, given who plays the one beneath.
    fn seats(&self, _line: &Line, beneath: &Seats) -> Seats {
        beneath.clone()
    }

    /// What the player may do while it is on top. The table adds hints, and refuses all else.
    fn allowed(&self, scope: Scope) -> Allowed {
        scope.stepping().and(scope.moving())
    }

    /// What the player may do with it at any time, even while another mode covers it.
    fn always_allowed(&self, _scope: Scope) -> Allowed {
        Allowed::default()
    }

    /// Which help may be had while it is on top.
    fn permits(&self, _scope: Scope) -> Permits {
        Permits::ALL
    }

    /// Why a command is not allowed, if that needs saying.
    fn why_not(&self, command: Command, scope: Scope) -> Option<Message> {
        scope.usual_refusal(command)
    }

    /// Does one of its own actions, which was allowed.
    fn act(&mut self, action: Self::Action, turn: &mut Turn);

    /// Whether an action comes from elsewhere, and so is no sign that the player has read a message.
    fn is_news(_action: &Self::Action) -> bool {
        false
    }

    /// Does one of the table's actions, which was allowed or was due.
    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        turn.usual(action);
    }

    /// For a mode alongside: takes one of the table's actions before the mode on top, and says so.
    fn intercept(&mut self, _action: &TableAction, _turn: &mut Turn) -> bool {
        false
    }

    /// Follows up after every change, such as an answer from the engine. It must do nothing the
    /// second time.
    fn observe(&mut self, _turn: &mut Turn) {}

    /// Has a say in a table that was made for no start in particular.
    fn choose_start(&mut self, _turn: &mut Turn) {}

    /// What a hint asks of the engine.
    fn hint_task(&self) -> Task {
        Task::Hint
    }

    /// What to say in place of a hint that would mislead here.
    fn objection_to(&self, _hint: &Hint, _scope: Scope) -> Option<Message> {
        None
    }

    /// What the engine must answer before play can go on.
    fn reply_question(&self, scope: Scope) -> Option<Question> {
        scope.computers_question()
    }

    /// What the engine may answer at leisure. Whatever the mode shows of its answers must be here.
    fn study_questions(&self, _scope: Scope) -> Vec<Question> {
        Vec::new()
    }

    /// What happens by itself at the next tick.
    fn due(&self, scope: Scope) -> Option<Due> {
        scope.answered_move(self.reply_question(scope)).map(Due::Play)
    }

    /// What it says, offers and draws while it is on top.
    fn scene(&self, scope: Scope) -> Scene {
        Scene::new(scope.line.turn_or_result())
    }

    /// For a mode alongside: adds to the scene of the mode on top.
    fn amend(&self, _scene: &mut Scene, _scope: Scope) {}

    /// Adds what it has to say of the table as a whole, even from beneath another mode.
    fn label(&self, _scope: Scope, _label: &mut Label) {}

    /// Its own part of the view.
    fn view(&self, _scope: Scope, _locale: &Locale) -> Self::View {
        Self::View::default()
    }

    /// A board in the making, to show in place of its line. It need not be legal.
    fn draft(&self) -> Option<&Setup> {
        None
    }

    /// The text for Download board, if not that of the position on show.
    fn board_file(&self, _scope: Scope) -> Option<String> {
        None
    }

    /// For a game: the state that Download game writes, which others may come to have.
    fn without_secrets(&self) -> Self {
        self.clone()
    }

    /// What Share gives, if not the moves of the game's own line.
    fn link(&self, _scope: Scope) -> Option<Link> {
        None
    }

    /// For a game with something at stake: what its help counts against.
    fn subject(&self, _scope: Scope) -> Option<Subject> {
        None
    }

    /// What the player has done, by its state. A deed becomes a fact when it first appears here.
    fn deeds(&self, _scope: Scope) -> Vec<Deed> {
        Vec::new()
    }

    /// Whether anybody would miss the game. One that no open mode would miss is not kept.
    fn is_worth_keeping(&self, scope: Scope) -> bool {
        Self::ROLE == Role::Game && scope.is_touched()
    }

    /// Words by which the page can find the stored game.
    fn tags(&self, _scope: Scope) -> Vec<String> {
        Vec::new()
    }

    /// For a game: how far this copy has come. Where two are level, the later changed leads.
    fn advance(&self, scope: Scope) -> (u32, usize) {
        scope.tree().advance()
    }

    /// For a game: takes in another copy of it. This copy is the further advanced, so its state
    /// stands unless this says otherwise. The order in which copies meet must not matter.
    fn merge(&mut self, other: OtherCopy<Self>, turn: &mut Turn) {
        turn.merge_moves(other.scope);
    }

    /// For a stored game with rules of its own for a file or a link: takes that in, and says so.
    fn receive(&mut self, _arriving: OtherCopy<Self>, _turn: &mut Turn) -> bool {
        false
    }
}

/// How a mode stands to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is the kind of game. Exactly one such is open, beneath all the others.
    Game,
    /// It opens over a game and takes the board, as a review does.
    Cover,
    /// It adds to whichever mode is on top.
    Alongside,
}

/// The kinds of help that a mode lets the player have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permits {
    pub(crate) hints: bool,
    /// Warnings of dead ends, and of moves that lose at once.
    pub(crate) warnings: bool,
    /// Having a move that is pointed out played on by the computer.
    pub(crate) playing_out: bool,
    /// The value of each legal move.
    pub(crate) values: bool,
    /// Whatever needs the whole position, or every move of the game.
    pub(crate) study: bool,
    /// Turning to other lines, and making them.
    pub(crate) variations: bool,
    /// Taking the position into the editor.
    pub(crate) editing: bool,
}

impl Permits {
    pub(crate) const ALL: Self = Self {
        hints: true,
        warnings: true,
        playing_out: true,
        values: true,
        study: true,
        variations: true,
        editing: true,
    };
    pub(crate) const NONE: Self = Self {
        hints: false,
        warnings: false,
        playing_out: false,
        values: false,
        study: false,
        variations: false,
        editing: false,
    };

    /// What is left of them while a line is only being shown.
    pub(crate) fn for_watching(self) -> Self {
        Self { values: self.values, editing: self.editing, ..Self::NONE }
    }
}

/// What happens by itself.
pub enum Due {
    Play(Gesture),
    /// A wrong move goes back, and this says why.
    TakeBack(Message, Box<Drawing>),
}

/// The same mode in another copy of the game.
pub struct OtherCopy<'a, M> {
    pub(crate) mode: &'a M,
    pub(crate) scope: Scope<'a>,
}

/// The `Start` of a mode that only another mode starts, or the `Action` of one that has none.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Never {}

impl OwnAction for Never {
    type Command = Self;

    fn command(&self) -> Command {
        match *self {}
    }
}

impl From<Never> for Command {
    fn from(never: Never) -> Self {
        match never {}
    }
}

/// The `View` of a mode that has nothing of its own to show.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NoView {}
