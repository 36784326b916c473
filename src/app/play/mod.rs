//! A game in play: its state, and which part of it each action is for.

mod analysis;
mod answers;
mod correspondence;
mod describe;
mod engine_state;
mod hints;
mod input;
mod line;
mod modes;
mod output;
mod people;
mod piece_ids;
mod questions;
mod replies;
mod stars;
mod status;
mod summary;
mod transitions;

use self::answers::Answers;
use self::line::Line;
use self::modes::{Context, Exhibit, Mode, Solution};
use self::output::Output;
use self::questions::Request;
use self::transitions::{any_deal, deal};
use super::any::{AnyGame, AnyPosition, AnySession, game};
use super::friend::tidy_name;
use super::typed::LineReader;
use super::view::{Remark, Tone};
use super::{
    Action, Download, Effect, EngineState, Extent, Record, Settings, Stored, Summary, Table, View,
};
use crate::catalogue::Kind;
use crate::message;
use crate::message::{Locale, Message};
use crate::rules::{Options, ReadError, Setup};

/// A new game with the usual options, and people on both sides. `seed` drives all later chance.
pub fn new_table(kind: Kind, seed: u64) -> Result<Box<dyn Table>, ReadError> {
    let (session, settings) =
        deal(game(kind), Options::sized(game(kind).usual_size()), any_deal(!seed))?;
    Ok(Box::new(Play::new(session, settings, &[], seed)))
}

/// The game in a record. `notes` are shown until the position changes.
pub fn resume_table(
    record: &Record,
    notes: &[Message],
    seed: u64,
) -> Result<Box<dyn Table>, ReadError> {
    Ok(Box::new(Play::new(record.session()?, record.settings.clone(), notes, seed)))
}

/// The table that gave this to be stored.
pub fn restore_table(stored: &Stored, seed: u64) -> Result<Box<dyn Table>, ReadError> {
    let record = stored.line.record(stored.game, stored.settings.clone());
    let mut play = Play::new(record.session()?, record.settings, &[], seed);
    if let Some((line, is_shortest)) = stored.solution.as_ref().filter(|_| play.is_for_one())
        && let Some(solution) = Solution::new(stored.game, line, *is_shortest)
    {
        play.mode = Mode::Solution(solution);
    }
    Ok(Box::new(play))
}

struct Play {
    /// The player's own game. A mode may show another line, and then leaves this one alone.
    own: Line,
    mode: Mode,
    moment: Moment,
    switches: Switches,
    engine: EngineState,
    answers: Answers,
    /// Changes with every position, so that the computer varies its play.
    seed: u32,
    output: Output,
}

/// What belongs to the position on the board, and goes with it.
#[derive(Default)]
struct Moment {
    /// The spot whose piece is picked up.
    lifted: Option<usize>,
    typing: LineReader,
    request: Option<Request>,
    /// Why the last attempt was refused.
    refusal: Option<Message>,
    /// Why the move that was just taken back was wrong.
    lapse: Option<(Message, Exhibit)>,
    /// What had to be assumed in reading the game, or other news.
    notes: Option<Remark>,
}

/// What stays on from game to game.
#[derive(Default)]
struct Switches {
    analysis: bool,
    dead_end_warnings: bool,
    blunder_warnings: bool,
}

impl Play {
    fn new(session: AnySession, settings: Settings, notes: &[Message], seed: u64) -> Self {
        let own = Line::new(session, settings);
        let notes =
            (!notes.is_empty()).then(|| Remark(Message::sentences(notes.to_vec()), Tone::Plain));
        Self {
            mode: Mode::of(&own),
            own,
            moment: Moment { notes, ..Moment::default() },
            switches: Switches::default(),
            engine: EngineState::Ready,
            answers: Answers::default(),
            seed: seed as u32,
            output: Output::default(),
        }
    }

    /// The line that is on the board.
    fn line(&self) -> &Line {
        self.mode.line().unwrap_or(&self.own)
    }

    fn line_mut(&mut self) -> &mut Line {
        self.mode.line_mut().unwrap_or(&mut self.own)
    }

    /// The line that is saved: a side line is the player's own, and one that is only shown is not.
    fn kept_line(&self) -> &Line {
        if let Mode::SideLine(its) = self.mode.beneath() { &its.line } else { &self.own }
    }

    fn game(&self) -> &'static dyn AnyGame {
        self.own.game()
    }

    fn kind(&self) -> Kind {
        self.own.kind()
    }

    fn is_for_one(&self) -> bool {
        self.own.is_for_one()
    }

    fn position(&self) -> &dyn AnyPosition {
        self.line().position()
    }

    fn context(&self) -> Context<'_> {
        Context { line: self.line(), answers: &self.answers, seed: self.seed }
    }
}

impl Table for Play {
    fn act(&mut self, action: Action, locale: &Locale) -> Effect {
        if action.is_the_players() {
            self.moment.refusal = None;
        }
        let earlier = self.achievement();
        match action {
            Action::Analyse(true) | Action::Review(true) | Action::TryAgain(_)
                if self.is_sealed() =>
            {
                self.refuse(message!("friend-no-help"));
            }
            Action::Restart | Action::Seat(..) if self.line().settings.friend.is_some() => {}
            Action::Greet => self.greet(),
            Action::Recap => self.output.repeat_transcript(),
            Action::Touch(spot) => self.touch(spot, false),
            Action::Release(spot) => self.touch(spot, true),
            Action::PutBack => self.moment.lifted = None,
            Action::Type(line) => self.type_text(&line),
            Action::Undo => self.go_to(self.line().undo_target()),
            Action::Redo => self.redo(),
            Action::GoTo(place) => self.go_to(Some(place)),
            Action::Rescue => self.go_to(self.last_solvable()),
            Action::Resume => self.resume(),
            Action::Restart => self.restart(),
            Action::NewGame(options, players, seed) => {
                self.new_game(options, Settings { players, ..Settings::default() }, seed);
            }
            Action::Invite(options, side, names) => self.invite(options, side, names, None),
            Action::Name(names) => self.own.settings.names = names.map(|name| tidy_name(&name)),
            Action::Sent => self.note_sent(),
            Action::Resign(resigns) => self.resign(resigns),
            Action::Receive(link) => self.receive(&link),
            Action::PlayAgain => self.play_again(),
            Action::Seat(side, player) => self.seat(side, player),
            Action::SwapTurn => self.swap_turn(),
            Action::NewPuzzle(source) => self.request(Request::Puzzle(source)),
            Action::Level(level) if self.is_for_one() => self.request(Request::Level(level.max(1))),
            Action::AddStack if self.is_for_one() => self.add_stack(),
            Action::Learn(lesson) => self.learn(lesson, 0),
            Action::Hint => self.request(Request::Hint),
            Action::Nudge => self.nudge(),
            Action::ShowMe => self.demonstrate(),
            Action::ShowFewest if self.is_for_one() => self.request(Request::Fewest),
            Action::ShowSolution if self.is_for_one() => self.show_solution(true),
            Action::Solve if self.is_for_one() => self.show_solution(false),
            Action::Pause => self.mode.pause(),
            Action::LeaveSolution => self.leave_shown_line(),
            Action::WarnOfDeadEnds(is_on) => self.switches.dead_end_warnings = is_on,
            Action::WarnOfBlunders(is_on) => self.switches.blunder_warnings = is_on,
            Action::Analyse(is_on) => self.switches.analysis = is_on,
            Action::Review(true) => self.open_review(),
            Action::Review(false) => self.close_review(),
            Action::TryAgain(ply) => self.try_again(ply),
            Action::Retry => self.retry(),
            Action::Tick => self.tick(),
            Action::Answer(question, answer, is_complete) => {
                self.take_answer(&question, &answer, is_complete);
            }
            Action::Reconsider => self.answers = Answers::default(),
            Action::Engine(state) => self.engine = state,
            Action::ReadyOffline => {
                self.moment.notes.get_or_insert(Remark(message!("offline-ready"), Tone::Plain));
            }
            Action::ShowFewest | Action::ShowSolution | Action::Solve => {}
            Action::Level(_) | Action::AddStack => {}
            Action::Brush(_) | Action::Correct | Action::Rule(..) => {}
            Action::Resize(_) | Action::Clear => {}
        }
        self.note_help();
        let achievement = self.achievement().filter(|&now| Some(now) != earlier);
        Effect { achievement, ..self.output.take(locale) }
    }

    fn view(&self, extent: Extent, locale: &Locale) -> View {
        self.describe(extent, locale)
    }

    fn summary(&self, locale: &Locale) -> Summary {
        self.summarise(locale)
    }

    fn stored(&self) -> Option<Stored> {
        let line = self.kept_line();
        let solution = if let Mode::Solution(its) = &self.mode { Some(its.stored()) } else { None };
        self.mode.learning().is_none().then(|| Stored {
            game: self.kind(),
            line: line.stored(),
            settings: line.settings.clone(),
            solution,
        })
    }

    fn record(&self) -> Option<Record> {
        let line = self.kept_line();
        Some(line.stored().record(self.kind(), line.settings.clone()))
    }

    fn board_file(&self, locale: &Locale) -> Option<Download> {
        Some(Download::board(self.position(), self.own.settings.name.as_deref(), locale))
    }

    fn setup(&self) -> (Kind, Setup) {
        (self.kind(), self.position().setup())
    }
}
