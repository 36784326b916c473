//! A game for two at one device, between people or against the computer.

use super::{Due, GameKind, Layer, Mode, Next, Variation};
use crate::app::any::{AnySession, Position};
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Label, Offers, Scene};
use crate::app::seats::{Seat, Seats, tidy_names};
use crate::app::{
    Action, Again, Allowed, Branch, Command, Help, Player, Question, RecordedResult, WinsRunning,
    guide, next_game,
};
use crate::engine::{Answer, Task};
use crate::message;
use crate::message::Message;
use crate::rules::{Gesture, Options, Outcome, Side};

/// Who plays a game for two.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Versus {
    /// Who plays the first side and the second.
    pub players: [Player; 2],
    /// What the people on each side are called. A name may be empty.
    pub names: [String; 2],
    /// How many earlier games of this sitting each of two people has won.
    pub score: [u16; 2],
    /// Whether a side has changed hands, or the game has had another ending, so that its result
    /// says nothing of the player.
    pub is_off_record: bool,
    /// Who played to the end, if the seats have changed since. That is whom the game is stored with.
    pub(crate) finishers: Option<[Player; 2]>,
}

impl Versus {
    /// The first game between these players.
    pub fn between(players: [Player; 2]) -> Self {
        Self { players, ..Self::default() }
    }

    /// These players taking over a line that was begun otherwise.
    pub(super) fn taking_over(seats: &Seats) -> Self {
        let players = Side::BOTH.map(|side| seats.player(side));
        Self { is_off_record: true, ..Self::between(players).named(&seats.names) }
    }

    pub(crate) fn named(self, names: &[String; 2]) -> Self {
        Self { names: tidy_names(names), ..self }
    }

    pub(super) fn open(self, session: AnySession) -> Layer {
        let line = Line::new(session, self.seats());
        Layer::new(self, line)
    }

    fn seats(&self) -> Seats {
        Seats { sides: self.players.map(Seat::from), names: self.names.clone() }
    }

    fn seat(&mut self, side: Side, player: Player, board: &mut Board) {
        let line = &mut board.line;
        self.finishers = self.finishers.or(line.is_finished().then_some(self.players));
        let mut movers = line.session().positions()[..line.length()].iter().map(|it| it.turn());
        self.is_off_record |= player != self.players[side.index()] && movers.any(|it| it == side);
        self.players[side.index()] = player;
        line.seats = self.seats();
        line.set_resumed(false);
        (board.here.lifted, board.here.request) = (None, None);
    }

    fn play(&mut self, mv: Gesture, board: &mut Board) {
        let is_new = board.line.next_move() != Some(mv);
        self.is_off_record |= is_new && board.line.is_finished();
        self.finishers = self.finishers.filter(|_| !is_new);
        board.play(mv);
        let counts = is_new && !self.is_off_record;
        if let Some(result) = result_against_computer(&board.line).filter(|_| counts) {
            board.output.result = board.help.is_none().then_some(result);
            board.wins_running =
                Some(WinsRunning::after(board.wins_running, result.skill, result.ending));
        }
    }

    /// The wins of two people, with this game's, once there are any.
    fn score(&self, line: &Line) -> Option<[u16; 2]> {
        let mut score = self.score;
        if let Some(Outcome::Won(side)) = line.final_outcome() {
            score[side.index()] = score[side.index()].saturating_add(1);
        }
        (score != [0; 2] && self.players == [Player::Person; 2]).then_some(score)
    }

    /// The game as it was played, whoever has been seated since it ended.
    fn as_played(&self) -> Self {
        Self { players: self.finishers.unwrap_or(self.players), finishers: None, ..self.clone() }
    }

    /// The next game of this sitting.
    fn next(&self, line: &Line) -> Self {
        let score = self.score(line).unwrap_or_default();
        Self { score, is_off_record: false, finishers: None, ..self.clone() }
    }

    /// The people change sides, and take their names and their wins with them.
    fn swapped(mut self) -> Self {
        self.players.reverse();
        self.names.reverse();
        self.score.reverse();
        self
    }

    /// Before the first move, the score goes with the names: other people have none.
    fn name(&mut self, names: &[String; 2], board: &mut Board) {
        let names = tidy_names(names);
        if board.line.length() == 0 && names != self.names {
            let swapped = self.clone().swapped();
            self.score = if names == swapped.names { swapped.score } else { [0; 2] };
        }
        self.names = names;
        board.line.seats = self.seats();
    }

    fn is_between_named_people(&self) -> bool {
        self.players == [Player::Person; 2] && !self.names.concat().is_empty()
    }

    /// The next game with everybody on the same side, unless there is no such opponent.
    fn again(&self, again: Again, line: &Line) -> Option<Self> {
        let mut next = self.next(line);
        if again != Again::Same {
            let (side, skill) = line.seats.lone_computer()?;
            next.players[side.index()] = Player::Computer(again.after(skill)?);
        }
        Some(next)
    }

    fn offers(board: &Board) -> Offers {
        let (line, game) = (&board.line, board.line.game());
        let is_usual = game.is_usual_start(line.start(), &Options::sized(game.usual_size()));
        let swap =
            other_start(line).filter(|_| !is_usual).and_then(|it| game.offer_of_turn(it.turn()));
        swap.map(|label| (Command::SwapTurn, label))
            .into_iter()
            .chain(board.offer_to_resume())
            .collect()
    }
}

/// The start with the other side to move, while that can still be chosen.
fn other_start(line: &Line) -> Option<Position> {
    let is_open = line.game().has_free_turn() && line.length() == 0;
    if is_open { line.start().with_turn(line.start().turn().other()) } else { None }
}

/// The result, if the game is over and was against the computer from the usual start.
fn result_against_computer(line: &Line) -> Option<RecordedResult> {
    let ending = line.ending()?;
    let (_, skill) = line.seats.lone_computer()?;
    let (game, options) = (line.game(), line.start().options());
    let size = Some(options.size).filter(|&size| size != game.usual_size());
    game.is_usual_start(line.start(), &options).then_some(RecordedResult { skill, ending, size })
}

impl Mode for Versus {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{Blunders, GoToLine, Name, PlayAgain, Restart, Seat, SwapTurn};
        let agains = [Again::Same, Again::Harder, Again::Easier].into_iter();
        (board.ordinary_play().and([Restart, PlayAgain, Seat, Name, Blunders, GoToLine]))
            .and(agains.filter(|&it| self.again(it, &board.line).is_some()).map(Again::command))
            .and_if(other_start(&board.line).is_some(), [SwapTurn])
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        match action {
            Action::Move(mv) if Variation::is_begun_by(mv, board) => return Next::HandDown(action),
            Action::Move(mv) => self.play(mv, board),
            Action::Seat(side, player) => self.seat(side, player, board),
            Action::Name(names) => self.name(&names, board),
            Action::NewGame(options, players, _)
                if players == self.players && self.is_between_named_people() =>
            {
                return board.new_game(&options, self.next(&board.line), None);
            }
            Action::SwapTurn => {
                if let Some(start) = other_start(&board.line) {
                    return Next::Become(self.clone().open(AnySession::new(start)));
                }
            }
            Action::Restart => {
                board.help = Help::default();
                let again = self.next(&board.line);
                return Next::Begin(again.open(board.line.session().restarted()), Branch::Fork);
            }
            Action::PlayAgain => return board.play_again(self.next(&board.line).swapped()),
            Action::Again(again) => {
                if let Some(next) = self.again(again, &board.line) {
                    return board.play_again(next);
                }
            }
            _ => return board.act(action),
        }
        Next::Stay
    }

    fn reply_question(&self, Board { line, seed, .. }: &Board) -> Option<Question> {
        match line.mover()? {
            Seat::Computer(skill) if line.is_live() => line.ask(Task::Reply(skill, *seed)),
            _ => None,
        }
    }

    fn due(&self, board: &Board) -> Option<Due> {
        match board.answers.to(self.reply_question(board))? {
            Answer::Move(text) => board.line.read_move(text).map(Due::Play),
            _ => None,
        }
    }

    fn scene(&self, board: &Board) -> Scene {
        let headline = match self.reply_question(board) {
            Some(_) => message!("computer-thinking"),
            None if self.finishers.is_some() && board.line.is_over() => {
                self.as_played().open(board.line.session().clone()).line.turn_or_result()
            }
            None => board.line.turn_or_result(),
        };
        if board.line.is_over() {
            let (offers, standing) = next_game::next_steps(board);
            return Scene { offers, standing, ..Scene::new(headline) };
        }
        let scene = Scene { offers: Self::offers(board), ..Scene::new(headline) };
        if guide::is_wanted(board) { guide::added_to(scene, board) } else { scene }
    }

    fn label(&self, line: &Line, board: &Board, label: &mut Label) {
        let file_name = board.source.file_name.as_deref();
        label.title = match file_name {
            Some(name) => Message::name(name),
            None if line.seats.lone_person().is_some() => message!("title-against-computer"),
            None if line.seats.is_person(Side::First) => message!("two-players"),
            None => message!("title-computer-alone"),
        };
        let are_anybody = self.players == [Player::Person; 2] && self.names.concat().is_empty();
        label.lists_players = file_name.is_some() || !are_anybody;
        (label.score, label.is_guided) = (self.score(line), guide::is_wanted(board));
    }

    fn kind(&self) -> Option<GameKind> {
        Some(GameKind::Versus(self.as_played()))
    }
}
