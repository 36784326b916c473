//! Beginning another game from this one.

use super::Board;
use crate::app::any::{AnyGame, AnySession};
use crate::app::friend::{Friend, Key, Live};
use crate::app::modes::{GameKind, Layer, Next, Versus};
use crate::app::{Adjustment, Branch};
use crate::rules::{Dice, Flaw, Options, Side};

/// A deal's number that is short enough to pass on.
pub(crate) fn any_deal(seed: u64) -> u32 {
    Dice::new(seed).below(1_000_000) as u32
}

/// A new game. Only a game for one depends on the number, and only a game for two has players.
pub(crate) fn deal(
    game: &dyn AnyGame,
    options: &Options,
    players: Versus,
    number: u32,
) -> Result<Layer, Flaw> {
    let start = game.start(options, &mut Dice::new(number.into()))?;
    Ok(game.genre().casual(players, Some(number)).open(AnySession::new(start)))
}

impl Board {
    fn begin(&mut self, game: Result<Layer, Flaw>) -> Next {
        match game {
            Ok(layer) => return Next::Begin(layer, Branch::New),
            Err(flaw) => self.output.error = Some(flaw.sentence()),
        }
        Next::Stay
    }

    pub(crate) fn new_game(
        &mut self,
        options: &Options,
        players: Versus,
        number: Option<u32>,
    ) -> Next {
        let number = number.unwrap_or_else(|| any_deal(self.seed.into()));
        self.begin(deal(self.line.game(), options, players, number))
    }

    pub(super) fn invite(
        &mut self,
        options: &Options,
        side: Side,
        names: &[String; 2],
        key: Option<Key>,
    ) -> Next {
        let mut dice = Dice::new(self.seed.into());
        let mut friend = Friend::new(dice.below(1 << 31) as u32, side).named(names);
        friend.live = key.map(|key| Live::new(key, side));
        let start = self.line.game().start(options, &mut dice);
        self.begin(start.map(|start| friend.open(AnySession::new(start))))
    }

    /// A new game with this one's options, or else the usual ones: a file may be of a size that is
    /// never dealt.
    pub(crate) fn play_again(&mut self, players: Versus) -> Next {
        let (game, number) = (self.line.game(), any_deal(self.seed.into()));
        let same = deal(game, &self.line.position().options(), players.clone(), number);
        self.begin(
            same.or_else(|_| deal(game, &Options::sized(game.usual_size()), players, number)),
        )
    }

    /// The moves so far with one more empty stack from the start, as a game of this kind.
    pub(crate) fn add_stack(&mut self, kind: GameKind) -> Next {
        let mut wider = match Adjustment::add_stack(self.line.start()) {
            Ok(start) => AnySession::new(start),
            Err(flaw) => {
                self.refuse(flaw.sentence());
                return Next::Stay;
            }
        };
        let moves = &self.line.session().moves()[..self.line.place()];
        let replays = moves.iter().all(|&mv| wider.make(mv).is_ok());
        if replays { Next::Begin(kind.open(wider), Branch::Fork) } else { Next::Stay }
    }
}
