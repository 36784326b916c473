//! Why a move is good or bad.

use super::bits::{self, Squares};
use super::rules::{CARDINAL, MUSKETEERS};
use super::{Move, Position};
use crate::engine::{Explainable, Reason, Verdict};
use crate::rules::Game;

/// A Musketeer's square, and the soldier's.
type Capture = (Squares, Squares);

fn because(motif: &str, squares: Squares, captures: &[Capture]) -> Option<Reason> {
    let squares = captures.iter().fold(squares, |squares, (from, to)| squares | from | to);
    let lines = captures.iter().map(|&(from, to)| [from, to].map(bits::number));
    Some(Reason::new(motif, bits::each(squares).map(bits::number).collect(), lines.collect()))
}

fn those_that_hold<const N: usize>(merits: [(bool, Option<Reason>); N]) -> Vec<Reason> {
    merits.into_iter().filter(|&(holds, _)| holds).filter_map(|(_, merit)| merit).collect()
}

impl Position {
    /// The Musketeers' captures that would line them up, or those that would not.
    fn captures(self, are_fatal: bool) -> Vec<Capture> {
        let steps = Self { turn: MUSKETEERS, ..self }.steps();
        steps
            .filter(|&(from, to)| bits::in_line(self.musketeers ^ from ^ to) == are_fatal)
            .collect()
    }

    /// The captures, if there are some and each lines them up.
    fn only_fatal_captures(self) -> Option<Vec<Capture>> {
        Some(self.captures(true)).filter(|all| !all.is_empty() && self.captures(false).is_empty())
    }

    fn replies(self) -> Vec<Self> {
        self.steps().map(|(from, to)| self.after(from, to)).collect()
    }

    /// Whether the Cardinal, to move, cannot give them anything to capture.
    fn is_out_of_reach(self) -> bool {
        let is_over = |position: &Self| position.winner() == Some(MUSKETEERS);
        !bits::in_line(self.musketeers) && self.replies().iter().all(is_over)
    }

    /// The step onto any square, soldier or not, that would line them up.
    fn step_into_line(self) -> Option<Capture> {
        let everywhere = Self { soldiers: bits::ALL ^ self.musketeers, ..self };
        everywhere.captures(true).first().copied()
    }

    fn distance(self) -> u32 {
        bits::steps_from_line(self.musketeers)
    }

    /// How the Musketeers, to move, are hemmed in.
    fn constraint(self) -> Option<Reason> {
        match (&self.captures(false)[..], &self.captures(true)[..]) {
            ([], []) => None,
            ([], fatal) => because("only-lining-captures", self.musketeers, fatal),
            (only @ [_], []) => because("one-capture", 0, only),
            (only @ [_], _) => because("one-safe-capture", 0, only),
            (_, []) => None,
            (_, fatal) => because("one-step-from-line", self.musketeers, fatal),
        }
    }

    /// The soldiers that stand beside a Musketeer, or could with one step.
    fn soldiers_at_hand(self) -> Squares {
        let beside = bits::neighbours(self.musketeers);
        (beside | bits::neighbours(beside)) & self.soldiers
    }

    fn crowd(self) -> u32 {
        self.soldiers_at_hand().count_ones()
    }

    /// The safe captures after which this holds.
    fn captures_such_that(self, holds: impl Fn(Self) -> bool) -> Vec<Capture> {
        let musketeers_to_move = Self { turn: MUSKETEERS, ..self };
        let mut captures = self.captures(false);
        captures.retain(|&(from, to)| holds(musketeers_to_move.after(from, to)));
        captures
    }

    /// What a step achieves that still leaves the Musketeers a choice.
    fn merits_of_step(self, next: Self) -> Vec<Reason> {
        let (before, safe) = (self.captures(false), next.captures(false));
        let leads_further = |then: Self| then.distance() > self.distance();
        let leads_nearer = |then: Self| then.distance() < self.distance();
        let can_be_forced =
            |then: Self| then.replies().iter().any(|it| it.captures(false).len() == 1);
        let (from, to) = (self.soldiers & !next.soldiers, next.soldiers & !self.soldiers);
        let mut choices = Vec::from_iter(self.replies().iter().map(|it| it.captures(false).len()));
        choices.retain(|&it| it > 0);
        if safe.is_empty() {
            return Vec::new();
        }
        let ways_out = self.captures_such_that(leads_further);
        let shuts_way_out =
            !ways_out.is_empty() && next.captures_such_that(leads_further).is_empty();
        let is_fewest =
            choices.iter().all(|&it| it >= safe.len()) && choices.iter().any(|&it| it > safe.len());
        let brings_soldier =
            from & self.soldiers_at_hand() == 0 && to & next.soldiers_at_hand() != 0;
        those_that_hold([
            (
                next.captures_such_that(leads_nearer) == safe,
                because("every-capture-nears", next.musketeers, &safe),
            ),
            (
                next.captures_such_that(can_be_forced) == safe,
                because("prepares-one-capture", 0, &safe),
            ),
            (shuts_way_out, because("shuts-way-out", 0, &ways_out)),
            (safe.len() < before.len(), because("fewer-captures", 0, &safe)),
            (is_fewest, because("fewest-captures", 0, &safe)),
            (brings_soldier, because("brings-soldier", next.musketeers | to, &[])),
        ])
    }

    fn merits_of_capture(self, next: Self) -> Vec<Reason> {
        if bits::in_line(next.musketeers) {
            return Vec::new();
        }
        let (all, mover, fatal) =
            (next.musketeers, next.musketeers & !self.musketeers, self.captures(true));
        let could = |holds: &dyn Fn(Self) -> bool| !self.captures_such_that(holds).is_empty();
        let keeps_choice = next.replies().iter().all(|reply| reply.captures(false).len() > 1);
        let keeps_distance =
            next.distance() == self.distance() && could(&|then| then.distance() < self.distance());
        let is_least_crowded = !could(&|then| then.crowd() < next.crowd())
            && could(&|then| then.crowd() > next.crowd());
        those_that_hold([
            (next.is_out_of_reach(), because("out-of-reach", all, &[])),
            (
                self.captures(false).len() == 1 && !fatal.is_empty(),
                because("only-safe-capture", self.musketeers, &fatal),
            ),
            (next.distance() > self.distance(), because("further-from-line", all, &[])),
            (
                bits::neighbours(mover) & next.soldiers == 0,
                because("no-soldier-beside", mover, &[]),
            ),
            (keeps_choice && !next.is_out_of_reach(), because("keeps-choice", all, &[])),
            (keeps_distance, because("keeps-distance", all, &[])),
            (
                is_least_crowded && next.crowd() > 0,
                because("fewest-at-hand", next.soldiers_at_hand(), &[]),
            ),
        ])
    }

    fn fault_of_capture(self, next: Self) -> Option<Reason> {
        let replies = next.replies();
        let is_forcing = |reply: &&Self| reply.captures(false).len() == 1;
        if bits::in_line(next.musketeers) {
            because("lines-up", next.musketeers, &[])
        } else if let Some(fatal) = replies.iter().find_map(|reply| reply.only_fatal_captures()) {
            because("allows-only-lining", next.musketeers, &fatal)
        } else if next.distance() < self.distance() {
            match next.step_into_line() {
                Some(step) => because("one-step-from-line", next.musketeers, &[step]),
                None => because("nearer-to-line", next.musketeers, &[]),
            }
        } else if let Some(forcing) = replies.iter().find(is_forcing) {
            because("allows-one-capture", 0, &forcing.captures(false))
        } else {
            because("more-at-hand", next.soldiers_at_hand(), &[])
                .filter(|_| !self.captures_such_that(|then| then.crowd() < next.crowd()).is_empty())
        }
    }

    fn fault_of_step(self, next: Self) -> Option<Reason> {
        let safe = next.captures(false);
        let find = |is_wanted: &dyn Fn(Self) -> bool| {
            safe.iter().copied().find(|&(from, to)| is_wanted(next.after(from, to)))
        };
        if next.winner().is_some() {
            because("no-capture", next.musketeers, &[])
        } else if let Some(escape) = find(&Self::is_out_of_reach) {
            because("allows-escape", 0, &[escape])
        } else if let Some(away) = find(&|then| then.distance() > self.distance()) {
            because("allows-further", 0, &[away])
        } else if safe.len() > 1 {
            because("leaves-choice", 0, &safe)
        } else {
            because("allows-same-distance", 0, &[find(&|then| then.distance() == self.distance())?])
        }
    }
}

impl Explainable for Position {
    const THEMES: &[&str] =
        &["one-capture", "one-safe-capture", "only-lining-captures", "out-of-reach"];
    const DISTANCE_MATTERS: bool = true;

    fn merits(&self, mv: Move, _: Verdict) -> Vec<Reason> {
        let Ok(next) = self.play(mv) else { return Vec::new() };
        match self.turn {
            MUSKETEERS => self.merits_of_capture(next),
            CARDINAL => next.constraint().into_iter().chain(self.merits_of_step(next)).collect(),
        }
    }

    fn fault(&self, mv: Move, _: bool) -> Option<Reason> {
        let next = self.play(mv).ok()?;
        match self.turn {
            MUSKETEERS => self.fault_of_capture(next),
            CARDINAL => self.fault_of_step(next),
        }
    }

    fn shortfall(&self, played: Move, better: Move) -> Option<Reason> {
        let (next, other) = (self.play(played).ok()?, self.play(better).ok()?);
        let fewest_at_hand = |position: Self| {
            let captures = position.captures(false).into_iter();
            captures.map(|(from, to)| (position.after(from, to).crowd(), (from, to))).min()
        };
        if self.turn == MUSKETEERS {
            None
        } else if next.captures(false).len() > other.captures(false).len() {
            because("more-captures", 0, &next.captures(false))
        } else {
            let ((own, capture), (others, _)) = (fewest_at_hand(next)?, fewest_at_hand(other)?);
            because("lures-from-soldiers", 0, &[capture]).filter(|_| own < others)
        }
    }
}
