//! `parlour play`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use parlour::internals::{
    Answer, Conversation, Dice, Locale, Options, Visitor, board_file_name, with_rules, with_turn,
};
use parlour::{Engine, Next, Playable, Session, Side, message};

use crate::arguments::Play;
use crate::failure::{Failure, describe, warn};
use crate::opponent::Opponent;
use crate::sources;

pub struct Run<'a>(pub &'a Play, pub &'a Locale);

impl Visitor for Run<'_> {
    type Output = Result<(), Failure>;

    fn visit<G: Playable>(self) -> Self::Output {
        let Self(play, locale) = self;
        let opponent =
            play.computer.map(|skill| Opponent::new::<G>(skill, play.seed)).transpose()?;
        let its_side = if play.second { Side::First } else { Side::Second };
        let mut conversation =
            Conversation::new(play.session::<G>(locale)?, opponent.map(|_| its_side));
        // Whatever happens to the conversation, the game is saved.
        let ending = converse(&mut conversation, opponent, locale);
        let path = play.output_path::<G>();
        let board = conversation.session().position().board_file();
        if let Err(error) = save(&path, &board) {
            let _ = write!(io::stdout(), "{board}");
            let (file, reason) = (path.display().to_string(), describe(&error));
            return Err(Failure::Input(message!("terminal-cannot-write", file, reason)));
        }
        ending?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(write!(io::stdout(), "{}", conversation.farewell(&name, locale))?)
    }
}

impl Play {
    fn session<G: Playable>(&self, locale: &Locale) -> Result<Session<G>, Failure> {
        if self.turn.is_some() && !G::FREE_TURN {
            return Err(Failure::Usage(message!("usage-no-turn")));
        }
        let options = self.rules.options::<G>(self.size)?;
        let mut session = match &self.file {
            Some(path) => self.load::<G>(path, &options, locale)?,
            None => {
                let start = G::start(&options, &mut Dice::new(sources::seed(self.seed)?));
                Session::new(start.map_err(Failure::in_size)?)
            }
        };
        if session.start().is_unknown() {
            return Err(Failure::Input(message!("terminal-unknown-pieces", game = G::KIND.name())));
        }
        let under_rules = with_rules(session.position(), &options.rules);
        if under_rules.options() != session.position().options() {
            session = Session::new(under_rules);
        }
        match self.turn.filter(|&side| side != session.position().turn()) {
            None => Ok(session),
            Some(side) => with_turn(session.position(), side)
                .map(Session::new)
                .ok_or_else(|| Failure::Input(message!("terminal-side-cannot-move"))),
        }
    }

    fn load<G: Playable>(
        &self,
        path: &Path,
        options: &Options,
        locale: &Locale,
    ) -> Result<Session<G>, Failure> {
        let bytes = sources::read(path)?;
        if self.size.is_some()
            && let Ok(position) = G::read_with(String::from_utf8_lossy(&bytes).trim(), options)
            && !self.flip
        {
            return Ok(Session::new(position));
        }
        let opened = sources::open(path, &bytes, Some(G::KIND), self.flip, &options.rules)?;
        let session =
            opened.level(0).replay::<G>().map_err(|error| Failure::in_file(path, error))?;
        if self.turn.is_none() {
            opened.notes.iter().for_each(|note| warn(note, locale));
        }
        if opened.levels() > 1 {
            warn(&message!("terminal-first-level", levels = opened.levels()), locale);
        }
        Ok(session)
    }

    /// `out-FILE` beside the file, or `out-GAME.txt` here.
    fn output_path<G: Playable>(&self) -> PathBuf {
        match self.file.as_deref().and_then(|file| Some((file, file.file_name()?))) {
            Some((file, name)) => file.with_file_name(OsString::from_iter(["out-".as_ref(), name])),
            None => board_file_name(None, G::KIND).into(),
        }
    }
}

/// Each typed line, and then `None` for Ctrl-C, SIGTERM, a closed terminal or the end of input.
fn listen(locale: &Locale) -> Receiver<Option<String>> {
    let (lines, receiver) = mpsc::sync_channel(0);
    let interrupts = lines.clone();
    if ctrlc::set_handler(move || drop(interrupts.send(None))).is_err() {
        warn(&message!("terminal-no-interrupts"), locale);
    }
    std::thread::spawn(move || {
        let typed = sources::typed_lines().map_while(Result::ok).map(Some).chain([None]);
        typed.into_iter().try_for_each(|line| lines.send(line))
    });
    receiver
}

fn converse<G: Playable>(
    conversation: &mut Conversation<G>,
    opponent: Option<Opponent>,
    locale: &Locale,
) -> io::Result<()> {
    let lines = listen(locale);
    let mut output = io::stdout().lock();
    let mut engine = Engine::new();
    let mut reply = conversation.opening(locale);
    loop {
        write!(output, "{}", reply.text)?;
        match reply.next {
            Next::Save => return Ok(()),
            Next::Hint => {
                let question = conversation.hint_question();
                let seen = question.session::<G>();
                let hint =
                    seen.map_or(Answer::Nothing, |seen| engine.answer(&question.task, &seen));
                writeln!(output, "{}", conversation.hint(&hint, locale))?;
            }
            _ => {}
        }
        if let Some(opponent) = opponent
            && conversation.is_computers_turn()
            && let Some(mv) = opponent.choose(&mut engine, conversation.session().position())
        {
            let notation = mv.to_string();
            reply = conversation.enter(&notation, locale);
            writeln!(output, "{}", locale.word(&message!("terminal-computer-plays", notation)))?;
            continue;
        }
        writeln!(output, "{}", conversation.prompt(locale))?;
        let Ok(Some(line)) = lines.recv() else { return Ok(()) };
        reply = conversation.enter(&line, locale);
    }
}

/// Writes beside the target and then renames, so that a failure leaves no half-written board.
fn save(path: &Path, board: &str) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut file = tempfile::Builder::new()
        .make_in(folder.unwrap_or(Path::new(".")), |path| std::fs::File::create_new(path))?;
    file.write_all(board.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|error| error.error)
}
