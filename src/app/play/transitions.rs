//! Leaving one game or mode for another.

use super::line::Line;
use super::modes::{Demonstration, Learning, Mode, Review, SideLine};
use super::questions::Request;
use super::{Moment, Play};
use crate::app::any::{AnyGame, AnySession, Position};
use crate::app::{Adjustment, Attempt, Branch, Friend, Lesson, Player, Settings};
use crate::engine::{Difficulty, PuzzleSource, Skill};
use crate::rules::{Dice, Flaw, Options, Side};

/// A deal's number that is short enough to pass on.
pub(super) fn any_deal(seed: u64) -> u32 {
    Dice::new(seed).below(1_000_000) as u32
}

/// A new game. Only a game for one depends on the number, and keeps it.
pub(super) fn deal(
    game: &dyn AnyGame,
    options: Options,
    number: u32,
) -> Result<(AnySession, Settings), Flaw> {
    let start = game.start(&options, &mut Dice::new(number.into()))?;
    let deal = game.is_for_one().then_some(number);
    Ok((AnySession::new(start), Settings { deal, ..Settings::default() }))
}

impl Play {
    /// Turns to another game. The player's switches stay.
    pub(super) fn begin(&mut self, session: AnySession, settings: Settings, branch: Branch) {
        // The marks would give a puzzle away, cost a level a star, and be unfair to a friend.
        self.switches.analysis &=
            settings.puzzle.is_none() && settings.ladder.is_none() && settings.friend.is_none();
        self.own = Line::new(session, settings);
        (self.mode, self.moment) = (Mode::of(&self.own), Moment::default());
        self.seed = self.seed.wrapping_add(1);
        self.output.branch = Some(branch);
        self.greet();
    }

    /// Turns to another mode, in the same game.
    pub(super) fn enter(&mut self, mode: Mode) {
        let changes_board = self.mode.line().is_some() || mode.line().is_some();
        match (self.mode.beneath(), &mode) {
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

    /// Sets a lesson's task up, if there is such a task.
    pub(super) fn learn(&mut self, lesson: Lesson, task: usize) {
        let Some(start) = lesson.tasks.get(task).and_then(|it| self.game().read(&it.start)) else {
            return;
        };
        let mut players = [Player::Computer(Skill::Perfect); 2];
        players[start.turn().index()] = Player::Person;
        self.switches.analysis = false;
        self.begin(
            AnySession::new(start),
            Settings { players, ..Settings::default() },
            Branch::New,
        );
        self.mode = Mode::Learning(Learning::new(lesson, task));
    }

    pub(super) fn restart(&mut self) {
        if let Some(learning) = self.mode.learning() {
            return self.learn(learning.lesson.clone(), learning.task);
        }
        let mut settings = self.own.settings.clone();
        match settings.ladder.as_mut().filter(|_| self.is_for_one()) {
            Some(Attempt { level, has_extra_stack: true, .. }) => {
                return self.request(Request::Level(*level));
            }
            Some(attempt) => *attempt = Attempt::new(attempt.level, attempt.par),
            None => {}
        }
        self.begin(AnySession::new(self.own.session().start().clone()), settings, Branch::Fork);
    }

    /// The game so far, with one more stack from its start. A level allows one, and a puzzle none.
    pub(super) fn add_stack(&mut self) {
        let (session, mut settings) = (self.own.session(), self.own.settings.clone());
        let has_had_one = settings
            .ladder
            .as_mut()
            .is_some_and(|it| std::mem::replace(&mut it.has_extra_stack, true));
        if has_had_one || settings.puzzle.is_some() || self.own.is_over() {
            return;
        }
        match Adjustment::add_stack(session.start()) {
            Ok(start) => {
                let mut wider = AnySession::new(start);
                let moves = &session.moves()[..session.place()];
                if moves.iter().all(|&mv| wider.make(mv).is_ok()) {
                    self.begin(wider, Settings { deal: None, ..settings }, Branch::Fork);
                }
            }
            Err(flaw) => self.refuse(flaw.sentence()),
        }
    }

    pub(super) fn new_game(&mut self, options: Options, people: Settings, seed: Option<u32>) {
        match deal(self.game(), options, seed.unwrap_or_else(|| any_deal(self.seed.into()))) {
            Ok((session, settings)) => {
                self.begin(session, Settings { deal: settings.deal, ..people }, Branch::New);
            }
            Err(flaw) => self.output.error = Some(flaw.sentence()),
        }
    }

    pub(super) fn play_again(&mut self) {
        if let Some(learning) = self.mode.learning() {
            return self.learn(learning.lesson.clone(), learning.task + 1);
        }
        if let Some(attempt) = self.own.settings.ladder.filter(|_| self.is_for_one()) {
            return self.request(Request::Level(attempt.level.saturating_add(1)));
        }
        if let Some(goal) = &self.own.settings.puzzle {
            let difficulty = match goal.source {
                PuzzleSource::Endless(difficulty) => difficulty,
                PuzzleSource::Daily(_) => Difficulty::Medium,
            };
            return self.request(Request::Puzzle(PuzzleSource::Endless(difficulty)));
        }
        // The people change sides, and take their names and their wins with them.
        let Settings { mut players, mut names, friend, .. } = self.own.settings.clone();
        let (options, mut score) = (
            self.position().options(),
            self.own.score().filter(|_| !self.is_for_one()).unwrap_or_default(),
        );
        players.reverse();
        names.reverse();
        score.reverse();
        if let Some(Friend { id, side, .. }) = friend {
            // Both may ask for the rematch, and it is then the same game.
            return self.invite(options, side.other(), names, Some(id.wrapping_add(1)));
        }
        let people = Settings { players, names, score, ..Settings::default() };
        self.new_game(options, people.clone(), None);
        // A file may be of a size that is never dealt.
        if self.output.error.take().is_some() {
            self.new_game(Options::sized(self.game().usual_size()), people, None);
        }
    }

    pub(super) fn seat(&mut self, side: Side, player: Player) {
        if self.is_for_one() || self.mode.is_shown() || self.mode.learning().is_some() {
            return;
        }
        self.line_mut().seat(side, player);
        (self.moment.lifted, self.moment.request) = (None, None);
        if let Mode::Puzzle(_) = self.mode {
            self.enter(Mode::of(&self.own));
        }
    }

    /// The start with the other side to move, while that can still be chosen.
    pub(super) fn other_start(&self) -> Option<Position> {
        let session = self.own.session();
        let is_open = self.game().has_free_turn()
            && session.moves().is_empty()
            && matches!(self.mode, Mode::Playing(_));
        if is_open { session.start().with_turn(session.start().turn().other()) } else { None }
    }

    pub(super) fn swap_turn(&mut self) {
        if let Some(start) = self.other_start() {
            self.own = Line::new(AnySession::new(start), self.own.settings.clone());
            self.arrive();
        }
    }

    pub(super) fn resume(&mut self) {
        self.close_review();
        self.line_mut().resume();
    }

    pub(super) fn open_review(&mut self) {
        self.enter(Mode::Review(Review::of(&self.own)));
    }

    pub(super) fn close_review(&mut self) {
        if let Mode::Review(_) = self.mode {
            self.enter(Mode::of(&self.own));
        }
    }

    pub(super) fn try_again(&mut self, ply: usize) {
        if ply < self.own.session().moves().len() {
            self.enter(Mode::SideLine(SideLine::new(&self.own, ply)));
        }
    }

    pub(super) fn retry(&mut self) {
        if let Mode::SideLine(side_line) = self.mode.beneath() {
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

    /// Plays out the move that the status is about.
    pub(super) fn demonstrate(&mut self) {
        let Some((ply, mv)) = self.exhibit().to_show.filter(|_| !self.mode.is_shown()) else {
            return;
        };
        let start = self.line().session().positions()[ply].clone();
        let beneath = std::mem::replace(&mut self.mode, Mode::of(&self.own));
        self.mode = Mode::Demonstration(Demonstration::new(start, mv, beneath));
        self.arrive();
    }

    pub(super) fn leave_shown_line(&mut self) {
        if self.mode.is_shown() {
            if let Mode::Demonstration(its) = std::mem::replace(&mut self.mode, Mode::of(&self.own))
            {
                self.mode = its.into_beneath();
            }
            self.arrive();
        }
    }
}
