//! Why a move is good or bad.

use super::rules::border;
use super::{Move, Position};
use crate::engine::{Explainable, Plannable, Reason, Verdict};
use crate::rules::Game;

impl Position {
    /// A reason that is about slots, each given as a tube and a height in it.
    fn because(&self, motif: &str, slots: &[(usize, usize)]) -> Option<Reason> {
        let cell = |&(tube, level): &(usize, usize)| self.size().column(tube).nth(level);
        Some(Reason::new(motif, slots.iter().filter_map(cell).collect(), Vec::new()))
    }

    fn top(&self, tube: usize) -> (usize, usize) {
        (tube, self.tubes[tube].len().saturating_sub(1))
    }

    /// A tube other than `own` that has this colour on top, and room for more.
    fn waiting_for(&self, colour: char, own: usize) -> Option<usize> {
        let waits = |tube: &[char]| tube.last() == Some(&colour) && tube.len() < self.height;
        (0..self.tubes.len()).find(|&tube| tube != own && waits(&self.tubes[tube]))
    }

    /// What a move achieves.
    fn purpose(&self, mv @ Move { from, to }: Move) -> Option<Reason> {
        let next = self.play(mv).ok()?;
        let (lifted, is_joining) = (self.top(from), !self.tubes[to].is_empty());
        let uncovered = next.tubes[from].last().filter(|&ball| Some(ball) != next.tubes[to].last());
        if next.is_finished(&next.tubes[to]) && is_joining && !next.tubes[from].is_empty() {
            self.because("completes", &[lifted, self.top(to)])
        } else if next.tubes[from].is_empty() {
            self.because("frees-tube", &[lifted]).filter(|_| is_joining)
        } else if let Some(waiting) = uncovered.and_then(|&ball| next.waiting_for(ball, from)) {
            self.because("uncovers", &[next.top(from), next.top(waiting)])
        } else if is_joining {
            self.because("joins", &[lifted, self.top(to)])
        } else {
            let under = border(&self.tubes[from]).checked_sub(1)?;
            self.because("digs", &[(from, under)])
        }
    }
}

impl Plannable for Position {}

impl Explainable for Position {
    const THEMES: &[&str] = &["frees-tube", "uncovers", "completes"];

    fn merits(&self, mv: Move, _: Verdict) -> Vec<Reason> {
        Vec::from_iter(self.purpose(mv))
    }

    fn fault(&self, mv @ Move { from, to }: Move, _: bool) -> Option<Reason> {
        let next = self.play(mv).ok()?;
        let target = &self.tubes[to];
        if next.legal_moves().is_empty() {
            self.because("no-moves", &[next.top(to)]).filter(|_| next.outcome().is_none())
        } else if target.is_empty() && next.tubes[from].is_empty() {
            self.because("changes-nothing", &[self.top(from)])
        } else if target.is_empty() {
            self.because("last-space", &[(to, 0)]).filter(|_| !next.tubes.iter().any(Vec::is_empty))
        } else {
            let under = border(target).checked_sub(1)?;
            let waiting = next.waiting_for(target[under], to)?;
            self.because("buries", &[(to, under), next.top(waiting)])
        }
    }
}
