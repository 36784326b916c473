//! A puzzle: win in so many moves against the best defence, or solve in the fewest.

use serde::{Deserialize, Serialize};

use super::{Due, GameKind, Layer, Mode, Next, Versus};
use crate::app::any::{AnySession, Position};
use crate::app::board::Board;
use crate::app::journal::{Event, Journal};
use crate::app::line::Line;
use crate::app::scene::{Drawing, Label, Offers, Scene};
use crate::app::seats::{Seat, Seats};
use crate::app::view::{Remark, Tone};
use crate::app::{Action, Allowed, Branch, Command, Help, Question, explain};
use crate::engine::{Answer, Difficulty, Hint, Outlook, PuzzleSource, Refutation, Task};
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::Outcome;

/// What makes a game a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Goal {
    /// How many of their own moves the side that starts has, to win.
    pub moves: u8,
    /// Which puzzle this is.
    pub source: PuzzleSource,
}

pub(super) fn for_two(goal: Goal, session: AnySession) -> Layer {
    let seats = Seats::facing(session.start().turn(), Seat::Defence);
    Layer::new(WinPuzzle(goal), Line::new(session, seats))
}

pub(super) fn for_one(goal: Goal, session: AnySession) -> Layer {
    Layer::new(ShortestPuzzle(goal), Line::new(session, Seats::default()))
}

fn is_won(line: &Line) -> bool {
    line.position().outcome() == Some(Outcome::Won(line.start().turn()))
}

fn theme_question(line: &Line) -> Option<Question> {
    is_won(line).then(|| Question::about_moves(Task::Theme, line.session(), 0..line.place()))
}

fn theme(board: &Board) -> Option<Message> {
    let Answer::Theme(motif) = board.answers.to(theme_question(&board.line))? else { return None };
    let theme = game_message!(board.line.kind(), "theme", motif = motif.as_str());
    Some(message!("puzzle-theme", theme))
}

/// The headline of a solved puzzle. Guessing through it is not solving it.
fn how_solved(help: Help) -> Message {
    match help {
        _ if help.has_advice() || help.has_seen_solution => message!("puzzle-solved-with-help"),
        Help { wrong_moves: 0, .. } => message!("puzzle-solved"),
        Help { wrong_moves, .. } => message!("puzzle-solved-after-tries", tries = wrong_moves),
    }
}

/// What follows that: the puzzle's theme, and the player's rating.
fn afterword(board: &Board) -> Option<Message> {
    let rating = board.journal.as_ref().map(Journal::rating);
    let rating = rating
        .map(|it| message!("puzzle-rating", rating = it.points.to_string(), solved = it.solved));
    let sentences = Vec::from_iter(theme(board).into_iter().chain(rating));
    (is_won(&board.line) && !sentences.is_empty()).then(|| Message::sentences(sentences))
}

impl Goal {
    fn moves(&self) -> usize {
        self.moves.into()
    }

    /// The date of the daily puzzle, if the board shows it solved within its moves.
    fn solved_daily(&self, line: &Line) -> Option<&str> {
        let PuzzleSource::Daily(date) = &self.source else { return None };
        let is_in_time = line.place() <= self.moves() * line.genre().plies_per_round();
        (is_won(line) && is_in_time).then_some(date)
    }

    fn allowed(&self, board: &Board) -> Allowed {
        let allowed = board.ordinary_play().and([Command::Restart, Command::PlayAgain]);
        allowed.and_if(self.solved_daily(&board.line).is_some(), [Command::ShareDaily])
    }

    /// Starting again keeps the note of help, since it is the same puzzle.
    fn act(&self, action: Action, board: &mut Board) -> Next {
        match action {
            Action::Restart => {
                let again = board.line.genre().puzzle(self.clone());
                Next::Begin(again.open(board.line.session().restarted()), Branch::Fork)
            }
            Action::PlayAgain => {
                let suited =
                    board.journal.as_ref().map(|journal| journal.rating().next_difficulty());
                let difficulty = suited.unwrap_or(self.source.difficulty());
                Next::Then(Action::NewPuzzle(PuzzleSource::Endless(difficulty)))
            }
            _ => board.act(action),
        }
    }

    /// How the first try has gone, once that is settled.
    fn events(&self, line: &Line, board: &Board) -> Vec<(Event, Position)> {
        let moves = self.moves() * line.genre().plies_per_round();
        let event = match is_won(line) && line.place() <= moves {
            _ if !board.help.is_none() => Event::Failed,
            true => Event::Solved,
            false if line.place() >= moves => Event::Failed,
            false => return Vec::new(),
        };
        vec![(event(self.source.difficulty()), line.start().clone())]
    }

    fn offers_at_the_end(&self, line: &Line) -> Offers {
        let share =
            self.solved_daily(line).map(|_| (Command::ShareDaily, message!("offer-share-daily")));
        share.into_iter().chain([(Command::PlayAgain, message!("offer-next-puzzle"))]).collect()
    }

    fn label(&self, line: &Line, label: &mut Label) {
        label.solved_daily = self.solved_daily(line).map(str::to_owned);
        label.title = match &self.source {
            PuzzleSource::Daily(date) => message!("title-daily", date = Message::excerpt(date)),
            PuzzleSource::Endless(Difficulty::Easy) => message!("title-easy-puzzle"),
            PuzzleSource::Endless(Difficulty::Medium) => message!("title-medium-puzzle"),
            PuzzleSource::Endless(Difficulty::Hard) => message!("title-hard-puzzle"),
        };
    }
}

/// A move that no longer wins in time is taken back.
struct WinPuzzle(Goal);

/// Takes back the solver's last move. `verdict` says what it has done, before the refutation says how.
fn take_back(line: &Line, verdict: Option<Message>, its: &Refutation) -> Option<Due> {
    let ply = line.undo_target().unwrap_or(0);
    let drawing = Drawing::of_slip(line, ply, its)?;
    let why = explain::refutation(&*line.session().positions()[ply], drawing.slip?, its);
    let (wrong, again) = (message!("puzzle-wrong-move"), message!("puzzle-try-another"));
    Some(Due::TakeBack(
        Message::any_of([Some(wrong), verdict, Some(why), Some(again)]),
        drawing.into(),
    ))
}

impl Mode for WinPuzzle {
    fn allowed(&self, board: &Board) -> Allowed {
        self.0.allowed(board).and([Command::Seat])
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        let Action::Seat(side, player) = action else { return self.0.act(action, board) };
        let mut versus = Versus::taking_over(&board.line.seats);
        versus.players[side.index()] = player;
        Next::Become(versus.open(board.line.session().clone()))
    }

    fn reply_question(&self, Board { line, .. }: &Board) -> Option<Question> {
        let is_wanted = line.is_live() && line.mover() == Some(Seat::Defence);
        is_wanted.then(|| line.ask_with_moves(Task::Defend(self.0.moves)))?
    }

    fn study_question(&self, board: &Board) -> Option<Question> {
        theme_question(&board.line)
    }

    fn due(&self, board: &Board) -> Option<Due> {
        let line = &board.line;
        if line.place() > 0 && line.is_over() && !is_won(line) {
            return take_back(line, Some(line.position().caption()), &Refutation::default());
        }
        match board.answers.to(self.reply_question(board))? {
            Answer::Move(text) => line.read_move(text).map(Due::Play),
            Answer::Refuted(its) => take_back(line, None, its),
            _ => None,
        }
    }

    fn scene(&self, board: &Board) -> Scene {
        let line = &board.line;
        if let Some(Due::TakeBack(..)) = self.due(board) {
            return Scene::new(message!("puzzle-not-that-one"));
        }
        let headline = if is_won(line) {
            how_solved(board.help)
        } else if self.reply_question(board).is_some() {
            message!("computer-thinking")
        } else if line.mover() == Some(Seat::Person) {
            let moves = self.0.moves().saturating_sub(line.place() / 2);
            game_message!(line.kind(), "to-win", side = line.position().turn().key(), moves)
        } else {
            line.turn_or_result()
        };
        let offers = match line.is_over() {
            true => self.0.offers_at_the_end(line),
            false => board.offer_to_resume().into_iter().collect(),
        };
        let remark = afterword(board).map(|text| Remark(text, Tone::Plain));
        // Only a right move is answered.
        let is_answered = line.place() > 0 && line.mover() == Some(Seat::Person);
        let standing = is_answered.then(|| message!("puzzle-right-so-far"));
        Scene { remark, standing, offers, ..Scene::new(headline) }
    }

    fn label(&self, line: &Line, _: &Board, label: &mut Label) {
        self.0.label(line, label);
    }

    fn events(&self, line: &Line, board: &Board) -> Vec<(Event, Position)> {
        self.0.events(line, board)
    }

    fn kind(&self) -> Option<GameKind> {
        Some(GameKind::PuzzleForTwo(self.0.clone()))
    }
}

/// Any move is taken, and the puzzle says when there have been too many.
struct ShortestPuzzle(Goal);

impl Mode for ShortestPuzzle {
    fn allowed(&self, board: &Board) -> Allowed {
        self.0.allowed(board)
    }

    /// Moves that are given up, for another or for a fresh start, count as a wrong try.
    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        let line = &board.line;
        let gives_up = match action {
            Action::Move(mv) => line.next_move().is_some_and(|undone| undone != mv),
            Action::Restart => line.length() > 0,
            _ => false,
        };
        let is_solved = line.is_finished() && line.length() <= self.0.moves();
        board.help += Help { wrong_moves: u16::from(gives_up && !is_solved), ..Help::default() };
        self.0.act(action, board)
    }

    fn study_question(&self, board: &Board) -> Option<Question> {
        theme_question(&board.line)
    }

    fn scene(&self, board: &Board) -> Scene {
        let (line, moves, made) = (&board.line, self.0.moves(), board.line.place());
        let headline = match is_won(line) {
            true if made > moves => game_message!(line.kind(), "solved-late"),
            true => how_solved(board.help),
            false if line.position().moves().is_empty() => line.turn_or_result(),
            false => game_message!(line.kind(), "to-solve", moves, made),
        };
        let again = (Command::Restart, message!("offer-try-puzzle-again"));
        let (remark, offers) = if line.is_over() {
            let told = |text| Message::sentences(vec![line.genre().standing(line), text]);
            let remark = afterword(board).map(|text| Remark(told(text), Tone::Plain));
            (remark, [self.0.offers_at_the_end(line), vec![again]].concat())
        } else if made >= moves {
            (Some(Remark(message!("puzzle-out-of-moves"), Tone::Bad)), vec![again])
        } else {
            (None, Offers::new())
        };
        let position = line.position();
        let standing = (!line.is_over())
            .then(|| Message::any_of([position.rule_of_moving(), Some(position.caption())]));
        Scene { remark, standing, offers, ..Scene::new(headline) }
    }

    fn label(&self, line: &Line, _: &Board, label: &mut Label) {
        self.0.label(line, label);
    }

    fn events(&self, line: &Line, board: &Board) -> Vec<(Event, Position)> {
        self.0.events(line, board)
    }

    fn objection_to(&self, hint: &Hint, board: &Board) -> Option<Message> {
        let Hint::Play(_, Outlook::SolvesSoonest(needed), _) = *hint else { return None };
        let is_too_late = board.line.place() + usize::from(needed) > self.0.moves();
        is_too_late.then(|| message!("puzzle-out-of-reach", moves = self.0.moves()))
    }

    fn kind(&self) -> Option<GameKind> {
        Some(GameKind::PuzzleForOne(self.0.clone()))
    }
}
