//! A game for two at one device, between people or against the computer.

mod ending;
mod sitting;

use serde::{Deserialize, Serialize};

use self::sitting::Opponent;
use crate::any::Position;
use crate::engine::Skill;
use crate::formats::{Event, Subject, is_default};
use crate::message;
use crate::message::Message;
use crate::modes::analysis::Variation;
use crate::rules::{BySide, Dice, Options, Side};
use crate::table::{
    Allowed, Deed, Label, Line, Mode, NewGame, NoView, Offer, OtherCopy, Player, Role, Scene,
    Scope, Seat, Seats, TableAction, TableCommand, Turn, guide, tidy_names,
};

/// Who plays, and how their sitting stands.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Versus {
    players: BySide<Player>,
    /// What the people are called. A name may be empty.
    names: BySide<String>,
    /// How many earlier games of this sitting each of two people has won.
    score: BySide<u16>,
    /// Whether a side has changed hands, or the game has had another ending, so that its result
    /// says nothing of the player.
    is_off_record: bool,
    /// Whether Perfect has had to move without its book, and so was not perfect.
    #[serde(skip_serializing_if = "is_default")]
    was_guessing: bool,
    /// Who played to the end, if the seats have changed since.
    #[serde(skip_serializing_if = "Option::is_none")]
    finishers: Option<BySide<Player>>,
}

/// A new game for two.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VersusStart {
    /// The size and the rules.
    pub options: Options,
    /// Who plays each side.
    pub players: BySide<Player>,
    /// Without names, two people who are at the table go on with their sitting.
    #[cfg_attr(test, ts(optional))]
    pub names: Option<BySide<String>>,
}

actions! {
    VersusAction and VersusCommand of Versus {
        /// Gives the first move to the other side.
        SwapTurn,
        /// Gives one of two people a name, or another one.
        Name { side: Side, name: String },
        /// Begins the next game, with everybody on the same side.
        PlayAgain,
        /// Begins the next game, with the sides swapped.
        SwapSides,
        /// Begins the next game, against the next difficulty up.
        Harder,
        /// Begins the next game, against the next difficulty down.
        Easier,
    }
}

impl Versus {
    /// Begins a game with these options.
    fn begin(self, options: &Options, turn: &mut Turn) {
        match turn.line().game().start(options, &mut Dice::new(0)) {
            Ok(start) => turn.begin(NewGame::new(self, start)),
            Err(flaw) => turn.reject(flaw.sentence()),
        }
    }

    /// Begins a game like the one in play. A file may be of a size that no new game can have.
    fn begin_alike(self, turn: &mut Turn) {
        let (game, options) = (turn.line().game(), turn.line().start().options());
        let is_possible = game.usual_start(&options).is_some();
        self.begin(&if is_possible { options } else { Options::sized(game.usual_size()) }, turn);
    }

    fn seat(&mut self, side: Side, player: Player, turn: &mut Turn) {
        let line = turn.line();
        if line.is_finished() {
            self.finishers.get_or_insert(self.players);
        }
        let has_moved = (0..line.length()).any(|ply| line.position_at(ply).turn() == side);
        self.is_off_record |= has_moved && player != self.players[side];
        self.players[side] = player;
        turn.pause();
    }

    /// The seats in which the game was played, whoever has been seated since it ended.
    fn seats_as_played(&self) -> Seats {
        Seats::of_players(self.finishers.unwrap_or(self.players), &self.names)
    }

    /// The offer to let the other side begin, on a board where that is open to doubt.
    fn offer_to_swap_turn(line: &Line) -> Option<Offer> {
        let game = line.game();
        if game.is_usual_start(line.start(), &Options::sized(game.usual_size())) {
            return None;
        }
        let label = game.offer_of_turn(start_with_other_turn(line)?.turn())?;
        Some(Offer::new(VersusCommand::SwapTurn, label))
    }
}

/// The start with the other side to move, while that can still be chosen.
fn start_with_other_turn(line: &Line) -> Option<Position> {
    let is_open = line.game().has_free_turn() && line.length() == 0;
    if is_open { line.start().with_turn(line.start().turn().other()) } else { None }
}

impl Mode for Versus {
    const NAME: &'static str = "versus";
    const ROLE: Role = Role::Game;
    type Start = VersusStart;
    type Action = VersusAction;
    type View = NoView;

    fn start(VersusStart { options, players, names }: VersusStart, turn: &mut Turn) {
        let game = turn.scope().of_game();
        let sitting = game.mode::<Self>().map(|last| last.next_of_sitting(game.line));
        sitting.unwrap_or_default().seating(players, names).begin(&options, turn);
    }

    fn for_board(line: &Line) -> Option<Self> {
        let (players, names) = (line.seats.players(), line.seats.names.clone());
        Self::fits(line).then(|| Self { players, names, ..Self::default() })
    }

    fn fits(line: &Line) -> bool {
        !line.game().is_for_one()
    }

    fn seats(&self, _: &Line, _: &Seats) -> Seats {
        Seats::of_players(self.players, &self.names)
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        let may_swap_turn = start_with_other_turn(scope.line).is_some();
        (scope.stepping().and(scope.moving())).and_if(may_swap_turn, [VersusCommand::SwapTurn])
    }

    fn always_allowed(&self, scope: Scope) -> Allowed {
        let has = |opponent| self.next_against(opponent, scope.line).is_some();
        Allowed::of([TableCommand::Restart, TableCommand::Seat])
            .and([VersusCommand::PlayAgain, VersusCommand::SwapSides])
            .and_if(Variation::is_on_show(scope), [TableCommand::Promote])
            .and_if(self.is_between_people(), [VersusCommand::Name])
            .and_if(has(Opponent::Harder), [VersusCommand::Harder])
            .and_if(has(Opponent::Easier), [VersusCommand::Easier])
    }

    fn act(&mut self, action: VersusAction, turn: &mut Turn) {
        let line = turn.line();
        let next = match action {
            VersusAction::SwapTurn => {
                if let Some(start) = start_with_other_turn(line) {
                    turn.begin(NewGame::new(self.clone(), start).carrying_on(turn.scope()));
                }
                return;
            }
            VersusAction::Name { side, name } => {
                self.names[side] = name;
                self.names = tidy_names(&self.names);
                return;
            }
            VersusAction::PlayAgain => Some(self.next_of_sitting(line)),
            VersusAction::SwapSides => Some(self.next_of_sitting(line).swapped()),
            VersusAction::Harder => self.next_against(Opponent::Harder, line),
            VersusAction::Easier => self.next_against(Opponent::Easier, line),
        };
        if let Some(next) = next {
            next.begin_alike(turn);
        }
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        let line = turn.line();
        match action {
            TableAction::Seat { side, player } => self.seat(side, player, turn),
            TableAction::Promote => {
                self.is_off_record = true;
                self.finishers = None;
                turn.usual(action);
            }
            TableAction::Restart => {
                let again = NewGame::new(self.next_of_sitting(line), line.start().clone());
                turn.begin(again.on_same_board(turn.scope()));
            }
            TableAction::Move(mv) if line.next_move() != Some(mv) => {
                self.is_off_record |= line.is_finished();
                let is_perfects = line.mover() == Some(Seat::Computer(Skill::Perfect));
                self.was_guessing |= is_perfects && turn.scope().lacks_book();
                self.finishers = None;
                turn.play(mv);
            }
            _ => turn.usual(action),
        }
    }

    fn scene(&self, scope: Scope) -> Scene {
        if scope.line.is_over() {
            return self.scene_at_the_end(scope);
        }
        let mut scene = Scene::new(scope.headline());
        scene.offers.extend(Self::offer_to_swap_turn(scope.line));
        scene.offers.extend(scope.offer_to_resume());
        guide::add_to(&mut scene, scope);
        scene
    }

    fn label(&self, scope: Scope, label: &mut Label) {
        let (seats, file_name) = (self.seats_as_played(), scope.source().file_name.as_deref());
        label.title = match file_name {
            Some(name) => Message::name(name),
            None if seats.lone_person().is_some() => message!("title-against-computer"),
            None if seats.is_person(Side::First) => message!("two-players"),
            None => message!("title-computer-alone"),
        };
        label.lists_players = file_name.is_some() || !self.is_between_people() || self.has_names();
        label.listed_seats = Some(seats);
        label.score = self.score_with(scope.line);
        label.is_guided = guide::is_wanted(scope);
    }

    fn subject(&self, scope: Scope) -> Option<Subject> {
        Some(Subject::Try(scope.id().clone()))
    }

    fn deeds(&self, scope: Scope) -> Vec<Deed> {
        let result = if self.is_off_record || self.was_guessing {
            None
        } else {
            self.result_for_record(scope.line)
        };
        let deed = |event: Event| scope.deed(Subject::Try(scope.id().clone()), event);
        result.map(deed).into_iter().chain(guide::first_win(scope)).collect()
    }

    fn is_worth_keeping(&self, scope: Scope) -> bool {
        scope.is_touched() || self.score_with(scope.line).is_some()
    }

    fn tags(&self, scope: Scope) -> Vec<String> {
        let has_sitting = self.has_names() || self.score_with(scope.line).is_some();
        Vec::from_iter((self.is_between_people() && has_sitting).then(|| "sitting".to_owned()))
    }

    fn merge(&mut self, other: OtherCopy<Self>, turn: &mut Turn) {
        self.is_off_record |= other.mode.is_off_record;
        self.was_guessing |= other.mode.was_guessing;
        turn.merge_moves(other.scope);
    }
}
