//! Taking the player's reports, and working out the board from them.

use std::rc::Rc;

use super::{Known, Step, Survey};
use crate::any::erase;
use crate::files::Notation;
use crate::formats::Draft;
use crate::games::ball_sort::{Findings, Position, Report};
use crate::message;
use crate::message::Message;
use crate::modes::ball_sort::{start_of, steps};
use crate::rules::limits::MAX_MOVES;
use crate::rules::{Arrangeable, Flaw};
use crate::table::{Cue, Line, Scope, Tree, Turn};

/// How many of these reports are answers about a ball.
pub(super) fn answers(reports: &[Report]) -> usize {
    let is_answer =
        |it: &&Report| matches!(it, Report::Saw(..) | Report::Carried | Report::Pictured(_));
    reports.iter().filter(is_answer).count()
}

/// What these reports come to, from the board that the player brought.
fn findings(reports: &[Report], scope: Scope) -> Result<Findings, Flaw> {
    let findings = start_of(scope.games_line()).and_then(|first| first.survey(reports));
    let within_limit = findings.filter(|_| reports.len() <= MAX_MOVES);
    within_limit.unwrap_or_else(|| Err(Flaw::new(message!("ball-sort-survey-out-of-turn"))))
}

/// Says which of a stored game's answers cannot be so.
fn blame(reports: &[Report], flaw: &Flaw, scope: Scope) -> Message {
    let counts = Vec::from_iter(1..=reports.len());
    let sound = counts.partition_point(|&count| findings(&reports[..count], scope).is_ok());
    message!("read-in-answer", number = answers(&reports[..sound]) + 1, clause = flaw.clause())
}

impl Survey {
    /// Works out what is known, and the line on the board.
    pub(super) fn rebuild(&mut self, turn: &mut Turn) -> Result<(), Message> {
        let (scope, reports) = (turn.scope(), self.reports.line());
        let now = findings(reports, scope).map_err(|flaw| blame(reports, &flaw, scope))?;
        let advised = [reports, &self.after_advice([])].concat();
        let after_advice = findings(&advised, scope).map_err(|flaw| flaw.clause())?;

        // While the start is awaited, the board stays as it was before the restart.
        let earlier = || findings(reports.split_last()?.1, scope).ok()?.now;
        let board = now.now.clone().or_else(earlier).map(erase);
        let mut line =
            Line::starting_at(board.unwrap_or_else(|| scope.games_line().start().clone()));
        for text in &self.step.advised {
            line.play(line.position().read_move(text)?)?;
        }
        line.go_to(self.step.place);
        turn.show(line);
        self.known = Some(Rc::new(Known { now, after_advice }));
        Ok(())
    }

    /// The advised moves, which the player has made by the time that they answer, and then these.
    pub(super) fn after_advice(&self, more: impl IntoIterator<Item = Report>) -> Vec<Report> {
        self.step.advised.iter().cloned().map(Report::Moved).chain(more).collect()
    }

    /// Becomes another state, unless that cannot be so.
    fn change_to(&mut self, mut next: Self, turn: &mut Turn) {
        if next.rebuild(turn).is_ok() {
            *self = next;
            turn.arrive(Cue::Move);
        }
    }

    pub(super) fn go_on_from(&mut self, reports: Tree<Report>, turn: &mut Turn) {
        self.change_to(Self { reports, ..Self::default() }, turn);
    }

    /// Shows the first few of the engine's moves.
    pub(super) fn advise(&mut self, advised: Vec<String>, turn: &mut Turn) {
        let place = advised.len().min(steps::AT_ONCE);
        let step = Step { advised, place, ..self.step.clone() };
        self.change_to(Self { step, ..self.clone() }, turn);
    }

    fn check(&self, more: &[Report], scope: Scope) -> Result<(), Flaw> {
        findings(&[self.reports.line(), more].concat(), scope).map(drop)
    }

    /// Adds these reports, or says why they cannot be so.
    pub(super) fn report(&mut self, more: Vec<Report>, turn: &mut Turn) {
        if let Err(flaw) = self.check(&more, turn.scope()) {
            return turn.refuse(flaw.sentence());
        }
        let mut reports = self.reports.clone();
        more.into_iter().for_each(|report| reports.push(report));
        self.go_on_from(reports, turn);
    }

    pub(super) fn report_ball(&mut self, symbol: char, turn: &mut Turn) {
        let Some(Findings { choices, in_use, now, .. }) = self.asking(turn.line()) else { return };
        let Some(index) = choices.iter().position(|it| it.symbol == symbol) else { return };
        let name = choices[index].name.clone().unwrap_or(choices[index].paint.clone());
        let later = now.as_ref().and_then(Position::later_symbol).filter(|_| index >= *in_use);
        self.report(self.after_advice([Report::Saw(later.unwrap_or(symbol), Some(name))]), turn);
    }

    /// A picture may be of the board after the advised moves, before them, or after a restart.
    pub(super) fn report_picture(&mut self, draft: &str, turn: &mut Turn) {
        let read = Draft::from_text(draft)
            .and_then(|(_, draft)| Some((Position::from_setup(&draft.setup).ok()?, draft)));
        let Some((position, draft)) = read else {
            return turn.refuse(message!("survey-picture-unread"));
        };
        let after_carrying = |balls| self.after_advice(vec![Report::Carried; balls]);
        let mut ways = Vec::from_iter((0..draft.setup.size().rows).map(after_carrying));
        ways.extend([vec![], vec![Report::Restarted]]);
        ways.iter_mut().for_each(|way| way.push(Report::Pictured(position.full_notation())));

        let fitting = ways.iter().position(|way| self.check(way, turn.scope()).is_ok());
        self.report(ways.swap_remove(fitting.unwrap_or(0)), turn);
        if fitting.is_some() {
            self.step.doubts = draft.picture.map(|notes| notes.doubts).unwrap_or_default();
        }
    }

    /// The last answer goes, and the moves that led to it are advised again.
    pub(super) fn take_back(&mut self, turn: &mut Turn) {
        let mut reports = self.reports.clone();
        let earlier = reports.line().split_last().map_or(&[][..], |(_, earlier)| earlier);
        let kept = earlier.iter().rposition(|report| !matches!(report, Report::Moved(_)));
        reports.take_back(kept.map_or(0, |last| last + 1));
        self.go_on_from(reports, turn);
    }

    /// The latest board on which no ball is waiting to be named, so that a file can hold it.
    pub(super) fn latest_whole_board(&self, scope: Scope) -> Option<Position> {
        let reports = self.reports.line();
        (0..=reports.len()).rev().find_map(|count| {
            let findings = findings(&reports[..count], scope).ok()?;
            if findings.asked.is_none() { findings.now } else { None }
        })
    }
}
