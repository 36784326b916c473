//! What the two players' statements come to: the game in hand, its moves, and what each has asked.
//!
//! A move counts only if its own side has signed a line with it. So nobody can move for another, and
//! a take-back or a rematch needs a signature from each.

use std::collections::BTreeSet;

use crate::any::{AnySession, Position};
use crate::formats::live::{Inheritance, Party, Request, SignedLine, Stage, Statement, Terms};
use crate::rules::{BySide, Side};
use crate::table::{shared_steps, tidy_names};

pub(super) type Moves = Vec<String>;

#[derive(Clone, Default)]
pub(super) struct Record {
    pub(super) stage: Stage,
    /// The line that goes on.
    pub(super) moves: Moves,
    /// The lines that have parted from it.
    pub(super) other_lines: Vec<Moves>,
    pub(super) resigned: Option<Side>,
    pub(super) names: BySide<String>,
    /// Each side's wins in the earlier games.
    pub(super) score: BySide<u16>,
    /// Each side's request to take back a move from the present position.
    pub(super) take_backs: BySide<Option<TakeBack>>,
    /// Whether there has been no move since a take-back.
    pub(super) is_just_taken_back: bool,
    pub(super) wants_rematch: BySide<bool>,
    /// Whether anything is known of the moves at all.
    pub(super) is_known: bool,
}

#[derive(Clone, Copy)]
pub(super) struct TakeBack {
    /// The stage that it would lead to.
    pub(super) stage: Stage,
    pub(super) is_refused: bool,
}

impl Terms {
    pub(super) fn side_of(&self, party: Party, round: u16) -> Side {
        if (party == Party::Host) == round.is_multiple_of(2) {
            self.host
        } else {
            self.host.other()
        }
    }

    pub(super) fn party_on(&self, side: Side, round: u16) -> Party {
        if self.side_of(Party::Host, round) == side { Party::Host } else { Party::Guest }
    }
}

/// The side that moves after so many moves.
pub(super) fn mover(start: &Position, ply: usize) -> Side {
    if ply.is_multiple_of(2) { start.turn() } else { start.turn().other() }
}

/// How many moves come before this side's last, if it has made one.
pub(super) fn before_last_move(start: &Position, length: usize, side: Side) -> Option<usize> {
    (0..length).rfind(|&ply| mover(start, ply) == side)
}

/// The moves as a game, if they are legal and written as Parlour writes them.
pub(super) fn replay(start: &Position, moves: &[String]) -> Option<AnySession> {
    let kind = AnySession::new(start.clone()).game().kind();
    let session = AnySession::replay(kind, &start.full_notation(), moves).ok()?;
    (session.written(0..moves.len()) == moves).then_some(session)
}

fn lines_in<'a>(statements: &[&'a Statement]) -> Vec<&'a SignedLine> {
    let line = |statement: &&'a Statement| match statement {
        Statement::Line(line) => Some(line),
        _ => None,
    };
    statements.iter().filter_map(line).collect()
}

impl Record {
    /// `said` has the statements of the devices that have a seat, and play began at the stage `first`.
    pub(super) fn of(
        said: &[(Party, &Statement)],
        first: Stage,
        terms: &Terms,
        inheritance: Option<&Inheritance>,
        start: &Position,
    ) -> Self {
        let of_party =
            |party| Vec::from_iter(said.iter().filter(|it| it.0 == party).map(|it| it.1));
        let stage = agreed_stage(&Party::BOTH.map(|party| lines_in(&of_party(party))), first);
        let statements = BySide(Side::BOTH.map(|side| of_party(terms.party_on(side, stage.round))));
        let lines = BySide(statements.0.each_ref().map(|it| lines_in(it)));
        // What an earlier release had stands for a side until that side signs.
        let inherited = |side: Side| inheritance.filter(|_| lines[side].is_empty());

        let vouched = BySide(Side::BOTH.map(|side| {
            let current = lines[side].iter().filter(|line| line.stage == stage).map(|it| &it.moves);
            Vec::from_iter(current.chain(inherited(side).map(|it| &it.moves)))
        }));
        let mut other_lines = whole_lines(&vouched, start);
        let moves = take_leading_line(&mut other_lines, start);

        let has_resigned = |&side: &Side| {
            statements[side].contains(&&Statement::Resign { round: stage.round })
                || inherited(side).is_some_and(|it| it.resigned == Some(side))
        };
        let wins = |side: Side| {
            let losers = lines[side.other()].iter().filter(|it| it.stage.round == stage.round);
            let signed = losers.map(|line| line.losses).max();
            signed.or(inheritance.map(|it| it.score[side])).unwrap_or(0)
        };
        let name = |side: Side| {
            let given = name_of(terms.party_on(side, stage.round), said);
            given.or(inherited(side).map(|it| it.names[side].clone())).unwrap_or_default()
        };
        let take_back = |side: Side| {
            let kept = &moves[..before_last_move(start, moves.len(), side)?];
            let request = Some(Request { era: stage.era, length: moves.len() });
            let asking = lines[side].iter().filter(|it| it.request == request && it.moves == kept);
            let next = asking
                .map(|it| it.stage)
                .filter(|it| it.round == stage.round && *it > stage)
                .max()?;
            let is_refused = statements[side.other()].contains(&&Statement::Refuse { stage: next });
            Some(TakeBack { stage: next, is_refused })
        };
        let is_agreed =
            |it: &&SignedLine| it.stage == stage && it.request.is_some() && it.moves == moves;
        Self {
            stage,
            other_lines,
            resigned: Side::BOTH.into_iter().find(has_resigned),
            names: tidy_names(&BySide(Side::BOTH.map(name))),
            score: BySide(Side::BOTH.map(wins)),
            take_backs: BySide(Side::BOTH.map(take_back)),
            is_just_taken_back: lines.0.iter().flatten().any(is_agreed),
            wants_rematch: BySide(
                lines.0.each_ref().map(|own| own.iter().any(|it| it.stage.round > stage.round)),
            ),
            is_known: inheritance.is_some() || lines.0.iter().any(|own| !own.is_empty()),
            moves,
        }
    }
}

/// The latest stage that both have signed for. A take-back does not count if both had played on by then,
/// as when a device that was cut off agrees to a request of long ago.
fn agreed_stage(lines: &[Vec<&SignedLine>; 2], first: Stage) -> Stage {
    let both_have =
        |fits: &dyn Fn(&SignedLine) -> bool| lines.iter().all(|own| own.iter().any(|it| fits(it)));
    let is_overtaken = |stage: Stage| {
        let requests = lines.iter().flatten().filter(|it| it.stage == stage);
        requests.filter_map(|it| it.request).any(|Request { era, length }| {
            both_have(&|it| it.stage == Stage { era, ..stage } && it.moves.len() > length)
        })
    };
    let stages = lines[0].iter().map(|line| line.stage);
    let agreed = stages.filter(|&stage| both_have(&|it| it.stage == stage) && !is_overtaken(stage));
    agreed.fold(first, Stage::max)
}

fn name_of(party: Party, said: &[(Party, &Statement)]) -> Option<String> {
    let names = said.iter().filter_map(|&(author, statement)| match statement {
        Statement::Name { party: of, revision, name } if *of == party => {
            Some((author == party, revision, name))
        }
        _ => None,
    });
    names.max().map(|(.., name)| name.clone())
}

/// Each line as far as both sides vouch for their moves in it, without those that another continues.
fn whole_lines(vouched: &BySide<Vec<&Moves>>, start: &Position) -> Vec<Moves> {
    let sound_part = |moves: &&Moves| {
        let reach = |side: Side| vouched[side].iter().map(|it| shared_steps(it, moves)).max();
        let reach = BySide(Side::BOTH.map(|side| reach(side).unwrap_or(0)));
        let length = (0..moves.len()).take_while(|&ply| ply < reach[mover(start, ply)]).count();
        moves[..length].to_vec()
    };
    let lines = BTreeSet::from_iter(vouched.0.iter().flatten().map(sound_part));
    let is_continued = |line: &Moves| lines.iter().any(|it| it != line && it.starts_with(line));
    lines.iter().filter(|line| !is_continued(line)).cloned().collect()
}

/// Where lines part, a move that the other side has answered goes on. Failing that a finished line
/// does, and then the first in notation.
fn take_leading_line(lines: &mut Vec<Moves>, start: &Position) -> Moves {
    let is_finished =
        |line: &Moves| replay(start, line).is_some_and(|it| it.end().outcome().is_some());
    let mut rivals = Vec::from_iter(0..lines.len());
    for ply in 0.. {
        if rivals.len() < 2 {
            break;
        }
        let best = rivals.iter().map(|&index| &lines[index]);
        let best = best.min_by_key(|line| (line.len() == ply + 1, !is_finished(line), &line[ply]));
        let chosen = best.map(|line| line[ply].clone());
        rivals.retain(|&index| lines[index].get(ply) == chosen.as_ref());
    }
    rivals.first().map(|&index| lines.remove(index)).unwrap_or_default()
}
