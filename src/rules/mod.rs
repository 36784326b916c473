//! What the rules of every game share: the traits that a game implements, and their types.

mod description;
mod error;
mod game;
mod gesture;
mod history;
pub(crate) mod limits;
mod optional_rule;
mod options;
mod random;
mod session;
mod setup;
mod typing;

pub use self::description::Describable;
pub use self::error::{Cause, Flaw, Place, ReadError};
pub(crate) use self::game::successors;
pub use self::game::{BySide, Game, Outcome, Side};
pub use self::gesture::{Gesture, Touchable};
pub(crate) use self::history::History;
pub(crate) use self::optional_rule::rules_elsewhere;
pub use self::optional_rule::{OptionalRule, RuleChoices};
pub use self::options::{Options, Size, Startable};
pub use self::random::Dice;
pub use self::session::{PlayError, Session};
pub use self::setup::{Arrangeable, Piece, Setup, with_rules, with_turn};
pub use self::typing::Typable;
pub(crate) use self::typing::{latin, typed_index};
