//! The engine's hints and findings, as messages.

use crate::any::{AnyGame, AnyPosition};
use crate::catalogue::Kind;
use crate::engine::{
    Answer, Harm, Hint, Outlook, Proof, Prospect, Reason, Refutation, Slip, Verdict, idea_of_motif,
};
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::Gesture;

/// The name of a move that the engine gave in notation.
fn name_of(position: &dyn AnyPosition, notation: &str) -> Message {
    let name = |mv| position.game().move_name(mv);
    position.read_move(notation).map_or_else(|_| Message::excerpt(notation), name)
}

/// The reason for a move in this position, as a clause: "blocks four in a row".
pub(crate) fn why(position: &dyn AnyPosition, reason: &Reason) -> Message {
    let (motif, side) = (reason.motif.as_str(), position.turn().key());
    game_message!(position.game().kind(), "reason", motif, side)
}

/// What the idea with this id is called.
pub(crate) fn idea_name(game: Kind, idea: &str) -> Message {
    game_message!(game, "idea", idea)
}

/// The idea that a slip in this position went against.
pub(crate) fn idea_of_slip(position: &dyn AnyPosition, slip: &Slip) -> Option<&'static str> {
    // What the reply does is the other side's idea, so it comes last.
    let reasons = [&slip.refutation.fault, &slip.merit, &slip.refutation.merit_of_reply];
    let mut motifs = reasons.into_iter().flatten().map(|reason| &reason.motif);
    let idea = motifs.find_map(|motif| idea_of_motif(position.game().ideas(), motif));
    idea.or_else(|| position.idea_of_phase(slip.best.result()?))
}

/// A sentence of its own about a move in this position: the one `played`, the `reply` or the `better` one.
fn it_does(
    position: &dyn AnyPosition,
    of: &'static str,
    reason: Option<&Reason>,
) -> Option<Message> {
    reason.map(|reason| message!("reason-alone", of, why = why(position, reason)))
}

/// As a clause. None tells of a loss that only perfect play may inflict: that is for analysis.
fn outlook(outlook: Outlook) -> Message {
    match outlook {
        Outlook::Wins(Some(moves)) => message!("outlook-wins", moves),
        Outlook::Wins(None) => message!("outlook-wins-in-the-end"),
        Outlook::WinsInAbout(moves) => message!("outlook-wins-in-about", moves),
        Outlook::Resists => message!("outlook-resists"),
        Outlook::SeemsToResist => message!("outlook-looks-best"),
        Outlook::OnlyMove => message!("outlook-only-move"),
        Outlook::OnlySafeMove => message!("outlook-only-safe-move"),
        Outlook::OthersLose => message!("outlook-others-lose"),
        Outlook::Draws => message!("outlook-draws"),
        Outlook::LooksBest => message!("outlook-looks-best"),
        Outlook::SolvesSoonest(moves) => message!("outlook-solves-soonest", moves),
        Outlook::Solves(moves) => message!("outlook-solves", moves),
        Outlook::Uncovers(moves) => message!("outlook-uncovers", moves),
    }
}

/// A move, why it is good, and what it leads to.
pub(crate) fn best_move(
    position: &dyn AnyPosition,
    move_name: Message,
    its: Outlook,
    reason: Option<&Reason>,
) -> Message {
    let outlook = outlook(its);
    match reason {
        Some(reason) if matches!(its, Outlook::Resists | Outlook::SeemsToResist) => {
            message!("move-with-clause", move_name, clause = why(position, reason))
        }
        Some(reason) => {
            message!("hint-with-reason", move_name, why = why(position, reason), outlook)
        }
        None => message!("move-with-clause", move_name, clause = outlook),
    }
}

pub(crate) fn hint(position: &dyn AnyPosition, hint: &Hint) -> Message {
    match hint {
        Hint::Play(mv, outlook, reason) => {
            best_move(position, name_of(position, mv), *outlook, reason.as_ref())
        }
        Hint::DeadEnd(Some(place)) => message!("hint-dead-end", place = *place),
        Hint::DeadEnd(None) => message!("hint-unsolvable"),
        Hint::Stuck => game_message!(position.game().kind(), "hint-stuck"),
        Hint::NotFound => message!("hint-not-found"),
    }
}

/// For a move whose plan says more than its reason would.
pub(crate) fn hint_without_reason(position: &dyn AnyPosition, its: &Hint) -> Message {
    match its {
        Hint::Play(mv, outlook, _) => best_move(position, name_of(position, mv), *outlook, None),
        _ => hint(position, its),
    }
}

/// The legal move at `index` with its reason, if it has one.
pub(crate) fn move_with_reason(
    position: &dyn AnyPosition,
    index: usize,
    reasons: &[Option<Reason>],
) -> Option<Message> {
    let game = position.game();
    let clause = why(position, reasons[index].as_ref()?);
    Some(message!("move-with-clause", move_name = game.move_name(position.moves()[index]), clause))
}

/// The first stage of a hint, which says where to look and keeps the move back.
pub(crate) fn idea(position: &dyn AnyPosition, its: &Hint) -> Message {
    let game = position.game();
    let Hint::Play(mv, outlook, reason) = its else { return hint(position, its) };
    match (reason, position.read_move(mv)) {
        (None, Ok(Gesture { from: Some(from), .. })) if matches!(outlook, Outlook::Uncovers(_)) => {
            message!("hint-guess", spot = game.spot_name(from))
        }
        (Some(reason), _) => message!("hint-idea", why = why(position, reason)),
        (None, Ok(Gesture { from: Some(from), .. })) => {
            message!("hint-clue", spot = game.spot_name(from))
        }
        (None, Ok(mv)) => {
            let names = shortlist(position, mv).into_iter().map(|it| game.move_name(it));
            message!("hint-shortlist", moves = Message::list(names.collect()))
        }
        (None, Err(_)) => hint(position, its),
    }
}

/// A few legal moves with this one among them. Its place in the list gives nothing away.
pub(crate) fn shortlist(position: &dyn AnyPosition, mv: Gesture) -> Vec<Gesture> {
    const FEW: usize = 3;
    let moves = position.moves();
    let index = moves.iter().position(|&it| it == mv).unwrap_or(0);
    let first = (index - index % FEW).min(moves.len().saturating_sub(FEW));
    moves[first..].iter().take(FEW).copied().collect()
}

/// The answer to a request for a hint, for somebody who types their moves.
pub(crate) fn typed_hint(position: &dyn AnyPosition, answer: &Answer) -> Message {
    match answer {
        Answer::Hint(its @ Hint::Play(mv, ..)) => {
            message!("typed-hint-move", hint = hint(position, its), notation = mv.as_str())
        }
        Answer::Hint(its) => message!("typed-hint", hint = hint(position, its)),
        _ => message!("typed-hint", hint = message!("hint-none")),
    }
}

/// What a slip in this position threw away, and how. It does not say what would have been better.
pub(crate) fn harm(position: &dyn AnyPosition, played: Gesture, slip: &Slip) -> Message {
    Message::sentences(vec![
        cost(position, played, slip),
        refutation(position, played, &slip.refutation),
    ])
}

/// The slip itself: what it threw away, and its own fault if it has one.
pub(crate) fn played(position: &dyn AnyPosition, played: Gesture, slip: &Slip) -> Message {
    let fault = it_does(position, "played", slip.refutation.fault.as_ref());
    Message::any_of([Some(cost(position, played, slip)), fault])
}

fn cost(position: &dyn AnyPosition, played: Gesture, slip: &Slip) -> Message {
    let move_name = position.game().move_name(played);
    match slip.harm {
        Harm::DeadEnd => message!("slip-dead-end", move_name),
        Harm::Wasted(moves) => message!("slip-wastes", move_name, moves),
        Harm::WinToLoss => message!("slip-win-to-loss", move_name),
        Harm::WinToDraw => message!("slip-win-to-draw", move_name),
        Harm::DrawToLoss => message!("slip-draw-to-loss", move_name),
        Harm::Blunder => message!("slip-loses-at-once", move_name),
        Harm::WinsLater(moves) => message!("slip-wins-later", move_name, moves),
        Harm::LosesSooner(moves) if slip.best.winners_moves() == Some(moves) => {
            message!("slip-loses-at-once", move_name)
        }
        Harm::LosesSooner(moves) => message!("slip-loses-sooner", move_name, moves),
    }
}

/// What would have held in place of a slip, and why.
pub(crate) fn better(position: &dyn AnyPosition, slip: &Slip) -> Message {
    let (move_name, best) = (name_of(position, &slip.better), slip.best);
    let remedy = match (slip.harm, best.solution_length(), best.winners_moves()) {
        (Harm::DeadEnd | Harm::Wasted(_), Some(moves), _) => {
            message!("better-solves", move_name, moves)
        }
        (Harm::DrawToLoss, ..) if slip.is_only_mistake => message!("better-any-draws"),
        _ if slip.is_only_mistake => message!("better-any-wins"),
        (Harm::DrawToLoss, ..) => message!("better-draws", move_name),
        (Harm::Blunder, ..) => message!("better-avoids", move_name),
        (Harm::LosesSooner(_), ..) => message!("better-resists", move_name),
        (.., Some(moves)) => message!("better-wins", move_name, moves),
        (.., None) => message!("better-keeps-win", move_name),
    };
    let merit = slip.merit.as_ref().filter(|_| !slip.is_only_mistake);
    Message::any_of([Some(remedy), it_does(position, "better", merit)])
}

/// The best reply to a move in this position, and perhaps its reason.
pub(crate) fn reply(
    position: &dyn AnyPosition,
    played: Gesture,
    reply: &str,
    merit: Option<&Reason>,
) -> Message {
    let Ok(next) = position.after(played) else { return Message::nothing() };
    let (side, move_name) = (next.turn().key(), name_of(&*next, reply));
    let reply = game_message!(position.game().kind(), "replies", side, move_name);
    Message::any_of([Some(reply), it_does(&*next, "reply", merit)])
}

/// Why a move in this position fails: its own fault, or else what the reply does.
pub(crate) fn refutation(position: &dyn AnyPosition, played: Gesture, its: &Refutation) -> Message {
    match (&its.fault, &its.reply) {
        (None, Some(mv)) => reply(position, played, mv, its.merit_of_reply.as_ref()),
        (fault, _) => Message::any_of([it_does(position, "played", fault.as_ref())]),
    }
}

/// How few moves solve a board with this verdict.
pub(crate) fn fewest(verdict: Verdict) -> Message {
    match (verdict, verdict.solution_length()) {
        (Verdict::Proven(_), Some(moves)) => message!("fewest-proven", moves),
        (Verdict::Estimated(_), Some(moves)) => message!("fewest-found", moves),
        (Verdict::Proven(Proof::Loss(_)), None) => message!("fewest-unsolvable"),
        (_, None) => message!("fewest-unknown"),
    }
}

/// Praise for a move that is no slip, in a position with this value.
pub(crate) fn move_holds(game: &dyn AnyGame, mv: Gesture, before: Verdict) -> Message {
    let kept = match before.result() {
        Some(Prospect::Win) if game.is_for_one() => "shortest",
        Some(Prospect::Win) => "win",
        Some(Prospect::Draw) => "draw",
        _ => "nothing",
    };
    message!("try-holds", move_name = game.move_name(mv), kept)
}
