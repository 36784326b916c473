//! A browser's storage. It does with the library what `www/storage/` does.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use parlour::Kind;
use parlour::internals::{
    Day, Dice, Entry, FactSheet, Moment, Progress, SavedGame, Standing, Summary, Table,
    merge_into_storage, merge_sheets, note_facts,
};

use super::{Page, read, read_link};

const FIRST_DAY: Day = 20_000;

thread_local! {
    /// Each test has a thread, and so a clock, of its own.
    static CLOCK: Cell<u64> = const { Cell::new(0) };
    static FIXED_LUCK: Cell<Option<u64>> = const { Cell::new(None) };
}

/// Does the same to each of some things, with the same times and the same luck.
pub fn at_same_moments<T>(things: &mut [T], mut work: impl FnMut(&mut T)) {
    let start = CLOCK.get();
    FIXED_LUCK.set(Some(moment().luck));
    for thing in things {
        CLOCK.set(start);
        work(thing);
    }
    CLOCK.set(start + 100_000);
    FIXED_LUCK.set(None);
}

/// A moment later than the last, with luck of its own.
pub fn moment() -> Moment {
    let now = CLOCK.replace(CLOCK.get() + 10) + 10;
    let luck = FIXED_LUCK.get().unwrap_or_else(|| Dice::new(now).below(usize::MAX) as u64);
    Moment { now, today: FIRST_DAY, luck, secret: luck.into() }
}

#[derive(Clone, Default)]
pub struct Backup {
    pub games: Vec<String>,
    pub sheets: Vec<FactSheet>,
}

#[derive(Clone, Default)]
struct Storage {
    /// The latest opened comes last.
    entries: Vec<Entry>,
    sheets: BTreeMap<String, FactSheet>,
    summaries: HashMap<Kind, Summary>,
    days_passed: Day,
}

/// A clone is the same device, as another tab has it.
#[derive(Clone, Default)]
pub struct Device(Rc<RefCell<Storage>>);

impl Device {
    /// Another device with all that this one has.
    pub fn twin(&self) -> Self {
        Self(Rc::new(RefCell::new(self.0.borrow().clone())))
    }

    pub fn moment(&self) -> Moment {
        Moment { today: FIRST_DAY + self.0.borrow().days_passed, ..moment() }
    }

    pub fn wait(&self, days: Day) {
        self.0.borrow_mut().days_passed += days;
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.0.borrow().entries.clone()
    }

    pub fn games(&self) -> Vec<SavedGame> {
        self.entries().iter().map(|entry| read(&entry.text)).collect()
    }

    /// The moves of every stored line, in order.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for game in self.games() {
            lines.push(game.moves.join(" "));
            for variation in &game.tree.variations {
                lines.push([&game.moves[..variation.after], &variation.steps].concat().join(" "));
            }
            let parted = game.modes.values().filter_map(|it| it["otherLines"].as_array()).flatten();
            for moves in parted.map(|line| line.get("moves").unwrap_or(line).clone()) {
                lines.push(serde_json::from_value::<Vec<String>>(moves).unwrap().join(" "));
            }
        }
        lines.sort();
        lines
    }

    fn related(&self, entry: &Entry) -> Vec<Entry> {
        let stem = |entry: &Entry| entry.id.to_string().split('+').next().unwrap().to_owned();
        self.entries().into_iter().filter(|other| stem(other) == stem(entry)).collect()
    }

    fn table_of(&self, saved: &SavedGame) -> Table {
        Table::open(saved, self.moment()).unwrap()
    }

    /// Stores a tab's game, and gives what storage then has. `base` is what the tab last read or wrote.
    pub(super) fn save(&self, mut entry: Entry, base: Option<&Entry>) -> Entry {
        let related = self.related(&entry);
        if related.iter().any(|stored| stored.id == entry.id && Some(stored) != base) {
            entry = merge_into_storage(self.table_of(&read(&entry.text)), &related);
        }
        let entries = &mut self.0.borrow_mut().entries;
        entries.retain(|stored| stored.id != entry.id);
        entries.push(entry.clone());
        entry
    }

    /// Deletes an entry, unless another tab has changed it.
    pub(super) fn discard(&self, base: Option<&Entry>) {
        self.0.borrow_mut().entries.retain(|stored| Some(stored) != base);
    }

    pub fn open(&self, saved: &SavedGame) -> Page {
        let table = self.table_of(saved);
        let related = self.related(&table.entry());
        Page::on(self, table.meet(&related))
    }

    pub fn open_link(&self, route: &str) -> Page {
        self.open(&read_link(route).unwrap())
    }

    /// A new tab with a stored game.
    pub fn reopen(&self, entry: &Entry) -> Page {
        Page::on(self, self.table_of(&read(&entry.text)))
    }

    /// A new tab with the game that was opened last.
    pub fn open_latest(&self) -> Page {
        self.reopen(self.entries().last().unwrap())
    }

    pub fn sheets(&self) -> Vec<FactSheet> {
        self.0.borrow().sheets.values().cloned().collect()
    }

    pub(super) fn sheet(&self, id: &str) -> Option<FactSheet> {
        self.0.borrow().sheets.get(id).cloned()
    }

    fn sheets_of(&self, game: Kind) -> Vec<FactSheet> {
        self.sheets().into_iter().filter(|sheet| sheet.game == game).collect()
    }

    pub fn summary(&self, game: Kind) -> Summary {
        self.0.borrow().summaries.get(&game).cloned().unwrap_or_default()
    }

    fn put_sheets(&self, sheets: Vec<FactSheet>) {
        self.0.borrow_mut().sheets.extend(sheets.into_iter().map(|it| (it.id.clone(), it)));
    }

    /// Every test that earns anything also shows that the summary follows from the facts.
    pub(super) fn note(&self, game: Kind, facts: Vec<FactSheet>) {
        let noted = note_facts(self.summary(game), self.sheets(), facts, self.moment().now);
        self.put_sheets(noted.put);
        let rebuilt = Summary::of(&self.sheets_of(game));
        assert_eq!(noted.summary.as_ref().unwrap_or(&rebuilt), &rebuilt);
        self.0.borrow_mut().summaries.insert(game, rebuilt);
    }

    pub fn progress(&self) -> Progress {
        let standing = |&game: &Kind| {
            let mut soonest = self.sheets_of(game);
            soonest.retain(|sheet| sheet.due.is_some());
            soonest.sort_by_key(|sheet| sheet.due);
            Standing { game, summary: self.summary(game), soonest }
        };
        Progress::new(&Vec::from_iter(Kind::ALL.iter().map(standing)))
    }

    pub fn backup(&self) -> Backup {
        let games = self.entries().into_iter().filter(|it| it.is_worth_keeping).map(|it| it.text);
        Backup { games: games.collect(), sheets: self.sheets() }
    }

    /// Merges a backup, and gives how many games that has added or added to.
    pub fn restore(&self, backup: &Backup) -> usize {
        self.put_sheets(merge_sheets(self.sheets(), backup.sheets.clone()));
        for &game in Kind::ALL {
            let summary = Summary::of(&self.sheets_of(game));
            self.0.borrow_mut().summaries.insert(game, summary);
        }
        let adds = |text: &&String| {
            let before = self.entries();
            !before.contains(&self.save(self.table_of(&read(text)).entry(), None))
        };
        backup.games.iter().filter(adds).count()
    }
}
