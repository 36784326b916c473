//! What follows from the list of modes: the action and the view that nest each mode's own, and the
//! methods of a table that need them.

macro_rules! modes {
    ($($field:ident: $folder:ident::$Mode:ident,)*) => {
        use serde::{Deserialize, Serialize};

        use crate::catalogue::Kind;
        use crate::formats::SavedGame;
        use crate::message::Locale;
        use crate::rules::ReadError;
        use crate::table::view::TableView;
        use crate::table::{Effect, Mode, ModeType, Moment, News, Table, TableAction};

        const ALL: &[ModeType] = &[$(ModeType::of::<$folder::$Mode>()),*];

        /// The name of every mode.
        pub const MODE_NAMES: &[&str] = &[$($folder::$Mode::NAME),*];

        /// Anything that can be asked of a table, or told to it.
        #[derive(Clone, Debug, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        pub enum Action {
            /// What means the same in every mode.
            Table(TableAction),
            /// What the page has to tell.
            News(News),
            /// Begins a game, or opens a mode over the one in play.
            Start(Start),
            $(
                /// One of this mode's own actions.
                $Mode(<$folder::$Mode as Mode>::Action),
            )*
        }

        /// A mode to start, with what it needs to be told.
        #[derive(Clone, Debug, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        #[expect(missing_docs, reason = "each is named for its mode")]
        pub enum Start {
            $($Mode(<$folder::$Mode as Mode>::Start),)*
        }

        /// Everything that there is to show.
        #[derive(Debug, Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub struct View {
            /// What any table shows.
            #[serde(flatten)]
            pub table: TableView,
            /// What each mode shows of its own.
            pub modes: ModeViews,
        }

        /// A view for each mode that is open.
        #[derive(Debug, Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        #[expect(missing_docs, reason = "each is named for its mode")]
        pub struct ModeViews {
            $(pub $field: Option<<$folder::$Mode as Mode>::View>,)*
        }

        impl Table {
            /// An ordinary game of the usual size, with people on every side.
            pub fn new(kind: Kind, moment: Moment) -> Result<Self, ReadError> {
                Self::fresh(ALL, kind, moment)
            }

            /// The table in a saved game.
            pub fn open(saved: &SavedGame, moment: Moment) -> Result<Self, ReadError> {
                Self::read(ALL, saved, moment)
            }

            /// Does an action if it is allowed.
            pub fn act(&mut self, action: Action, moment: Moment, locale: &Locale) -> Effect {
                self.perform(moment, locale, |table| match action {
                    Action::Table(action) => table.attempt(action),
                    Action::News(news) => {
                        table.take_news(news);
                        true
                    }
                    $(
                        Action::Start(Start::$Mode(start)) => table.attempt_start::<$folder::$Mode>(start),
                        Action::$Mode(action) => table.attempt_in::<$folder::$Mode>(action),
                    )*
                })
            }

            /// Everything that there is to show, in a language.
            pub fn view(&self, locale: &Locale) -> View {
                let modes = ModeViews { $($field: self.view_of::<$folder::$Mode>(locale),)* };
                View { table: self.shared_view(locale), modes }
            }
        }

        /// The type of every command's name, in TypeScript.
        #[cfg(test)]
        pub(crate) fn command_type(config: &ts_rs::Config) -> String {
            use ts_rs::TS;

            use crate::table::{OwnAction, TableCommand};

            let groups = [
                ("table", TableCommand::inline(config)),
                ("start", "keyof ModeViews".to_owned()),
                $((
                    $folder::$Mode::NAME,
                    <<$folder::$Mode as Mode>::Action as OwnAction>::Command::inline(config),
                ),)*
            ];
            let named = groups.iter().filter(|(_, names)| names != "never");
            named.map(|(group, names)| format!("\n  | `{group}.${{{names}}}`")).collect()
        }
    };
}
