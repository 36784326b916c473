//! A numbered level: solve it in par, without help, for three stars.

use super::{GameKind, Layer, Mode, Next};
use crate::app::any::AnySession;
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Drawing, Label, Offers, Scene};
use crate::app::seats::Seats;
use crate::app::{Achievement, Action, Allowed, Branch, Command, Help, Question};
use crate::engine::{Answer, Task};
use crate::message;
use crate::message::{Message, game_message};

pub(super) const MOST_STARS: u8 = 3;

/// An attempt at a numbered level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Counted from 1.
    pub number: u32,
    /// The fewest moves that solve the level as it is dealt.
    pub par: u8,
    /// Whether an empty stack was added.
    pub has_extra_stack: bool,
    /// Whether it is one of the mystery levels, which have their own numbers and no par.
    pub is_mystery: bool,
}

impl Level {
    pub(super) fn open(self, session: AnySession) -> Layer {
        Layer::new(self, Line::new(session, Seats::default()))
    }

    pub(super) fn achievement(self, stars: u8) -> Achievement {
        Achievement { level: self.number, stars, is_mystery: self.is_mystery }
    }

    /// What is left of the stars for the play itself, after the help.
    pub(super) fn after_costs(self, stars: u8, help: Help) -> u8 {
        let costs = u8::from(help.has_advice()) + u8::from(self.has_extra_stack);
        if help.has_seen_solution { 0 } else { stars.saturating_sub(costs).max(1) }
    }

    /// What a win in so many moves earns.
    fn stars(self, moves: usize, help: Help) -> u8 {
        let par = usize::from(self.par);
        self.after_costs(1 + u8::from(moves <= par) + u8::from(moves * 4 <= par * 5), help)
    }

    /// What has cost stars so far.
    pub(super) fn costs(self, Board { line, help, .. }: &Board) -> Vec<Message> {
        if help.has_seen_solution {
            return vec![message!("ladder-cost-of-solution")];
        }
        let advice = help.has_advice().then(|| message!("ladder-cost-of-help"));
        let stack = self.has_extra_stack.then(|| game_message!(line.kind(), "cost-of-tube"));
        advice.into_iter().chain(stack).collect()
    }

    /// The first level shows the way, at no cost.
    fn is_coached(self, line: &Line) -> bool {
        self.number <= 1 && !line.is_over()
    }

    fn headline(self, line: &Line) -> Message {
        if line.is_over() {
            message!("ladder-passed", level = self.number.to_string())
        } else if line.position().moves().is_empty() {
            line.turn_or_result()
        } else {
            message!("moves-and-par", moves = line.place(), par = usize::from(self.par))
        }
    }

    fn standing(self, board: &Board) -> Message {
        let (line, costs) = (&board.line, self.costs(board));
        let opening = if line.is_over() {
            vec![line.genre().standing(line), message!("ladder-par", par = usize::from(self.par))]
        } else if self.is_coached(line) {
            vec![game_message!(line.kind(), "coaching", moves = line.place())]
        } else if line.place() == 0 && costs.is_empty() {
            vec![Message::any_of([
                line.position().rule_of_moving(),
                Some(message!("ladder-terms")),
            ])]
        } else {
            vec![line.position().caption()]
        };
        Message::sentences([opening, costs].concat())
    }

    fn offers(self, board: &Board) -> Offers {
        let mut offers = Offers::new();
        if let Some(Achievement { stars, .. }) = self.earned(board) {
            offers.push((Command::PlayAgain, message!("next-level")));
            offers.extend(
                (stars < MOST_STARS).then(|| (Command::Restart, message!("offer-more-stars"))),
            );
        } else if !self.is_coached(&board.line) {
            offers.extend(board.offer_to_restart());
            let stack = || (Command::AddStack, game_message!(board.line.kind(), "offer-tube"));
            offers.extend((!self.has_extra_stack).then(stack));
        }
        offers
    }
}

impl Mode for Level {
    fn allowed(&self, board: &Board) -> Allowed {
        // Playing a hint out would give up every star, so a solution is only shown from the menu.
        (board.ordinary_play().without(Command::ShowMe).and([Command::Restart, Command::PlayAgain]))
            .and_if(!self.has_extra_stack && !board.line.is_over(), [Command::AddStack])
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        match action {
            Action::Restart if self.has_extra_stack => Next::Then(Action::Level(self.number)),
            Action::Restart => {
                board.help = Help::default();
                Next::Begin(self.open(board.line.session().restarted()), Branch::Fork)
            }
            Action::AddStack => {
                board.add_stack(GameKind::Level(Self { has_extra_stack: true, ..*self }))
            }
            Action::PlayAgain => Next::Then(Action::Level(self.number.saturating_add(1))),
            _ => board.act(action),
        }
    }

    fn study_question(&self, Board { line, .. }: &Board) -> Option<Question> {
        line.ask(Task::Solve).filter(|_| self.is_coached(line))
    }

    fn scene(&self, board: &Board) -> Scene {
        let drawing = match board.answers.to(self.study_question(board)) {
            Some(Answer::Solution(_, moves)) => {
                moves.first().and_then(|mv| board.line.read_move(mv))
            }
            _ => None,
        };
        Scene {
            standing: Some(self.standing(board)),
            offers: self.offers(board),
            drawing: drawing.map(Drawing::showing_how),
            ..Scene::new(self.headline(&board.line))
        }
    }

    fn label(&self, _: &Line, _: &Board, label: &mut Label) {
        label.title = message!("title-level", level = self.number.to_string());
    }

    fn earned(&self, Board { line, help, .. }: &Board) -> Option<Achievement> {
        let earned = || self.achievement(self.stars(line.place(), *help));
        line.is_over().then(earned)
    }

    fn kind(&self) -> Option<GameKind> {
        Some(GameKind::Level(*self))
    }
}
