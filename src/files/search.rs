//! Finding boards among nested lists, wherever they sit.

use super::Reading;
use super::nested::Node;
use crate::message;
use crate::message::Message;
use crate::rules::limits::MAX_LEVELS;
use crate::rules::{Cause, Game, Place, ReadError};

/// The keys that programs keep their board under, which go before any other key.
const BOARD_KEYS: [&str; 5] = ["board", "grid", "tube", "bottle", "layout"];

/// So many fields of an object are looked at for what they say of a board.
const MOST_FIELDS: usize = 40;

/// A value, and the objects and lists that it is in, from the outermost.
#[derive(Clone, Copy)]
pub(crate) struct Site<'path, 'a> {
    pub(crate) node: &'a Node<'a>,
    outer: &'path [&'a Node<'a>],
}

impl<'a> Site<'_, 'a> {
    /// Whether no key leads to it.
    pub(crate) fn is_bare(self) -> bool {
        self.keys().is_empty()
    }

    pub(crate) fn is_outermost(self) -> bool {
        self.outer.is_empty()
    }

    /// Whether its key says that it is a board.
    pub(crate) fn is_named_as_board(self) -> bool {
        self.node.is_named(&BOARD_KEYS)
    }

    /// The fields of the two nearest objects that it is in, the nearer first.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = &'a Node<'a>> {
        let objects = self.outer.iter().rev().take(2).filter(|node| node.is_object());
        objects.flat_map(|node| node.items().iter().take(MOST_FIELDS))
    }

    /// The fields of every object that it is in, the nearest first, with those of their settings.
    pub(crate) fn settings(self) -> impl Iterator<Item = &'a Node<'a>> {
        const GROUPS: [&str; 7] =
            ["config", "setting", "rule", "option", "param", "size", "dimension"];
        let fields = |node: &'a Node<'a>| node.items().iter().take(MOST_FIELDS);
        let own =
            self.outer.iter().rev().filter(|node| node.is_object()).flat_map(move |it| fields(it));
        own.flat_map(move |field| {
            [field].into_iter().chain(fields(field).filter(move |_| field.is_named(&GROUPS)))
        })
    }

    /// The keys that lead to it. Numbers are left out, so that `level1` and `level2` make a pack.
    fn keys(self) -> String {
        let keys = self.outer.iter().chain([&self.node]).flat_map(|node| node.key.chars().take(40));
        keys.filter(|c| c.is_alphabetic()).collect()
    }
}

/// What was found under the same keys: one board, or the levels of a pack.
struct Group<'a, T> {
    keys: String,
    first: &'a Node<'a>,
    found: Vec<Result<T, ReadError>>,
}

struct Search<'a, T, Recognise> {
    recognise: Recognise,
    outer: Vec<&'a Node<'a>>,
    groups: Vec<Group<'a, T>>,
}

impl<'a, T, Recognise: Fn(Site<'_, 'a>) -> Option<T>> Search<'a, T, Recognise> {
    /// More kinds of board than this are not one file's, and would take long to tell apart.
    const MOST_GROUPS: usize = 20;

    /// Gives a group that it added to, if any.
    fn visit(&mut self, node: &'a Node<'a>) -> Option<usize> {
        if self.groups.last().is_some_and(|group| group.found.len() > MAX_LEVELS) {
            return None;
        }
        let site = Site { node, outer: &self.outer };
        if let Some(found) = (self.recognise)(site) {
            let keys = site.keys();
            let known = self.groups.iter().position(|group| group.keys == keys);
            let group = known.unwrap_or(self.groups.len());
            if known.is_none() && group < Self::MOST_GROUPS {
                self.groups.push(Group { keys, first: node, found: Vec::new() });
            }
            return self.add(group, Ok(found));
        }
        self.outer.push(node);
        let (mut group, mut first_gap) = (None, None::<Place>);
        for item in node.items() {
            let found = self.visit(item);
            let is_gap = found.is_none() && item.is_object() && node.is_list();
            first_gap = first_gap.or(is_gap.then_some(item.place));
            group = group.or(found);
            // A level that cannot be read must not drop out of a pack unnoticed.
            if let Some(group) = group
                && let Some(place) = first_gap.take()
            {
                self.add(group, Err(ReadError::unknown_layout().at(place)));
            }
        }
        self.outer.pop();
        group
    }

    fn add(&mut self, group: usize, found: Result<T, ReadError>) -> Option<usize> {
        let so_far = &mut self.groups.get_mut(group)?.found;
        so_far.extend((so_far.len() <= MAX_LEVELS).then_some(found));
        Some(group)
    }
}

/// Reads the one board or pack under `root`. `recognise` says what has a board's shape, and `read`
/// validates all that was recognised under the same keys.
pub(crate) fn find<'a, T, G: Game>(
    root: &'a Node<'a>,
    recognise: impl Fn(Site<'_, 'a>) -> Option<T>,
    read: impl Fn(Vec<Result<T, ReadError>>) -> Result<Reading<G>, ReadError>,
) -> Result<Reading<G>, ReadError> {
    let mut search = Search { recognise, outer: Vec::new(), groups: Vec::new() };
    search.visit(root);
    let mut groups = search.groups;
    // `tubes` goes before `solvedTubes`, and that before `other`.
    let rank = |Group { first, .. }: &Group<T>| {
        let key = first.key.trim_end_matches('s');
        (BOARD_KEYS.contains(&key), first.is_named(&BOARD_KEYS))
    };
    let best = groups.iter().map(rank).max();
    groups.retain(|group| Some(rank(group)) == best);
    if groups.iter().any(|group| group.found.len() > MAX_LEVELS) {
        return Err(Cause::TooManyLevels.into());
    }

    let readings = groups.into_iter().map(|it| (it.first, read(it.found)));
    // A finished board beside another is its goal.
    let is_goal = |reading: &Result<Reading<G>, _>| {
        reading.as_ref().is_ok_and(|reading| reading.games[0].position().outcome().is_some())
    };
    let (goals, others): (Vec<_>, Vec<_>) = readings.partition(|(_, reading)| is_goal(reading));
    let mut readings = others.into_iter().chain(goals);
    let (node, reading) = readings.next().ok_or_else(ReadError::unknown_layout)?;
    let reading = reading?;
    let differs = |other: &Reading<G>| other.games[0].position() != reading.games[0].position();
    match readings.find(|(_, other)| !is_goal(other) && other.as_ref().is_ok_and(differs)) {
        None => Ok(reading),
        Some((other, _)) => {
            let [first, second] = [node.key, other.key].map(Message::excerpt);
            Err(ReadError::ambiguous(message!("read-two-boards", first, second)).at(other.place))
        }
    }
}
