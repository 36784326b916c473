//! Moves and steps along the line, by hand or typed.

use super::modes::Mode;
use super::questions::Request;
use super::{Moment, Play};
use crate::app::typed::{self, Typed};
use crate::app::{Branch, Cue, Player, board_file_name};
use crate::files::tidy::Line;
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::limits::MAX_MOVES;
use crate::rules::{Front, Gesture, Outcome};

impl Play {
    pub(super) fn greet(&mut self) {
        self.output.say(typed::opening(self.position()));
        self.prompt();
    }

    pub(super) fn prompt(&mut self) {
        if !self.line().is_over() {
            self.output.say([self.moment.typing.prompt(self.position())]);
        }
    }

    pub(super) fn refuse(&mut self, why: Message) {
        self.output.say([why.clone()]);
        self.output.cue = Some(Cue::Refusal);
        (self.moment.lifted, self.moment.refusal) = (None, Some(why));
    }

    /// Forgets what belonged to the last position, and shows the new one.
    pub(super) fn arrive(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        self.moment = Moment::default();
        self.output.say(typed::report(self.position()));
        self.prompt();
    }

    pub(super) fn go_to(&mut self, place: Option<usize>) {
        let Some(place) = place.filter(|&place| self.line_mut().go_to(place)) else { return };
        self.mode.pause();
        self.output.cue = Some(Cue::Move);
        self.output.announcement = Some(match self.line().session().moves()[..place].last() {
            Some(&mv) => message!("said-after-move", place, move_name = self.game().move_name(mv)),
            None => message!("said-at-start"),
        });
        self.arrive();
    }

    pub(super) fn redo(&mut self) {
        match &mut self.mode {
            Mode::Demonstration(demonstration) => demonstration.step_on(),
            _ => self.go_to(self.line().redo_target()),
        }
    }

    pub(super) fn play(&mut self, mv: Gesture) {
        let line = self.line();
        let (mover, next) = (line.position().turn(), line.next_move());
        let is_missed = match self.mode {
            Mode::Review(_) => next.is_some(),
            Mode::SideLine(_) | Mode::Solution(_) | Mode::Demonstration(_) | Mode::Learning(_) => {
                false
            }
            Mode::Playing(_) | Mode::Puzzle(_) | Mode::Ladder(_) => line.has_precious_end(),
            Mode::ByLink(_) => false,
        };
        if let Err(why) = self.line_mut().play(mv) {
            return self.refuse(why);
        }
        if next != Some(mv) {
            self.output.branch = is_missed.then_some(Branch::Fork);
            self.close_review();
        }
        match self.mode {
            Mode::ByLink(_) if !self.own.is_person(mover) => self.own.settle(self.own.place()),
            Mode::Playing(_) if next != Some(mv) => self.output.result = self.own.finished_match(),
            _ => {}
        }
        let (line, move_name) = (self.line(), self.game().move_name(mv));
        let is_own = !self.mode.is_shown();
        let cue = match line.position().outcome() {
            None => Cue::Move,
            Some(Outcome::Won(side)) if is_own && line.is_person(side) => Cue::Win,
            Some(_) => Cue::End,
        };
        self.output.announcement = Some(match self.is_for_one() {
            true => message!("said-move", move_name),
            false => {
                let side = game_message!(self.kind(), "side", side = mover.key());
                message!(
                    "said-move-by",
                    side,
                    is_person = line.player(mover) == Player::Person,
                    move_name
                )
            }
        });
        self.output.cue = Some(cue);
        self.arrive();
    }

    /// Whether a person may move now. If not, they are told.
    pub(super) fn admit_person(&mut self) -> bool {
        let line = self.line();
        let why_not = match line.position().turn() {
            _ if self.mode.is_shown() => message!("solution-is-not-yours"),
            _ if line.settings.friend.is_some_and(|it| it.resigned.is_some()) => {
                message!("game-over")
            }
            _ if line.settings.friend.is_some_and(|it| line.place() < it.settled) => {
                message!("friend-moves-stand")
            }
            // A wrong move has yet to go back.
            _ if self.mode.learning().is_some() && self.due().is_some() => return false,
            turn if line.is_over() || line.is_person(turn) => return true,
            turn if line.player(turn) == Player::Person => message!("friend-to-move"),
            _ => message!("computer-to-move"),
        };
        self.mode.pause();
        self.refuse(why_not);
        false
    }

    pub(super) fn make_gesture(&mut self, gesture: Gesture) {
        match self.game().notation(gesture) {
            Ok(notation) => {
                self.output.echo(&notation);
                self.play(gesture);
            }
            Err(why) => self.refuse(why),
        }
    }

    pub(super) fn touch(&mut self, spot: usize, is_drag: bool) {
        let size = self.position().options().size;
        let spots = if self.game().is_stacked() { size.columns } else { size.area() };
        if spot >= spots || self.line().is_over() || self.is_being_made() || !self.admit_person() {
            return;
        }
        match (self.moment.lifted, self.position().check_lift(spot)) {
            _ if !self.game().lifts() => self.make_gesture(Gesture { from: None, to: spot }),
            (Some(from), _) if from == spot => self.moment.lifted = None,
            // Where pieces do not stack, a tap on another of one's own is a change of mind.
            (Some(from), lift) if self.game().is_stacked() || is_drag || lift.is_err() => {
                self.make_gesture(Gesture { from: Some(from), to: spot });
            }
            _ if is_drag => {}
            (_, Err(why)) => self.refuse(why),
            (_, Ok(())) => {
                self.moment.lifted = Some(spot);
                self.output.announcement =
                    Some(message!("said-lifted", spot = self.game().spot_name(spot)));
            }
        }
    }

    /// Enters each line or move of a text in turn, as far as the first that is refused.
    pub(super) fn type_text(&mut self, text: &str) {
        let lines = text.trim().split('\n').map(|line| Line::alone(line.trim()).whole());
        let game = self.game();
        let entries = lines.flat_map(|line| typed::entries(game, line));
        let mut entries = entries.map(|entry| entry.text).take(MAX_MOVES).peekable();
        let mut goes_on = true;
        while let Some(entry) = entries.next_if(|_| goes_on) {
            self.moment.refusal = None;
            goes_on = self.type_line(entry) && self.moment.refusal.is_none();
        }
        let left = entries.filter(|entry| !entry.is_empty()).count();
        if left > 0 {
            self.output.say([message!("typed-not-entered", left)]);
        }
    }

    /// Says whether another line may follow at once.
    fn type_line(&mut self, text: &str) -> bool {
        self.output.echo(text.trim());
        let (position, place) = (self.line().session().position().clone(), self.line().place());
        match self.moment.typing.read(&*position, text) {
            Typed::Refused(why) => self.refuse(why),
            Typed::Move(text) => {
                match position.read_move(&text) {
                    _ if self.game().is_move(&text) && !self.admit_person() => {}
                    Ok(mv) => self.play(mv),
                    Err(why) => self.refuse(why),
                }
                if self.line().place() != place && self.line().is_over() {
                    self.save_board();
                    return false;
                }
            }
            Typed::Undo => self.step(self.line().undo_target(), message!("nothing-to-undo")),
            Typed::Redo => self.step(self.line().redo_target(), message!("nothing-to-redo")),
            Typed::Board => self.output.say(typed::report(&*position)),
            Typed::Help => self.output.say(typed::help(self.game())),
            Typed::Hint => {
                self.request(Request::Hint);
                return false;
            }
            Typed::Stop => {
                self.save_board();
                return false;
            }
            Typed::Nothing => {}
        }
        if self.line().place() == place {
            self.prompt();
        }
        true
    }

    fn step(&mut self, target: Option<usize>, otherwise: Message) {
        self.output.say(target.is_none().then_some(otherwise));
        self.go_to(target);
    }

    fn save_board(&mut self) {
        self.output.download = true;
        let name = board_file_name(self.own.settings.name.as_deref(), self.kind());
        self.output.say(typed::farewell(self.position(), &name, Front::Page));
    }
}
