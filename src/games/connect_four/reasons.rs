//! Why a move is good or bad.

use super::tactics::{Attack, Discs, Four};
use super::{Move, Position};
use crate::engine::{Explainable, Reason, Threat, Verdict};
use crate::rules::{Game, Side};

fn because(motif: &str, fours: &[Four]) -> Option<Reason> {
    let cells = fours.iter().flat_map(|four| four.cells).collect();
    Some(Reason::new(motif, cells, fours.iter().map(|it| [it.cells[0], it.cells[3]]).collect()))
}

/// A move, with the board before it and after.
struct Try {
    side: Side,
    cell: usize,
    before: Discs,
    after: Discs,
    /// Whether the columns have an even height, which is when the rule of the rows holds.
    is_even: bool,
}

impl Try {
    fn new(position: &Position, mv: Move) -> Option<Self> {
        let (before, side) = (Discs::of(position), position.turn());
        let cell = before.landing(mv.column)?;
        let is_even = position.size().rows.is_multiple_of(2);
        Some(Self { side, cell, after: before.with(cell, side), before, is_even })
    }

    /// Odd rows suit player 1 and even rows player 2 (Victor Allis, 1988).
    fn suits_mover(&self, threat: &Four) -> bool {
        self.is_even && self.before.row(threat.gap) % 2 != self.side.index()
    }

    fn attack(&self) -> Option<Reason> {
        match self.before.attack(self.side, &[self.cell]).ok()?? {
            Attack::Double(fours) if self.after.wins(self.side).len() > 1 => {
                because("two-threats", &fours)
            }
            Attack::Double(fours) => because("stacked-threats", &fours),
            Attack::Sequence(fours) => because("begins-sequence", &fours),
        }
    }

    /// Every reply would be under a threat.
    fn zugzwang(&self) -> Option<Reason> {
        let (replies, other) = (self.after.landings(), self.side.other());
        let above = replies.iter().map(|&cell| self.after.threat_above(cell, self.side));
        let fours: Vec<_> = above.collect::<Option<_>>()?;
        because("no-safe-reply", &fours)
            .filter(|_| !fours.is_empty() && self.after.wins(other).is_empty())
    }

    /// It has to leave the other side no attack at all. A threat of its own would only put one off.
    fn defence(&self) -> Option<Reason> {
        let other = self.side.other();
        let attack = |discs: &Discs| discs.attack(other, &discs.landings());
        let is_quiet = Side::BOTH.iter().all(|&side| self.after.wins(side).is_empty());
        match (attack(&self.before).ok()??, attack(&self.after).ok()?) {
            (Attack::Double(fours), None) if is_quiet => because("stops-two-threats", &fours),
            (Attack::Sequence(fours), None) if is_quiet => because("stops-sequence", &fours),
            _ => None,
        }
    }

    fn lasting_threat(&self) -> Option<Reason> {
        let landings = self.after.landings();
        let is_new = |threat: &Four| self.before.threat(threat.gap, self.side).is_none();
        let lasts = |threat: &Four| !landings.contains(&threat.gap);
        let mut threats = self.after.threats(self.side).into_iter();
        let threat = threats.find(|it| is_new(it) && lasts(it) && self.suits_mover(it))?;
        because(["odd-threat", "even-threat"][self.side.index()], &[threat])
    }
}

impl Explainable for Position {
    const THEMES: &[&str] = &["begins-sequence", "no-safe-reply", "stacked-threats", "two-threats"];

    fn merit(&self, mv: Move, verdict: Verdict) -> Option<Reason> {
        let it = Try::new(self, mv)?;
        let completes = |motif, side| because(motif, &[it.before.threat(it.cell, side)?]);
        (completes("wins", it.side).or_else(|| it.attack()))
            .or_else(|| completes("blocks", it.side.other()))
            .or_else(|| it.zugzwang())
            .or_else(|| it.defence())
            // The rule of the rows is one of thumb, so it is given only beside a proven win.
            .or_else(|| it.lasting_threat().filter(|_| verdict.result() == Some(1)))
    }

    fn fault(&self, mv: Move, is_decisive: bool) -> Option<Reason> {
        let it = Try::new(self, mv)?;
        let Try { side, cell, before, after, .. } = &it;
        if before.threat(*cell, *side).is_some() {
            return None;
        }
        if let [missed, ..] = before.wins(*side)[..] {
            return because("misses-win", &[missed]);
        }
        if let [theirs, ..] = after.wins(side.other())[..] {
            let was_open = before.landings().contains(&theirs.gap);
            return because(if was_open { "misses-block" } else { "under-threat" }, &[theirs]);
        }
        match after.attack(side.other(), &after.landings()) {
            Ok(Some(Attack::Double(fours))) => because("allows-two-threats", &fours),
            Ok(Some(Attack::Sequence(fours))) => because("allows-sequence", &fours),
            _ => {
                let own = before.threat_above(*cell, *side)?;
                because("spoils-threat", &[own]).filter(|_| is_decisive && it.suits_mover(&own))
            }
        }
    }

    fn threats(&self) -> Vec<Threat> {
        let (discs, mut threats) = (Discs::of(self), Vec::new());
        for side in Side::BOTH.into_iter().filter(|_| self.outcome().is_none()) {
            for Four { gap, .. } in discs.threats(side) {
                threats.push(Threat { cell: gap, side, row: discs.row(gap) });
            }
        }
        threats
    }
}
