//! "Analyse a game": a board of its own for a game that was played elsewhere. The player makes both
//! sides' moves, and nothing on it counts.

use serde::{Deserialize, Serialize};

use super::{Analysis, Review, Variation};
use crate::any::Position;
use crate::formats::Source;
use crate::message;
use crate::message::Message;
use crate::rules::{BySide, Options};
use crate::table::{
    Allowed, Label, Line, Mode, NewGame, NoView, Offer, Remark, Role, Scene, Scope, Seat, Seats,
    TableCommand, Turn,
};

/// A game that is being studied.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Study {
    /// What the people who played it are called. A name may be empty.
    names: BySide<String>,
}

/// What to study.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StudyStart {
    /// Whether it is the game on the table, which has just been opened, and not a new one.
    pub takes_game: bool,
}

actions! {
    StudyAction and StudyCommand of Study {
        /// Begins again from the usual start. The game so far stays in Recent games.
        Clear,
    }
    page {
        /// Asks for a list of moves, a link, a file or a picture.
        Bring,
        /// Takes the position into the editor.
        Edit,
    }
}

impl Study {
    fn begin(game: NewGame, turn: &mut Turn) {
        turn.begin(game);
        turn.open(Analysis {}, None);
    }

    /// Begins on a position that has been set up, in place of its draft.
    pub(crate) fn begin_on(start: Position, source: Source, turn: &mut Turn) {
        Self::begin(
            NewGame::new(Self::default(), start).with_source(source).replacing_last(),
            turn,
        );
    }

    fn begin_afresh(turn: &mut Turn) {
        let game = turn.line().game();
        if let Some(start) = game.usual_start(&Options::sized(game.usual_size())) {
            Self::begin(NewGame::new(Self::default(), start), turn);
        }
    }

    /// A game with other players or with variations stays what it is, so that nothing of it is lost.
    fn take_game(turn: &mut Turn) {
        let (scope, line) = (turn.scope(), turn.line());
        let is_plain =
            line.seats.sides == BySide([Seat::Person; 2]) && scope.tree().variations().len() == 0;
        if is_plain && scope.permits().values && scope.of_game().is_on_top() {
            let game = NewGame::with_moves(
                Self { names: line.seats.names.clone() },
                line.session().clone(),
            );
            Self::begin(game.with_source(scope.source().clone()), turn);
        }
    }
}

impl Mode for Study {
    const NAME: &'static str = "study";
    const ROLE: Role = Role::Game;
    const SHELF: &'static str = "analyse";
    type Start = StudyStart;
    type Action = StudyAction;
    type View = NoView;

    fn start(StudyStart { takes_game }: StudyStart, turn: &mut Turn) {
        if takes_game { Self::take_game(turn) } else { Self::begin_afresh(turn) }
    }

    fn fits(line: &Line) -> bool {
        !line.game().is_for_one()
    }

    fn seats(&self, _: &Line, _: &Seats) -> Seats {
        Seats::of_players(BySide::default(), &self.names)
    }

    fn always_allowed(&self, scope: Scope) -> Allowed {
        (Allowed::of([StudyCommand::Bring, StudyCommand::Edit])
            .and_if(scope.is_touched(), [StudyCommand::Clear]))
        .and_if(Variation::is_on_show(scope), [TableCommand::Promote])
    }

    fn act(&mut self, StudyAction::Clear: StudyAction, turn: &mut Turn) {
        Self::begin_afresh(turn);
    }

    fn scene(&self, scope: Scope) -> Scene {
        let mut scene = Scene::new(scope.line.turn_or_result());
        if !scope.is_touched() {
            scene.remark = Some(Remark::plain(message!("study-invitation")));
            scene.offers.push(Offer::primary(StudyCommand::Bring, message!("study-bring")));
        } else if scope.line.is_over() && scope.line.length() == 0 {
            scene.remark = Some(Remark::plain(message!("study-no-moves")));
            scene.offers.push(Offer::primary(StudyCommand::Edit, message!("edit-position")));
        } else if let Some(review) = Review::offer(scope.line) {
            scene.offers.push(Offer { is_primary: scope.line.is_over(), ..review });
        }
        scene
    }

    fn label(&self, scope: Scope, label: &mut Label) {
        label.title =
            scope.source().file_name.as_deref().map_or(message!("analyse-a-game"), Message::name);
        label.lists_players = self.names != BySide::default();
        label.needs_book = scope.line.start().wants_book();
    }
}
