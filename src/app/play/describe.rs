//! A game in play, put into a view or into a few words for a list.

use super::Play;
use super::advice::Advice;
use super::engine_trouble::expects_book;
use crate::app::any::Position;
use crate::app::board::Board;
use crate::app::scene::Label;
use crate::app::seats::Seat;
use crate::app::view::{
    BoardView, Choice, CopyingView, FriendView, LineView, Mark, PlayView, ReviewView, SeatView,
};
use crate::app::{Allowed, Command, Extent, Summary, View};
use crate::engine::Threat;
use crate::message;
use crate::message::{Locale, Message};
use crate::rules::{Gesture, Outcome, Side};

impl Play {
    pub(super) fn describe(&self, extent: Extent, locale: &Locale) -> View {
        let (line, advice, allowed, label) =
            (&self.board.line, self.advice(), self.allowed(), self.label());
        let shown = extent.around(line.place(), line.length());
        let to_move = line.mover().map(|_| line.position().turn());
        let seat = |side: Side| {
            (line.seats.player(side), line.who(side), label.score.map(|it| it[side.index()]))
        };
        let seats = SeatView::all(line.game(), seat, to_move, locale);
        let play = self.play_view(&advice, &allowed, label, extent, locale);
        View {
            game: line.kind(),
            board: self.board_view(&play, locale),
            status: advice.status(&allowed, locale),
            seats,
            history_start: shown.start,
            history: line.session().written(shown),
            lines: self.lines(&allowed, extent, locale),
            length: line.length(),
            place: line.place(),
            can_undo: allowed.has(Command::Undo),
            can_redo: allowed.has(Command::Redo),
            allowed,
            is_over: line.is_over(),
            play: Some(play),
            editor: None,
        }
    }

    /// A mode that cannot turn to a variation lists its own line alone.
    fn lines(&self, allowed: &Allowed, extent: Extent, locale: &Locale) -> Vec<LineView> {
        let shown = self.board.line.session();
        let (game, variations) = match allowed.has(Command::GoToLine) {
            true => (self.kept().1.session(), self.board.variations.all()),
            false => (shown, &[][..]),
        };
        LineView::all(game, variations, shown, extent, locale)
    }

    /// The pieces, with what is marked on them in words for a screen reader.
    fn board_view(&self, play: &PlayView, locale: &Locale) -> BoardView {
        let (line, game) = (&self.board.line, self.board.line.game());
        let mut board =
            BoardView::of_position(line.position(), |cell| line.piece_ids().at(cell), locale);
        board.shelve(&self.board.source.shelves);
        for mark in play.marks.iter().flatten() {
            board.annotate(mark.from.unwrap_or(mark.to), &mark.text, locale);
        }
        for choice in play.choices.iter().filter(|choice| choice.is_blunder) {
            let move_name = game.move_name(Gesture { from: choice.from, to: choice.to });
            let warning = locale.word(&message!("mark-loses", move_name, moves = 0_usize));
            board.annotate(choice.from.unwrap_or(choice.to), &warning, locale);
        }
        for &Threat { cell, side, row } in &play.threats {
            let threat = locale.word(&message!("spot-threat", side = game.side_name(side), row));
            board.annotate(cell % board.columns, &threat, locale);
        }
        board
    }

    fn play_view(
        &self,
        advice: &Advice,
        allowed: &Allowed,
        label: Label,
        extent: Extent,
        locale: &Locale,
    ) -> PlayView {
        let board @ Board { line, here, .. } = &self.board;
        let (game, position, (_, kept)) = (line.game(), line.position(), self.kept());
        let (drawing, ratings, is_due) =
            (advice.drawing(), advice.ratings(), self.mode.due(board).is_some());
        let marks_threats = advice.is_analysing() || label.shows_threats;
        let review = |review| ReviewView::new(line, review, extent, locale);
        let next_tap = |mv: Gesture| mv.from.filter(|_| mv.from != here.lifted).unwrap_or(mv.to);
        PlayView {
            title: locale.word(&label.title),
            is_finished: kept.is_finished(),
            ending: line.ending().filter(|_| !label.is_only_shown && !is_due),
            is_by_link: label.friend.is_some(),
            friend: label.friend.map(|friend| FriendView::new(friend, locale)),
            daily_result: label
                .solved_daily
                .as_ref()
                .map(|date| locale.word(&board.help.daily_result(line.kind(), date))),
            solved_daily: label.solved_daily,
            is_being_made: label.is_being_made,
            is_solution: label.is_only_shown,
            is_survey: label.is_survey && !label.is_only_shown,
            copying: CopyingView::new(line, self.mode.scene(board), locale),
            is_under_review: label.is_under_review,
            tip: tip(advice).filter(|_| label.lesson.is_none()).map(|tip| locale.word(&tip)),
            lesson: label.lesson,
            practice: label.practice,
            stars: self.mode.earned(board).map(|achievement| achievement.stars),
            new_sizes: game.new_sizes(),
            usual_size: game.usual_size(),
            has_book: kept.start().wants_book(),
            expects_book: expects_book(kept),
            lifts: game.lifts(),
            lifted: here.lifted,
            handful: here.lifted.map_or(0, |spot| position.handful(spot)),
            choices: if allowed.has(Command::Move) { choices(board, allowed) } else { Vec::new() },
            last_move: line.last_move(),
            hint: drawing.advised,
            points_at: drawing.advised.filter(|_| drawing.has_hand).map(next_tap),
            is_guided: label.is_guided && !label.is_under_review && !label.is_only_shown,
            shows_goals: advice.shows_goals(),
            slip: drawing.slip,
            reply: drawing.reply,
            reason: drawing.reason,
            threats: if marks_threats { position.threats() } else { Vec::new() },
            is_unanimous: line.genre().unanimity(ratings).is_some(),
            marks: advice.is_analysing().then(|| Mark::all(position, ratings, locale)),
            review: self.mode.review(board).map(review),
            questions: advice.open_questions().iter().flat_map(serde_json::to_string).collect(),
            is_due,
        }
    }

    pub(super) fn summarise(&self, locale: &Locale) -> Summary {
        let ((_, line), label) = (self.kept(), self.label());
        let progress = match line.final_outcome() {
            Some(outcome) => line.genre().summary(line, outcome),
            None => message!("summary-under-way", moves = line.length()),
        };
        let [first, second] = Side::BOTH.map(|side| line.who(side));
        let players = label.lists_players.then(|| message!("summary-players", first, second));
        Summary {
            title: locale.word(&label.title),
            players: players.map(|players| locale.word(&players)),
            progress: locale.word(&label.progress.unwrap_or(progress)),
            is_finished: line.is_finished(),
            is_awaited: label.is_awaited,
        }
    }
}

fn choices(Board { line, switches, .. }: &Board, allowed: &Allowed) -> Vec<Choice> {
    let (position, warns) =
        (line.position(), switches.blunder_warnings && allowed.has(Command::Blunders));
    let is_lost = |next: &Position| next.outcome() == Some(Outcome::Won(position.turn().other()));
    let allows_loss = |next: Position| {
        next.moves().into_iter().any(|reply| next.after(reply).is_ok_and(|it| is_lost(&it)))
    };
    let choice = |mv @ Gesture { from, to }| {
        let is_fatal = position.is_fatal(mv);
        let is_blunder = warns && (is_fatal || position.after(mv).is_ok_and(allows_loss));
        Choice { from, to, is_fatal, is_blunder }
    };
    position.moves().into_iter().map(choice).collect()
}

fn tip(advice: &Advice) -> Option<Message> {
    let line = &advice.board.line;
    let (side, warning) = line.start().forewarning()?;
    let faces_engine =
        line.seats.lone_person().is_some() || advice.hint().is_some() || advice.is_analysing();
    let is_theirs = line.position().turn() == side && line.seats.of(side) == Seat::Person;
    (faces_engine && is_theirs).then_some(warning)
}
