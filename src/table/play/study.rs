//! The engine's findings as things to draw: marks on the legal moves, and the review.

use super::Play;
use crate::engine::{Answer, Review, Slip, Verdict};
use crate::rules::setup::Gesture;
use crate::table::view::{Mark, Point, ReviewView, SlipView};
use crate::words::{capitalised, counted};
use crate::{Playable, Side};

/// The grade, label and words for a move in a game for two.
fn duel_mark(verdict: Verdict) -> (i8, String, String) {
    match verdict.result() {
        Some(result) => {
            let label = verdict.winners_moves().map(|moves| moves.to_string());
            (result, label.unwrap_or_default(), verdict.deed())
        }
        None => (verdict.lean(), "?".to_owned(), verdict.deed() + " (an estimate)"),
    }
}

/// The same in a game for one, beside the best move known.
fn solitaire_mark(verdict: Verdict, best: Verdict, is_sure: bool) -> (i8, String, String) {
    let doubt = if is_sure { "" } else { "?" };
    match verdict.solution_length().zip(best.solution_length()).map(|(its, best)| its - best) {
        Some(0) if is_sure => (1, "0".to_owned(), "wastes nothing".to_owned()),
        Some(0) => (1, "0?".to_owned(), "looks best".to_owned()),
        Some(wasted) => {
            let verb = if is_sure { "wastes" } else { "seems to waste" };
            (0, format!("+{wasted}{doubt}"), format!("{verb} {}", counted(wasted.into(), "move")))
        }
        None if verdict.is_proven() => (-1, String::new(), "is a dead end".to_owned()),
        None => (0, "?".to_owned(), "is not known".to_owned()),
    }
}

impl<G: Playable> Play<G> {
    pub(super) fn marks(&self) -> Option<Vec<Mark>> {
        if !self.is_analysing {
            return None;
        }
        let moves = self.position().legal_moves();
        let verdicts = match self.answers.to(self.rating_question()) {
            Some(Answer::Ratings(verdicts)) => &verdicts[..],
            _ => &[],
        };
        let best = verdicts.iter().copied().max_by_key(|verdict| verdict.rank());
        let has_worse =
            verdicts.iter().any(|verdict| Some(verdict.rank()) != best.map(Verdict::rank));
        let is_complete = verdicts.len() == moves.len();
        // Moves wasted are only sure once the best of all moves is.
        let is_sure = is_complete && verdicts.iter().all(|verdict| verdict.is_proven());
        let mark = |(index, mv): (usize, G::Move)| {
            let (Gesture { from, to }, name) = (G::gesture(mv), capitalised(&G::move_name(mv)));
            let Some((&verdict, best)) = verdicts.get(index).zip(best) else {
                let text = format!("{name} is being worked out");
                return Mark {
                    from,
                    to,
                    grade: None,
                    label: String::new(),
                    is_proven: false,
                    is_best: false,
                    text,
                };
            };
            let ((grade, label, words), is_proven) = match G::SEATS {
                [] => (
                    solitaire_mark(verdict, best, is_sure),
                    is_sure || verdict.result() == Some(-1),
                ),
                _ => (duel_mark(verdict), verdict.is_proven()),
            };
            let is_best = is_complete && has_worse && verdict.rank() == best.rank();
            Mark {
                from,
                to,
                grade: Some(grade),
                label,
                is_proven,
                is_best,
                text: format!("{name} {words}"),
            }
        };
        Some(moves.into_iter().enumerate().map(mark).collect())
    }

    /// The slip that was made from the position on the board, while the review is open.
    pub(super) fn slip_here(&self) -> Option<&Slip> {
        let review = self.review_for(self.review_question())?;
        review.slips.iter().find(|slip| slip.ply == self.session().place())
    }

    pub(super) fn review_view(&self) -> Option<ReviewView> {
        let (question, nothing_yet) = (self.review_question()?, Review::default());
        let review = self.review_for(Some(question)).unwrap_or(&nothing_yet);
        let positions = self.session().positions();
        let longest = review.verdicts.iter().filter_map(|verdict| verdict.solution_length()).max();
        let point = |(ply, position): (usize, &G)| {
            let verdict = *review.verdicts.get(positions.len() - 1 - ply)?;
            let height = match (G::SEATS, position.turn()) {
                ([], _) => solitaire_height(verdict, longest.unwrap_or(1)),
                (_, Side::First) => duel_height(verdict),
                (_, Side::Second) => -duel_height(verdict),
            };
            Some(Point { height, is_proven: verdict.is_proven() })
        };
        let slip = |slip: &Slip| {
            let seat = G::SEATS.get(positions[slip.ply].turn().index());
            let heading = format!(
                "Move {}{}",
                slip.ply + 1,
                seat.map_or(String::new(), |seat| format!(", {}", seat.name))
            );
            SlipView { ply: slip.ply, heading, text: format!("{} {}", slip.fault, slip.remedy) }
        };
        Some(ReviewView {
            points: positions.iter().enumerate().map(point).collect(),
            ends: match G::SEATS {
                [first, second] => [first, second].map(|seat| format!("{} winning", seat.name)),
                _ => ["Sorted", "Dead end"].map(str::to_owned),
            },
            slips: review.slips.iter().rev().map(slip).collect(),
            summary: summary(review, positions.len(), G::SEATS.is_empty()),
        })
    }
}

/// A nearer win stands higher, and any proven win stands higher than any estimate.
fn duel_height(verdict: Verdict) -> i32 {
    let nearness = verdict.winners_moves().map_or(0, |moves| 40 - 2 * i32::from(moves.min(20)));
    verdict.result().map_or(verdict.rank() / 2, |result| i32::from(result) * (60 + nearness))
}

fn solitaire_height(verdict: Verdict, longest: u16) -> i32 {
    match verdict.solution_length() {
        Some(length) => 100 - 150 * i32::from(length) / i32::from(longest.max(1)),
        None if verdict.is_proven() => -100,
        None => 0,
    }
}

fn summary(review: &Review, positions: usize, is_solitaire: bool) -> String {
    let estimated = review.verdicts.iter().filter(|verdict| !verdict.is_proven()).count();
    let harm = if is_solitaire { "cost something" } else { "changed the result" };
    let finding = match (review.slips.len(), estimated) {
        _ if review.verdicts.len() < positions => {
            return format!("Reviewing… {} of {positions} positions.", review.verdicts.len());
        }
        _ if positions == 1 => return "There are no moves to review yet.".to_owned(),
        (0, 0) if is_solitaire => "No move was wasted.".to_owned(),
        (0, 0) => "No move changed the result.".to_owned(),
        (0, _) => format!("No move is proven to have {harm}."),
        (slips, _) => format!("{} {harm}.", counted(slips, "move")),
    };
    match estimated {
        0 => finding,
        _ => format!(
            "{finding} {} could only be estimated (hollow dots).",
            counted(estimated, "position")
        ),
    }
}
