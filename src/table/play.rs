//! A game in play: its state, and how each action changes it.

use super::advice::Answers;
use super::{Action, Branch, Cue, Editor, Effect, Table, View};
use crate::console::{Command, NOTHING_TO_UNDO};
use crate::engine::{Answer, Difficulty, Level, PuzzleSource, Question};
use crate::files::{Player, Record, Settings, board_file_name};
use crate::random::Dice;
use crate::setup::{Gesture, with_turn};
use crate::words::capitalised;
use crate::{Dialogue, Next, Outcome, Playable, ReadError, Session, Side, Size};

/// Playing over this many undone moves keeps the old line as a game of its own.
const WORTH_KEEPING: usize = 4;

pub(super) struct Play<G: Playable> {
    dialogue: Dialogue<G>,
    pub(super) settings: Settings,
    /// Changes with every position, so that the computer varies its play.
    pub(super) seed: u32,
    pub(super) answers: Answers,
    pub(super) lifted: Option<usize>,
    /// Why the last attempt was refused.
    pub(super) refusal: Option<String>,
    /// What had to be assumed in reading the game.
    pub(super) notes: Vec<String>,
    /// Whether the computer may move. It waits while the player looks through earlier positions.
    pub(super) is_live: bool,
    pub(super) is_analysing: bool,
    pub(super) is_reviewing: bool,
    pub(super) warns_of_dead_ends: bool,
    pub(super) wants_hint: bool,
    pub(super) wants_fewest: bool,
    pub(super) wanted_puzzle: Option<PuzzleSource>,
    pub(super) solution: Solution,
    pub(super) detour: Option<Detour<G>>,
    /// What the action in hand has come to so far.
    effect: Effect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Solution {
    Hidden,
    Wanted,
    /// The solution is the line ahead, and each tick redoes a move of it.
    Playing,
    Paused,
}

/// A side line that began with "Try again", and the game to go back to.
pub(super) struct Detour<G: Playable> {
    pub(super) ply: usize,
    game: Session<G>,
    settings: Settings,
}

/// What happens by itself at the next tick.
pub(super) enum Due<Move> {
    Play(Move),
    /// A wrong move in a puzzle goes back.
    TakeBack,
}

impl<G: Playable> Play<G> {
    fn new(session: Session<G>, settings: Settings, seed: u32) -> Self {
        Self {
            is_live: session.place() == session.moves().len(),
            dialogue: session.into(),
            settings,
            seed,
            answers: Answers::default(),
            lifted: None,
            refusal: None,
            notes: Vec::new(),
            is_analysing: false,
            is_reviewing: false,
            warns_of_dead_ends: false,
            wants_hint: false,
            wants_fewest: false,
            wanted_puzzle: None,
            solution: Solution::Hidden,
            detour: None,
            effect: Effect::default(),
        }
    }

    pub(super) fn fresh(seed: u64) -> Result<Self, ReadError> {
        let start = G::fresh(G::USUAL_SIZE, &mut Dice::new(seed))?;
        Ok(Self::new(Session::new(start), Settings::default(), seed as u32))
    }

    pub(super) fn resume(record: &Record, notes: &[String], seed: u64) -> Result<Self, ReadError> {
        let play = Self::new(record.replay()?, record.settings.clone(), seed as u32);
        Ok(Self { notes: notes.to_vec(), ..play })
    }

    pub(super) fn session(&self) -> &Session<G> {
        &self.dialogue.session
    }

    pub(super) fn position(&self) -> &G {
        self.session().position()
    }

    pub(super) fn player(&self, side: Side) -> Player {
        match &self.settings.puzzle {
            _ if G::SEATS.is_empty() => Player::Person,
            Some(_) if side == self.session().start().turn() => Player::Person,
            Some(_) => Player::Computer(Level::Perfect),
            None => self.settings.players[side.index()],
        }
    }

    pub(super) fn is_person(&self, side: Side) -> bool {
        self.player(side) == Player::Person
    }

    /// Whether undo and redo stop after so many moves: where a person is to move, if any plays.
    fn is_stop(&self, place: usize) -> bool {
        let turn = self.session().positions()[place].turn();
        self.is_person(turn) || !self.is_person(turn.other())
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.session().place()).rev().find(|&place| self.is_stop(place))
    }

    pub(super) fn redo_target(&self) -> Option<usize> {
        let end = self.session().moves().len();
        (self.session().place() + 1..=end).find(|&place| place == end || self.is_stop(place))
    }

    /// The start with the other side to move, while that can still be chosen.
    pub(super) fn other_start(&self) -> Option<G> {
        let is_open =
            G::FREE_TURN && self.session().moves().is_empty() && self.settings.puzzle.is_none();
        let start = self.session().start();
        if is_open { with_turn(start, start.turn().other()) } else { None }
    }

    pub(super) fn due(&self) -> Option<Due<G::Move>> {
        if self.solution == Solution::Playing {
            return self.session().moves().get(self.session().place()).copied().map(Due::Play);
        }
        if self.settings.puzzle.is_some() && self.session().place() > 0 {
            let solved = Outcome::Won(self.session().start().turn());
            if self.is_live && self.position().outcome().is_some_and(|outcome| outcome != solved) {
                return Some(Due::TakeBack);
            }
        }
        match self.answers.to(self.reply_question())? {
            Answer::Move(text) => text.parse().ok().map(Due::Play),
            Answer::Refuted => Some(Due::TakeBack),
            _ => None,
        }
    }

    fn say(&mut self, text: &str) {
        self.effect.transcript.push_str(text);
    }

    fn prompt(&mut self) {
        if self.position().outcome().is_none() {
            self.say(&(self.dialogue.prompt() + "\n"));
        }
    }

    fn refuse(&mut self, why: String) {
        self.say(&format!("{why}\n"));
        self.lifted = None;
        self.refusal = Some(why);
        self.effect.cue = Some(Cue::Refusal);
    }

    /// Forgets what belonged to the last position, and shows the new one.
    fn arrive(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        (self.lifted, self.wants_hint, self.wanted_puzzle) = (None, false, None);
        self.dialogue.half_move = None;
        self.notes.clear();
        self.say(&self.dialogue.report().text);
        self.prompt();
    }

    fn go_to(&mut self, place: usize) {
        if place != self.session().place() && self.dialogue.session.go_to(place) {
            self.is_live = place == self.session().moves().len();
            self.solution = match self.solution {
                Solution::Playing | Solution::Paused => Solution::Paused,
                Solution::Hidden | Solution::Wanted => Solution::Hidden,
            };
            self.effect.cue = Some(Cue::Move);
            self.effect.announcement = match place {
                0 => "At the start.".to_owned(),
                _ => format!(
                    "After move {place}: {}.",
                    G::move_name(self.session().moves()[place - 1])
                ),
            };
            self.arrive();
        }
    }

    /// Has the line kept as a game of its own, if what is about to replace its end would be missed.
    fn protect_line(&mut self) {
        let undone = self.session().moves().len() - self.session().place();
        let is_precious = undone >= WORTH_KEEPING || self.session().end().outcome().is_some();
        if undone > 0 && (is_precious || self.is_reviewing) && self.detour.is_none() {
            self.effect.branch = Some(Branch::Fork);
        }
    }

    fn play(&mut self, mv: G::Move) {
        let mover = self.position().turn();
        if self.position().is_legal(mv)
            && self.session().moves().get(self.session().place()) != Some(&mv)
        {
            self.protect_line();
            (self.solution, self.is_reviewing) = (Solution::Hidden, false);
        }
        if let Err(refusal) = self.dialogue.session.play(mv) {
            return self.refuse(refusal.to_string());
        }
        self.is_live = true;
        self.effect.cue = Some(match self.position().outcome() {
            None => Cue::Move,
            Some(Outcome::Won(side)) if self.is_person(side) => Cue::Win,
            Some(_) => Cue::End,
        });
        let name = G::move_name(mv);
        self.effect.announcement = match G::SEATS.get(mover.index()) {
            Some(seat) if self.is_person(mover) => format!("{}: {name}.", seat.name),
            Some(seat) => format!("{} (computer): {name}.", seat.name),
            None => capitalised(&name) + ".",
        };
        self.arrive();
    }

    /// Whether a person may move now. If not, they are told.
    fn admit_person(&mut self) -> bool {
        let is_theirs =
            self.is_person(self.position().turn()) || self.position().outcome().is_some();
        if !is_theirs {
            self.refuse("It is the computer's turn.".to_owned());
        }
        is_theirs
    }

    fn make_gesture(&mut self, gesture: Gesture) {
        match G::intended(gesture) {
            Ok(mv) => {
                self.say(&format!("> {mv}\n"));
                self.play(mv);
            }
            Err(refusal) => self.refuse(refusal.to_string()),
        }
    }

    fn touch(&mut self, spot: usize, is_drag: bool) {
        let size = self.position().setup().size;
        let spots = if G::STACKED { size.columns } else { size.area() };
        if spot >= spots || !self.admit_person() {
            return;
        }
        if self.solution == Solution::Playing {
            self.solution = Solution::Paused;
        }
        match (self.lifted, self.position().check_lift(spot)) {
            _ if !G::LIFTS => self.make_gesture(Gesture { from: None, to: spot }),
            (Some(from), _) if from == spot => self.lifted = None,
            // Where pieces do not stack, a tap on another of one's own is a change of mind.
            (Some(from), lift) if G::STACKED || is_drag || lift.is_err() => {
                self.make_gesture(Gesture { from: Some(from), to: spot });
            }
            _ if is_drag => {}
            (_, Err(refusal)) => self.refuse(refusal.to_string()),
            (_, Ok(())) => {
                self.lifted = Some(spot);
                self.effect.announcement = format!("Picked up from {}.", G::spot_name(spot));
            }
        }
    }

    fn type_line(&mut self, line: &str) {
        self.say(&format!("> {}\n", line.trim()));
        let place = self.session().place();
        match self.dialogue.understand(line) {
            Command::Move(Err(refusal)) => self.refuse(refusal.to_string()),
            Command::Move(Ok(mv)) => {
                if self.admit_person() {
                    self.play(mv);
                }
                if self.session().place() != place && self.position().outcome().is_some() {
                    return self.save_board();
                }
            }
            Command::Undo => match self.undo_target() {
                Some(place) => self.go_to(place),
                None => self.say(&format!("{NOTHING_TO_UNDO}\n")),
            },
            Command::Redo if self.redo_target().is_some() => {
                self.go_to(self.redo_target().unwrap_or(place))
            }
            command => match self.dialogue.obey(command) {
                reply if reply.next == Next::Save => return self.save_board(),
                reply if reply.next == Next::Hint => return self.ask_for_hint(),
                reply => self.say(&reply.text),
            },
        }
        if self.session().place() == place {
            self.prompt();
        }
    }

    fn save_board(&mut self) {
        self.effect.download = true;
        let name = board_file_name(self.settings.name.as_deref(), G::KIND);
        self.say(&self.dialogue.farewell(&name));
    }

    fn ask_for_hint(&mut self) {
        self.wants_hint = true;
        self.tell_hint();
    }

    fn tell_hint(&mut self) {
        if let Some(Answer::Hint(hint)) = self.answers.to(self.hint_question()) {
            self.say(&(hint.typed() + "\n"));
            self.prompt();
        }
    }

    /// Turns to another game, keeping the player's switches.
    fn begin(&mut self, session: Session<G>, settings: Settings, branch: Branch) {
        // The marks would give a puzzle away.
        let is_analysing = self.is_analysing && settings.puzzle.is_none();
        let answers = std::mem::take(&mut self.answers);
        let next = Self::new(session, settings, self.seed.wrapping_add(1));
        *self = Self { answers, is_analysing, warns_of_dead_ends: self.warns_of_dead_ends, ..next };
        self.effect.branch = Some(branch);
        self.greet();
    }

    fn greet(&mut self) {
        self.say(&self.dialogue.opening().text);
        self.prompt();
    }

    fn new_game(&mut self, size: Size, players: [Player; 2], seed: Option<u32>) {
        match G::fresh(size, &mut Dice::new(seed.unwrap_or(self.seed).into())) {
            Ok(start) => self.begin(
                Session::new(start),
                Settings { players, ..Settings::default() },
                Branch::New,
            ),
            Err(flaw) => self.effect.error = Some(flaw.sentence()),
        }
    }

    fn play_again(&mut self) {
        if let Some(goal) = &self.settings.puzzle {
            let difficulty = match goal.source {
                PuzzleSource::Endless(difficulty) => difficulty,
                PuzzleSource::Daily(_) => Difficulty::Medium,
            };
            self.wanted_puzzle = Some(PuzzleSource::Endless(difficulty));
            return;
        }
        let [first, second] = self.settings.players;
        self.new_game(self.position().setup().size, [second, first], None);
        // A file may be of a size that is never dealt.
        if self.effect.error.take().is_some() {
            self.new_game(G::USUAL_SIZE, [second, first], None);
        }
    }

    fn seat(&mut self, side: Side, player: Player) {
        self.settings.players = [Side::First, Side::Second].map(|side| self.player(side));
        self.settings.players[side.index()] = player;
        (self.settings.puzzle, self.lifted, self.is_live) = (None, None, true);
    }

    fn try_again(&mut self, ply: usize) {
        if ply >= self.session().moves().len() {
            return;
        }
        self.go_to(ply);
        if self.detour.is_none() {
            self.detour =
                Some(Detour { ply, game: self.session().clone(), settings: self.settings.clone() });
            self.effect.branch = Some(Branch::Detour);
        }
        self.dialogue.session.drop_undone();
        let side = self.position().turn();
        if !self.is_person(side) {
            self.seat(side.other(), self.player(side));
        }
        self.seat(side, Player::Person);
        self.is_reviewing = false;
    }

    fn review(&mut self, is_open: bool) {
        if let Some(Detour { game, settings, .. }) = self.detour.take_if(|_| is_open) {
            self.begin(game, settings, Branch::Rejoin);
        }
        self.is_reviewing = is_open;
    }

    fn tick(&mut self) {
        match self.due() {
            Some(Due::Play(mv)) => {
                self.say(&format!("> {mv}\n"));
                self.play(mv);
            }
            Some(Due::TakeBack) => {
                self.go_to(self.undo_target().unwrap_or(0));
                self.dialogue.session.drop_undone();
                self.refuse("That move does not win in time. Try another.".to_owned());
            }
            None => {}
        }
    }

    fn take_answer(&mut self, question: Question, answer: Answer, is_complete: bool) {
        if !self.open_questions().contains(&question) {
            return;
        }
        let is_hint = self.hint_question().as_ref() == Some(&question);
        self.answers.note(question, answer, is_complete);
        if is_hint {
            self.tell_hint();
        }
        if let Some(Answer::Puzzle(record)) = self.answers.to(self.puzzle_question())
            && let Ok(session) = record.replay()
        {
            self.begin(session, record.settings.clone(), Branch::New);
        }
        self.lay_out_solution();
    }

    /// Makes the solution the line ahead, once it has come.
    fn lay_out_solution(&mut self) {
        let Some(Answer::Solution(_, moves)) = self.answers.to(self.solution_question()) else {
            return;
        };
        let moves: Vec<G::Move> = moves.iter().filter_map(|text| text.parse().ok()).collect();
        if moves.is_empty() {
            // The hint says why there is none.
            (self.solution, self.wants_hint) = (Solution::Hidden, true);
            return;
        }
        self.protect_line();
        let session = &mut self.dialogue.session;
        let place = session.place();
        let _ = moves.into_iter().try_for_each(|mv| session.play(mv));
        session.go_to(place);
        (self.solution, self.lifted) = (Solution::Playing, None);
    }
}

impl<G: Playable> Table for Play<G> {
    fn act(&mut self, action: Action) -> Effect {
        if !matches!(action, Action::Answer(..) | Action::Reconsider) {
            self.refusal = None;
        }
        match action {
            Action::Greet => self.greet(),
            Action::Touch(spot) => self.touch(spot, false),
            Action::Release(spot) => self.touch(spot, true),
            Action::PutBack => self.lifted = None,
            Action::Type(line) => self.type_line(&line),
            Action::Undo => self.go_to(self.undo_target().unwrap_or(self.session().place())),
            Action::Redo => self.go_to(self.redo_target().unwrap_or(self.session().place())),
            Action::GoTo(place) => self.go_to(place),
            Action::Resume => (self.is_live, self.is_reviewing) = (true, false),
            Action::Restart => {
                self.begin(
                    Session::new(self.session().start().clone()),
                    self.settings.clone(),
                    Branch::Fork,
                );
            }
            Action::NewGame(size, players, seed) => self.new_game(size, players, seed),
            Action::PlayAgain => self.play_again(),
            Action::NewPuzzle(source) => {
                self.seed = self.seed.wrapping_add(1);
                self.wanted_puzzle = Some(source);
            }
            Action::Seat(side, player) => self.seat(side, player),
            Action::SwapTurn => {
                if let Some(start) = self.other_start() {
                    self.dialogue = Dialogue::new(start);
                    self.arrive();
                }
            }
            Action::Hint => self.ask_for_hint(),
            Action::Rescue => {
                let place = self.hint().and_then(|hint| hint.last_solvable);
                self.go_to(place.unwrap_or(self.session().place()));
            }
            Action::ShowFewest => self.wants_fewest = true,
            Action::ShowSolution if G::SEATS.is_empty() => {
                self.solution = if self.solution == Solution::Paused {
                    Solution::Playing
                } else {
                    Solution::Wanted
                };
                self.lay_out_solution();
            }
            Action::Pause if self.solution == Solution::Playing => self.solution = Solution::Paused,
            Action::WarnOfDeadEnds(is_on) => self.warns_of_dead_ends = is_on,
            Action::Analyse(is_on) => self.is_analysing = is_on,
            Action::Review(is_open) => self.review(is_open),
            Action::TryAgain(ply) => self.try_again(ply),
            Action::Retry => {
                self.try_again(self.detour.as_ref().map_or(usize::MAX, |detour| detour.ply))
            }
            Action::Tick => self.tick(),
            Action::Answer(question, answer, is_complete) => {
                if let (Ok(question), Ok(answer)) =
                    (serde_json::from_str(&question), serde_json::from_str(&answer))
                {
                    self.take_answer(question, answer, is_complete);
                }
            }
            Action::Reconsider => self.answers = Answers::default(),
            _ => {}
        }
        std::mem::take(&mut self.effect)
    }

    fn view(&self) -> View {
        self.describe()
    }

    fn record(&self) -> Option<Record> {
        Some(Record::of(self.session(), self.settings.clone()))
    }

    fn edit(&self) -> Editor {
        Editor::new(G::KIND, self.position().setup())
    }
}
