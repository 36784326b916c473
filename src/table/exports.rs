//! A table on its way out: as an entry of storage, a file or a link.

use serde::Serialize;

use super::{Allowed, Line, NewGame, Table, TableCommand};
use crate::any::{AnySession, Position};
use crate::catalogue::Kind;
use crate::formats::{Entry, GameId, Link, LinkKind, SavedGame, Source};
use crate::rules::Setup;

/// Leaves room for `out-` and `.txt` within the 255 bytes that file systems allow.
const LONGEST_STEM: usize = 200;

/// A file for the player to keep.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Download {
    /// A name that is safe on any system.
    pub name: String,
    /// Its contents.
    pub text: String,
    /// What it fails to keep.
    pub caveat: Option<String>,
}

impl Table {
    /// The line on the board.
    pub(super) fn shown_line(&self) -> &Line {
        self.state.line_of(self.state.top())
    }

    /// The board in the making, if that is on show in place of a line.
    pub(super) fn draft(&self) -> Option<&Setup> {
        self.state.layers[self.state.top()].mode.draft()
    }

    /// The game as the browser keeps it.
    pub fn entry(&self) -> Entry {
        let saved = self.saved();
        let open = || self.state.layers.iter().enumerate();
        let mut tags: Vec<_> = open().flat_map(|(at, it)| it.mode.tags(self.scope(at))).collect();
        if let Some(pack) = &saved.source.pack {
            tags.push(format!("pack {}", pack.key));
            tags.push(format!("pack {} {}", pack.key, saved.start));
        }
        tags.extend(saved.source.is_opened.then(|| twin_tag(&saved)));
        Entry {
            id: self.state.id.clone(),
            game: saved.game,
            shelf: self.state.layers[0].mode.shelf().to_owned(),
            tags,
            is_worth_keeping: open().any(|(at, it)| it.mode.is_worth_keeping(self.scope(at))),
            text: saved.to_json(),
        }
    }

    /// The tag of any stored game that is exactly this one, so that opening a board twice lists it once.
    pub fn twin_tag(&self) -> String {
        twin_tag(&self.saved())
    }

    /// The position on show. A draft has none until it is legal.
    fn legal_position(&self) -> Option<Position> {
        match self.draft() {
            Some(draft) => self.state.line.game().arrange(draft).ok(),
            None => Some(self.shown_line().session().position().clone()),
        }
    }

    /// The ordinary game that a draft comes to, if this table shows a legal one.
    fn drafted_game(&self) -> Option<Self> {
        self.draft()?;
        let session = AnySession::new(self.legal_position()?);
        let game = NewGame::ordinary(session, self.state.line.seats.clone());
        self.beside(game.with_source(Source {
            shelves: self.label().shelves.unwrap_or_default(),
            ..Source::default()
        }))
    }

    pub(super) fn allowed_exports(&self) -> Allowed {
        use TableCommand::{CopyMoves, DownloadBoard, DownloadGame, ListPack, NextInPack, Share};
        let (line, pack) = (self.shown_line(), &self.state.source.pack);
        let has_list = self.draft().is_none() && line.start().move_separator().is_some();
        Allowed::default()
            .and_if(self.legal_position().is_some(), [DownloadBoard, DownloadGame, Share])
            .and_if(has_list && line.place() > 0, [CopyMoves])
            .and_if(pack.is_some(), [ListPack])
            .and_if(pack.as_ref().is_some_and(|pack| pack.level + 1 < pack.levels), [NextInPack])
    }

    /// The board on show as a file, unless it is a draft that is not legal.
    pub fn board_file(&self) -> Option<Download> {
        let top = self.state.top();
        let text = match self.state.layers[top].mode.board_file(self.scope(top)) {
            Some(text) => text,
            None => {
                let position = self.legal_position()?;
                let turn = position.line_naming_turn().map(|line| format!("{line}\n"));
                position.board_file() + &turn.unwrap_or_default()
            }
        };
        let name = board_file_name(self.state.source.file_name.as_deref(), self.state.line.kind());
        Some(Download { name, text, caveat: None })
    }

    /// The whole game as a file, unless it is a draft that is not legal.
    pub fn game_file(&self) -> Option<Download> {
        if self.draft().is_some() {
            return self.drafted_game()?.game_file();
        }
        let (mut saved, game) = (self.saved(), self.state.layers[0].mode.without_secrets());
        saved.modes.insert(game.name().to_owned(), game.written());
        // The pack stays on this device.
        saved.source.pack = None;
        let name = format!("{}.parlour.json", saved.game);
        Some(Download { name, text: saved.to_json(), caveat: None })
    }

    /// The route of the link that Share gives, unless the board is a draft that is not legal.
    pub fn link(&self) -> Option<String> {
        if self.draft().is_some() {
            return self.drafted_game()?.link();
        }
        let mut open = self.state.layers.iter().enumerate().rev();
        let link =
            open.find_map(|(at, layer)| layer.mode.link(self.scope(at))).unwrap_or_else(|| {
                let (game, shown) = (&self.state.line, self.shown_line());
                let is_same_line = shown.session().moves() == game.session().moves()
                    && shown.start().is(&**game.start());
                let line = if is_same_line { shown } else { game };
                Link { session: line.session().clone(), kind: LinkKind::Plain }
            });
        Some(link.route())
    }

    /// The moves on the board as the plain list that other programs take, if they take one.
    pub fn list_of_moves(&self) -> Option<String> {
        let line = self.shown_line();
        Some(line.moves_so_far().join(line.start().move_separator()?))
    }

    /// The moves of the line on the board, in notation.
    pub fn moves_on_show(&self) -> Vec<String> {
        self.shown_line().moves()
    }
}

fn twin_tag(saved: &SavedGame) -> String {
    let SavedGame { start, moves, place, help, source, modes, tree, .. } = saved;
    let Source { file_name, pack, .. } = source;
    let content = (start, moves, place, help, file_name, pack, modes, tree.variations.len());
    format!(
        "as opened {}",
        GameId::of_content(&serde_json::to_string(&content).unwrap_or_default())
    )
}

/// `out-NAME.txt` for a game that came from the file `NAME.ext`, otherwise `out-GAME.txt`.
/// The result is safe on any system: no folders, controls or reserved characters.
pub fn board_file_name(source: Option<&str>, kind: Kind) -> String {
    let file = source.and_then(|path| path.rsplit(['/', '\\']).next()).unwrap_or_default();
    let stem = file.strip_suffix(".parlour.json").or_else(|| Some(file.rsplit_once('.')?.0));
    let is_unsafe = |c: char| is_control(c) || "<>:\"|?*".contains(c);
    let safe: String = (stem.unwrap_or(file).char_indices())
        .take_while(|&(offset, _)| offset < LONGEST_STEM)
        .map(|(_, c)| if is_unsafe(c) { '_' } else { c })
        .collect();
    let safe = safe.trim_matches([' ', '.']);
    format!("out-{}.txt", if safe.is_empty() { kind.name() } else { safe })
}

/// The marks that reverse the direction of text count too: they can disguise what stands beside them.
pub(super) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200e}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
