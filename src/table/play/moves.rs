//! Moves and steps along the line, by hand or typed.

use super::{Play, Solution};
use crate::console::{Command, NOTHING_TO_UNDO};
use crate::files::board_file_name;
use crate::rules::setup::Gesture;
use crate::table::Cue;
use crate::words::capitalised;
use crate::{Next, Outcome, Playable};

impl<G: Playable> Play<G> {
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

    pub(super) fn refuse(&mut self, why: String) {
        self.say(&format!("{why}\n"));
        self.lifted = None;
        self.refusal = Some(why);
        self.effect.cue = Some(Cue::Refusal);
    }

    /// Forgets what belonged to the last position, and shows the new one.
    pub(super) fn arrive(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        (self.lifted, self.wants_hint, self.wanted_puzzle) = (None, false, None);
        self.dialogue.half_move = None;
        self.notes.clear();
        self.say(&self.dialogue.report().text);
        self.prompt();
    }

    pub(super) fn go_to(&mut self, place: usize) {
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

    pub(super) fn play(&mut self, mv: G::Move) {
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
            Some(Outcome::Won(side))
                if self.is_person(side) && self.solution == Solution::Hidden =>
            {
                Cue::Win
            }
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

    pub(super) fn touch(&mut self, spot: usize, is_drag: bool) {
        let size = self.position().setup().size;
        let spots = if G::STACKED { size.columns } else { size.area() };
        if spot >= spots || self.position().outcome().is_some() || !self.admit_person() {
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

    pub(super) fn type_line(&mut self, line: &str) {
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
}
