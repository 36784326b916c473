//! A game in play, put into words and into a view.

use super::replies::Due;
use super::{Play, Solution};
use crate::engine::{Answer, Difficulty, PuzzleSource, Verdict};
use crate::files::{Goal, Player};
use crate::rules::game::successors;
use crate::rules::setup::{Gesture, usual_start};
use crate::table::board::Board;
use crate::table::view::{Choice, PlayView, SeatView, Status, Tone, View};
use crate::words::{capitalised, counted};
use crate::{Outcome, Playable, Side};

impl<G: Playable> Play<G> {
    pub(super) fn describe(&self) -> View {
        let (session, position) = (self.session(), self.position());
        let (marks, slip) = (self.marks(), self.slip_here());
        let mut board = Board::of_session(session);
        for mark in marks.iter().flatten() {
            board.spots[mark.from.unwrap_or(mark.to)] += &format!(". {}", mark.text);
        }
        let gesture = |text: &String| text.parse().ok().map(G::gesture);
        let advised =
            self.hint().and_then(|hint| hint.best.as_ref()).or(slip.map(|slip| &slip.better));
        let questions = self.open_questions();
        let play = PlayView {
            title: self.title(),
            is_finished: session.end().outcome().is_some(),
            lifts: G::LIFTS,
            lifted: self.lifted,
            options: self.options(),
            last_move: session.moves()[..session.place()].last().map(|&mv| G::gesture(mv)),
            hint: advised.and_then(gesture),
            slip: slip.map(|slip| G::gesture(session.moves()[slip.ply])),
            marks,
            review: self.review_view(),
            tip: self.tip(),
            questions: questions
                .iter()
                .filter_map(|question| serde_json::to_string(question).ok())
                .collect(),
            is_due: self.due().is_some(),
        };
        let (detail, tone) = self.detail();
        let mut status = Status::new(&self.headline(), detail, tone);
        self.make_offers(&mut status);
        let to_move = position.outcome().is_none().then(|| position.turn());
        View {
            game: G::KIND,
            board,
            status,
            seats: SeatView::all::<G>(|side| self.player(side), to_move),
            history: session.moves().iter().map(ToString::to_string).collect(),
            place: session.place(),
            can_undo: self.undo_target().is_some(),
            can_redo: self.redo_target().is_some(),
            is_over: to_move.is_none(),
            play: Some(play),
            editor: None,
        }
    }

    fn options(&self) -> Vec<Choice> {
        let side = self.position().turn();
        let choice = |(mv, next): (G::Move, G)| {
            let Gesture { from, to } = G::gesture(mv);
            Choice { from, to, is_fatal: next.outcome() == Some(Outcome::Won(side.other())) }
        };
        if self.is_person(side) {
            successors(self.position()).into_iter().map(choice).collect()
        } else {
            Vec::new()
        }
    }

    /// The side of the only person, in a game against the computer.
    fn lone_person(&self) -> Option<Side> {
        [Side::First, Side::Second]
            .into_iter()
            .find(|&side| self.is_person(side) && !self.is_person(side.other()))
    }

    fn tip(&self) -> Option<&'static str> {
        let (side, warning) = self.session().start().forewarning()?;
        let faces_engine =
            self.lone_person().is_some() || self.hint().is_some() || self.is_analysing;
        (faces_engine && self.is_person(side) && self.position().turn() == side).then_some(warning)
    }

    fn title(&self) -> String {
        let size = self.position().setup().size;
        match (&self.settings.puzzle, &self.settings.name, self.lone_person()) {
            (Some(Goal { source: PuzzleSource::Daily(date), .. }), ..) => {
                format!("Daily puzzle, {date}")
            }
            (Some(Goal { source: PuzzleSource::Endless(difficulty), .. }), ..) => {
                match difficulty {
                    Difficulty::Easy => "Easy puzzle",
                    Difficulty::Medium => "Medium puzzle",
                    Difficulty::Hard => "Hard puzzle",
                }
                .to_owned()
            }
            (_, Some(name), _) => name.clone(),
            (.., Some(_)) => "Against the computer".to_owned(),
            _ if G::SEATS.is_empty() => format!("{} tubes of {}", size.columns, size.rows),
            _ if self.is_person(Side::First) => "Two players".to_owned(),
            _ => "The computer against itself".to_owned(),
        }
    }

    fn headline(&self) -> String {
        let (position, place) = (self.position(), self.session().place());
        let seat = G::SEATS.get(position.turn().index());
        let goal = self.settings.puzzle.as_ref().map(|goal| usize::from(goal.moves));
        match (position.outcome(), seat, goal) {
            _ if self.wanted_puzzle.is_some() => "Making a puzzle…".into(),
            _ if matches!(self.due(), Some(Due::TakeBack)) => "Not that one".into(),
            (Some(_), ..) if self.solution != Solution::Hidden => "That is the solution".into(),
            (Some(Outcome::Won(side)), _, Some(goal))
                if self.is_person(side) && (seat.is_some() || place <= goal) =>
            {
                "Puzzle solved!".into()
            }
            (Some(_), None, Some(_)) => "Sorted, but not in the fewest moves".into(),
            (Some(outcome), ..) => match (outcome, self.lone_person()) {
                (Outcome::Won(side), Some(person)) if side == person => "You win!".into(),
                (Outcome::Won(_), Some(_)) => "The computer wins".into(),
                _ => G::ending(outcome).lines().next().unwrap_or_default().into(),
            },
            (None, None, _) if position.legal_moves().is_empty() => "No moves left".into(),
            (None, None, Some(goal)) => format!("Sort it in {goal} moves: {place} made"),
            (None, None, None) => format!("Moves: {place}"),
            _ if self.reply_question().is_some() => "The computer is thinking…".into(),
            (None, Some(seat), Some(goal)) if self.is_person(position.turn()) => {
                format!("{} to move and win in {}", seat.name, goal.saturating_sub(place / 2))
            }
            (None, Some(seat), _) if self.lone_person() == Some(position.turn()) => {
                format!("Your move ({})", seat.name)
            }
            (None, Some(seat), _) => format!("{} to move", seat.name),
        }
    }

    /// The most pressing of the things that there are to say.
    fn detail(&self) -> (String, Tone) {
        if let Some(refusal) = &self.refusal {
            (refusal.clone(), Tone::Bad)
        } else if let Some(hint) = self.hint() {
            (hint.text.clone(), if hint.best.is_some() { Tone::Good } else { Tone::Bad })
        } else if self.hint_question().or(self.solution_question()).is_some() {
            ("Thinking…".to_owned(), Tone::Plain)
        } else if self.is_over_budget() {
            ("That is too many moves for this puzzle.".to_owned(), Tone::Bad)
        } else if let Some(judgement) = self.judgement() {
            judgement
        } else if let Some(slip) = self.slip_here() {
            (format!("{} {}", slip.fault, slip.remedy), Tone::Plain)
        } else if !self.notes.is_empty() {
            (self.notes.join(" "), Tone::Plain)
        } else {
            (self.standing(), Tone::Plain)
        }
    }

    /// Whether a puzzle for one has used up its moves, and is not done.
    fn is_over_budget(&self) -> bool {
        let is_spent = |goal: &Goal| self.session().place() >= goal.moves.into();
        G::SEATS.is_empty()
            && self.position().outcome().is_none()
            && self.settings.puzzle.as_ref().is_some_and(is_spent)
    }

    /// What to say of a move that is being tried again.
    fn judgement(&self) -> Option<(String, Tone)> {
        let ply = self.detour.as_ref()?.ply;
        if self.session().place() == ply {
            return Some((
                "Find a better move. The game you played is kept.".to_owned(),
                Tone::Plain,
            ));
        }
        let review = self.review_for(self.try_question())?;
        let name = capitalised(&G::move_name(self.session().moves()[ply]));
        Some(match (review.slips.first(), &review.verdicts[..]) {
            (Some(slip), _) => (format!("That does not hold. {}", slip.fault), Tone::Bad),
            (None, [after, before]) if after.is_proven() && before.is_proven() => {
                let kept = match before.result() {
                    _ if G::SEATS.is_empty() => "wastes nothing",
                    Some(1) => "keeps the win",
                    Some(0) => "keeps the draw",
                    _ => "is no worse than the rest",
                };
                (format!("That holds. {name} {kept}."), Tone::Good)
            }
            (None, [_, _]) => (format!("{name} is not proven either way."), Tone::Plain),
            (None, _) => return None,
        })
    }

    fn standing(&self) -> String {
        let (caption, made) = (self.position().caption(), self.session().place());
        let fewest = match self.answers.to(self.fewest_question()) {
            Some(&Answer::Solution(verdict, _)) => Some(verdict),
            _ => None,
        };
        if !G::SEATS.is_empty() || self.position().outcome().is_none() {
            return fewest.map_or(format!("{caption}."), |verdict| {
                format!("{caption}. {}", fewest_text(verdict))
            });
        }
        // The headline has the first line of the game's own ending.
        let cheer = self.position().outcome().and_then(|outcome| G::ending(outcome).lines().nth(1));
        let cheer =
            cheer.filter(|_| self.solution == Solution::Hidden && self.settings.puzzle.is_none());
        let sorted = format!("{} Sorted in {}.", cheer.unwrap_or_default(), counted(made, "move"));
        let sorted = sorted.trim_start();
        match fewest {
            Some(verdict)
                if verdict.is_proven() && verdict.solution_length() == u16::try_from(made).ok() =>
            {
                format!("{sorted} That is the fewest possible!")
            }
            Some(verdict) => format!("{sorted} {}", fewest_text(verdict)),
            None => sorted.to_owned(),
        }
    }

    fn make_offers(&self, status: &mut Status) {
        let (session, position) = (self.session(), self.position());
        let is_over = position.outcome().is_some() && self.due().is_none();
        let is_puzzle = self.settings.puzzle.is_some();
        let is_usual = usual_start::<G>(G::USUAL_SIZE).as_ref() == Some(session.start());
        if let Some(other) = self.other_start().filter(|_| !is_usual) {
            status.offer(
                true,
                &format!("Give the move to {}", G::SEATS[other.turn().index()].phrase),
                "swapTurn",
            );
        }
        if self.detour.is_some() {
            status.offer(self.try_question().is_some(), "Try another move", "retry");
            status.offer(true, "Back to the review", "review");
        } else if is_over && !self.is_reviewing {
            let again = if self.lone_person().is_some() {
                "Play again, sides swapped"
            } else {
                "Play again"
            };
            status.offer(true, if is_puzzle { "Next puzzle" } else { again }, "playAgain");
            status.offer(is_puzzle && G::SEATS.is_empty(), "Try it again", "restart");
            status.offer(!is_puzzle && session.place() > 0, "Review it", "review");
            status.offer(!is_puzzle, "Download the board", "downloadBoard");
        }
        status.offer(self.is_over_budget(), "Try it again", "restart");
        let hint = self.hint();
        status.offer(
            hint.is_some_and(|hint| hint.last_solvable.is_some()),
            "Back to the last solvable position",
            "rescue",
        );
        let is_showing = self.solution == Solution::Paused && self.redo_target().is_some();
        status.offer(
            G::SEATS.is_empty() && !is_showing && hint.is_some_and(|hint| hint.best.is_some()),
            "Play it out",
            "showSolution",
        );
        status.offer(self.solution == Solution::Playing && !is_over, "Pause", "pause");
        status.offer(is_showing, "Next step", "redo");
        status.offer(is_showing, "Play on", "showSolution");
        let is_waiting = !self.is_live && !self.is_reviewing && !is_over;
        status.offer(
            is_waiting && self.player(position.turn()) != Player::Person,
            "Play on from here",
            "resume",
        );
    }
}

fn fewest_text(verdict: Verdict) -> String {
    match verdict.solution_length() {
        Some(moves) if verdict.is_proven() => format!("The fewest possible is {moves}."),
        Some(moves) => format!("The best found is {moves}, not proven shortest."),
        None if verdict.is_proven() => "This board cannot be solved.".to_owned(),
        None => "The fewest possible is not known.".to_owned(),
    }
}
