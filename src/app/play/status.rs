//! A game in play, put into a view.

use super::Play;
use super::modes::{Mode, Offers};
use super::questions::Request;
use crate::app::any::Position;
use crate::app::view::{
    Board, Choice, Extent, LessonView, Mark, PlayView, Remark, SeatView, Status, Tone, View,
};
use crate::app::{Command, Ending, EngineState, advice};
use crate::engine::Threat;
use crate::message;
use crate::message::{Locale, Message, game_message};
use crate::rules::{Gesture, Outcome};

impl Play {
    pub(super) fn describe(&self, extent: Extent, locale: &Locale) -> View {
        let (line, position) = (self.line(), self.position());
        let play = self.play_view(extent, locale);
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
            board,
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

    /// The most pressing of the things that there are to say.
    fn detail(&self) -> Remark {
        let refusal = self.moment.refusal.clone().map(|why| {
            let help = self.mode.learning().and_then(|it| it.after_refusal(&self.own));
            Remark(Message::any_of([Some(why), help]), Tone::Bad)
        });
        let commentary = || self.commentary().map(|(remark, _)| remark);
        (refusal.or_else(|| self.advice()))
            .or_else(|| self.moment.lapse.clone().map(|(why, _)| Remark(why, Tone::Bad)))
            .or_else(|| self.engine_trouble())
            .or_else(|| commentary().filter(|_| matches!(self.mode, Mode::Ladder(_))))
            .or_else(|| self.mode.remark(self.context()))
            .or_else(commentary)
            .or_else(|| self.moment.notes.clone())
            .unwrap_or_else(|| Remark(self.standing(), Tone::Plain))
    }

    /// The answer to the player's request, or a warning that they have asked to be given.
    fn advice(&self) -> Option<Remark> {
        if let Some(remark) = self.hint_remark() {
            return Some(remark);
        }
        let text = match (self.moment.request.as_ref()?, self.answers.to(self.request_question())) {
            (Request::Puzzle(_) | Request::Level(_), _) => return None,
            (_, None) if self.engine == EngineState::Failed => return None,
            (_, None) => message!("thinking"),
            (Request::Fewest, Some(_)) => advice::fewest(self.fewest()?),
            (_, Some(_)) => message!("hint-none"),
        };
        Some(Remark(text, Tone::Plain))
    }

    fn standing(&self) -> Message {
        let (line, fewest) = (self.line(), self.fewest());
        let (moves, mut sentences) = (line.place(), Vec::new());
        if self.is_for_one() && line.is_over() {
            sentences.push(game_message!(self.kind(), "solved-in", moves));
        } else {
            sentences.push(line.position().caption());
        }
        // Only a player who has lost needs to hear that the odds were against them.
        let odds = line
            .session()
            .start()
            .forewarning()
            .filter(|&(side, _)| line.lone_person() == Some(side));
        sentences
            .extend(odds.filter(|_| line.ending() == Some(Ending::Loss)).map(|(_, odds)| odds));
        // The headline has the par of a deal that is under way.
        let fewest = fewest.filter(|_| line.is_over() || line.settings.deal.is_none());
        sentences.extend(fewest.map(|verdict| {
            let is_matched = verdict.solution_length().map(usize::from) == Some(moves);
            match line.is_over() && verdict.is_proven() && is_matched {
                true => message!("fewest-matched"),
                false => advice::fewest(verdict),
            }
        }));
        Message::sentences(sentences)
    }

    fn offers(&self) -> Offers {
        let mut offers = Offers::new();
        if self.is_being_made() {
            return offers;
        }
        let start = self.own.session().start();
        if let Some(other) = self.other_start()
            && !self
                .game()
                .usual_start(self.game().usual_options())
                .is_some_and(|usual| usual.is(&**start))
        {
            offers.extend(
                self.game().offer_of_turn(other.turn()).map(|label| (Command::SwapTurn, label)),
            );
        }
        offers.extend(self.mode.offers(self.context()));
        offers.extend(
            self.engine_trouble().map(|_| (Command::RetryEngine, message!("offer-retry-engine"))),
        );
        if matches!(self.mode, Mode::Solution(_)) && self.achievement().is_some() {
            let next = offers.iter_mut().filter(|(command, _)| *command == Command::Redo);
            next.for_each(|offer| *offer = (Command::PlayAgain, message!("next-level")));
        }
        if self.would_extra_stack_do() == Some(true) {
            offers.push((
                Command::AddStackAndSolve,
                game_message!(self.kind(), "offer-stack-and-solve"),
            ));
        }
        if self.last_solvable().is_some() {
            offers.push((Command::Rescue, message!("offer-rescue")));
        }
        let is_objected = self.hint().is_some_and(|hint| self.objection_to(hint).is_some());
        if is_objected && offers.iter().all(|(command, _)| *command != Command::Restart) {
            offers.push((Command::Restart, message!("offer-try-puzzle-again")));
        }
        if self.keeps_move_back() && self.hinted_move().is_some() {
            offers.insert(0, (Command::Hint, message!("offer-show-move")));
        }
        if self.exhibit().to_show.is_some() && !self.mode.is_shown() {
            offers.insert(0, (Command::ShowMe, message!("offer-show-me")));
        }
        offers
    }
}
