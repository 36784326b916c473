//! A game in play, put into a view.

use super::Play;
use super::modes::Mode;
use super::questions::Request;
use crate::app::any::Position;
use crate::app::view::{Board, Choice, Extent, LessonView, Mark, PlayView, SeatView, Status, View};
use crate::engine::Threat;
use crate::message;
use crate::message::{Locale, Message, game_message};
use crate::rules::{Gesture, Outcome};

impl Play {
    pub(super) fn describe(&self, extent: Extent, locale: &Locale) -> View {
        let (line, position) = (self.line(), self.position());
        let play = self.play_view(extent, locale);
        let headline = self.engine_headline().unwrap_or_else(|| match self.moment.request {
            Some(Request::Puzzle(_)) => message!("puzzle-being-made"),
            Some(Request::Level(level)) => message!("title-level", level = level.to_string()),
            _ => self.mode.headline(self.context()),
        });
        let moves = line.session().moves();
        let shown = extent.around(line.place(), moves.len());
        let to_move = (!line.is_over()).then(|| position.turn());
        View {
            game: self.kind(),
            board: self.board(&play, locale),
            status: Status::new(&headline, self.detail(), self.offers(), locale),
            seats: SeatView::all(
                self.game(),
                |side| line.player(side),
                |side| line.who(side),
                line.score(),
                to_move,
                locale,
            ),
            history_start: shown.start,
            history: line.session().written(shown),
            length: moves.len(),
            place: line.place(),
            can_undo: line.undo_target().is_some(),
            can_redo: match self.mode {
                Mode::Demonstration(_) => !line.is_over(),
                _ => line.redo_target().is_some(),
            },
            is_over: line.is_over(),
            play: Some(play),
            editor: None,
        }
    }

    /// The pieces, with what is marked on them in words for a screen reader.
    fn board(&self, play: &PlayView, locale: &Locale) -> Board {
        let (line, position) = (self.line(), self.position());
        let mut board = Board::of_position(position, |cell| line.piece_ids().at(cell), locale);
        board.shelve(&self.own.settings.shelves);
        for mark in play.marks.iter().flatten() {
            board.annotate(mark.from.unwrap_or(mark.to), &mark.text, locale);
        }
        for choice in play.options.iter().filter(|choice| choice.is_blunder) {
            let move_name = self.game().move_name(Gesture { from: choice.from, to: choice.to });
            let warning = locale.word(&message!("mark-loses", move_name, moves = 0_usize));
            board.annotate(choice.from.unwrap_or(choice.to), &warning, locale);
        }
        for &Threat { cell, side, row } in &play.threats {
            let side = game_message!(self.kind(), "side", side = side.key());
            let threat = locale.word(&message!("spot-threat", side, row));
            board.annotate(cell % board.columns, &threat, locale);
        }
        board
    }

    fn play_view(&self, extent: Extent, locale: &Locale) -> PlayView {
        let (context, session) = (self.context(), self.line().session());
        let review = if let Mode::Review(review) = &self.mode { Some(review) } else { None };
        let (exhibit, (verdicts, reasons)) = (self.exhibit(), self.ratings());
        let marks = || Mark::all(self.position(), verdicts, reasons, locale);
        let learning = self.mode.learning();
        let questions = self.open_questions();
        PlayView {
            title: locale.word(&self.title()),
            is_finished: self.kept_line().is_finished(),
            ending: self.line().ending().filter(|_| !self.mode.is_shown() && self.due().is_none()),
            is_by_link: self.line().settings.friend.is_some(),
            solved_daily: self.own.solved_daily().map(str::to_owned),
            is_being_made: self.is_being_made(),
            is_solution: self.mode.is_shown(),
            stars: self.achievement().map(|achievement| achievement.stars),
            is_under_review: matches!(self.mode.beneath(), Mode::Review(_) | Mode::SideLine(_)),
            new_sizes: self.game().new_sizes(),
            has_book: self.has_book(),
            expects_book: self.expects_book(),
            lifts: self.game().lifts(),
            lifted: self.moment.lifted,
            handful: self.moment.lifted.map_or(0, |spot| self.position().handful(spot)),
            options: self.choices(),
            last_move: session.moves()[..session.place()].last().copied(),
            hint: exhibit.advised,
            slip: exhibit.slip,
            reason: exhibit.reason,
            lesson: learning.map(|it| LessonView {
                id: it.lesson.id.clone(),
                is_passed: it.is_passed(&self.own),
            }),
            threats: if self.switches.analysis
                || learning.is_some_and(|it| it.exercise().shows_threats)
            {
                self.position().threats()
            } else {
                Vec::new()
            },
            is_unanimous: self.unanimous_result().is_some(),
            marks: self.switches.analysis.then(marks),
            review: review.map(|review| review.view(context, extent, locale)),
            tip: self.tip().map(|tip| locale.word(&tip)),
            questions: questions.iter().flat_map(serde_json::to_string).collect(),
            is_due: self.due().is_some(),
        }
    }

    fn choices(&self) -> Vec<Choice> {
        let side = self.position().turn();
        if !self.line().is_person(side) || self.line().is_over() || self.mode.is_shown() {
            return Vec::new();
        }
        let warns = self.switches.blunder_warnings
            && !self.is_for_one()
            && matches!(self.mode, Mode::Playing(_));
        let is_lost = |position: &Position| position.outcome() == Some(Outcome::Won(side.other()));
        let allows_loss = |next: Position| {
            next.moves().into_iter().any(|reply| next.after(reply).is_ok_and(|it| is_lost(&it)))
        };
        let choice = |mv @ Gesture { from, to }| {
            let next = self.position().after(mv);
            let is_fatal = next.as_ref().is_ok_and(is_lost);
            let is_blunder = warns && (is_fatal || next.is_ok_and(allows_loss));
            Choice { from, to, is_fatal, is_blunder }
        };
        self.position().moves().into_iter().map(choice).collect()
    }

    fn tip(&self) -> Option<Message> {
        let line = self.line();
        let (side, warning) =
            line.session().start().forewarning().filter(|_| self.mode.learning().is_none())?;
        let faces_engine =
            line.lone_person().is_some() || self.hint().is_some() || self.switches.analysis;
        (faces_engine && line.is_person(side) && line.position().turn() == side).then_some(warning)
    }
}
