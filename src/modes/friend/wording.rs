//! What is said and allowed alike in a game by link and in a live one.

use crate::message;
use crate::message::{Message, game_message};
use crate::modes::analysis::{Analysis, Review};
use crate::rules::Side;
use crate::table::{Command, Line, Mode, Offer, Permits, Scene, Scope, Seat, TableCommand, guide};

/// A player who has no name is asked for one until so many moves have been made.
pub(crate) const NAMING_PLIES: usize = 4;

/// There is no help until the end.
pub(crate) fn permits(line: &Line) -> Permits {
    if line.is_finished() {
        Permits { warnings: false, variations: false, ..Permits::ALL }
    } else {
        Permits::NONE
    }
}

/// Why a command is not allowed. `why_no_move` answers for a move in a game that is under way.
pub(crate) fn refusal(
    command: Command,
    scope: Scope,
    why_no_move: impl FnOnce() -> Message,
) -> Option<Message> {
    let line = scope.line;
    let help = [
        TableCommand::Hint.into(),
        TableCommand::Nudge.into(),
        Analysis::start_command(),
        Review::start_command(),
    ];
    if help.contains(&command) && !line.is_finished() {
        Some(message!("friend-no-help"))
    } else if command != TableCommand::Move.into() || line.is_over() {
        scope.usual_refusal(command)
    } else if line.seats.resigned.is_some() {
        Some(message!("game-over"))
    } else {
        Some(why_no_move())
    }
}

/// Whose turn it is or how the game ended, with a newcomer's guide.
pub(crate) fn turn_or_result(scope: Scope) -> Scene {
    let line = scope.line;
    let mut scene = Scene::new(match line.mover() {
        Some(Seat::Friend) if line.next_move().is_none() => {
            message!("name-to-move", name = line.who(line.position().turn()))
        }
        _ => line.turn_or_result(),
    });
    if line.is_persons_turn() {
        guide::add_to(&mut scene, scope);
    }
    scene
}

/// What is said of a position that the game has gone on from.
pub(crate) fn earlier_position() -> Scene {
    Scene {
        standing: Some(message!("friend-moves-stand")),
        ..Scene::new(message!("earlier-position"))
    }
}

/// Whose game this is, for a guest on this side.
pub(crate) fn welcome(line: &Line, side: Side) -> Message {
    message!("friend-welcome", name = line.who(side.other()), side = line.game().side_name(side))
}

/// The words that go with a link. `inviter` is the sender's side, if the link is an invitation.
pub(crate) fn covering_note(line: &Line, inviter: Option<Side>) -> Message {
    let game = game_message!(line.kind(), "title");
    match inviter.map(|side| line.seats.name(side)) {
        None => message!("friend-note-latest", game),
        Some(Some(name)) => message!("friend-note-invites", name, game),
        Some(None) => message!("friend-note-invitation", game),
    }
}

impl Scene {
    /// With these offers, if there are any. A newcomer's pictures and lessons then give way to them.
    pub(crate) fn with_offers_alone(self, offers: Vec<Offer>) -> Self {
        if offers.is_empty() {
            return self;
        }
        Self { offers, shows_goals: false, is_for_newcomer: false, ..self }
    }
}
