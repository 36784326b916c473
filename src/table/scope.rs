//! What a mode can read of the table.

use super::answers::Answers;
use super::{
    Allowed, Command, EngineState, Line, Mode, Offer, Permits, Planned, Seat, Table, TableCommand,
    Tree,
};
use crate::any::Question;
use crate::engine::{Answer, Hint, Task};
use crate::formats::{Day, FactSheet, GameId, Help, Source};
use crate::message;
use crate::message::Message;
use crate::progress::{Progress, Standing};
use crate::rules::Gesture;

/// The table as one mode sees it.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// The mode's own line, or else the one beneath it.
    pub(crate) line: &'a Line,
    pub(crate) answers: &'a Answers,
    table: &'a Table,
    layer: usize,
}

impl Table {
    pub(super) fn scope(&self, layer: usize) -> Scope<'_> {
        Scope { line: self.state.line_of(layer), answers: &self.answers, table: self, layer }
    }
}

impl<'a> Scope<'a> {
    /// Any mode that is open.
    pub(crate) fn mode<M: Mode>(self) -> Option<&'a M> {
        self.table.state.find().map(|(_, mode)| mode)
    }

    /// Whether this mode has the board.
    pub(crate) fn is_on_top(self) -> bool {
        self.layer == self.table.state.top()
    }

    /// The table as the game's own mode sees it.
    pub(crate) fn of_game(self) -> Self {
        self.table.scope(0)
    }

    /// The game's own line, whichever is on the board.
    pub(crate) fn games_line(self) -> &'a Line {
        &self.table.state.line
    }

    /// The help that the mode on top permits.
    pub(crate) fn permits(self) -> Permits {
        self.table.permits()
    }

    /// The help that the mode beneath this one permits.
    pub(crate) fn permits_beneath(self) -> Permits {
        let beneath = self.layer.saturating_sub(1);
        self.table.state.layers[beneath].mode.permits(self.table.scope(beneath))
    }

    pub(crate) fn id(self) -> &'a GameId {
        &self.table.state.id
    }

    pub(crate) fn tree(self) -> &'a Tree<String> {
        &self.table.state.tree
    }

    pub(crate) fn source(self) -> &'a Source {
        &self.table.state.source
    }

    /// It changes with every position, so that the computer varies its play.
    pub(crate) fn seed(self) -> u32 {
        self.table.state.seed
    }

    /// Whether the game has moves, or is a board that the player brought.
    pub(crate) fn is_touched(self) -> bool {
        let tree = self.tree();
        !tree.line().is_empty() || tree.variations().len() > 0 || self.source().is_opened
    }

    /// The help that counts against the game: whatever came before its end.
    pub(crate) fn help(self) -> Help {
        let state = &self.table.state;
        if state.line.session().end().outcome().is_some() {
            state.help.until(state.moved)
        } else {
            state.help.clone()
        }
    }

    /// All the help that the player has had, even in looking back over a finished game.
    pub(crate) fn all_help(self) -> &'a Help {
        &self.table.state.help
    }

    /// A random number for keys, which is new for each action.
    pub(crate) fn secret(self) -> u128 {
        self.table.context.moment.secret
    }

    pub(crate) fn today(self) -> Day {
        self.table.context.moment.today
    }

    /// Whether the position on the board needs the game's book, which could not be had.
    pub(crate) fn lacks_book(self) -> bool {
        self.engine() == EngineState::BookMissing && self.line.position().wants_book()
    }

    pub(crate) fn engine(self) -> EngineState {
        self.table.context.engine
    }

    pub(crate) fn progress(self) -> Option<&'a Progress> {
        self.table.context.progress.as_deref()
    }

    /// How the player stands in this game, once the page has said.
    pub(crate) fn standing(self) -> Option<&'a Standing> {
        Some(self.progress()?.of(self.line.kind()))
    }

    /// The stored facts about the game's subject, once the page has given them.
    pub(crate) fn sheet(self) -> Option<&'a FactSheet> {
        let sheet = self.table.context.sheet.as_ref()?;
        (Some(&sheet.subject) == self.table.subject().as_ref()).then_some(sheet)
    }

    pub(crate) fn lifted(self) -> Option<usize> {
        self.table.passing.lifted
    }

    /// The passing note on show.
    pub(crate) fn note(self) -> Option<&'a Message> {
        self.table.passing.note.as_ref()
    }

    pub(crate) fn is_hint_wanted(self) -> bool {
        self.table.state.hint.is_some()
    }

    /// The hint on show, or else the warning of a dead end.
    pub(crate) fn hint(self) -> Option<&'a Hint> {
        self.table.hint()
    }

    /// The move that the status points out, and after how many moves of the line on show it comes.
    pub(crate) fn move_in_question(self) -> Option<(usize, Gesture)> {
        self.table.scene().drawing?.in_question
    }

    /// The plan that is drawn on the board.
    pub(crate) fn plan_on_show(self) -> Option<Planned> {
        self.table.scene().drawing?.plan
    }

    /// Looking back and forth along the line.
    pub(crate) fn stepping(self) -> Allowed {
        Allowed::of([TableCommand::GoTo])
            .and_if(self.line.undo_target().is_some(), [TableCommand::Undo])
            .and_if(self.line.redo_target().is_some(), [TableCommand::Redo])
    }

    /// Moving from the position on the board, or letting the computer.
    pub(crate) fn moving(self) -> Allowed {
        Allowed::default()
            .and_if(self.line.is_persons_turn(), [TableCommand::Move])
            .and_if(self.line.is_paused(), [TableCommand::Resume])
    }

    /// Why there can be no move or hint just now.
    pub(crate) fn usual_refusal(self, command: Command) -> Option<Message> {
        let is_hint = command == TableCommand::Hint.into() || command == TableCommand::Nudge.into();
        if !is_hint && command != TableCommand::Move.into() {
            return None;
        }
        match self.line.mover() {
            None => is_hint.then(|| message!("game-over")),
            Some(Seat::Computer(_) | Seat::Defence) => Some(message!("computer-to-move")),
            Some(Seat::Script) => Some(message!("solution-is-not-yours")),
            Some(Seat::Person | Seat::Friend) => None,
        }
    }

    /// The question for the computer's move, if it has the move and is not waiting.
    pub(crate) fn computers_question(self) -> Option<Question> {
        match self.line.mover()? {
            Seat::Computer(skill) if self.line.is_running() => {
                self.line.ask(Task::Reply(skill, self.seed()))
            }
            _ => None,
        }
    }

    /// The move with which the engine has answered a question.
    pub(crate) fn answered_move(self, question: Option<Question>) -> Option<Gesture> {
        match self.answers.to(question)? {
            Answer::Move(text) => self.line.read_move(text),
            _ => None,
        }
    }

    /// The usual headline, or that the computer is thinking.
    pub(crate) fn headline(self) -> Message {
        match self.computers_question() {
            Some(_) => message!("computer-thinking"),
            None => self.line.turn_or_result(),
        }
    }

    /// The way on from an earlier position, where the computer is waiting.
    pub(crate) fn offer_to_resume(self) -> Option<Offer> {
        self.line.is_paused().then(|| Offer::new(TableCommand::Resume, message!("offer-resume")))
    }

    /// The way back to the start, once it has been left.
    pub(crate) fn offer_to_restart(self) -> Option<Offer> {
        (self.line.length() > 0).then(|| Offer::new(TableCommand::Restart, message!("restart")))
    }

    /// A game that came from a file offers its last board as one.
    pub(crate) fn offer_to_download(self) -> Option<Offer> {
        let offer = || Offer::new(TableCommand::DownloadBoard, message!("offer-download-board"));
        self.source().file_name.is_some().then(offer)
    }
}
