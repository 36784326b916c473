//! Balls that the player cannot see: those of a mystery game, and those that nobody here knows.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::Position;
use super::colours::{self, PALETTE};
use super::rules::{MAX_COLOURS, UNKNOWN, border};
use crate::message;
use crate::rules::Flaw;

/// How text shows a ball that cannot be seen.
pub(super) const QUESTION_MARK: char = '?';
/// For a level that has every colour of the palette, one of which must give up its question mark.
const SPARE_SYMBOL: char = 'L';

/// The balls of a mystery game that the player has yet to see: for each tube a bit for each ball, from
/// the bottom. All the positions of a line have the same, since what has been seen stays seen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Unseen(pub(super) Vec<u16>);

impl Unseen {
    /// Those that neither has seen. A set that the other lacks says nothing.
    pub(crate) fn and(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(own, its)| *own &= its);
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|&set| set == 0)
    }
}

impl Position {
    /// A mystery game that begins here.
    pub(crate) fn concealed(self) -> Self {
        let under_top_run = |tube: &Vec<char>| ((1_u32 << border(tube)) - 1) as u16;
        let unseen = Some(Unseen(self.tubes.iter().map(under_top_run).collect()));
        Self { unseen, ..self.without_question_marks() }
    }

    pub(crate) fn is_mystery(&self) -> bool {
        self.unseen.is_some()
    }

    /// In a mystery game, the balls that the player has yet to see.
    pub(crate) fn unseen_balls(&self) -> Option<&Unseen> {
        self.unseen.as_ref()
    }

    /// The same position, for a player who has also seen all but these.
    pub(crate) fn having_seen(&self, all_but: &Unseen) -> Self {
        Self { unseen: self.unseen.clone().map(|own| own.and(all_but)), ..self.clone() }
    }

    pub(super) fn see_top_run(&mut self, tube: usize) {
        if let Some(Unseen(sets)) = &mut self.unseen {
            sets[tube] &= ((1_u32 << border(&self.tubes[tube])) - 1) as u16;
        }
    }

    /// An ordinary position, in which the balls that have not been seen are unknown.
    pub(super) fn as_seen(&self) -> Self {
        let mut seen = Self { unseen: None, ..self.clone() };
        for (tube, set) in seen.tubes.iter_mut().zip(self.unseen.iter().flat_map(|it| &it.0)) {
            let is_unseen = |(level, _): &(usize, &mut char)| set >> level & 1 == 1;
            tube.iter_mut().enumerate().filter(is_unseen).for_each(|(_, ball)| *ball = UNKNOWN);
        }
        seen
    }

    pub(super) fn unknown_on_top(&self) -> Option<usize> {
        self.tubes.iter().position(|tube| tube.last() == Some(&UNKNOWN))
    }

    pub(super) fn count(&self, ball: char) -> usize {
        self.tubes.iter().flatten().filter(|&&it| it == ball).count()
    }

    /// The symbols that no colour has, in the order that they are dealt.
    pub(super) fn free_symbols(&self) -> impl Iterator<Item = char> {
        let symbols = PALETTE.map(|(symbol, _)| symbol).into_iter().chain([SPARE_SYMBOL]);
        symbols.filter(|&symbol| symbol != QUESTION_MARK && self.count(symbol) == 0)
    }

    /// A symbol that sorts after all those in use, so that a new colour moves no other's shape or button.
    pub(crate) fn later_symbol(&self) -> Option<char> {
        let is_own = |ball: &&char| **ball != UNKNOWN && PALETTE.iter().all(|it| it.0 != **ball);
        let last = self.tubes.iter().flatten().filter(is_own).max().copied().unwrap_or_default();
        // Q and R decide whether letters are taken for initials.
        ('a'..='z').find(|&letter| letter > last && !"qr".contains(letter))
    }

    pub(super) fn recolour(&mut self, old: char, new: char) {
        self.tubes.iter_mut().flatten().filter(|ball| **ball == old).for_each(|ball| *ball = new);
        let rename =
            |(symbol, name): (char, String)| (if symbol == old { new } else { symbol }, name);
        self.names = colours::in_order(self.names.iter().cloned().map(rename).collect());
    }

    /// Where a question mark stands for a ball that cannot be seen, no colour may have it.
    pub(super) fn without_question_marks(mut self) -> Self {
        let free = self.free_symbols().next().unwrap_or(SPARE_SYMBOL);
        self.recolour(QUESTION_MARK, free);
        self
    }

    /// The colours of the unknown balls, in no particular order. Those not seen yet make up the count.
    pub(super) fn missing_balls(&self) -> Vec<char> {
        let known = self.colours().into_iter().filter(|&colour| colour != UNKNOWN);
        let colours = known.chain(self.free_symbols());
        let missing = |colour| repeat_n(colour, self.height.saturating_sub(self.count(colour)));
        colours.flat_map(missing).take(self.count(UNKNOWN)).collect()
    }

    /// Refuses unknown balls that cannot make every colour whole.
    pub(super) fn check_unknown(&self) -> Result<(), Flaw> {
        let (balls, height) = (self.tubes.iter().flatten().count(), self.height);
        let known = self.colours().iter().filter(|&&colour| colour != UNKNOWN).count();
        if !balls.is_multiple_of(height) {
            Err(Flaw::new(message!("ball-sort-unknown-total", balls, height)))
        } else if balls / height > MAX_COLOURS {
            Err(super::board::too_many_colours())
        } else if known > balls / height {
            Err(Flaw::new(message!("ball-sort-unknown-colours", known, most = balls / height)))
        } else {
            Ok(())
        }
    }

    /// With the unknown balls filled in, if they can be of only one colour.
    pub(super) fn deduced(mut self) -> Self {
        if let [first, others @ ..] = &self.missing_balls()[..]
            && others.iter().all(|other| other == first)
        {
            let is_new = self.count(*first) == 0;
            self.recolour(UNKNOWN, self.later_symbol().filter(|_| is_new).unwrap_or(*first));
        }
        self
    }
}
