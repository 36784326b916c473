//! What to write to storage, for a tab's change, a backup, a link or the relay. The page reads the entries that
//! may be concerned, and writes what it is told, in one transaction.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Identity, Inherited, LINE_MARK};
use super::{merge, relayed};
use crate::app::friend::Secrets;
use crate::app::stored::{Stored, StoredLine};
use crate::message::Message;

/// An item of storage. One that this release cannot read is never written over.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Found {
    /// It can be read.
    Entry(Box<Entry>),
    /// It cannot.
    Unreadable {
        /// Its key.
        id: String,
    },
}

/// Changes to storage.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Writes {
    /// Entries to write under their ids.
    pub put: Vec<Entry>,
    /// The ids of entries that another now holds.
    pub remove: Vec<String>,
    /// How many lines have something that was not stored.
    pub added: usize,
}

/// What comes of saving a tab's game.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    /// What to write.
    #[serde(flatten)]
    pub writes: Writes,
    /// Where the tab's game is now.
    pub entry: Entry,
    /// Whether that has acts of a game with a friend that the tab must catch up with.
    pub is_ahead: bool,
}

/// What comes of opening a friend's link.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkMerged {
    /// What to write.
    #[serde(flatten)]
    pub writes: Writes,
    /// The line that goes on.
    pub entry: Entry,
    /// The line that does not, if the link contradicted the game.
    pub other: Option<Entry>,
    /// What to tell the player, for `Language.word`.
    #[cfg_attr(test, ts(type = "unknown"))]
    pub news: Option<Message>,
}

/// What comes of the relay's messages.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Heard {
    /// What to write.
    #[serde(flatten)]
    pub writes: Writes,
    /// The line that goes on, if it has acts that the listener's copy lacks.
    pub ahead: Option<Stored>,
    /// Whether the friend has begun the next game.
    pub has_rematch: bool,
}

/// The stored entries that a change may concern.
pub struct Storage {
    games: HashMap<Identity, Vec<Entry>>,
    ids: HashSet<String>,
    writes: Writes,
}

impl FromIterator<Found> for Storage {
    fn from_iter<I: IntoIterator<Item = Found>>(items: I) -> Self {
        let mut storage =
            Self { games: HashMap::new(), ids: HashSet::new(), writes: Writes::default() };
        for item in items {
            match item {
                Found::Unreadable { id } => drop(storage.ids.insert(id)),
                Found::Entry(entry) => {
                    storage.ids.insert(entry.id.clone());
                    storage.games.entry(entry.identity()).or_default().push(*entry);
                }
            }
        }
        storage
    }
}

impl Storage {
    /// Merges a backup's entries, or any others. Of two with the same moves, the later opened is kept.
    pub fn merge(mut self, incoming: Vec<Entry>) -> Writes {
        let (mut order, mut games) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for entry in incoming {
            let identity = entry.identity();
            order.extend((!games.contains_key(&identity)).then(|| identity.clone()));
            games.entry(identity).or_default().push(entry);
        }
        for identity in order {
            let mut copies = [self.stored(&identity), &games[&identity]].concat();
            // The text settles a tie, so that the order of merging does not.
            copies
                .sort_by_cached_key(|it| (it.opened as i64, serde_json::to_string(&it.play).ok()));
            self.replace(&identity, lines_of(&copies));
        }
        self.writes
    }

    /// Merges a friend's link. Whoever has the game from the sender's side only goes on with that.
    pub fn merge_link(mut self, link: Entry) -> Option<LinkMerged> {
        let linked = link.version()?;
        let Identity::Friend(id, side, start) = link.identity() else { return None };
        let identities = [side, side.other()].map(|side| Identity::Friend(id, side, start.clone()));
        let identity =
            identities.iter().find(|it| self.games.contains_key(it)).unwrap_or(&identities[0]);
        let stored = self.stored(identity).to_vec();
        let own = lines_of(&stored).first().and_then(Entry::version);
        let linked = own.as_ref().unwrap_or(&linked).with_link(&linked);
        let news = own.map_or(Ok(None), |own| own.news_of(&linked));
        let link = Entry { play: Some(linked.stored), ..link };
        let mut lines = self.replace(identity, lines_of(&[vec![link.clone()], stored].concat()));
        let others = lines.split_off(1);
        let other = others.iter().find(|line| line.continues(&link)).or(others.first());
        let other = other.filter(|_| news.is_err()).cloned();
        Some(LinkMerged {
            writes: self.writes,
            entry: lines.pop()?,
            other,
            news: news.unwrap_or_else(Some),
        })
    }

    /// Merges the latest message of each of a live game's topics, with this side's own first, since
    /// the friend's may build on it. A game that has been deleted is not brought back.
    pub fn hear(self, listener: &Stored, messages: &[Vec<u8>]) -> Heard {
        self.hear_if_stored(listener, messages).unwrap_or_default()
    }

    fn hear_if_stored(mut self, listener: &Stored, messages: &[Vec<u8>]) -> Option<Heard> {
        let listener = Entry::new(String::new(), 0.0, listener.clone());
        let (identity, next_game) =
            (listener.identity(), Secrets::of(&listener.version()?.friend)?.of_rematch());
        let mut lines = lines_of(self.stored(&identity));
        for message in messages {
            let versions: Vec<_> = lines.iter().filter_map(Entry::version).collect();
            if let Some(admitted) = relayed::admit(&versions, message) {
                lines.insert(0, Entry { play: Some(admitted.stored), ..lines[0].clone() });
                lines = lines_of(&lines);
            }
        }
        let leading = self.replace(&identity, lines).into_iter().next()?;
        Some(Heard {
            writes: self.writes,
            ahead: leading.play.clone().filter(|_| !leading.has_acts_of(&listener)),
            has_rematch: messages.iter().any(|message| next_game.open(message).is_some()),
        })
    }

    /// Saves a tab's game or draft. `base` is what the tab last read or wrote.
    pub fn save(mut self, entry: Entry, base: Option<&Entry>) -> Saved {
        let with_friend = entry.version().is_some();
        let saved = match with_friend {
            true => self.save_with_friend(&entry, base),
            false => self.save_alone(entry.clone(), base),
        };
        Saved {
            writes: self.writes,
            is_ahead: with_friend && !saved.has_acts_of(&entry),
            entry: saved,
        }
    }

    /// The line that goes on, of each game with a friend.
    pub fn games_with_friends(&self) -> Vec<Entry> {
        let games =
            self.games.iter().filter(|(identity, _)| matches!(identity, Identity::Friend(..)));
        let mut leading: Vec<_> =
            games.filter_map(|(_, copies)| lines_of(copies).into_iter().next()).collect();
        leading.sort_by(|one, other| other.opened.total_cmp(&one.opened));
        leading
    }

    fn stored(&self, identity: &Identity) -> &[Entry] {
        self.games.get(identity).map_or(&[], Vec::as_slice)
    }

    /// What was not sent can be taken back, so of the tab and the stored entry, one that has not
    /// changed since the tab last looked counts only for what was sent.
    fn save_with_friend(&mut self, entry: &Entry, base: Option<&Entry>) -> Entry {
        let identity = entry.identity();
        let (mut copies, mut own) = (self.stored(&identity).to_vec(), entry.clone());
        let only_sent = |it: &mut Entry| it.play = it.version().map(|it| it.sent().stored);
        let is_as_seen = |it: &Entry| base.is_some_and(|base| base.has_acts_of(it));
        match copies.iter_mut().find(|old| old.id == entry.id) {
            Some(old) if is_as_seen(old) || base.is_none() && old.writer == entry.writer => {
                only_sent(old)
            }
            Some(_) if is_as_seen(entry) => only_sent(&mut own),
            _ => {}
        }
        copies.push(own.clone());
        let mut lines = self.replace(&identity, lines_of(&copies));
        let sent = Entry { play: entry.version().map(|it| it.sent().stored), ..entry.clone() };
        let at = [&own, &sent]
            .iter()
            .find_map(|part| lines.iter().position(|line| line.continues(part)));
        lines.swap_remove(at.unwrap_or(0))
    }

    /// A tab may play over moves that it stored itself. Where it would drop another's, its line
    /// goes beside that one.
    fn save_alone(&mut self, mut entry: Entry, base: Option<&Entry>) -> Entry {
        let Some(old) = self.games.values().flatten().find(|old| old.id == entry.id).cloned()
        else {
            return self.add(entry);
        };
        let is_own = old.writer == entry.writer;
        let as_found =
            |line: &StoredLine| Inherited { length: line.moves.len(), place: line.place };
        let inherited = if is_own { old.inherited } else { old.line().map(as_found) };
        let is_unchanged =
            base.is_some_and(|base| (&base.play, &base.draft) == (&entry.play, &entry.draft));
        if let Some((play, old)) = entry.play.as_mut().zip(old.play.as_ref()) {
            play.recall(old);
        }
        let may_replace = match entry.line().zip(old.line()) {
            None => {
                is_own || old.draft.is_some() && base.is_some_and(|base| base.draft == old.draft)
            }
            Some((line, old)) => {
                let moves =
                    old.moves.get(..inherited.map_or(0, |it| it.length)).unwrap_or(&old.moves);
                old.moves.is_empty()
                    || line.continues(&StoredLine { moves: moves.to_owned(), ..old.clone() })
            }
        };
        if may_replace && !is_unchanged {
            entry.inherited = inherited;
        } else if is_unchanged || old.continues(&entry) && !is_own {
            let mut kept = Entry { opened: entry.opened, ..old };
            if let Some((kept, play)) = kept.play.as_mut().zip(entry.play.as_ref()) {
                kept.recall(play);
            }
            entry = kept;
        } else {
            // If this tab only stepped back through the other's moves, that one gets its place again.
            if let (true, Some(Inherited { length, place }), Some(mut play)) =
                (is_own, inherited, old.play.clone())
                && length == play.line.moves.len()
            {
                play.line.place = place;
                self.writes.put.push(Entry { play: Some(play), ..old });
            }
            return self.add(entry);
        }
        self.writes.put.push(entry.clone());
        entry
    }

    /// Writes an entry under its own id, or if that is taken under a free one of the same game.
    fn add(&mut self, mut entry: Entry) -> Entry {
        let root = entry.root().to_owned();
        for number in 1.. {
            if self.ids.insert(entry.id.clone()) {
                break;
            }
            entry.id = format!("{root}{LINE_MARK}{number}");
        }
        self.writes.put.push(entry.clone());
        entry
    }

    /// Writes a game's lines in the place of its stored entries, and gives them with their ids. A line
    /// takes the id of the entry that it holds, so that a tab which has that open follows it.
    fn replace(&mut self, identity: &Identity, lines: Vec<Entry>) -> Vec<Entry> {
        let mut unclaimed = self.games.remove(identity).unwrap_or_default();
        self.writes.added +=
            lines.iter().filter(|line| !unclaimed.iter().any(|old| old.has_acts_of(line))).count();
        let mut claimed: Vec<Option<Entry>> = vec![None; lines.len()];
        let fits: [fn(&Entry, &Entry) -> bool; 3] =
            [Entry::has_moves_of, Entry::continues, |_, _| true];
        for fits in fits {
            for (line, claim) in lines.iter().zip(&mut claimed).filter(|(_, claim)| claim.is_none())
            {
                *claim =
                    unclaimed.iter().position(|old| fits(line, old)).map(|at| unclaimed.remove(at));
            }
        }
        self.writes.remove.extend(unclaimed.into_iter().map(|old| old.id));
        let write = |(line, claim): (Entry, Option<Entry>)| {
            let Some(old) = claim else { return self.add(line) };
            let line = Entry { id: old.id.clone(), ..line };
            self.writes.put.extend((line != old).then(|| line.clone()));
            line
        };
        lines.into_iter().zip(claimed).map(write).collect()
    }
}

/// The lines of one game's copies, each with the origin of the last copy that has its moves.
fn lines_of(copies: &[Entry]) -> Vec<Entry> {
    let Some(plays) = copies.iter().map(|copy| copy.play.clone()).collect() else {
        return copies.last().cloned().into_iter().collect();
    };
    let entry_of = |play: Stored| {
        let holders = copies
            .iter()
            .rev()
            .filter(|copy| copy.line().is_some_and(|it| it.continues(&play.line)));
        let source = holders.min_by_key(|copy| copy.line().map(|line| line.moves.len()))?;
        Some(Entry { play: Some(play), ..source.clone() })
    };
    merge(plays).into_iter().filter_map(entry_of).collect()
}
