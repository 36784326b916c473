//! The computer as an opponent, and `parlour move`.

use parlour::internals::{Locale, Message, Options, RuleChoices, Visitor};
use parlour::{Engine, Playable, Skill, message};

use crate::arguments::Move;
use crate::failure::Failure;
use crate::positions::{Responder, respond_to_each};
use crate::sources;

#[derive(Clone, Copy)]
pub struct Opponent {
    skill: Skill,
    seed: u64,
}

impl Opponent {
    pub fn new<G: Playable>(skill: Skill, seed: Option<u64>) -> Result<Self, Failure> {
        if G::IS_FOR_ONE {
            return Err(Failure::Usage(message!("usage-no-opponent", game = G::KIND.name())));
        }
        Ok(Self { skill, seed: sources::seed(seed)? })
    }

    /// Its move, unless the game is over.
    pub fn choose<G: Playable>(self, engine: &mut Engine<G>, position: &G) -> Option<G::Move> {
        engine.computer_move(position, self.skill, self.seed)
    }
}

pub struct Run<'a>(pub &'a Move, pub &'a Locale);

impl Visitor for Run<'_> {
    type Output = Result<(), Failure>;

    fn visit<G: Playable>(self) -> Self::Output {
        let Self(arguments, locale) = self;
        let opponent = Opponent::new::<G>(arguments.computer, arguments.seed)?;
        let size = arguments.size.unwrap_or(G::USUAL_SIZE);
        respond_to_each::<Mover<G>>(
            Options { size, rules: RuleChoices::default() },
            opponent,
            locale,
        )
    }
}

struct Mover<G: Playable> {
    opponent: Opponent,
    engine: Engine<G>,
}

impl<G: Playable> Responder for Mover<G> {
    type Game = G;
    type Settings = Opponent;

    fn new(opponent: Opponent) -> Self {
        Self { opponent, engine: Engine::new() }
    }

    fn respond(&mut self, position: &G) -> Result<String, Message> {
        let mv = self.opponent.choose(&mut self.engine, position);
        mv.map(|mv| mv.to_string()).ok_or_else(|| message!("terminal-game-over"))
    }
}
