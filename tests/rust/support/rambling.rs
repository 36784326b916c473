//! A player who does anything at all. The commands come from the view, and so from the one list of
//! modes: a new mode is played here without being named, and a run that never meets it fails.

use std::cell::RefCell;
use std::collections::BTreeSet;

use parlour::internals::{Dice, MODE_NAMES, ModeViews, Options, Player, Skill, TableView};
use parlour::{Side, Size};
use serde_json::{Value, json};

use super::actions::{Act, press, touch, warn_of, with};
use super::{Page, fixture, lessons};

/// Short games, so that endings, reviews and solutions are all reached.
fn starts() -> Vec<String> {
    let boards = [
        "3 abc/cab/bca/-/- hidden",
        "3 ??a/??b/??c/- pour",
        "..../..../..../....",
        "..../oxo./xox./oxox",
        "1212121",
        r#"{"format":"parlour","version":7,"game":"connect-four","start":"-","moves":["4","4","4","4","4","3","3","3","3","1","1","6","3","4","1","1","1","1","3","7","5"],"place":21,"hint":"move"}"#,
        "oo.M./.o.../....M/M..oo/..ooo",
        "3 acc/aca/bbb/-",
        "2 ab/ba/-/-",
        "2 ab/ac/bc/-\n1 4",
        r#"{"format":"parlour","version":7,"game":"ball-sort","start":"3 acc/aca/bbb/-","moves":["2>4"],"place":1,"hint":"move"}"#,
    ];
    let files = ["saved-puzzle-1.json", "saved-game-3.json", "saved-game-6.json"].map(fixture);
    let in_each_mode = fixture("saved-games-7.jsonl");
    boards.into_iter().chain(in_each_mode.lines()).map(str::to_owned).chain(files).collect()
}

thread_local! {
    static MODES_MET: RefCell<BTreeSet<String>> = RefCell::default();
}

/// Gives `test` a rambler at each of so many tables, and checks that they met every mode between them.
pub fn rambles(cases: u64, test: impl Fn(Rambler)) {
    for (seed, start) in (0..cases).zip(starts().iter().cycle()) {
        // The output of a test is shown only if it fails, and then this says which case did.
        println!("Seed {seed}, from {start:?}");
        let mut rambler = Rambler { page: Page::open_without_book(start), dice: Dice::new(seed) };
        let warnings = rambler.dice.below(3);
        rambler.page.act(warn_of(warnings > 0, warnings > 1));
        rambler.note_modes();
        test(rambler);
    }
    let missed = MODES_MET
        .with_borrow(|met| Vec::from_iter(MODE_NAMES.iter().filter(|it| !met.contains(**it))));
    assert!(missed.is_empty(), "{missed:?} were never met");
}

pub struct Rambler {
    pub page: Page,
    pub dice: Dice,
}

impl Rambler {
    /// Counts the open modes among those that the test has met.
    pub fn note_modes(&self) {
        MODES_MET.with_borrow_mut(|met| met.extend(self.page.saved().modes.into_keys()));
    }

    /// A value for every field that any action has. Each takes those that it knows.
    fn fields(&mut self, view: &TableView) -> Value {
        let dice = &mut self.dice;
        let (place, spot) = (dice.below(view.length + 2), dice.below(view.board.spots.len() + 1));
        let computer = Player::Computer(*dice.pick(&Skill::ALL).unwrap());
        let player = *dice.pick(&[Player::Person, computer]).unwrap();
        let size = Size::new(4 + dice.below(2), 3 + dice.below(3));
        let is_on = dice.below(2) == 0;
        json!({
            "spot": spot, "place": place, "ply": place / 2, "index": dice.below(2), "number": 1 + spot % 2,
            "side": dice.pick(&[Side::First, Side::Second]), "player": player, "players": [Player::Person, player],
            "names": ["Ann", ""], "name": "Bo", "size": size, "options": Options::sized(size),
            "text": dice.pick(&["1", "2 3", "undo", "redo", "hint", "quit", "a,4=l", "?"]),
            "symbol": dice.pick(&view.board.pieces).map_or('@', |piece| piece.symbol),
            "word": "pour", "isOn": is_on, "isMystery": is_on, "plays": is_on, "takesGame": is_on, "isFriendHere": is_on,
            "relay": dice.pick(&["connecting", "up", "down"]), "messages": [], "draft": "",
        })
    }

    /// An action for a command, unless only the page carries that out.
    pub fn action_for(&mut self, command: &str, view: &TableView) -> Option<Act> {
        let name = if command == "table.move" {
            *self.dice.pick(&["table.touch", "table.release"])?
        } else {
            command
        };
        let mut values = vec![
            Value::Null,
            self.fields(view),
            json!("today"),
            json!({ "part": 7 }),
            json!({ "endless": "easy" }),
        ];
        if command == "start.lesson" {
            values = lessons(view.game);
        }
        let fitting = Vec::from_iter(
            values.into_iter().map(|it| with(name, it)).filter(|it| it.parse().is_ok()),
        );
        self.dice.pick(&fitting).cloned()
    }

    /// The link that a friend or a visitor might send back, after a move, a resignation or nothing.
    pub fn friends_reply(&mut self) -> Option<String> {
        let link_of = |page: &Page| {
            let ModeViews { friend, live, .. } = page.modes();
            friend.map(|it| it.link).or(live.and_then(|it| it.link))
        };
        let mut friend = Page::of_link(&link_of(&self.page)?);
        friend.act_all(["live.join", "table.tick"]);
        for _ in 0..2 {
            let touch =
                legal_touch(&friend.view(), &mut self.dice).filter(|_| self.dice.below(6) > 0);
            let resign = if friend.view().top == "live" { "live.resign" } else { "friend.resign" };
            friend.act_all(touch.or((self.dice.below(4) == 0).then(|| press(resign))));
        }
        friend.act(*self.dice.pick(&["live.askTakeBack", "live.askAsHost", "live.seen"])?);
        link_of(&friend)
    }

    /// Something that is allowed, or needs no leave. What begins another game comes less often.
    pub fn next_action(&mut self) -> Act {
        let (view, allowed) = (self.page.view(), self.page.allowed());
        match self.dice.below(12) {
            0..4 if !view.hand.choices.is_empty() => {
                return legal_touch(&view, &mut self.dice).unwrap();
            }
            4..8 if view.is_due => return press("table.tick"),
            8 if self.dice.below(4) == 0 => return warn_of(self.dice.below(2) == 0, true),
            9 if self.dice.below(4) == 0 => return press("table.dismiss"),
            _ => {}
        }
        loop {
            let offered =
                self.dice.pick(&view.status.offers).map(|offer| offer.command.to_string());
            let command = offered.filter(|it| allowed.contains(it) && self.dice.below(4) == 0);
            let command = command.unwrap_or_else(|| self.dice.pick(&allowed).unwrap().clone());
            let is_own = command.starts_with(view.top);
            if let Some(action) = self.action_for(&command, &view)
                && (is_own || self.dice.below(2) == 0)
            {
                return action;
            }
        }
    }

    /// Does something, and more often than not lets the engine answer.
    pub fn step(&mut self) {
        let action = self.next_action();
        self.page.act_alone(action);
        if self.dice.below(4) > 0 {
            self.page.think();
        }
    }
}

/// Touches the first or the second spot of a legal move, if there is one.
fn legal_touch(view: &TableView, dice: &mut Dice) -> Option<Act> {
    let choice = dice.pick(&view.hand.choices)?;
    Some(touch(choice.from.filter(|_| choice.from != view.hand.lifted).unwrap_or(choice.to)))
}
