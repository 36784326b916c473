//! The one board that every mode plays on, and what they all share.

mod answers;
mod moving;
mod new_games;
mod output;
mod usual;

use self::answers::Answers;
pub(super) use self::new_games::{any_deal, deal};
use self::output::Output;
use super::journal::Journal;
use super::line::Line;
use super::modes::{GameKind, Next, Versus};
use super::scene::Drawing;
use super::typed::Interpreter;
use super::variations::Variations;
use super::{
    Action, Allowed, Connection, EngineState, Help, Settings, Source, Stored, WinsRunning,
};
use crate::message::Message;

pub(crate) struct Board {
    /// The line of the mode on top.
    pub(crate) line: Line,
    /// What the mode beneath allowed, when the one on top opened over it.
    pub(crate) allowed_beneath: Allowed,
    pub(crate) here: PositionState,
    /// The help that the game has had.
    pub(crate) help: Help,
    pub(crate) source: Source,
    pub(crate) variations: Variations,
    /// There is none until the page gives it.
    pub(crate) journal: Option<Journal>,
    pub(crate) switches: Switches,
    pub(crate) wins_running: Option<WinsRunning>,
    pub(crate) engine: EngineState,
    pub(crate) connection: Connection,
    pub(crate) answers: Answers,
    /// Changes with every position, so that the computer varies its play.
    pub(crate) seed: u32,
    pub(crate) output: Output,
}

/// What belongs to the position on the board, and goes with it.
#[derive(Default)]
pub(crate) struct PositionState {
    /// The spot whose piece is picked up.
    pub(crate) lifted: Option<usize>,
    pub(crate) typing: Interpreter,
    pub(crate) request: Option<Request>,
    /// Whether the answer to the request has been acted on.
    pub(crate) is_request_met: bool,
    pub(crate) has_had_hint: bool,
    /// Whether a solution was asked for and there was none, so that a hint says why.
    pub(crate) lacks_solution: bool,
    /// Why the last attempt was refused.
    pub(crate) refusal: Option<Message>,
    /// Why the move that was just taken back was wrong.
    pub(crate) taken_back: Option<(Message, Drawing)>,
    /// What had to be assumed in reading the game, or other news.
    pub(crate) notes: Option<Message>,
}

/// What the player has asked of the engine. A later request takes the place of an earlier one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Request {
    /// The first stage of a hint, which keeps the move back.
    Idea,
    Hint,
    Fewest,
    Solution {
        plays: bool,
    },
}

/// What stays on from game to game.
#[derive(Default)]
pub(crate) struct Switches {
    pub(crate) analysis: bool,
    pub(crate) dead_end_warnings: bool,
    pub(crate) blunder_warnings: bool,
    /// Whether the player is new to the game.
    pub(crate) guide: bool,
    /// Whether a solution is followed several steps at a time.
    pub(crate) few_steps: bool,
}

impl Board {
    pub(crate) fn new(line: Line, help: Help, source: Source, seed: u32) -> Self {
        Self {
            line,
            allowed_beneath: Allowed::default(),
            here: PositionState::default(),
            help,
            source,
            variations: Variations::default(),
            journal: None,
            switches: Switches::default(),
            wins_running: None,
            engine: EngineState::Ready,
            connection: Connection::default(),
            answers: Answers::default(),
            seed,
            output: Output::default(),
        }
    }

    /// Does what an action does in most modes. One that it has no meaning for goes to the mode beneath.
    pub(crate) fn act(&mut self, action: Action) -> Next {
        match action {
            Action::Touch(spot) => return self.touch(spot, false),
            Action::Release(spot) => return self.touch(spot, true),
            Action::Move(mv) => self.play(mv),
            Action::Undo => self.go_to(self.line.undo_target()),
            Action::Redo => self.go_to(self.line.redo_target()),
            Action::GoTo(place) | Action::GoToLine(None, place) => self.go_to(Some(place)),
            Action::Resume => self.line.set_resumed(true),
            Action::Nudge if !self.is_hint_wanted() => self.request(Request::Idea),
            Action::Nudge | Action::Hint => self.request(Request::Hint),
            Action::ShowFewest => self.request(Request::Fewest),
            Action::ShowSolution => self.request(Request::Solution { plays: true }),
            Action::Solve => self.request(Request::Solution { plays: false }),
            Action::Analyse(is_on) => self.switches.analysis = is_on,
            Action::NewGame(options, players, deal) => {
                return self.new_game(&options, Versus::between(players), deal);
            }
            Action::Invite(options, side, names) => {
                return self.invite(&options, side, &names, None);
            }
            Action::InviteLive(options, side, names, key) => {
                return self.invite(&options, side, &names, Some(key));
            }
            Action::Learn(lesson) => {
                let first = lesson.first;
                return lesson.begin(first, self.line.game());
            }
            Action::Practise(plan) => return plan.begin(self),
            Action::Answer(..) | Action::Connection(_) => {}
            _ => return Next::HandDown(action),
        }
        Next::Stay
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.engine.try_again();
        (self.here.request, self.here.is_request_met) = (Some(request), false);
    }

    pub(crate) fn is_hint_wanted(&self) -> bool {
        matches!(self.here.request, Some(Request::Idea | Request::Hint))
    }

    /// Has whatever is next left to chance come out otherwise.
    pub(crate) fn vary(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }

    /// A line of this game as the browser would keep it. `shown` has the moves of a variation that is on the board.
    pub(crate) fn stored(&self, kind: GameKind, line: &Line, shown: Option<String>) -> Stored {
        let (source, unseen) = (self.source.clone(), line.start().unseen().cloned());
        let variations = self.variations.written(shown);
        let settings = Settings { kind, help: self.help, source, unseen, variations };
        Stored { game: line.kind(), line: line.stored(), settings: settings.into(), solution: None }
    }
}
