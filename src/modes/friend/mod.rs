//! A game by link with a friend who is elsewhere. Each moves only their own side, and there is no help
//! until the end.

mod by_link;
mod copies;
mod scene;
mod version;
pub(crate) mod wording;

use serde::{Deserialize, Serialize};

pub use self::scene::FriendView;
use crate::any::AnySession;
use crate::formats::{FriendLink, GameId, Link, LinkKind, Source, is_default};
use crate::message;
use crate::message::{Locale, Message};
use crate::modes::analysis::Review;
use crate::rules::{BySide, Dice, Options, Side};
use crate::table::{
    Allowed, Command, Cue, Deed, Due, Label, Line, Mode, NewGame, OtherCopy, Permits, Role, Scene,
    Scope, Seat, Seats, TableAction, Turn, guide, tidy_names,
};

/// A game against a friend, as one of the two devices has it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Friend {
    /// Tells this game's links from those of any other. A rematch has the next.
    number: u32,
    /// The side that is played on this device.
    side: Side,
    #[serde(default)]
    names: BySide<String>,
    /// How many moves have been sent, or received and shown. A resignation counts as one.
    settled: usize,
    /// The side that has resigned.
    resigned: Option<Side>,
    /// How often the player has resigned by link, or thought better of it before sending.
    #[serde(default, skip_serializing_if = "is_default")]
    changes_of_mind: u32,
    /// Whether the game came to this device in the friend's link.
    #[serde(default, skip_serializing_if = "is_default")]
    is_invited: bool,
    /// The lines that have parted from the one that goes on.
    #[serde(default, skip_serializing_if = "is_default")]
    other_lines: Vec<OtherLine>,
    /// A move that was taken back before it was sent. Only Redo has it.
    #[serde(default, skip_serializing_if = "is_default")]
    undone: Option<String>,
    /// Whether this copy is a link that has just been opened, which counts as the friend's word.
    #[serde(default, skip_serializing)]
    is_from_link: bool,
}

/// A line of the game that does not go on.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct OtherLine {
    moves: Vec<String>,
    /// As in [`Friend`].
    settled: usize,
}

/// A new game to invite a friend to.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FriendStart {
    /// The size and the rules.
    pub options: Options,
    /// The side that is played on this device.
    pub side: Side,
    /// What the two sides are called.
    pub names: BySide<String>,
}

actions! {
    FriendAction and FriendCommand of Friend {
        /// Gives the two sides their names.
        Name { names: BySide<String> },
        /// Says that the game's link has gone to the friend, so that its moves now stand.
        Sent,
        /// Gives the game up.
        Resign,
        /// Takes back a resignation that does not stand yet.
        PlayOn,
        /// Begins the next game, with the sides swapped.
        Rematch,
        /// Opens a line that has parted from this one, as an ordinary game.
        OpenOther,
    }
    page {
        /// Sends the game's link to the friend.
        Send,
    }
}

impl Friend {
    fn new(number: u32, side: Side, names: &BySide<String>) -> Self {
        Self {
            number,
            side,
            names: tidy_names(names),
            settled: 0,
            resigned: None,
            changes_of_mind: 0,
            is_invited: false,
            other_lines: Vec::new(),
            undone: None,
            is_from_link: false,
        }
    }

    /// Its id follows from the game, so that every link to it leads to the same entry.
    fn begin(self, options: &Options, turn: &mut Turn) {
        match turn.line().game().start(options, &mut Dice::new(0)) {
            Ok(start) => {
                let id = GameId::of_friend_game(self.number, &start.full_notation(), self.side);
                turn.begin(NewGame::new(self, start).with_id(id));
            }
            Err(flaw) => turn.reject(flaw.sentence()),
        }
    }

    /// Both may ask for it, and it is then the same game.
    fn begin_rematch(&self, turn: &mut Turn) {
        let (line, names) = (turn.line(), self.names.clone().swapped());
        let next = Self::new(self.number.wrapping_add(1), self.side.other(), &names);
        next.begin(&line.start().options(), turn);
    }

    fn open_other_line(&self, turn: &mut Turn) {
        let (line, seats) = (turn.line(), Seats { names: self.names.clone(), ..Seats::default() });
        let Some(OtherLine { moves, .. }) = self.other_lines.first() else { return };
        if let Ok(session) = AnySession::replay(line.kind(), &line.start().full_notation(), moves) {
            let source = Source { is_opened: true, ..Source::default() };
            turn.begin(NewGame::ordinary(session, seats).with_source(source));
        }
    }

    /// Gives a name to each side that has none. A name that is there is never changed, so copies
    /// agree in whatever order they meet.
    fn fill_in_names(&mut self, names: &BySide<String>) {
        for (own, given) in self.names.0.iter_mut().zip(tidy_names(names).0) {
            if own.is_empty() {
                *own = given;
            }
        }
    }

    fn has_unsent_move(&self, session: &AnySession) -> bool {
        self.settled < session.moves().len() && session.last_mover() == Some(self.side)
    }

    fn has_unsent_resignation(&self, session: &AnySession) -> bool {
        self.resigned == Some(self.side) && self.settled <= session.moves().len()
    }

    fn has_unshown_move(&self, session: &AnySession) -> bool {
        self.settled < session.moves().len() && session.last_mover() == Some(self.side.other())
    }

    /// The side whose resignation has ended the game, which it has not if the board has a result.
    fn loser(&self, line: &Line) -> Option<Side> {
        if line.session().end().outcome().is_none() { self.resigned } else { None }
    }

    fn has_unsent(&self, line: &Line) -> bool {
        match self.loser(line) {
            Some(_) => self.has_unsent_resignation(line.session()),
            None => self.has_unsent_move(line.session()),
        }
    }

    fn note_sent(&mut self, line: &Line) {
        if self.has_unsent(line) {
            self.settled = line.length() + usize::from(self.resigned.is_some());
        }
        self.undone = None;
    }

    fn set_resigned(&mut self, resigns: bool, turn: &mut Turn) {
        self.resigned = resigns.then_some(self.side);
        self.changes_of_mind = self.changes_of_mind.saturating_add(1);
        self.undone = None;
        turn.go_to(turn.line().length());
        turn.arrive(if resigns { Cue::End } else { Cue::Move });
    }

    /// The link that tells the friend all that this device knows.
    fn link_for_friend(&self, line: &Line) -> Link {
        let link = FriendLink {
            number: self.number,
            sender: self.side,
            resigned: self.resigned,
            names: self.names.clone(),
        };
        Link { session: line.session().clone(), kind: LinkKind::Friend(link) }
    }
}

impl Mode for Friend {
    const NAME: &'static str = "friend";
    const ROLE: Role = Role::Game;
    type Start = FriendStart;
    type Action = FriendAction;
    type View = FriendView;

    fn start(FriendStart { options, side, names }: FriendStart, turn: &mut Turn) {
        let number = (turn.draw() >> 33) as u32;
        Self::new(number, side, &names).begin(&options, turn);
    }

    fn fits(line: &Line) -> bool {
        !line.game().is_for_one()
    }

    /// The board waits before a move of the friend's that has not been shown yet.
    fn prepare(&mut self, turn: &mut Turn) -> Result<(), Message> {
        self.names = tidy_names(&self.names);
        if self.has_unshown_move(turn.line().session()) {
            turn.go_to(turn.line().length() - 1);
        }
        Ok(())
    }

    fn seats(&self, _: &Line, _: &Seats) -> Seats {
        let seats = Seats::facing(self.side, Seat::Friend);
        Seats { names: self.names.clone(), resigned: self.resigned, ..seats }
    }

    /// The friend's move is shown before the player can look elsewhere.
    fn allowed(&self, scope: Scope) -> Allowed {
        let allowed = self.allowed_by_link(scope);
        (allowed.and_if(!self.has_unshown_move(scope.line.session()), scope.stepping()))
            .and_if(!self.other_lines.is_empty(), [FriendCommand::OpenOther])
    }

    fn always_allowed(&self, _: Scope) -> Allowed {
        use FriendCommand::{Name, Rematch, Send, Sent};
        Allowed::of([Name, Send, Sent, Rematch])
    }

    fn permits(&self, scope: Scope) -> Permits {
        wording::permits(scope.line)
    }

    fn why_not(&self, command: Command, scope: Scope) -> Option<Message> {
        wording::refusal(command, scope, || {
            if self.is_open_to_move(scope) || self.unshown_move(scope.line).is_some() {
                message!("friend-to-move", is_live = false)
            } else {
                message!("friend-moves-stand")
            }
        })
    }

    fn act(&mut self, action: FriendAction, turn: &mut Turn) {
        match action {
            FriendAction::Name { names } => self.names = tidy_names(&names),
            FriendAction::Sent => self.note_sent(turn.line()),
            FriendAction::Resign => self.set_resigned(true, turn),
            FriendAction::PlayOn => self.set_resigned(false, turn),
            FriendAction::Rematch => self.begin_rematch(turn),
            FriendAction::OpenOther => self.open_other_line(turn),
        }
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            TableAction::Move(mv) if turn.line().is_persons_turn() => {
                self.undone = None;
                turn.drop_undone();
                turn.play(mv);
            }
            TableAction::Undo => self.undo(turn),
            TableAction::Redo => match self.move_to_redo(turn.line()) {
                Some(mv) => turn.then(TableAction::Move(mv)),
                None => turn.usual(action),
            },
            _ => turn.usual(action),
        }
    }

    fn observe(&mut self, turn: &mut Turn) {
        let line = turn.line();
        if line.next_move().is_none() && self.has_unshown_move(line.session()) {
            self.settled = line.length();
        }
        // Another copy may have taken the ending back, and there is no help until the end.
        if !turn.line().is_finished() && turn.scope().mode::<Review>().is_some() {
            turn.uncover();
        }
        // What the player has just done may have settled which line goes on.
        if !self.other_lines.is_empty() {
            self.take_in(Vec::new(), turn);
        }
    }

    fn due(&self, scope: Scope) -> Option<Due> {
        self.unshown_move(scope.line).map(Due::Play)
    }

    fn scene(&self, scope: Scope) -> Scene {
        let mut scene = self.scene_by_link(scope);
        scene.offers.extend(self.offer_of_other_line(scope.line));
        scene
    }

    fn label(&self, scope: Scope, label: &mut Label) {
        self.describe(scope, label);
    }

    fn view(&self, scope: Scope, locale: &Locale) -> FriendView {
        self.friend_view(scope.line, locale)
    }

    fn link(&self, scope: Scope) -> Option<Link> {
        Some(self.link_for_friend(scope.line))
    }

    fn deeds(&self, scope: Scope) -> Vec<Deed> {
        Vec::from_iter(guide::first_win(scope))
    }

    fn is_worth_keeping(&self, _: Scope) -> bool {
        true
    }

    fn tags(&self, scope: Scope) -> Vec<String> {
        Vec::from_iter(self.is_awaited(scope.line).then(|| "awaited".to_owned()))
    }

    /// Its own rules say which line goes on, so the copy that was changed last leads in all else.
    fn advance(&self, _: Scope) -> (u32, usize) {
        (0, 0)
    }

    fn merge(&mut self, other: OtherCopy<Self>, turn: &mut Turn) {
        self.merge_copy(&other, turn);
    }

    fn receive(&mut self, arriving: OtherCopy<Self>, turn: &mut Turn) -> bool {
        self.receive_copy(&arriving, turn)
    }
}
