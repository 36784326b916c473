//! Why a move is good or bad.

use super::tactics::{Attack, Discs, Four};
use super::{Move, Position};
use crate::engine::{Explainable, Prospect, Reason, Threat, Verdict};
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
    columns: usize,
}

impl Try {
    fn new(position: &Position, mv: Move) -> Option<Self> {
        let (before, side) = (Discs::of(position), position.turn());
        let cell = before.landing(mv.column)?;
        let is_even = position.size().rows.is_multiple_of(2);
        Some(Self {
            side,
            cell,
            after: before.with(cell, side),
            before,
            is_even,
            columns: position.size().columns,
        })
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
            Attack::Double(fours) if self.is_seven(&fours) => because("seven-trap", &fours),
            Attack::Double(fours) => because("stacked-threats", &fours),
            Attack::Sequence(fours) => because("begins-sequence", &fours),
        }
    }

    /// Whether two stacked threats are three in a row and three on a diagonal that share their last
    /// disc, as the strokes of a 7 do.
    fn is_seven(&self, fours: &[Four]) -> bool {
        let corner = |four: &Four| match four.cells {
            [end, beside, ..] | [.., beside, end] if end == four.gap => Some(beside),
            _ => None,
        };
        let [one, other] = fours else { return false };
        let is_level = |four: &Four| four.cells[0].abs_diff(four.cells[1]) == 1;
        corner(one).is_some() && corner(one) == corner(other) && is_level(one) != is_level(other)
    }

    /// Every reply would be under a threat.
    fn zugzwang(&self) -> Option<Reason> {
        let replies = self.after.landings();
        let above = replies.iter().map(|&cell| self.after.threat_above(cell, self.side));
        let fours: Vec<_> = above.collect::<Option<_>>()?;
        because("no-safe-reply", &fours).filter(|_| !fours.is_empty())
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

    /// Every other move would be under a threat.
    fn only_safe_move(&self) -> Option<Reason> {
        let above = |cell| self.before.threat_above(cell, self.side.other());
        let others = self.before.landings().into_iter().filter(|&cell| cell != self.cell);
        let fours: Vec<_> = others.map(above).collect::<Option<_>>()?;
        because("only-safe-move", &fours).filter(|_| !fours.is_empty())
    }

    /// The threats that it makes which cannot be blocked yet.
    fn lasting_threats(&self) -> Vec<Four> {
        let (landings, made) =
            (self.after.landings(), self.before.threats_made(self.cell, self.side));
        made.into_iter().filter(|threat| !landings.contains(&threat.gap)).collect()
    }

    /// The threats that one more disc would make, and would not have made without it.
    fn threats_in_the_making(&self) -> Vec<Four> {
        let made_by = |next| {
            let (alone, made) =
                (self.before.with(next, self.side), self.after.threats_made(next, self.side));
            made.into_iter().filter(move |threat| alone.threat(threat.gap, self.side).is_none())
        };
        // The gap of a tower is on top of it, where it is blocked at once whatever its row.
        let is_tower = |four: &Four| four.cells[0].abs_diff(four.cells[1]) == self.columns;
        let threats = self.after.within_a_four_of(self.cell).flat_map(made_by);
        threats.filter(|threat| !is_tower(threat)).collect()
    }

    /// A threat of the other side's that another move would have been under.
    fn threat_avoided(&self) -> Option<Four> {
        let above = |cell| self.before.threat_above(cell, self.side.other());
        self.before.landings().into_iter().find_map(above)
    }

    /// It would have an attack with one more move, and had none.
    fn preparation(&self) -> Option<Reason> {
        let attack = |discs: &Discs| discs.attack(self.side, &discs.landings());
        match (attack(&self.before).ok()?, attack(&self.after).ok()??) {
            (None, Attack::Double(fours)) => because("prepares-two-threats", &fours),
            (None, Attack::Sequence(fours)) => because("prepares-sequence", &fours),
            _ => None,
        }
    }

    /// What a move does that lets the other side have no four at once. The rule of the rows is one
    /// of thumb, so it is given only where the move `is_winning`.
    fn quiet_merits(&self, is_winning: bool) -> [Option<Reason>; 12] {
        let Self { side, cell, before, after, .. } = self;
        let one = |motif, four: Option<Four>| because(motif, &[four?]);
        let good =
            |fours: Vec<Four>| fours.into_iter().find(|it| is_winning && self.suits_mover(it));
        let is_waiting =
            before.threats_made(*cell, *side).is_empty() && after.wins(*side).is_empty();
        [
            self.zugzwang(),
            self.defence(),
            self.only_safe_move(),
            one(["odd-threat", "even-threat"][side.index()], good(self.lasting_threats())),
            one("follow-up", after.follow_up(*side)),
            one("forces-block", after.wins(*side).pop()),
            self.preparation(),
            one("lasting-threat", self.lasting_threats().pop()),
            one("stops-threat", before.threats_made(*cell, side.other()).pop()),
            one("keeps-threat", good(after.threats(*side)).filter(|_| is_waiting)),
            one("builds-threat", good(self.threats_in_the_making())),
            one("keeps-clear", self.threat_avoided()),
        ]
    }
}

impl Explainable for Position {
    const THEMES: &[&str] =
        &["begins-sequence", "no-safe-reply", "seven-trap", "stacked-threats", "two-threats"];

    fn merits(&self, mv: Move, verdict: Verdict) -> Vec<Reason> {
        let Some(it) = Try::new(self, mv) else { return Vec::new() };
        let completes = |motif, side| because(motif, &[it.before.threat(it.cell, side)?]);
        let pressing = (completes("wins", it.side).or_else(|| it.attack()))
            .or_else(|| completes("blocks", it.side.other()));
        if pressing.is_some() || !it.after.wins(it.side.other()).is_empty() {
            return Vec::from_iter(pressing);
        }
        it.quiet_merits(verdict.result() == Some(Prospect::Win)).into_iter().flatten().collect()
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
