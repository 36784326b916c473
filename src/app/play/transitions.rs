//! Leaving one game or mode for another.

use super::line::Line;
use super::modes::{Mode, Review, SideLine};
use super::questions::Request;
use super::{Moment, Play};
use crate::app::{Attempt, Branch, Player, Settings};
use crate::engine::{Difficulty, PuzzleSource};
use crate::games::Playable;
use crate::rules::{Dice, Flaw, Options, Session, Side, with_more_stacks, with_turn};

/// A deal's number that is short enough to pass on.
pub(super) fn any_deal(seed: u64) -> u32 {
    Dice::new(seed).below(1_000_000) as u32
}

/// A new game. Only a game for one depends on the number, and keeps it.
pub(super) fn deal<G: Playable>(
    options: Options,
    number: u32,
) -> Result<(Session<G>, Settings), Flaw> {
    let start = G::start(options, &mut Dice::new(number.into()))?;
    let deal = G::IS_FOR_ONE.then_some(number);
    Ok((Session::new(start), Settings { deal, ..Settings::default() }))
}

impl<G: Playable> Play<G> {
    /// Turns to another game. The player's switches stay.
    pub(super) fn begin(&mut self, session: Session<G>, settings: Settings, branch: Branch) {
        // The marks would give a puzzle away, and cost a level a star.
        self.switches.analysis &= settings.puzzle.is_none() && settings.ladder.is_none();
        self.game = Line::new(session, settings);
        (self.mode, self.moment) = (Mode::of(&self.game), Moment::default());
        self.seed = self.seed.wrapping_add(1);
        self.output.branch = Some(branch);
        self.greet();
    }

    /// Turns to another mode, in the same game.
    pub(super) fn enter(&mut self, mode: Mode<G>) {
        let changes_board = self.mode.line().is_some() || mode.line().is_some();
        match (&self.mode, &mode) {
            (Mode::SideLine(_), Mode::SideLine(_)) => {}
            (Mode::SideLine(_), _) => self.output.branch = Some(Branch::Rejoin),
            (_, Mode::SideLine(_)) => self.output.branch = Some(Branch::Detour),
            _ => {}
        }
        self.mode = mode;
        if changes_board {
            self.arrive();
        }
    }

    pub(super) fn restart(&mut self) {
        let mut settings = self.game.settings.clone();
        match settings.ladder.as_mut().filter(|_| G::IS_FOR_ONE) {
            Some(Attempt { level, has_extra_stack: true, .. }) => {
                return self.request(Request::Level(*level));
            }
            Some(attempt) => *attempt = Attempt::new(attempt.level, attempt.par),
            None => {}
        }
        self.begin(Session::new(self.game.session().start().clone()), settings, Branch::Fork);
    }

    /// The game so far, with one more stack from its start. A level allows one, and a puzzle none.
    pub(super) fn add_stack(&mut self) {
        let (session, mut settings) = (self.game.session(), self.game.settings.clone());
        let has_had_one = settings
            .ladder
            .as_mut()
            .is_some_and(|it| std::mem::replace(&mut it.has_extra_stack, true));
        if has_had_one || settings.puzzle.is_some() || self.game.is_over() {
            return;
        }
        match with_more_stacks(session.start(), 1) {
            Ok(start) => {
                let mut wider = Session::new(start);
                let moves = &session.moves()[..session.place()];
                if moves.iter().all(|&mv| wider.play(mv).is_ok()) {
                    self.begin(wider, Settings { deal: None, ..settings }, Branch::Fork);
                }
            }
            Err(flaw) => self.refuse(flaw.sentence()),
        }
    }

    pub(super) fn new_game(&mut self, options: Options, players: [Player; 2], seed: Option<u32>) {
        match deal(options, seed.unwrap_or_else(|| any_deal(self.seed.into()))) {
            Ok((session, settings)) => {
                self.begin(session, Settings { players, ..settings }, Branch::New);
            }
            Err(flaw) => self.output.error = Some(flaw.sentence()),
        }
    }

    pub(super) fn play_again(&mut self) {
        if let Some(attempt) = self.game.settings.ladder.filter(|_| G::IS_FOR_ONE) {
            return self.request(Request::Level(attempt.level.saturating_add(1)));
        }
        if let Some(goal) = &self.game.settings.puzzle {
            let difficulty = match goal.source {
                PuzzleSource::Endless(difficulty) => difficulty,
                PuzzleSource::Daily(_) => Difficulty::Medium,
            };
            return self.request(Request::Puzzle(PuzzleSource::Endless(difficulty)));
        }
        let [first, second] = self.game.settings.players;
        self.new_game(self.position().options(), [second, first], None);
        // A file may be of a size that is never dealt.
        if self.output.error.take().is_some() {
            self.new_game(G::USUAL_OPTIONS, [second, first], None);
        }
    }

    pub(super) fn seat(&mut self, side: Side, player: Player) {
        if G::IS_FOR_ONE {
            return;
        }
        self.line_mut().seat(side, player);
        (self.moment.lifted, self.moment.request) = (None, None);
        if let Mode::Puzzle(_) = self.mode {
            self.enter(Mode::of(&self.game));
        }
    }

    /// The start with the other side to move, while that can still be chosen.
    pub(super) fn other_start(&self) -> Option<G> {
        let session = self.game.session();
        let is_open =
            G::FREE_TURN && session.moves().is_empty() && matches!(self.mode, Mode::Playing(_));
        if is_open { with_turn(session.start(), session.start().turn().other()) } else { None }
    }

    pub(super) fn swap_turn(&mut self) {
        if let Some(start) = self.other_start() {
            self.game = Line::new(Session::new(start), self.game.settings.clone());
            self.arrive();
        }
    }

    pub(super) fn resume(&mut self) {
        self.close_review();
        self.line_mut().resume();
    }

    pub(super) fn open_review(&mut self) {
        self.enter(Mode::Review(Review::of(&self.game)));
    }

    pub(super) fn close_review(&mut self) {
        if let Mode::Review(_) = self.mode {
            self.enter(Mode::of(&self.game));
        }
    }

    pub(super) fn try_again(&mut self, ply: usize) {
        if ply < self.game.session().moves().len() {
            self.enter(Mode::SideLine(SideLine::new(&self.game, ply)));
        }
    }

    pub(super) fn retry(&mut self) {
        if let Mode::SideLine(side_line) = &self.mode {
            self.try_again(side_line.ply());
        }
    }

    pub(super) fn show_solution(&mut self, plays: bool) {
        match &mut self.mode {
            Mode::Solution(solution) => {
                self.moment.request = None;
                if plays && solution.play_on() {
                    self.arrive();
                }
            }
            _ => self.request(Request::Solution { plays }),
        }
    }

    pub(super) fn leave_solution(&mut self) {
        if let Mode::Solution(_) = self.mode {
            self.enter(Mode::of(&self.game));
        }
    }
}
