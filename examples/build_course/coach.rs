//! The engine, as the tables' builders ask it.

use parlour::internals::{
    Answer, BookReader, Budget, Skill, Solver, Task, Verdict, answer, finish,
};
use parlour::{Playable, Session};

pub struct Coach<G: Playable>(G::Solver);

impl<G: Playable> Coach<G> {
    pub fn new() -> Self {
        let mut solver = G::Solver::new(Budget::Brisk);
        solver.load_book(G::Solver::BUILT_IN_BOOK).expect("a sound book");
        Self(solver)
    }

    pub fn ask(&mut self, task: &Task, position: &G) -> Answer {
        finish(answer(&mut self.0, task, &Session::new(position.clone()), &|_| ()))
    }

    /// The move of the computer at a difficulty, unless the game is over.
    pub fn reply(&mut self, position: &G, skill: Skill, seed: u32) -> Option<G::Move> {
        let Answer::Move(mv) = self.ask(&Task::Reply(skill, seed), position) else { return None };
        mv.parse().ok()
    }

    /// Each legal move with its value, the best first.
    pub fn ranked(&mut self, position: &G) -> Vec<(G::Move, Verdict)> {
        let verdicts = finish(self.0.rate(position, &|_| ()));
        let mut moves = Vec::from_iter(position.legal_moves().into_iter().zip(verdicts));
        moves.sort_by_key(|(_, verdict)| -verdict.rank());
        moves
    }

    /// Those of them that keep the best result.
    pub fn sound(&mut self, position: &G) -> Vec<(G::Move, Verdict)> {
        let mut moves = self.ranked(position);
        let best = moves.first().and_then(|(_, verdict)| verdict.result());
        moves.retain(|(_, verdict)| verdict.result() == best);
        moves
    }
}

impl<G: Playable + Default> Coach<G> {
    /// The unfinished positions of a game between two fallible players.
    pub fn fallible_game(&mut self, seed: u32) -> Vec<G> {
        let skills = [seed % 3, seed / 3 % 3].map(|level| Skill::ALL[1 + level as usize]);
        let (mut positions, mut position) = (Vec::new(), G::default());
        while let Some(mv) =
            self.reply(&position, skills[positions.len() % 2], seed * 100 + positions.len() as u32)
        {
            let next = after(&position, mv);
            positions.push(std::mem::replace(&mut position, next));
        }
        positions
    }
}

pub fn after<G: Playable>(position: &G, mv: G::Move) -> G {
    position.play(mv).expect("a legal move")
}
