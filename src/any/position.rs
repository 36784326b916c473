//! What can be asked of a position.

use std::any::Any;
use std::fmt::Display;

use super::{AnyGame, Position, erase, game};
use crate::engine::{
    BookReader, Budget, Distance, Plan, PlanRule, Proof, Prospect, Reason, Solver, Threat,
};
use crate::games::Playable;
use crate::message::Message;
use crate::rules::{Gesture, OptionalRule, Options, Outcome, Setup, Side, with_turn};

/// Each method is that of the like name in the traits of [`Playable`], with a refusal as a message.
pub(crate) trait AnyPosition: Display + Any {
    fn game(&self) -> &'static dyn AnyGame;
    fn turn(&self) -> Side;
    fn outcome(&self) -> Option<Outcome>;
    fn options(&self) -> Options;
    fn moves(&self) -> Vec<Gesture>;
    fn after(&self, mv: Gesture) -> Result<Position, Message>;
    /// The move that a text names, if it is legal.
    fn read_move(&self, text: &str) -> Result<Gesture, Message>;
    fn check_lift(&self, spot: usize) -> Result<(), Message>;
    fn handful(&self, spot: usize) -> usize;
    fn shifts(&self, mv: Gesture) -> Vec<Gesture>;
    fn setup(&self) -> Setup;
    fn seen_setup(&self) -> Setup;
    fn knowing(&self, other: &dyn AnyPosition) -> Option<Position>;
    fn is_unknown(&self) -> bool;
    fn with_turn(&self, side: Side) -> Option<Position>;
    fn highlights(&self) -> Vec<usize>;
    fn full_notation(&self) -> String;
    fn seen_notation(&self) -> String;
    fn standard_notation(&self) -> String;
    fn move_separator(&self) -> Option<&'static str>;
    fn is_nearly_solved(&self) -> bool;
    fn form_name(&self) -> Message;
    fn rule_of_moving(&self) -> Option<Message>;
    fn text_board(&self) -> String;
    fn board_file(&self) -> String;
    fn line_naming_turn(&self) -> Option<&'static str>;
    fn caption(&self) -> Message;
    fn forewarning(&self) -> Option<(Side, Message)>;
    fn move_in_full(&self, mv: Gesture) -> Message;
    fn prompt(&self) -> Message;
    fn after_half_move(&self, line: &str) -> Option<Result<Message, Message>>;
    fn threats(&self) -> Vec<Threat>;
    fn answer_by(&self, plan: &Plan, ply: usize, mv: Gesture) -> Option<(Gesture, PlanRule)>;
    fn describe_plan(&self, plan: &Plan) -> Message;
    /// What speaks against a move that is known to lose.
    fn fault_of_loss(&self, mv: Gesture) -> Option<Reason>;
    fn idea_of_phase(&self, result: Prospect) -> Option<&'static str>;
    /// What speaks for a move that is known to win.
    fn merit_of_win(&self, mv: Gesture) -> Option<Reason>;
    /// Whether the game's book would help with it.
    fn wants_book(&self) -> bool;
}

impl<G: Playable> AnyPosition for G {
    fn game(&self) -> &'static dyn AnyGame {
        game(G::KIND)
    }

    fn turn(&self) -> Side {
        G::turn(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        G::outcome(self)
    }

    fn options(&self) -> Options {
        G::options(self)
    }

    fn moves(&self) -> Vec<Gesture> {
        self.legal_moves().into_iter().map(G::gesture).collect()
    }

    fn after(&self, mv: Gesture) -> Result<Position, Message> {
        G::intended(mv)
            .and_then(|mv| self.play(mv))
            .map(erase)
            .map_err(|why| G::explain_touch(&why))
    }

    fn read_move(&self, text: &str) -> Result<Gesture, Message> {
        let legal = text.parse().and_then(|mv| self.play(mv).map(|_| G::gesture(mv)));
        legal.map_err(|why| G::explain(&why))
    }

    fn check_lift(&self, spot: usize) -> Result<(), Message> {
        G::check_lift(self, spot).map_err(|why| G::explain_touch(&why))
    }

    fn handful(&self, spot: usize) -> usize {
        G::handful(self, spot)
    }

    fn shifts(&self, mv: Gesture) -> Vec<Gesture> {
        G::intended(mv).map_or(Vec::new(), |mv| G::shifts(self, mv))
    }

    fn setup(&self) -> Setup {
        G::setup(self)
    }

    fn seen_setup(&self) -> Setup {
        G::seen_setup(self)
    }

    fn knowing(&self, other: &dyn AnyPosition) -> Option<Position> {
        G::knowing(self, other.typed()?).map(erase)
    }

    fn is_unknown(&self) -> bool {
        G::is_unknown(self)
    }

    fn with_turn(&self, side: Side) -> Option<Position> {
        with_turn(self, side).map(erase)
    }

    fn highlights(&self) -> Vec<usize> {
        G::highlights(self)
    }

    fn full_notation(&self) -> String {
        G::full_notation(self)
    }

    fn seen_notation(&self) -> String {
        G::seen_notation(self)
    }

    fn move_separator(&self) -> Option<&'static str> {
        G::move_separator(self)
    }

    fn is_nearly_solved(&self) -> bool {
        G::is_nearly_solved(self)
    }

    fn form_name(&self) -> Message {
        G::form_name(self)
    }

    fn rule_of_moving(&self) -> Option<Message> {
        G::rule_of_moving(self)
    }

    fn standard_notation(&self) -> String {
        G::standard_notation(self)
    }

    fn text_board(&self) -> String {
        G::text_board(self)
    }

    fn board_file(&self) -> String {
        G::board_file(self)
    }

    fn line_naming_turn(&self) -> Option<&'static str> {
        G::line_naming_turn(self)
    }

    fn caption(&self) -> Message {
        G::caption(self)
    }

    fn forewarning(&self) -> Option<(Side, Message)> {
        G::forewarning(self)
    }

    fn move_in_full(&self, mv: Gesture) -> Message {
        G::intended(mv).map_or(Message::nothing(), |mv| G::move_in_full(self, mv))
    }

    fn prompt(&self) -> Message {
        G::prompt(self)
    }

    fn after_half_move(&self, line: &str) -> Option<Result<Message, Message>> {
        G::after_half_move(self, line).map(|rest| rest.map_err(|why| G::explain(&why)))
    }

    fn threats(&self) -> Vec<Threat> {
        G::threats(self)
    }

    fn answer_by(&self, plan: &Plan, ply: usize, mv: Gesture) -> Option<(Gesture, PlanRule)> {
        let (answer, rule) = G::answer_by(self, plan, ply, G::intended(mv).ok()?)?;
        Some((G::gesture(answer), rule))
    }

    fn describe_plan(&self, plan: &Plan) -> Message {
        G::describe_plan(self, plan)
    }

    fn fault_of_loss(&self, mv: Gesture) -> Option<Reason> {
        self.fault(G::intended(mv).ok()?, true)
    }

    fn idea_of_phase(&self, result: Prospect) -> Option<&'static str> {
        G::idea_of_phase(self, result)
    }

    fn merit_of_win(&self, mv: Gesture) -> Option<Reason> {
        self.merit(G::intended(mv).ok()?, Proof::Win(Distance::Unknown).into())
    }

    fn wants_book(&self) -> bool {
        G::Solver::new(Budget::Brisk).wants_book(self)
    }
}

impl dyn AnyPosition {
    /// The position in its own type, if it is of that game.
    pub(crate) fn typed<G: Playable>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }

    /// Whether the other is the same position, under the same rules.
    pub(crate) fn is(&self, other: &Self) -> bool {
        self.full_notation() == other.full_notation()
    }

    /// Whether its rules keep pieces from the player.
    pub(crate) fn hides_pieces(&self) -> bool {
        self.seen_notation() != self.to_string()
    }

    /// Whether a move hands the opponent the game on the spot.
    pub(crate) fn is_fatal(&self, mv: Gesture) -> bool {
        self.after(mv).is_ok_and(|next| next.outcome() == Some(Outcome::Won(self.turn().other())))
    }

    /// Whether a move lets the opponent win with the next one.
    pub(crate) fn allows_loss(&self, mv: Gesture) -> bool {
        let is_lost = |next: Position| next.outcome() == Some(Outcome::Won(self.turn().other()));
        self.after(mv).is_ok_and(|next| {
            next.moves().into_iter().any(|reply| next.after(reply).is_ok_and(is_lost))
        })
    }

    /// The optional rules that it is played under.
    pub(crate) fn rules_in_force(&self) -> impl Iterator<Item = OptionalRule> + use<> {
        let choices = self.options().rules;
        self.game().optional_rules().into_iter().filter(move |rule| choices.is_on(rule.word))
    }
}
