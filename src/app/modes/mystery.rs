//! A game for one whose pieces come to light as it is played. No par can be known, so a numbered level
//! earns its stars by how seldom it is begun again.

use super::level::MOST_STARS;
use super::{GameKind, Layer, Level, Mode, Next, Solitaire, Versus};
use crate::app::any::AnySession;
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Label, Offers, Scene};
use crate::app::seats::Seats;
use crate::app::{Achievement, Action, Allowed, Branch, Command};
use crate::message;
use crate::message::{Message, game_message};

#[derive(Clone, Copy)]
enum Mystery {
    Casual(Solitaire),
    Numbered(Level),
}

pub(super) fn open(kind: GameKind, session: AnySession) -> Layer {
    let mystery = match kind {
        GameKind::Level(level) => Mystery::Numbered(level),
        GameKind::Solitaire(solitaire) => Mystery::Casual(solitaire),
        _ => Mystery::Casual(Solitaire::default()),
    };
    Layer::new(mystery, Line::new(session, Seats::default()))
}

/// Going back past a piece that has come to light teaches as much as beginning again.
fn count_restart(board: &mut Board) {
    (board.help.restarts, board.help.last_uncovering) = (board.help.restarts.saturating_add(1), 0);
}

impl Mystery {
    fn game_kind(self) -> GameKind {
        match self {
            Self::Casual(solitaire) => GameKind::Solitaire(solitaire),
            Self::Numbered(level) => GameKind::Level(level),
        }
    }

    fn may_add_stack(self, line: &Line) -> bool {
        !line.is_over() && !matches!(self, Self::Numbered(Level { has_extra_stack: true, .. }))
    }

    fn headline(self, Board { line, help, .. }: &Board) -> Message {
        match self {
            Self::Casual(solitaire) if solitaire.to_beat.is_some() => {
                solitaire.challenge(line).unwrap_or_default()
            }
            Self::Numbered(level) if line.is_over() => {
                message!("ladder-passed", level = level.number.to_string())
            }
            _ if line.position().moves().is_empty() => line.turn_or_result(),
            _ => message!("moves-and-restarts", moves = line.place(), restarts = help.restarts),
        }
    }

    fn standing(self, board: &Board) -> Option<Message> {
        let (line, is_fresh) = (&board.line, board.line.length() == 0 && board.help.is_none());
        let how = game_message!(line.kind(), "mystery-how");
        let Self::Numbered(level) = self else { return is_fresh.then_some(how) };
        if is_fresh {
            return Some(Message::sentences(vec![how, message!("mystery-terms")]));
        }
        let restarts = (board.help.restarts > 0).then(|| message!("mystery-cost-of-restarts"));
        let costs = restarts.into_iter().chain(level.costs(board));
        Some(Message::sentences([line.genre().standing(line)].into_iter().chain(costs).collect()))
    }

    fn offers(self, board: &Board) -> Offers {
        match self {
            Self::Numbered(_) if board.line.is_over() => {
                vec![(Command::PlayAgain, message!("next-level"))]
            }
            Self::Casual(_) if board.line.is_over() => {
                board.offers_at_the_end([(Command::PlayAgain, message!("new-deal"))])
            }
            _ => Offers::from_iter(board.offer_to_restart()),
        }
    }
}

impl Mode for Mystery {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{AddStack, Edit, PlayAgain, Restart, Review, ShowFewest, ShowMe};
        use Command::{ShowSolution, TryAgain};
        let allowed = (board.ordinary_play().without(ShowMe).and([Restart, PlayAgain]))
            .and_if(self.may_add_stack(&board.line), [AddStack]);
        // Each of these would show a piece before its time, or needs them all.
        let telling = [Edit, Review, TryAgain, ShowFewest, ShowSolution];
        let has_secrets = board.line.start().unseen().is_some_and(|unseen| !unseen.is_empty());
        telling.into_iter().filter(|_| has_secrets).fold(allowed, Allowed::without)
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        let unseen = board.line.start().unseen().cloned();
        let next = match (action, *self) {
            (Action::Restart, _) => {
                if board.line.place() > 0 {
                    count_restart(board);
                }
                return Next::Begin(
                    self.game_kind().open(board.line.session().restarted()),
                    Branch::Fork,
                );
            }
            (Action::AddStack, Self::Casual(_)) => {
                board.add_stack(GameKind::Solitaire(Solitaire::default()))
            }
            (Action::AddStack, Self::Numbered(level)) => {
                board.add_stack(GameKind::Level(Level { has_extra_stack: true, ..level }))
            }
            (Action::PlayAgain, Self::Casual(_)) => board.play_again(Versus::default()),
            (Action::PlayAgain, Self::Numbered(level)) => {
                Next::Then(Action::MysteryLevel(level.number.saturating_add(1)))
            }
            (action, _) => board.act(action),
        };
        if board.line.start().unseen() != unseen.as_ref() {
            board.help.last_uncovering = board.line.place();
        } else if board.line.place() < board.help.last_uncovering && !board.line.is_finished() {
            count_restart(board);
        }
        next
    }

    fn scene(&self, board: &Board) -> Scene {
        let (standing, offers) = (self.standing(board), self.offers(board));
        Scene { standing, offers, ..Scene::new(self.headline(board)) }
    }

    fn label(&self, line: &Line, board: &Board, label: &mut Label) {
        label.title = match self {
            Self::Casual(solitaire) => solitaire.title(line, board),
            Self::Numbered(level) => message!("title-mystery", level = level.number.to_string()),
        };
    }

    fn earned(&self, Board { line, help, .. }: &Board) -> Option<Achievement> {
        let Self::Numbered(level) = self else { return None };
        let stars = MOST_STARS.saturating_sub(help.restarts.try_into().unwrap_or(u8::MAX));
        line.is_over().then(|| level.achievement(level.after_costs(stars, *help)))
    }

    fn kind(&self) -> Option<GameKind> {
        Some(self.game_kind())
    }
}
