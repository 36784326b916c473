//! A tab: a table with an engine beside it, which it keeps in its device's storage.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use parlour::Kind;
use parlour::internals::{
    Editor, Effect, Entry, Locale, ModeViews, Overview, Question, SavedGame, Step, Table,
    TableView, Worker, open,
};
use serde_json::json;

use super::actions::{Act, enter, touch, with};
use super::{Device, book, read};

pub struct Page {
    pub table: Table,
    pub worker: Worker,
    pub device: Device,
    /// What it last read from storage or wrote there.
    base: Option<Entry>,
    /// The book is unpacked only once a question needs it, since that takes longer than most tests.
    may_load_book: bool,
}

impl Page {
    pub(super) fn on(device: &Device, table: Table) -> Self {
        let (worker, device) = (Worker::default(), device.clone());
        let mut page = Self { table, worker, device, base: None, may_load_book: false };
        page.take_progress();
        page.act_alone("news.shown");
        page.look();
        page
    }

    /// A file, on a device of its own.
    pub fn open(file: &str) -> Self {
        Self::open_without_book(file).with_book()
    }

    pub fn open_without_book(file: &str) -> Self {
        let mut page = Device::default().open(&read(file));
        page.table.show_notes(&open(file.as_bytes(), None).unwrap().notes);
        page
    }

    pub fn with_book(self) -> Self {
        Self { may_load_book: true, ..self }
    }

    pub fn new(kind: Kind) -> Self {
        let device = Device::default();
        Self::on(&device, Table::new(kind, device.moment()).unwrap()).with_book()
    }

    pub fn of_link(route: &str) -> Self {
        Device::default().open_link(route)
    }

    pub fn of_draft(draft: &str) -> Self {
        Device::default().open(&Editor::of_draft(draft).unwrap())
    }

    /// Another tab, with what storage has of this one's game.
    pub fn second_tab(&self) -> Self {
        let id = self.view().id;
        let stored = self.device.entries().into_iter().find(|entry| entry.id == id).unwrap();
        Self { may_load_book: self.may_load_book, ..self.device.reopen(&stored) }
    }

    /// Its game, as far as it has come, on a device that knows nothing else of this one.
    pub fn elsewhere(&self) -> Self {
        Self { may_load_book: self.may_load_book, ..Device::default().open(&self.saved()) }
    }

    /// Goes on with a file or a link that the player has opened.
    pub fn turn_to(&mut self, other: Self) {
        (self.table, self.base) = (other.table, other.base);
    }

    /// Opens its game again from storage, and lets the engine answer.
    pub fn reload(&mut self) {
        self.turn_to(self.second_tab());
        self.think();
    }

    pub fn view(&self) -> TableView {
        self.table.view(Locale::english()).table
    }

    pub fn modes(&self) -> ModeViews {
        self.table.view(Locale::english()).modes
    }

    pub fn saved(&self) -> SavedGame {
        self.table.saved()
    }

    /// The moves of the line on the board.
    pub fn moves(&self) -> Vec<String> {
        self.table.moves_on_show()
    }

    pub fn status(&self) -> String {
        let status = self.view().status;
        format!("{} | {}", status.headline, status.detail)
    }

    pub fn offers(&self) -> Vec<String> {
        self.view().status.offers.iter().map(|offer| offer.command.to_string()).collect()
    }

    pub fn is_offered(&self, command: &str) -> bool {
        self.offers().iter().any(|offer| offer == command)
    }

    pub fn allowed(&self) -> Vec<String> {
        self.view().allowed.into_iter().map(|command| command.to_string()).collect()
    }

    pub fn allows(&self, command: &str) -> bool {
        self.allowed().iter().any(|allowed| allowed == command)
    }

    pub fn overview(&self) -> Overview {
        self.device.progress().overview(
            self.saved().game,
            self.device.moment().today,
            Locale::english(),
        )
    }

    /// Tells the table how the player stands.
    pub fn take_progress(&mut self) -> Effect {
        let sheet = self.table.sheet_id().and_then(|id| self.device.sheet(&id));
        let progress = Rc::new(self.device.progress());
        self.table.take_progress(progress, sheet, self.device.moment(), Locale::english())
    }

    /// Saves the game, and catches up with whatever else storage has of it.
    pub fn look(&mut self) {
        let own = self.table.entry();
        let stored = self.device.save(own.clone(), self.base.as_ref());
        self.base = Some(stored.clone());
        if stored != own {
            let effect = self.table.catch_up(&stored, self.device.moment(), Locale::english());
            self.keep(&effect);
        }
    }

    fn keep(&mut self, effect: &Effect) {
        for left in &effect.left {
            if left.is_replaced || !left.entry.is_worth_keeping {
                self.device.discard(self.base.as_ref());
            } else {
                self.device.save(left.entry.clone(), self.base.as_ref());
            }
            self.base = None;
        }
        for entry in &effect.filed {
            self.device.save(entry.clone(), None);
        }
        if let Some(sheet) = effect.facts.first() {
            self.device.note(sheet.game, effect.facts.clone());
        }
        let has_news = !effect.facts.is_empty() || !effect.left.is_empty();
        if has_news && self.take_progress().is_changed || effect.is_changed {
            self.look();
        }
    }

    /// Acts, and leaves the engine and the clock out of it.
    pub fn act_alone(&mut self, act: impl Into<Act>) -> Effect {
        self.act_in(act.into(), Locale::english())
    }

    pub fn act_in(&mut self, act: Act, locale: &Locale) -> Effect {
        let action = act.parse().unwrap_or_else(|error| panic!("{act:?}: {error}"));
        let effect = self.table.act(action, self.device.moment(), locale);
        self.keep(&effect);
        effect
    }

    pub fn questions(&self) -> Vec<String> {
        self.view().questions
    }

    /// The action that brings the engine's answer to a question. A test asks each only once.
    pub fn answer(&mut self, question: String) -> Act {
        thread_local!(static KNOWN: RefCell<HashMap<(String, bool), String>> = RefCell::default());
        let answer = KNOWN.with_borrow_mut(|known| {
            let key = (question.clone(), self.may_load_book);
            known.entry(key).or_insert_with(|| self.work_out(&question)).clone()
        });
        with("news.answer", json!({ "question": question, "answer": answer, "isComplete": true }))
    }

    fn work_out(&mut self, question: &str) -> String {
        let asked: Question = serde_json::from_str(question).unwrap();
        if self.may_load_book && self.worker.wants_book(&asked) {
            self.worker.load_book(asked.game, &book(asked.game).unwrap()).unwrap();
        }
        self.worker.ask(asked);
        loop {
            if let Step::Done(answer) = self.worker.step() {
                return serde_json::to_string(&answer).unwrap();
            }
        }
    }

    /// Answers every question, and leaves the clock out of it.
    pub fn think(&mut self) {
        while let Some(question) = self.questions().into_iter().next() {
            let answer = self.answer(question);
            self.act_alone(answer);
        }
    }

    /// Acts, then lets the engine and the clock do all that they would.
    pub fn act(&mut self, act: impl Into<Act>) -> Effect {
        let mut effect = self.act_alone(act);
        loop {
            let view = self.view();
            let next = match view.questions.into_iter().next() {
                Some(question) => self.answer(question),
                None if view.is_due => "table.tick".into(),
                None => return effect,
            };
            let later = self.act_alone(next);
            effect.transcript += &later.transcript;
            effect.left.extend(later.left);
        }
    }

    pub fn act_all<A: Into<Act>>(&mut self, acts: impl IntoIterator<Item = A>) {
        acts.into_iter().for_each(|act| drop(self.act(act)));
    }

    /// Makes a move by hand.
    pub fn make(&mut self, from: Option<usize>, to: usize) {
        self.act_all(from.into_iter().chain([to]).map(touch));
    }

    pub fn type_all(&mut self, words: &str) {
        self.act_all(words.split(' ').map(enter));
    }

    /// Gives the link for a friend.
    pub fn send(&mut self) -> String {
        let link = self.modes().friend.unwrap().link;
        self.act("friend.sent");
        link
    }

    /// Opens a link in this tab, and lets its move be shown.
    pub fn receive(&mut self, route: &str) {
        self.turn_to(self.device.open_link(route));
        if self.view().is_due {
            self.act("table.tick");
        }
    }
}
