//! The names of what a player can ask for, and which of them are allowed just now.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

/// The name of an action, such as `table.undo` or `friend.resign`. A button has it as its
/// `data-command`. Some have no action, because only the page can carry them out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Command {
    /// `table`, `start`, or the name of a mode.
    pub(super) group: &'static str,
    name: &'static str,
}

impl Command {
    pub(crate) const fn new(group: &'static str, name: &'static str) -> Self {
        Self { group, name }
    }

    /// The command that starts the mode with this name.
    pub(super) const fn starting(mode: &'static str) -> Self {
        Self::new("start", mode)
    }
}

/// A variant's name begins with a capital, and on the page it does not.
impl Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (initial, rest) = self.name.split_at(1);
        write!(f, "{}.{}{rest}", self.group, initial.to_lowercase())
    }
}

impl fmt::Debug for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl Serialize for Command {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The actions of one mode. `actions!` implements it.
pub trait OwnAction {
    /// The same variants without their fields, and any that only the page carries out.
    type Command: Into<Command>;

    /// What must be allowed for the action to be done.
    fn command(&self) -> Command;
}

/// Declares an enum of commands in a group.
macro_rules! commands {
    ($group:expr; $(#[$meta:meta])* $Commands:ident { $($(#[$doc:meta])* $Variant:ident,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
        pub enum $Commands {
            $($(#[$doc])* $Variant,)*
        }

        impl From<$Commands> for $crate::table::Command {
            fn from(command: $Commands) -> Self {
                match command {
                    $($Commands::$Variant => Self::new($group, stringify!($Variant)),)*
                }
            }
        }
    };
}

/// Declares a mode's actions, and a command of the same name for each. Those under `page` are
/// commands alone: the mode says when they are allowed, and its part of the page carries them out.
macro_rules! actions {
    (
        $Actions:ident and $Commands:ident of $Mode:ty {
            $($(#[$doc:meta])* $Variant:ident $({ $($field:ident: $Type:ty),* })?,)*
        }
        $(page { $($(#[$page_doc:meta])* $Page:ident,)* })?
    ) => {
        #[doc = concat!("What can be done in [`", stringify!($Mode), "`].")]
        #[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
        pub enum $Actions {
            $($(#[$doc])* $Variant $({ $($field: $Type),* })?,)*
        }

        commands! {
            <$Mode as $crate::table::Mode>::NAME;
            #[doc = concat!("The commands of [`", stringify!($Mode), "`].")]
            $Commands {
                $($(#[$doc])* $Variant,)*
                $($($(#[$page_doc])* $Page,)*)?
            }
        }

        impl $crate::table::OwnAction for $Actions {
            type Command = $Commands;

            fn command(&self) -> $crate::table::Command {
                match self {
                    $(Self::$Variant { .. } => $Commands::$Variant.into(),)*
                }
            }
        }
    };
}

/// The commands that may be given just now. A table refuses every other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Allowed(BTreeSet<Command>);

impl Allowed {
    pub(crate) fn of<C: Into<Command>>(commands: impl IntoIterator<Item = C>) -> Self {
        Self::default().and(commands)
    }

    /// Whether this command is one of them.
    pub fn has(&self, command: impl Into<Command>) -> bool {
        self.0.contains(&command.into())
    }

    pub(crate) fn and<C: Into<Command>>(mut self, commands: impl IntoIterator<Item = C>) -> Self {
        self.0.extend(commands.into_iter().map(Into::into));
        self
    }

    pub(crate) fn and_if<C: Into<Command>>(
        self,
        holds: bool,
        commands: impl IntoIterator<Item = C>,
    ) -> Self {
        if holds { self.and(commands) } else { self }
    }
}

impl IntoIterator for Allowed {
    type Item = Command;
    type IntoIter = std::collections::btree_set::IntoIter<Command>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
