//! What belongs to a game as a whole.

use std::marker::PhantomData;

use super::{Position, erase};
use crate::catalogue::{Kind, with_game};
use crate::engine::BookReader;
use crate::engine::{Idea, Plan};
use crate::games::Playable;
use crate::message::{Message, game_message};
use crate::rules::{
    Dice, Flaw, Gesture, OptionalRule, Options, Piece, RuleChoices, Setup, Side, Size,
};

pub(crate) fn game(kind: Kind) -> &'static dyn AnyGame {
    with_game!(kind, G => &Of::<G>(PhantomData))
}

struct Of<G>(PhantomData<G>);

/// Each method is the constant or function of the like name in the traits of [`Playable`].
pub(crate) trait AnyGame: 'static {
    fn kind(&self) -> Kind;
    fn is_for_one(&self) -> bool;
    fn has_unlike_goals(&self) -> bool;
    fn is_stacked(&self) -> bool;
    fn distance_matters(&self) -> bool;
    fn lifts(&self) -> bool;
    fn optional_rules(&self) -> Vec<OptionalRule>;
    fn has_free_turn(&self) -> bool;
    fn side_symbols(&self) -> &'static [char];
    fn usual_size(&self) -> Size;
    fn new_sizes(&self) -> [Size; 2];
    fn book_bytes(&self) -> usize;
    fn ideas(&self) -> &'static [Idea];
    fn course(&self) -> &'static str;
    fn openings(&self) -> &'static str;
    fn puzzles(&self) -> &'static str;
    fn idea_of_plan(&self, plan: &Plan) -> Option<&'static str>;
    fn check_size(&self, size: Size) -> Result<(), Flaw>;
    fn start(&self, options: &Options, dice: &mut Dice) -> Result<Position, Flaw>;
    fn arrange(&self, setup: &Setup) -> Result<Position, Flaw>;
    fn read(&self, notation: &str) -> Option<Position>;
    fn brushes(&self, in_use: Vec<Piece>) -> Vec<Piece>;
    fn quota(&self, size: Size) -> Option<usize>;
    fn is_solved(&self, size: Size) -> bool;
    /// Whether a text is written as a move, legal or not.
    fn is_move(&self, text: &str) -> bool;
    /// How the move is written, or why the gesture is no move.
    fn notation(&self, gesture: Gesture) -> Result<String, Message>;
    fn move_name(&self, mv: Gesture) -> Message;
    fn spot_name(&self, spot: usize) -> Message;
    fn spot_label(&self, spot: usize) -> String;
    fn piece_name(&self, piece: &Piece) -> Message;
    fn offer_of_turn(&self, side: Side) -> Option<Message>;
    fn victory(&self, winner: Side) -> Vec<Message>;
}

impl<G: Playable> AnyGame for Of<G> {
    fn kind(&self) -> Kind {
        G::KIND
    }

    fn is_for_one(&self) -> bool {
        G::IS_FOR_ONE
    }

    fn has_unlike_goals(&self) -> bool {
        G::HAS_UNLIKE_GOALS
    }

    fn is_stacked(&self) -> bool {
        G::STACKED
    }

    fn distance_matters(&self) -> bool {
        G::DISTANCE_MATTERS
    }

    fn lifts(&self) -> bool {
        G::LIFTS
    }

    fn optional_rules(&self) -> Vec<OptionalRule> {
        G::optional_rules()
    }

    fn has_free_turn(&self) -> bool {
        G::FREE_TURN
    }

    fn side_symbols(&self) -> &'static [char] {
        G::SIDE_SYMBOLS
    }

    fn usual_size(&self) -> Size {
        G::USUAL_SIZE
    }

    fn new_sizes(&self) -> [Size; 2] {
        G::NEW_SIZES
    }

    fn book_bytes(&self) -> usize {
        G::Solver::BOOK_BYTES
    }

    fn ideas(&self) -> &'static [Idea] {
        G::IDEAS
    }

    fn openings(&self) -> &'static str {
        G::OPENINGS
    }

    fn puzzles(&self) -> &'static str {
        G::PUZZLES
    }

    fn idea_of_plan(&self, plan: &Plan) -> Option<&'static str> {
        G::idea_of_plan(plan)
    }

    fn course(&self) -> &'static str {
        G::COURSE
    }

    fn check_size(&self, size: Size) -> Result<(), Flaw> {
        G::check_size(size)
    }

    fn start(&self, options: &Options, dice: &mut Dice) -> Result<Position, Flaw> {
        G::start(options, dice).map(erase)
    }

    fn arrange(&self, setup: &Setup) -> Result<Position, Flaw> {
        G::from_setup(setup).map(erase)
    }

    fn read(&self, notation: &str) -> Option<Position> {
        notation.parse::<G>().ok().map(erase)
    }

    fn brushes(&self, in_use: Vec<Piece>) -> Vec<Piece> {
        G::brushes(in_use)
    }

    fn quota(&self, size: Size) -> Option<usize> {
        G::quota(size)
    }

    fn is_solved(&self, size: Size) -> bool {
        G::is_solved(size)
    }

    fn is_move(&self, text: &str) -> bool {
        text.parse::<G::Move>().is_ok()
    }

    fn notation(&self, gesture: Gesture) -> Result<String, Message> {
        G::intended(gesture).map(|mv| mv.to_string()).map_err(|refusal| G::explain(&refusal))
    }

    fn move_name(&self, mv: Gesture) -> Message {
        G::intended(mv).map_or(Message::nothing(), G::move_name)
    }

    fn spot_name(&self, spot: usize) -> Message {
        G::spot_name(spot)
    }

    fn spot_label(&self, spot: usize) -> String {
        G::spot_label(spot)
    }

    fn piece_name(&self, piece: &Piece) -> Message {
        G::piece_name(piece)
    }

    fn offer_of_turn(&self, side: Side) -> Option<Message> {
        G::offer_of_turn(side)
    }

    fn victory(&self, winner: Side) -> Vec<Message> {
        G::victory(winner)
    }
}

impl dyn AnyGame {
    /// The start that every game with these options has. Games for one are dealt, and so have none.
    pub(crate) fn usual_start(&self, options: &Options) -> Option<Position> {
        if self.is_for_one() { None } else { self.start(options, &mut Dice::new(0)).ok() }
    }

    pub(crate) fn is_usual_start(&self, position: &Position, options: &Options) -> bool {
        self.usual_start(options).is_some_and(|usual| usual.is(&**position))
    }

    /// How many moves pass before the same player moves again.
    pub(crate) fn plies_per_round(&self) -> usize {
        if self.is_for_one() { 1 } else { 2 }
    }

    pub(crate) fn side_name(&self, side: Side) -> Message {
        game_message!(self.kind(), "side", side = side.key())
    }

    /// The rules for a board that is copied from another app.
    pub(crate) fn rules_elsewhere(&self) -> RuleChoices {
        let usual = self.optional_rules().into_iter().filter(|rule| rule.is_usual_elsewhere);
        RuleChoices::switching_on(usual.map(|rule| rule.word))
    }
}
