//! How a mode changes the table.

use super::any_mode::AnyMode;
use super::outbox::Change;
use super::state::Layer;
use super::{Cue, Drawing, EngineState, Line, Mode, Scope, Seats, Table, TableAction};
use crate::any::{AnySession, Position};
use crate::formats::{Aid, Ending, GameId, Help, HintStage, Source};
use crate::message;
use crate::message::Message;
use crate::rules::Gesture;

/// Playing over this many undone moves keeps them as a variation.
const WORTH_KEEPING: usize = 4;

/// A mode's turn to change the table. Modes open and close once it is over.
pub struct Turn<'a> {
    pub(super) table: &'a mut Table,
    pub(super) layer: usize,
}

/// A game that is to take the place of the one on the table.
pub(crate) struct NewGame {
    pub(super) session: AnySession,
    /// Without one it is played in the ordinary way, by whoever has these seats.
    pub(super) mode: Option<Box<dyn AnyMode>>,
    pub(super) seats: Seats,
    pub(super) id: Option<GameId>,
    pub(super) source: Source,
    pub(super) help: Help,
    pub(super) is_same_board: bool,
    pub(super) replaces_last: bool,
}

impl NewGame {
    /// An ordinary game, in whichever mode suits its board.
    pub(crate) fn ordinary(session: AnySession, seats: Seats) -> Self {
        Self {
            session,
            mode: None,
            seats,
            id: None,
            source: Source::default(),
            help: Help::default(),
            is_same_board: false,
            replaces_last: false,
        }
    }

    pub(crate) fn with_moves(mode: impl Mode, session: AnySession) -> Self {
        Self { mode: Some(Box::new(mode)), ..Self::ordinary(session, Seats::default()) }
    }

    pub(crate) fn new(mode: impl Mode, start: Position) -> Self {
        Self::with_moves(mode, AnySession::new(start))
    }

    pub(crate) fn with_id(self, id: GameId) -> Self {
        Self { id: Some(id), ..self }
    }

    pub(crate) fn with_source(self, source: Source) -> Self {
        Self { source, ..self }
    }

    /// It is the board in play once more, so it has the same source.
    pub(crate) fn on_same_board(self, scope: Scope) -> Self {
        let source = Source { is_opened: false, ..scope.source().clone() };
        Self { source, is_same_board: true, ..self }
    }

    /// It has all that was in the game in play, which need not be kept beside it.
    pub(crate) fn replacing_last(self) -> Self {
        Self { replaces_last: true, ..self }
    }

    /// It is the game in play in another form, with the same source and the same help.
    pub(crate) fn carrying_on(self, scope: Scope) -> Self {
        let (source, help) = (scope.source().clone(), scope.all_help().clone());
        Self { source, help, is_same_board: true, replaces_last: true, ..self }
    }
}

impl Turn<'_> {
    pub(crate) fn scope(&self) -> Scope<'_> {
        self.table.scope(self.layer)
    }

    /// The mode's own line, or else the one beneath it.
    pub(crate) fn line(&self) -> &Line {
        self.table.state.line_of(self.layer)
    }

    fn line_mut(&mut self) -> &mut Line {
        self.table.state.line_of_mut(self.layer)
    }

    fn is_games_line(&self) -> bool {
        self.table.state.owner_of_line(self.layer).is_none()
    }

    /// A new random number.
    pub(crate) fn draw(&mut self) -> u64 {
        self.table.context.moment.draw()
    }

    /// Does what one of the table's actions does in most modes.
    pub(crate) fn usual(&mut self, action: TableAction) {
        match action {
            TableAction::Touch { spot } => self.table.touch(spot, false),
            TableAction::Release { spot } => self.table.touch(spot, true),
            TableAction::Move(mv) => self.play(mv),
            TableAction::Undo => self.go_to(self.line().undo_target().unwrap_or(0)),
            TableAction::Redo => {
                self.go_to(self.line().redo_target().unwrap_or(self.line().length()));
            }
            TableAction::GoTo { place } => self.go_to(place),
            TableAction::Resume => self.line_mut().set_resumed(true),
            TableAction::Restart => self.rewind(),
            TableAction::Nudge if self.table.state.hint.is_none() => self.ask_for(HintStage::Idea),
            TableAction::Nudge | TableAction::Hint => self.ask_for(HintStage::Move),
            TableAction::Rescue => {
                if let Some(place) = self.table.last_solvable() {
                    self.then(TableAction::GoTo { place });
                }
            }
            TableAction::Promote => self.promote_line_on_show(),
            TableAction::DownloadBoard => self.table.outbox.download = true,
            // A mode that allows these does them itself.
            TableAction::Seat { .. } | TableAction::Solve => {}
            // The table does these itself.
            TableAction::Dismiss | TableAction::Type { .. } | TableAction::Tick => {}
        }
    }

    fn ask_for(&mut self, stage: HintStage) {
        self.retry_engine();
        self.table.state.hint = Some(stage);
        self.table.passing.is_hint_written = false;
    }

    /// Gives an engine that would not start another chance.
    pub(crate) fn retry_engine(&mut self) {
        if self.table.context.engine == EngineState::Failed {
            self.table.context.engine = EngineState::Ready;
        }
    }

    /// Plays a move. In the game's own line, undone moves that would be missed stay as a variation.
    pub(crate) fn play(&mut self, mv: Gesture) {
        let line = self.line();
        let (mover, place) = (line.position().turn(), line.place());
        let changes_game = self.is_games_line() && line.next_move() != Some(mv);
        let keeps_undone = changes_game && self.has_undone_moves_worth_keeping();
        if keeps_undone && !self.table.state.tree.has_room() {
            return self.refuse(message!("variations-full"));
        }
        if let Err(why) = self.line_mut().play(mv) {
            return self.refuse(why);
        }
        if changes_game {
            let notation = self.line().game().notation(mv).unwrap_or_default();
            self.shorten_tree(place, keeps_undone);
            self.table.state.tree.push(notation);
        }

        let announcement = self.line().announcement(mover, mv);
        // A person's move is in the transcript already, as they typed or made it.
        if !self.line().seats.is_person(mover) {
            self.table.outbox.say([announcement.clone()]);
        }
        self.table.outbox.announcement = Some(announcement);
        self.arrive(Cue::of_ending(self.line().ending()));
    }

    fn has_undone_moves_worth_keeping(&self) -> bool {
        let undone = self.line().length() - self.line().place();
        undone >= WORTH_KEEPING || undone > 0 && self.line().is_finished()
    }

    fn shorten_tree(&mut self, length: usize, keeps_rest: bool) {
        if keeps_rest {
            self.table.state.tree.branch_off(length);
        } else {
            self.table.state.tree.take_back(length);
        }
    }

    pub(crate) fn go_to(&mut self, place: usize) {
        if self.line_mut().go_to(place) {
            self.announce_place();
        }
    }

    /// Says that the board has jumped to another position.
    pub(crate) fn announce_place(&mut self) {
        self.table.outbox.announcement = Some(self.line().announcement_of_place());
        self.arrive(Cue::Move);
    }

    /// Has the computer wait to be told to play on, if there are moves ahead.
    pub(crate) fn pause(&mut self) {
        self.line_mut().set_resumed(false);
        self.table.passing.lifted = None;
        self.table.state.hint = None;
    }

    /// Takes the undone moves back for good.
    pub(crate) fn drop_undone(&mut self) {
        if self.is_games_line() {
            self.shorten_tree(self.line().place(), false);
        }
        self.line_mut().drop_undone();
    }

    /// Goes back to the start of the same game, with no moves ahead and nothing covering it.
    pub(crate) fn rewind(&mut self) {
        self.line_mut().go_to(0);
        let keeps_moves = self.has_undone_moves_worth_keeping() && self.table.state.tree.has_room();
        self.shorten_tree(0, keeps_moves);
        self.line_mut().drop_undone();
        self.uncover();
        self.announce_place();
    }

    /// Takes a wrong move off the line, and says why.
    pub(super) fn take_back(&mut self, why: Message, drawing: Drawing) {
        self.go_to(self.line().undo_target().unwrap_or(0));
        self.drop_undone();
        self.refuse(why.clone());
        self.table.outbox.taken_back = Some((why, drawing));
    }

    /// Gives the mode a line of its own to show, or another one.
    pub(crate) fn show(&mut self, line: Line) {
        self.table.state.layers[self.layer].line = Some(line);
    }

    /// Puts other moves from the same start in the game's own line, for a mode that settles them itself.
    pub(crate) fn replace_moves(&mut self, session: AnySession) {
        let state = &mut self.table.state;
        let seats = state.line.seats.clone();
        state.line = Line::new(session);
        state.line.seats = seats;
        state.tree.replace_line(state.line.moves());
    }

    /// Shows every piece of the game that has been seen in this position of it.
    pub(crate) fn learn_from(&mut self, seen: &Position) {
        self.table.state.line.learn_from(seen);
    }

    /// Keeps the mode's own line as a variation of the game.
    pub(crate) fn keep_as_variation(&mut self) {
        let moves = self.line().moves();
        self.table.state.tree.add_variation(moves);
    }

    /// Deletes the mode's own line from the game's variations.
    pub(crate) fn remove_variation(&mut self) {
        let moves = self.line().moves();
        self.table.state.tree.remove_variations(&moves);
    }

    /// Makes the line on the board the game's own, and keeps that as a variation.
    fn promote_line_on_show(&mut self) {
        let state = &mut self.table.state;
        let mut line = state.line_of(state.top()).clone();
        line.set_resumed(false);
        state.tree.promote(line.moves());
        state.line = line;
        self.uncover_game();
    }

    /// Takes in every line of another copy of the game.
    pub(crate) fn merge_moves(&mut self, other: Scope) {
        self.table.state.tree.merge(other.tree());
    }

    /// Takes in the variations of another copy of the game, but not its own line.
    pub(crate) fn merge_variations(&mut self, other: Scope) {
        self.table.state.tree.merge_variations(other.tree());
    }

    /// Notes help that the player is having. Noting the same again adds nothing.
    pub(crate) fn note_help(&mut self, aid: Aid) {
        self.table.note_help(aid);
    }

    /// Says that what is on the board has changed, which clears whatever went with the last position.
    pub(crate) fn arrive(&mut self, cue: Cue) {
        self.table.outbox.has_arrived = true;
        self.table.outbox.cue = Some(cue);
    }

    /// Tells the player why what they tried cannot be done.
    pub(crate) fn refuse(&mut self, why: Message) {
        self.table.outbox.refuse(why);
    }

    /// Tells the player something in passing.
    pub(crate) fn note(&mut self, note: Message) {
        self.table.outbox.note = Some(note);
    }

    /// Tells a screen reader something that the status does not.
    pub(crate) fn announce(&mut self, words: Message) {
        self.table.outbox.announcement = Some(words);
    }

    /// Tells the form that asked why its values will not do.
    pub(crate) fn reject(&mut self, why: Message) {
        self.table.outbox.error = Some(why);
    }

    /// Opens a mode over the game. Those that would be above it close.
    pub(crate) fn open(&mut self, mode: impl Mode, line: Option<Line>) {
        self.table.outbox.changes.push(Change::Open(Layer { mode: Box::new(mode), line }));
    }

    /// Closes the mode with this name and those that cover it, if it is open.
    pub(crate) fn close<M: Mode>(&mut self) {
        self.table.outbox.changes.push(Change::Close(M::NAME));
    }

    /// Closes whatever covers this mode.
    pub(crate) fn uncover(&mut self) {
        let name = self.table.state.layers[self.layer].mode.name();
        self.table.outbox.changes.push(Change::Uncover(name));
    }

    /// Closes whatever covers the game.
    pub(crate) fn uncover_game(&mut self) {
        Turn { table: self.table, layer: 0 }.uncover();
    }

    /// Leaves this game for another.
    pub(crate) fn begin(&mut self, game: NewGame) {
        self.table.outbox.changes.push(Change::Begin(game));
    }

    /// Has another game stored, while this one stays on the table.
    pub(crate) fn file_away(&mut self, game: NewGame) {
        let entry = self.table.beside(game).map(|table| table.entry());
        self.table.outbox.filed.extend(entry);
    }

    /// Has one of the table's actions done next, if it is allowed once modes have opened and closed.
    pub(crate) fn then(&mut self, action: TableAction) {
        self.table.outbox.next_actions.push_back(action);
    }
}

impl Cue {
    /// The cue of a move that has ended the game so, or has not ended it.
    pub(crate) fn of_ending(ending: Option<Ending>) -> Self {
        match ending {
            None => Self::Move,
            Some(Ending::Win) => Self::Win,
            Some(Ending::Draw | Ending::Loss) => Self::End,
        }
    }
}
